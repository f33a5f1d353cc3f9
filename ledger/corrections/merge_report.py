"""What a merge tells, and how a move here differs from what it was in the other copy."""

from itertools import starmap, zip_longest

from ledger.engine.event import Event
from ledger.log.entry import Entry, Label

# These differ from copy to copy, or are told of in other ways.
_PASSED_BY = {"battle", "record", "deadline", "command", "entry", "before"}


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


def _reads_otherwise(there: object, now: object) -> bool:
    """Numbers aside, and fields that only one has, since a later release may have added them."""
    if isinstance(there, dict) and isinstance(now, dict):
        return any(_reads_otherwise(there[key], now[key]) for key in there.keys() & now.keys() - _PASSED_BY)
    if isinstance(there, list | tuple) and isinstance(now, list | tuple):
        return any(starmap(_reads_otherwise, zip_longest(there, now)))
    return there != now and any(isinstance(each, str | bool | dict) for each in (there, now))


def comes_out_otherwise(there: Entry, now: Entry) -> bool:
    """In what happened or to whom, or in what it added. A count that only starts from another number is no matter."""
    made = {(each.kind, each.name): each.after for each in there.changes if each.before is None and each.after}
    is_remade = any(
        each.after.get(field, value) != value
        for each in now.changes
        if each.after and not each.before
        for field, value in made.get((each.kind, each.name), {}).items()
    )
    return is_remade or _reads_otherwise(there.events, now.events)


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
