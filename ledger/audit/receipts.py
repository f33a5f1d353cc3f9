"""Holding a log to what its witnesses were told. `verifier.js` gives the same answers in a browser."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from ledger.audit.checkpoint import DIGITS, Checkpoint
from ledger.dice.cards import pack
from ledger.dice.chance import Shape, deal_from
from ledger.dice.derivation import KeyDice, hashed
from ledger.dice.witnessing import BITS, Receipt, challenge_of
from ledger.log.entry import Dice, Draw, Entry, Fields, Key, encode

MAX_SHOWN = 100

How = Literal[
    "late", "withheld", "other_log", "new_commitment", "other_request", "other_key", "other_challenge", "false_witness"
]


class Receipts(Struct):
    """The file that a page saves. It holds every answer that its `devices` gave for an entry after `since`."""

    campaign: str
    receipts: list[Receipt]
    devices: list[str] = []
    checkpoints: list[str] = []
    since: int = 0

    def hashes_seen(self) -> set[str]:
        """Of the entries that its witness is known to have seen, cut short as a checkpoint's is."""
        kept = [Checkpoint.parse(word).hash for word in self.checkpoints]
        return {*kept, *(receipt.previous[:DIGITS] for receipt in self.receipts)}


class Breach(Struct):
    """An entry that is not as a witness was told. `dice` are the first that the announced roll would have had."""

    how: How
    entry: int
    request: Fields | None = None
    first: Shape | None = None
    dice: Sequence[int | str] | None = None


class Shown(Struct):
    """What the receipts show. A late answer is no fault, since a slow connection gives one."""

    confirmed: int = 0
    breaches: list[Breach] = []

    @property
    def faults(self) -> list[Breach]:
        return [breach for breach in self.breaches if breach.how != "late"]


def has_bits(entry: Entry) -> bool:
    return bool(entry.dice_key and re.match(BITS, (entry.challenge or "").rpartition(" ")[2]))


def _shape(draw: Draw) -> Shape:
    return ("dice", len(draw.faces), draw.sides) if isinstance(draw, Dice) else ("cards", len(draw.cards), draw.decks)


def _device(entry: Entry) -> str | None:
    return entry.witness.device if entry.witness else None


def judge(receipt: Receipt, previous: str, entry: Entry) -> How | None:
    """`entry` stands where the announced one should. None if it is that one."""
    if previous != receipt.previous:
        return "other_log"
    if not entry.dice_key:
        return "new_commitment" if entry.key else "withheld"
    count = len(receipt.given)
    told = receipt.request, receipt.given, [receipt.first]
    if told != (entry.request, entry.draws[:count], [_shape(draw) for draw in entry.draws[count : count + 1]]):
        return "other_request"
    if entry.dice_key.number != receipt.key:
        return "other_key"
    if (_device(entry), entry.challenge) == (receipt.device, challenge_of(receipt.words, receipt.bits)):
        return None
    return "late" if (entry.witness, entry.challenge or "") == (None, receipt.words) else "other_challenge"


def _first_dice(receipt: Receipt, key: Key) -> list[int] | list[str] | None:
    kind, count, size = receipt.first
    face, count = KeyDice(receipt.campaign, key, challenge_of(receipt.words, receipt.bits)).face, min(count, MAX_SHOWN)
    if kind == "dice":
        return [face(size) for _ in range(count)] if 0 < size < 2**53 else None
    return deal_from(face, count, size) if size in (1, 2) and count <= len(pack(size)) else None


class ReceiptCheck:
    """Is shown each entry in turn."""

    def __init__(self, files: Sequence[Receipts]) -> None:
        self.shown = Shown()
        self._receipts: dict[int, list[Receipt]] = defaultdict(list)
        each = sorted((receipt for file in files for receipt in file.receipts), key=lambda one: one.was_recorded)
        for receipt in {encode(structs.replace(one, was_recorded=False)): one for one in each}.values():
            self._receipts[receipt.entry].append(receipt)
        # With each file, the entries that name its device and have no receipt.
        self._suspects = [(file, file.hashes_seen(), list[int]()) for file in files]
        self._falsely_witnessed: set[int] = set()
        # An announcement follows an entry, so the log once ran this far.
        self.reach = max(self._receipts, default=1) - 1
        # Those whose key no entry has yet given away.
        self._without_dice: list[tuple[Receipt, Breach]] = []

    def examine(self, previous: str, entry: Entry, *, is_key_sound: bool) -> None:
        receipts = self._receipts.pop(entry.number, [])
        for receipt in receipts:
            if how := judge(receipt, previous, entry):
                self._note(receipt, how)
            else:
                self.shown.confirmed += 1
        device = _device(entry)
        if all(receipt.device != device for receipt in receipts):
            for file, _, suspects in self._suspects:
                if device in file.devices and entry.number > file.since:
                    suspects.append(entry.number)
        if entry.key and self._without_dice:
            if entry.key.number and is_key_sound:
                self._roll_with(entry.key)
            else:
                self._without_dice.clear()

    def pass_hash(self, digest: str) -> None:
        """A file speaks against a false witness only in a log that it saw, and not in one that was restored since."""
        for _, seen, suspects in self._suspects:
            if suspects and digest[:DIGITS] in seen:
                self.shown.breaches += [
                    Breach("false_witness", each) for each in suspects if each not in self._falsely_witnessed
                ]
                self.shown.breaches.sort(key=lambda breach: breach.entry)
                self._falsely_witnessed.update(suspects)
                suspects.clear()

    def finish(self) -> None:
        """Any receipt that is left is for an entry that the log never reached."""
        for number in sorted(self._receipts):
            for receipt in self._receipts[number]:
                self._note(receipt, "withheld")

    def _note(self, receipt: Receipt, how: How) -> None:
        if receipt.was_recorded and how != "late":
            return
        self.shown.breaches.append(breach := Breach(how, receipt.entry, receipt.request, receipt.first))
        if how != "other_log":
            self._without_dice.append((receipt, breach))

    def _roll_with(self, later: Key) -> None:
        """Any later key hashes back to the one that was announced."""
        known = [pair for pair in self._without_dice if 0 < pair[0].key <= later.number]
        self._without_dice = [pair for pair in self._without_dice if pair[0].key > later.number]
        for receipt, breach in sorted(known, key=lambda pair: -pair[0].key):
            later = Key(receipt.key, hashed(bytes.fromhex(later.value), later.number - receipt.key).hex())
            breach.dice = _first_dice(receipt, later)
