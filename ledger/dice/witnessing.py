"""A roll is fixed and announced, and only then does a witness's randomness arrive. See docs/verification.md."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from ledger.dice.chance import Chance, Shape
from ledger.log.entry import Draw, Entry, Fields, Key, Witness
from ledger.log.state import State

BITS = r"^[0-9a-f]{32}\Z"
Bits = Annotated[str, Meta(pattern=BITS)]
Device = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{1,32}\Z")]


class Announcement(Struct):
    """All that decides an entry's dice, but for the witness's bits."""

    campaign: str
    entry: int
    previous: str
    key: int
    request: Fields
    # The draws that were typed or held, and the first that is generated. Later ones may depend on that.
    given: list[Draw]
    first: Shape
    # The typed challenge.
    words: str


class Receipt(Announcement):
    """An announcement, and what a witness answered."""

    device: Device
    bits: Bits
    # The witness went on to see the entry. If that is gone, the log was cut, and no roll was withheld.
    was_recorded: bool = False


Testimony = tuple[Witness, Bits]
# It is called under the write lock, so that nothing can come between an announcement and its entry.
Announcer = Callable[[Announcement, State], Testimony | None]


def challenge_of(words: str, bits: str) -> str:
    return f"{words} {bits}".lstrip()


def have_witnessed(announcer: Announcer, campaign: str, state: State, entry: Entry, key: Key, chance: Chance) -> None:
    """With no answer, the entry stays as it is."""
    request, words = to_builtins(chance.request), entry.challenge or ""
    announcement = Announcement(
        campaign, entry.number, state.hash, key.number, request, chance.draws[:], chance.coming, words
    )
    if testimony := announcer(announcement, state):
        entry.witness, entry.challenge = testimony[0], challenge_of(words, testimony[1])
