"""How a revealed key becomes dice. docs/verification.md states this for other programs, with test vectors."""

import hmac
from hashlib import sha256

from ledger.dice.cards import pack
from ledger.dice.chance import deal_from
from ledger.log.entry import Dice, Draw, Key

CHAIN_LENGTH = 100_000
_RANGE = 2**64


def hashed(value: bytes, times: int) -> bytes:
    for _ in range(times):
        value = sha256(value).digest()
    return value


def follows(key: Key, earlier: Key) -> bool:
    """Whether `key` is a later link of the chain that `earlier` belongs to."""
    if not earlier.number < key.number <= CHAIN_LENGTH:
        return False
    try:
        return hashed(bytes.fromhex(key.value), key.number - earlier.number).hex() == earlier.value
    except ValueError:
        return False


def accept(number: int, size: int, span: int = _RANGE) -> int | None:
    """A face from a uniform `number` below `span`, or None for the few that would favour low faces."""
    return number % size + 1 if number < span - span % size else None


class KeyDice:
    """The draws of one entry, in order. Nothing that a GM could vary until pleased goes in."""

    def __init__(self, campaign_id: str, key: Key, challenge: str | None) -> None:
        self._secret = bytes.fromhex(key.value)
        self._head = f"campaign-ledger/1|{campaign_id}|{key.number}"
        self._challenge = challenge or ""
        self._position = 0

    def face(self, size: int) -> int:
        self._position += 1
        attempt = 0
        while True:
            message = f"{self._head}|{self._position}|{size}|{attempt}|{self._challenge}"
            if face := accept(int.from_bytes(hmac.digest(self._secret, message.encode(), "sha256")[:8]), size):
                return face
            attempt += 1


def gives(campaign_id: str, key: Key, challenge: str | None, draws: list[Draw]) -> bool:
    """Whether the generated ones among `draws` are exactly what `key` gives. A key that gave nothing was hidden."""
    face, is_used = KeyDice(campaign_id, key, challenge).face, False
    for draw in draws:
        if draw.origin != "key":
            continue
        if isinstance(draw, Dice):
            is_used = 1 <= draw.sides < _RANGE and draw.faces == [face(draw.sides) for _ in draw.faces] != []
        else:
            is_sound = draw.decks in (1, 2) and 0 < len(draw.cards) <= len(pack(draw.decks))
            is_used = is_sound and draw.cards == deal_from(face, len(draw.cards), draw.decks)
        if not is_used:
            return False
    return is_used
