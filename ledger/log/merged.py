"""The moves of another copy, as the entry that merged them keeps them."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct, ValidationError, convert

from ledger.log.entry import Entry, Label, label_of
from ledger.refusal import Refusal

MERGE = "merge"


class Brought(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """`move` is as the other copy first wrote it, but numbered for this one. Its changes are mostly left out."""

    # The number and hash of the entry that first wrote it, in whichever copy.
    id: str
    move: Entry
    # Of the chain that its key belongs to.
    commitment: str = ""
    # What an amendment there had made of it.
    amended: Entry | None = None
    is_struck: bool = False
    # How many of that copy's renamings came before it.
    renamings: int = 0
    # Where both copies had entered the same post: the move that stands for it here, those here that it accounts for,
    # and whether the two had split its dice among entries differently.
    twin: Label | None = None
    covers: list[Label] = []
    is_piece: bool = False
    # A move here with the same command and dice, which may or may not be the same post.
    lookalike: Label | None = None
    # A move here that is the same post by its time and roller, but was entered otherwise. Only one can count.
    rival: Label | None = None

    @property
    def there(self) -> Label:
        """What the other copy calls it."""
        return label_of(self.move.part[0], self.move.part[1:])


def brought_by(entry: Entry) -> list[Brought]:
    try:
        return convert(entry.request.get("moves", ()), list[Brought]) if entry.kind == MERGE else []
    except ValidationError:
        raise Refusal("damaged_entry", entry=entry.number) from None


class Bundle:
    """An entry that reaches into several battles, with its moves sorted for looking up."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry

    @cached_property
    def parts(self) -> dict[Label, Entry]:
        """The moves that a merge added to this log, as they were first written."""
        return {each.move.label: each.move for each in brought_by(self.entry) if each.twin is None}

    @cached_property
    def parts_in(self) -> dict[str | None, list[Entry]]:
        return _by_battle(self.parts.values())

    @cached_property
    def revised_in(self) -> dict[str | None, list[Entry]]:
        return _by_battle(each.entry for each in self.entry.revisions if each.entry)


def _by_battle(moves: Iterable[Entry]) -> dict[str | None, list[Entry]]:
    found: dict[str | None, list[Entry]] = {}
    for move in moves:
        found.setdefault(move.battle, []).append(move)
    return found
