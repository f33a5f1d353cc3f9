"""Tables and bars, through rich, which only the views that have them load."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ledger.language.blocks import Bar, Grid


def console(*, has_colour: bool) -> Console:
    """Markup is off, so that a name is only ever text."""
    return Console(markup=False, emoji=False, highlight=False, force_terminal=has_colour, legacy_windows=False)


def table(grid: Grid, *, has_colour: bool) -> str:
    drawn, screen = (
        Table(box=None, show_header=bool(grid.headers), header_style="dim", pad_edge=False),
        console(has_colour=has_colour),
    )
    rows = [[_bar(cell) if isinstance(cell, Bar) else cell for cell in row] for row in grid.rows]
    for index in range(len(rows[0])):
        is_fixed = index < grid.fixed and max(len(row[index]) for row in rows) < screen.width // 3
        drawn.add_column(grid.headers[index] if grid.headers else "", overflow="fold", no_wrap=is_fixed)
    for row in rows:
        drawn.add_row(*row)
    with screen.capture() as capture:
        screen.print(Padding(drawn, (0, 0, 0, 2), expand=False))
    return "".join(line.rstrip() + "\n" for line in capture.get().splitlines())


def _bar(bar: Bar) -> Text:
    """In ASCII, since block characters are two columns wide in a Japanese console."""
    filled = max(1, round(bar.width * bar.value / bar.maximum)) if bar.value > 0 else 0
    track = "-" * (bar.width - filled) if bar.has_track else ""
    return Text.assemble(("#" * filled, bar.colour), (track, "dim"), bar.caption)
