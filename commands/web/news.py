"""New entries, drawn for each audience. One that the table writes itself is drawn while the disk takes it."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from commands.web.audience import Audience
from commands.web.painter import Painter
from commands.web.post import Parcel
from commands.web.screen import packed
from commands.web.story import Stretch
from ledger.exporters.jsonl import Line
from ledger.log.recent import Row
from ledger.log.sideline import Sideline
from ledger.log.state import State


class News:
    """Making it changes nothing, since its entry may yet fail to be stored."""

    def __init__(self, painter: Painter, stretch: Stretch, lines: list[Line], audiences: Iterable[Audience]) -> None:
        self.painter, self.stretch = painter, stretch
        self.parcels: list[Parcel] = [
            (audience.screens[:], packed(audience.told(painter, stretch) | {"lines": lines})) for audience in audiences
        ]


class DrawingAhead(Sideline):
    def __init__(self, draw: Callable[[State, Row], News | None], show: Callable[[News], None]) -> None:
        """`draw` runs while the writing thread waits. What it leaves, or fails at, is found in the file afterwards."""
        self._draw, self._show = draw, show
        self._thread = ThreadPoolExecutor(1)

    def close(self) -> None:
        self._thread.shutdown()

    def run(self, work: Callable[[], None]) -> None:
        self._thread.submit(work)  # ahead of the drawing, and so waited for with it

    @contextmanager
    def committing(self, state: State, last: Row) -> Iterator[None]:
        drawing = self._thread.submit(self._draw, state, last)
        try:
            yield
        finally:
            wait([drawing])
        if not drawing.exception() and (news := drawing.result()):
            self._show(news)
