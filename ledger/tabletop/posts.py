"""Posts that are typed in: each counts once, and a battle's go in the order of their times."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from ledger import times
from ledger.dice.replay import results_of
from ledger.engine.decide import rehearse
from ledger.engine.request import Request
from ledger.log.entry import Entry, Fields, Label, number_of
from ledger.log.history import History
from ledger.log.state import State
from ledger.names import fold
from ledger.refusal import Refusal

# A source that is used more often than this is a whole thread, and only its latest uses are compared.
SOURCE_USES = 100
Typed = tuple[list[int], list[str]]


def with_source(history: History, source: str) -> Iterator[Entry]:
    """The moves that count and came from this post, oldest first."""
    labels = history.with_source(source, SOURCE_USES)
    if not labels:
        return
    timeline = history.timeline(number_of(labels[0]), number_of(labels[-1]))
    for label in labels:
        revision = timeline.revision(label)
        move = revision.entry if revision else timeline.current(history.move(label))
        if move and not move.is_correction:
            yield move


def check_move(history: History, state: State, request: Request, entry: Entry, typed: Typed) -> None:
    """Before any die is generated. `entry` holds the circumstances alone."""
    resolved, placed = rehearse(state, request, entry, history.store)
    placed.request = to_builtins(resolved)
    _require_new(history, placed, to_builtins(request), typed)
    _require_in_order(history, placed, placed.when)


def check_amendment(history: History, amendment: Entry) -> None:
    move = amendment.revisions[0].entry
    if move is None:
        return
    is_missed = bool(amendment.request.get("insert"))
    if is_missed:
        _require_new(history, move, move.request, results_of(move.draws))
    when = amendment.request.get("when")
    if not (when or is_missed):
        current = history.timeline(move.number, move.number).current(history.move(move.label))
        when = None if current is None or current.battle == move.battle else _typed_time(history, move)
    changed = {revision.label for revision in amendment.revisions if revision.entry is None}
    _require_in_order(history, move, when, {move.label, *changed})


def _require_new(history: History, move: Entry, given: Fields, typed: Typed) -> None:
    """Typed again, a post would be aimed at the next enemy or battle, so with dice only what was `given` must agree."""
    if not move.source or move.force:
        return
    for earlier in with_source(history, move.source):
        keys = given if any(typed) else move.request | earlier.request
        is_same = all(_plain(move.request.get(key)) == _plain(earlier.request.get(key)) for key in keys)
        if is_same and (
            typed == results_of(earlier.draws)
            or (any(typed) and typed == results_of(history.move(earlier.label).draws))
        ):
            raise Refusal("posted_twice", entry=earlier.label, source=move.source, can_force=True)


def _plain(value: Any) -> str:
    return fold(str(value)).replace(" ", "")


def _require_in_order(history: History, move: Entry, when: str | None, leaving: set[Label] | None = None) -> None:
    """Only typed times are compared: the time of writing says nothing about when a post was made."""
    if not (when and move.fought_in):
        return
    old = move.label if move.number <= history.last else None
    for other in history.battle(move.fought_in):
        time = None if other.label in (leaving or ()) else _typed_time(history, other)
        if time and other.serial and times.is_before(when, time):
            raise Refusal("dated_before_opening", when=when, battle=move.battle, entry=other.label, time=time)
        if time and other.place < move.place and times.is_before(when, time):
            raise Refusal("dated_too_early", when=when, battle=move.battle, entry=other.label, time=time, old=old)
        if time and other.place > move.place and times.is_before(time, when):
            raise Refusal("dated_too_late", when=when, battle=move.battle, entry=other.label, time=time)


def _typed_time(history: History, move: Entry) -> str | None:
    """A missed post that was given no time borrows its neighbour's."""
    if move.ahead_of and not move.part:
        amendment = history.entry(move.number)
        first = amendment.revisions[0].entry
        if first and first.when == move.when and not amendment.request.get("when"):
            return None
    return move.when
