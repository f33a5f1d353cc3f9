"""Tables, bars and progress, through rich, which only these commands load."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from commands.desk import Desk

if TYPE_CHECKING:
    from rich.text import Text

    from ledger.views.grids import Grid

PATIENCE_SECONDS = 0.5


def print_table(
    desk: Desk, rows: "Sequence[Sequence[str | Text]]", headers: Sequence[str] = (), *, fixed: int = 1
) -> None:
    """The first `fixed` columns never wrap. Markup is off, so that a name is only ever text."""
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Table

    table = Table(box=None, show_header=bool(headers), header_style="dim", pad_edge=False)
    console = Console(markup=False, emoji=False, highlight=False, force_terminal=desk.has_colour, legacy_windows=False)
    for index in range(len(rows[0]) if rows else 0):
        is_fixed = index < fixed and max(len(row[index]) for row in rows) < console.width // 3
        table.add_column(headers[index] if headers else "", overflow="fold", no_wrap=is_fixed)
    for row in rows:
        table.add_row(*row)
    with console.capture() as capture:
        console.print(Padding(table, (0, 0, 0, 2), expand=False))
    desk.emit("".join(line.rstrip() + "\n" for line in capture.get().splitlines()))


def print_grid(desk: Desk, grid: "Grid") -> None:
    if grid.rows:
        print_table(desk, grid.rows, grid.headers)


def heading(desk: Desk, text: str) -> None:
    desk.print()
    desk.print(text, "bold")


def bar(value: float, maximum: float, width: int, colour: str, *, empty: str = "-") -> "Text":
    """In ASCII, since block characters are two columns wide in a Japanese console."""
    from rich.text import Text

    filled = max(value > 0, round(width * value / maximum)) if maximum else 0
    return Text.assemble(("#" * filled, colour), (empty * (width - filled), "dim"))


@contextmanager
def progress(desk: Desk, *, is_wanted: bool = True) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, once the work has proved long and only if someone is watching."""
    started, display = monotonic(), None

    def update(done: int, total: int) -> None:
        nonlocal display
        if is_wanted and display is None and sys.stderr.isatty() and monotonic() - started > PATIENCE_SECONDS:
            from rich.console import Console
            from rich.progress import Progress

            display = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            display.add_task(desk.say("working"))
            display.start()
        if display:
            display.update(display.task_ids[0], completed=done, total=total)

    try:
        yield update
    finally:
        if display:
            display.stop()
