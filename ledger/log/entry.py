"""What is stored for one command. docs/format.md describes each field."""

from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ledger.refusal import Refusal

Fields = dict[str, Any]
# Where a face came from: the key chain, a person, an earlier entry's --hold, or the system's generator.
Origin = Literal["key", "typed", "held", "sealed"]
# What a move goes by: its entry's number, or `57.42` for entry 42 of the copy that entry 57 merged.
Label = int | str
MERGED_LABEL = r"[0-9]{1,15}(\.[0-9]{1,15})+"

# In the battle column of a merge, and of an amendment that brings an entry into a battle it was not filed under.
ANY_BATTLE = "*"


class Dice(Struct, array_like=True, tag="dice", gc=False):
    origin: Origin
    purpose: str
    who: str
    sides: int
    faces: list[int]


class Cards(Struct, array_like=True, tag="cards", gc=False):
    """One deal from a freshly shuffled pack."""

    origin: Origin
    purpose: str
    holders: list[str]
    decks: int
    cards: list[str]


Draw = Dice | Cards


class Changed(Struct, array_like=True, gc=False):
    """The event that moves the state: some fields of one record. None is a record that does not exist."""

    kind: str
    name: str
    before: Fields | None
    after: Fields | None

    def inverse(self) -> Changed:
        return Changed(self.kind, self.name, self.after, self.before)


class Key(Struct, array_like=True, frozen=True, gc=False):
    """A link of the key chain. Number 0 is the commitment."""

    number: int
    value: str


class Witness(Struct, array_like=True, frozen=True, gc=False):
    """The player, and the browser or bot of theirs, whose random bits end an entry's challenge."""

    name: str
    device: str


class Revision(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What counts in place of entry `number` after an amendment: `entry`, or nothing."""

    number: int
    entry: Entry | None = None
    retyped: bool = False
    # It tells the same story, and only starts from other values.
    quiet: bool = False
    part: list[int] = []

    @property
    def label(self) -> Label:
        return label_of(self.number, self.part)

    def is_merged_by(self, number: int) -> bool:
        """Whether it is of a move that this entry brought from another copy."""
        return bool(self.part) and self.number == number


class Entry(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    number: int
    at: str
    rules: int
    request: Fields
    draws: list[Draw] = []
    events: list[Fields] = []
    changes: list[Changed] = []
    when: str | None = None
    by: str | None = None
    note: str | None = None
    source: str | None = None
    force: str | None = None
    challenge: str | None = None
    witness: Witness | None = None
    ticket: str | None = None
    battle: str | None = None
    serial: int | None = None
    key: Key | None = None
    sealed: str | None = None
    lasting: bool = False
    about: int | None = None
    back_to: int | None = None
    reach: int | None = None
    revisions: list[Revision] = []
    ahead_of: list[int] = []
    part: list[int] = []

    @property
    def kind(self) -> str:
        return str(self.request.get("type"))

    @property
    def label(self) -> Label:
        return label_of(self.number, self.part)

    @property
    def time(self) -> str:
        return self.when or self.at

    @property
    def filing(self) -> tuple[str | None, str | None, int | None, int | None]:
        """The columns that it is looked up by."""
        return self.battle, self.source, self.reach, self.about

    @property
    def fought_in(self) -> str | None:
        return None if self.battle == ANY_BATTLE else self.battle

    @property
    def dice_key(self) -> Key | None:
        """Key 0 only commits to a chain, and rolls nothing."""
        return self.key if self.key and self.key.number else None

    @property
    def typed_challenge(self) -> str | None:
        """Without the witness's bits."""
        return (self.challenge or "").rpartition(" ")[0] or None if self.witness else self.challenge

    @property
    def is_correction(self) -> bool:
        """An undo, redo, rewind, amendment or merge: it changes which entries count, and is no move itself."""
        return self.reach is not None

    @property
    def missed_post(self) -> Entry | None:
        """The move that it put in, if it is such an amendment."""
        return self.revisions[0].entry if self.revisions and self.request.get("insert") else None

    @property
    def position(self) -> list[int]:
        """What a move that goes just before it is `ahead_of`."""
        return [*self.ahead_of, self.number, *self.part]

    @property
    def place(self) -> tuple[float, ...]:
        """Sorts entries into the game's order, where a missed post stands ahead of an older entry."""
        return (*self.ahead_of, self.number, *self.part, float("inf"))


class Step(Struct, gc=False):
    """The part of an entry that the state is built from, which is much quicker to decode."""

    number: int
    rules: int
    changes: list[Changed] = []
    serial: int | None = None
    key: Key | None = None
    lasting: bool = False


class Secret(Struct, forbid_unknown_fields=True):
    """Kept beside the chain. The salt stops anyone from guessing a small roll from its hash."""

    salt: str
    entry: Entry


def label_of(number: int, part: list[int]) -> Label:
    return ".".join(map(str, (number, *part))) if part else number


def as_label(text: str) -> Label:
    return int(text) if text.isdecimal() else text


def number_of(label: Label) -> int:
    """Of the entry that holds it."""
    return label if isinstance(label, int) else int(label.partition(".")[0])


encode = msgspec.json.Encoder().encode


def link(previous: bytes, body: bytes) -> bytes:
    """An entry's hash, as hexadecimal text, from the hash before it and its stored bytes."""
    return sha256(previous + body).hexdigest().encode()


def seal(payload: bytes) -> str:
    return sha256(payload).hexdigest()


def decode[T](body: bytes, number: int, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except ValueError, TypeError, RecursionError:
        raise Refusal("damaged_entry", entry=number) from None
