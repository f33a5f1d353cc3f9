"""Which part of the log an export covers, and the state at either end of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.state import State, evolve
from ledger.views.listing import Line, battle_lines, in_game_order, session_span, session_spans

MAX_POINTS = 1000


class Span(NamedTuple):
    number: int
    first: int
    last: int
    title: str


class Scope:
    def __init__(
        self,
        history: History,
        state: State,
        *,
        session: int | None,
        battle: str | None,
        for_players: bool,
        progress: Callable[[int, int], None],
    ) -> None:
        self.history, self.state, self.for_players, self._progress = history, state, for_players, progress
        self.timeline = history.timeline()
        self.battle = Draft.viewing(state).battle_id(battle) if battle else None
        self.session = session
        if session is None:
            self.spans = [Span(number, *span) for number, span in enumerate(session_spans(history), 1)]
        else:
            self.spans = [Span(session, *session_span(history, session))]
        self.first, self.last = self.spans[0].first, self.spans[-1].last

    def lines(self, span: Span) -> Iterator[Line]:
        if self.battle:
            yield from (line for line in self.lines_of(self.battle) if span.first <= line.entry.place[0] <= span.last)
            return
        for line in in_game_order(self.history, self.timeline, span.first, span.last):
            if line.entry.sealed and not self.for_players:
                line.secret = self.history.secret(line.entry)
            if line.entry.number % 1024 == 0:
                self._progress(line.entry.number - self.first, self.last - self.first)
            yield line

    def lines_of(self, battle: str) -> list[Line]:
        return battle_lines(self.history, battle, self.timeline)

    def counted(self, holding: list[str]) -> Iterator[Entry]:
        moves = self.history.counted(self.first, holding=holding, timeline=self.timeline)
        return (move for move in moves if move.place[0] <= self.last and self.battle in (None, move.battle))

    def ends(self) -> tuple[State, State, dict[str, list[tuple[int, int]]]]:
        """The state before and after, as later corrections have it, and each character's HP along the way."""
        state = structs.replace(self.state, records={})
        before: State | None = None
        hp: dict[str, list[tuple[int, int]]] = {}
        for move in self.history.counted(timeline=self.timeline):
            number = int(move.place[0])
            if number > self.last:
                break
            if before is None and number >= max(2, self.first):
                before = state.copy()
                hp = {name: [(self.first, row["hp"])] for name, row in state.records.get("hero", {}).items()}
            evolve(state.records, move.changes)
            for change in move.changes if before else ():
                if change.kind == "hero" and change.after and "hp" in change.after:
                    points = hp.setdefault(change.name, [])
                    points.append((number, change.after["hp"]))
                    if len(points) > 2 * MAX_POINTS:
                        _thin(points, (self.last - self.first) / MAX_POINTS)
        return before or state, state, hp


def _thin(points: list[tuple[int, int]], gap: float) -> None:
    points[:] = {int(number / max(1, gap)): (number, value) for number, value in points}.values()
