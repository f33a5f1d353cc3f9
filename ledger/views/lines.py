"""Each entry with whether it still counts. Nothing is hidden."""

from collections.abc import Iterator
from heapq import merge
from typing import Literal

from msgspec import Struct

from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.merged import MERGE
from ledger.log.timeline import Timeline

Standing = Literal["counts", "amended", "inserted", "merged", "undone", "void"]


class Line(Struct):
    """`by` is the entry that gave it its standing.

    An amended entry is given as it now reads, with `original` as it was written.
    """

    entry: Entry
    standing: Standing = "counts"
    by: int | None = None
    original: Entry | None = None
    secret: Entry | None = None

    @property
    def is_struck(self) -> bool:
        return self.standing in ("undone", "void")


def line_of(entry: Entry, timeline: Timeline) -> Line:
    current = timeline.current(entry)
    if current is entry or entry.kind in ("undo", "redo"):
        return Line(entry)
    if entry.label not in timeline.revisions or entry.is_correction:
        return Line(entry, "undone", timeline.undone_by(entry.number) or entry.number)
    by, revision = timeline.revisions[entry.label]
    if current and entry.part and (revision.quiet or by == entry.number):
        return Line(current, "merged", entry.number)
    if current and revision.quiet:
        return Line(current)
    return Line(current, "amended", by, entry) if current else Line(entry, "void", by)


def revised_line(entry: Entry, timeline: Timeline) -> Line:
    if entry.part:
        by, revision = timeline.revisions[entry.label]
        return (
            Line(entry, "merged", entry.number) if revision.quiet or by == entry.number else Line(entry, "amended", by)
        )
    if entry.ahead_of:
        return Line(entry, "inserted", entry.number)
    return Line(entry, "amended", timeline.revisions[entry.number][0])


def in_game_order(history: History, timeline: Timeline, first: int, last: int) -> Iterator[Line]:
    lines = (line_of(entry, timeline) for entry in history.up_to(last).with_parts(first))
    written = (line for line in lines if line.is_struck or not line.entry.ahead_of)
    missed = [entry for entry in timeline.revised if entry.ahead_of and first <= entry.ahead_of[0] <= last]
    return merge(written, (revised_line(entry, timeline) for entry in missed), key=_place) if missed else written


def battle_lines(history: History, battle: str, timeline: Timeline | None = None) -> list[Line]:
    """A battle in the game's order, with its undone entries."""
    filed, span = history.filed_under(battle)
    timeline = timeline or history.timeline(span[0], span[-1])
    lines = [line for entry in filed if (line := line_of(entry, timeline)).entry.battle == battle]
    listed = {line.entry.label for line in lines}
    moved_in = [entry for entry in timeline.revised_in(battle) if entry.label not in listed]
    return sorted([*lines, *(revised_line(entry, timeline) for entry in moved_in)], key=_place)


def _place(line: Line) -> tuple[float, ...]:
    """A merge is told before its moves."""
    return (line.entry.number,) if line.entry.kind == MERGE else line.entry.place
