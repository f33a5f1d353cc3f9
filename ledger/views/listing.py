"""Searching the log."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import Struct, structs, to_builtins

from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.merged import MERGE
from ledger.names import fold, lookup
from ledger.refusal import Refusal
from ledger.views.lines import Line, battle_lines, line_of
from ledger.views.sessions import session_span
from ledger.views.story import own_revisions, story
lazy from ledger.tabletop.adjust import components, subject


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
    names = _exact_names(draft, wanted.name) if wanted.name else []
    lines = _in_scope(history, draft, wanted, names)
    if wanted.secrets:
        lines = (structs.replace(line, secret=history.secret(line.entry)) for line in lines)
    for test in _tests(wanted, names, voice):
        lines = _passing(lines, test)
    return list(islice(lines, wanted.limit))[::-1]


def _in_scope(history: History, draft: Draft, wanted: Filter, names: list[str]) -> Iterable[Line]:
    """Those of the session and the battle, newest first."""
    span = None if wanted.session is None else session_span(history, wanted.session)
    first, last = (span.first, span.last) if span else (1, history.last)
    if wanted.battle:
        everything = battle_lines(history, draft.battle_id(wanted.battle))
        return (line for line in reversed(everything) if first <= line.entry.place[0] <= last)
    sieve = [] if wanted.secrets else names
    return _newest_first(history, history.up_to(last).with_parts(first, holding=sieve, newest=True))


def _tests(wanted: Filter, names: list[str], voice: Voice) -> Iterator[Callable[[Entry], bool]]:
    if wanted.name:
        folded = set(map(fold, names or [wanted.name]))
        yield lambda entry: not folded.isdisjoint(map(fold, _texts(entry)))
    if kind := fold(wanted.kind or ""):
        yield lambda entry: f" {kind} " in f" {entry.kind} " or any(event["type"] == kind for event in entry.events)
    if text := fold(wanted.text or ""):
        yield lambda entry: text in fold("\n".join([*story(voice, entry), *_typed_texts(entry)]))


def _passing(lines: Iterable[Line], test: Callable[[Entry], bool]) -> Iterator[Line]:
    return (line for line in lines if test(line.entry) or (line.secret and test(line.secret)))


def _newest_first(history: History, entries: Iterator[Entry]) -> Iterator[Line]:
    size = 20
    while page := list(islice(entries, size)):
        timeline = history.timeline(page[-1].number, page[0].number)
        yield from (line_of(entry, timeline) for entry in page)
        size = min(size * 4, 5000)


def _exact_names(draft: Draft, typed: str) -> list[str]:
    """Empty for one who has no sheet, such as a speaker in a chat. A component is followed through its renamings."""
    names = [name for each in components(draft) if lookup(typed, each.names) for name in each.names]
    with suppress(Refusal):
        names.append(subject(draft, typed)[0].name)
    now = draft.now_called(typed)
    return names or [now] * (now != typed)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _typed_texts(entry: Entry) -> list[str]:
    request = None if entry.kind == MERGE else entry.request  # its moves have lines of their own
    return list(_strings([request, entry.note, entry.by, entry.source, entry.force, entry.typed_challenge]))


def _texts(entry: Entry) -> list[str]:
    told = _strings([entry.events, [change.name for change in entry.changes], to_builtins(own_revisions(entry))])
    return [*_typed_texts(entry), *told, *(getattr(draw, "who", "") for draw in entry.draws)]
