"""Which part of the log an export covers, and the state at either end of it."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.game_views import Charted
from ledger.engine.registry import character_sheets
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.state import State, evolve
from ledger.views.lines import Line, battle_lines, in_game_order
from ledger.views.sessions import Span, session_span, session_spans

MAX_POINTS = 1000


# For each name, the values that it took, by entry.
Series = dict[str, list[tuple[int, int]]]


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
        self.spans = session_spans(history) if session is None else [session_span(history, session)]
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

    def with_other_keys(self) -> list[int]:
        """The entries that skip keys or commit to new ones, of any battle, since a dropped roll belongs to none."""
        keyed = ((step.number, step.key.number) for step in self.history.steps_back_to(0) if step.key)
        return [
            entry
            for (entry, key), (_, earlier) in pairwise(keyed)
            if key != earlier + 1 and self.first <= entry <= self.last
        ][::-1]

    def ends(self, charts: list[Charted]) -> tuple[State, State, list[Series]]:
        """The state before and after, as later corrections have it, and what each chart plots along the way."""
        state = structs.replace(self.state, records={})
        before: State | None = None
        plotted: list[Series] = [{} for _ in charts]
        for move in self.history.counted(timeline=self.timeline):
            number = int(move.place[0])
            if number > self.last:
                break
            if before is None and number >= max(2, self.first):
                before = state.copy()
                plotted = [self._starting_points(chart, state) for chart in charts]
            evolve(state.records, move.changes)
            if before:
                _add_newcomers(before, move)
                for chart, series in zip(charts, plotted, strict=True):
                    self._plot(chart, series, move)
        return before or state, state, plotted

    def _starting_points(self, chart: Charted, state: State) -> Series:
        rows = chart.shape.current_rows(state.records)
        return {name: [(self.first, row[chart.field])] for name, row in rows.items()}

    def _plot(self, chart: Charted, series: Series, move: Entry) -> None:
        for change in move.changes:
            if change.kind == chart.shape.kind and change.after and chart.field in change.after:
                points = series.setdefault(change.name, [])
                points.append((int(move.place[0]), change.after[chart.field]))
                if len(points) > 2 * MAX_POINTS:
                    _thin(points, (self.last - self.first) / MAX_POINTS)


def _add_newcomers(start: State, move: Entry) -> None:
    """One who joins on the way starts from their first sheet."""
    kinds = {sheet.shape.kind for sheet in character_sheets()}
    new = (change for change in move.changes if change.before is None and change.kind in kinds)
    evolve(start.records, [change for change in new if change.name not in start.records.get(change.kind, ())])


def _thin(points: list[tuple[int, int]], gap: float) -> None:
    points[:] = {int(number / max(1, gap)): (number, value) for number, value in points}.values()
