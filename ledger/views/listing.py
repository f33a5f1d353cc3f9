"""The log for reading: each entry with whether it still counts. Nothing is hidden."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import merge
from itertools import islice
from typing import Any

from msgspec import Struct, to_builtins

from ledger.engine.draft import Draft
from ledger.games.war.sheets import Territory
from ledger.language.entries import story
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.timeline import Timeline
from ledger.names import fold, lookup
from ledger.refusal import Refusal
from ledger.tabletop.adjust import subject


class Line(Struct):
    """`standing` is counts, amended, inserted, undone or void, and `by` is the entry that made it so.

    An amended entry is given as it now reads, with `original` as it was written.
    """

    entry: Entry
    standing: str = "counts"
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
    if entry.number not in timeline.revisions or entry.is_correction:
        return Line(entry, "undone", timeline.undone_by(entry.number))
    by, revision = timeline.revisions[entry.number]
    if current and revision.quiet:
        return Line(current)
    return Line(current, "amended", by, entry) if current else Line(entry, "void", by)


def revised_line(entry: Entry, timeline: Timeline) -> Line:
    if entry.ahead_of:
        return Line(entry, "inserted", entry.number)
    return Line(entry, "amended", timeline.revisions[entry.number][0])


def in_game_order(history: History, timeline: Timeline, first: int, last: int) -> Iterator[Line]:
    written = (line_of(entry, timeline) for entry in History(history.store, last).written(first))
    missed = [entry for entry in timeline.revised if entry.ahead_of and first <= entry.ahead_of[0] <= last]
    return merge(written, (revised_line(entry, timeline) for entry in missed), key=_place) if missed else written


def battle_lines(history: History, battle: str, timeline: Timeline | None = None) -> list[Line]:
    """A battle in the game's order, with its undone entries."""
    filed, span = history.filed_under(battle)
    timeline = timeline or history.timeline(span[0], span[-1])
    lines = [line for entry in filed if (line := line_of(entry, timeline)).entry.battle == battle]
    listed = {line.entry.number for line in lines}
    moved_in = [entry for entry in timeline.revised_in(battle) if entry.number not in listed]
    return sorted([*lines, *(revised_line(entry, timeline) for entry in moved_in)], key=_place)


def _place(line: Line) -> tuple[float, ...]:
    return line.entry.place


def session_spans(history: History) -> list[tuple[int, int, str]]:
    """Each play session's first entry, last entry and title."""
    starts = [
        entry for entry in history.counted(holding=["session_started"]) if entry.kind in ("init", "session start")
    ]
    firsts = [int(entry.place[0]) for entry in starts]
    lasts = [first - 1 for first in firsts[1:]] + [history.last]
    return [
        (first, last, entry.request.get("title", "")) for first, last, entry in zip(firsts, lasts, starts, strict=True)
    ]


def session_span(history: History, number: int) -> tuple[int, int, str]:
    spans = session_spans(history)
    if not 1 <= number <= len(spans):
        raise Refusal("no_such_session", number=number, last=len(spans))
    return spans[number - 1]


class Filter(Struct):
    session: int | None = None
    battle: str | None = None
    name: str | None = None
    kind: str | None = None
    text: str | None = None
    limit: int | None = 20
    secrets: bool = False


def listing(history: History, draft: Draft, wanted: Filter, voice: Voice) -> list[Line]:
    """The latest lines that pass the filter, oldest first. Text is looked for as `voice` would say it."""
    first, last, _ = (1, history.last, "") if wanted.session is None else session_span(history, wanted.session)
    exact = _exact_names(draft, wanted.name) if wanted.name else []
    names = [fold(name) for name in exact or [wanted.name or ""] if name]
    lines: Iterable[Line]
    if wanted.battle:
        everything = battle_lines(history, draft.battle_id(wanted.battle))
        lines = (line for line in reversed(everything) if first <= line.entry.place[0] <= last)
    else:
        sieve = [] if wanted.secrets else exact
        lines = _newest_first(history, History(history.store, last).written(first, holding=sieve, newest=True))
    if wanted.secrets:
        lines = (Line(each.entry, each.standing, each.by, each.original, history.secret(each.entry)) for each in lines)
    tests: list[Callable[[Entry], bool]] = []
    if names:
        tests.append(lambda entry: not {fold(text) for text in _texts(entry)}.isdisjoint(names))
    if kind := fold(wanted.kind or ""):
        tests.append(lambda entry: f" {kind} " in f" {entry.kind} " or any(e["type"] == kind for e in entry.events))
    if text := fold(wanted.text or ""):
        tests.append(lambda entry: text in fold("\n".join([*story(voice, entry), *_typed_texts(entry)])))
    passing = (line for line in lines if all(test(line.entry) or (line.secret and test(line.secret)) for test in tests))
    return list(islice(passing, wanted.limit))[::-1]


def _newest_first(history: History, entries: Iterator[Entry]) -> Iterator[Line]:
    size = 20
    while page := list(islice(entries, size)):
        timeline = history.timeline(page[-1].number, page[0].number)
        yield from (line_of(entry, timeline) for entry in page)
        size = min(size * 4, 5000)


def _exact_names(draft: Draft, typed: str) -> list[str]:
    """Empty for one who has no sheet, such as a speaker in a chat. An outpost is followed through its renamings."""
    lineages = [[now, *old] for each in draft.all(Territory) for now, old in each.former_names.items()]
    names = [each for lineage in lineages if lookup(typed, lineage) for each in lineage]
    with suppress(Refusal):
        names.append(subject(draft, typed)[0].name)
    return names


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _typed_texts(entry: Entry) -> list[str]:
    return list(_strings([entry.request, entry.note, entry.by, entry.source, entry.force, entry.challenge]))


def _texts(entry: Entry) -> list[str]:
    told = _strings([entry.events, [change.name for change in entry.changes], to_builtins(entry.revisions)])
    return [*_typed_texts(entry), *told, *(getattr(draw, "who", "") for draw in entry.draws)]
