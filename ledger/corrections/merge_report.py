"""What a merge tells, and how a move here differs from what it was in the other copy."""

from collections.abc import Iterator

from ledger.engine.event import Event
from ledger.log.entry import Entry, Label

# These differ from copy to copy, or are told of in other ways.
_PASSED_BY = ("battle", "record", "deadline", "command", "entry", "before")


class Merged(Event):
    file: str
    parted: int
    moves: int
    corrections: int
    undone: int
    reordered: int


class BattlesRenumbered(Event):
    pairs: list[str]


class EnteredInBoth(Event):
    pairs: list[str]


class AlikeInBoth(Event):
    pairs: list[str]


class LeftBehind(Event):
    """Moves of the other copy's that were dropped to settle a conflict."""

    moves: list[str]


class Overwrote(Event):
    """Moves of the other copy's that set what this one had set otherwise."""

    entries: list[Label]


class CameOutOtherwise(Event):
    entries: list[Label]


def _words(value: object) -> Iterator[object]:
    if isinstance(value, dict):
        yield from (word for key, each in value.items() if key not in _PASSED_BY for word in _words(each))
    elif isinstance(value, list | tuple):
        yield from (word for each in value for word in _words(each))
    elif isinstance(value, str | bool):
        yield value


def comes_out_otherwise(there: Entry, now: Entry) -> bool:
    """In what happened or to whom, or in what it added. A count that only starts from another number is no matter."""
    made = {(change.kind, change.name): change.after for change in there.changes if change.before is None}
    is_remade = any(
        made.get((each.kind, each.name), each.after) != each.after for each in now.changes if not each.before
    )
    return is_remade or list(_words(there.events)) != list(_words(now.events))


def overwrites(there: Entry, now: Entry) -> bool:
    """Whether it ends with the same value as it did there, from another one."""
    if now.kind == "rename":
        return bool(there.events[0]["before"] != now.events[0]["before"])
    theirs = {(change.kind, change.name): change for change in there.changes}
    for ours in now.changes:
        if (change := theirs.get((ours.kind, ours.name))) and ours.before and ours.after and change.after:
            same = [field for field in ours.after if ours.after[field] == change.after.get(field)]
            if any(change.before is None or change.before.get(field) != ours.before[field] for field in same):
                return True
    return False
