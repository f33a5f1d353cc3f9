"""Tables and bars, through rich, which only the views that have them load.

Rich would squeeze a column by breaking what is in it, so the widths and the breaks are chosen here.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import structs
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from commands.terminal.wrapping import filled, wrapped
from ledger.language.blocks import Bar, Grid, Listed

Cell = str | Bar
GAP = "  "
# Prose in a narrower column is too hard to read.
LEAST_PROSE = 24


def table(grid: Grid, *, has_colour: bool) -> str:
    """If it is too wide, its bars are halved, and the columns that still do not fit go under each row."""
    screen = Console(markup=False, emoji=False, highlight=False, force_terminal=has_colour, legacy_windows=False)
    count = max(map(len, grid.rows))
    rows = [[_whole(cell) if index < grid.fixed else cell for index, cell in enumerate(row)] for row in grid.rows]
    headers: list[Cell] = [*map(_whole, grid.headers)]
    widths = _widths([headers, *rows], count, screen.width)
    if len(widths) < count:
        rows = [[_halved(cell) for cell in row] for row in rows]
        widths = _widths([headers, *rows], count, screen.width)
    lines = [*_beside(headers, widths)] if any(headers) else []
    for line in lines:
        line.style = "dim"
    for row in rows:
        if len(row) < count:
            lines += (Text(part, "bold") for part in wrapped(str(row[0]), screen.width))
            continue
        lines += _beside(row, widths)
        lines += _below(row[len(widths) :], grid.headers[len(widths) :], screen.width)
    with screen.capture() as capture:
        screen.print(Text("\n").join(lines), soft_wrap=True)
    return capture.get()


def _whole(cell: Cell) -> Cell:
    return Listed.of([cell]) if isinstance(cell, str) else cell


def _halved(cell: Cell) -> Cell:
    return structs.replace(cell, width=cell.width // 2) if isinstance(cell, Bar) else cell


def _widest(cell: Cell) -> int:
    return _bar(cell).cell_len if isinstance(cell, Bar) else max(map(cell_len, cell.split("\n")))


def _narrowest(cell: Cell) -> int:
    if isinstance(cell, Listed):
        return max((_widest(piece.rstrip(" ")) for piece in cell.pieces), default=0)
    return _widest(cell) if isinstance(cell, Bar) else min(_widest(cell), LEAST_PROSE)


def _widths(rows: list[list[Cell]], count: int, room: int) -> list[int]:
    """For as many columns as fit. Room to spare goes to the narrowest of those that could use it."""
    columns = list(zip(*(row for row in rows if len(row) == count), strict=True))
    widths, wanted = ([max(map(measure, column)) for column in columns] for measure in (_narrowest, _widest))

    def spare() -> int:
        return room - sum(len(GAP) + width for width in widths if width)

    while len(widths) > 1 and spare() < 0:
        widths.pop()
    for _ in range(spare()):
        if short := [index for index, width in enumerate(widths) if width < wanted[index]]:
            widths[min(short, key=widths.__getitem__)] += 1
    return widths


def _lines(cell: Cell, width: int) -> list[Text]:
    if isinstance(cell, Bar):
        return [_bar(cell)]
    if isinstance(cell, Listed):
        return [Text(part) for line in filled(cell.pieces, width) for part in line.split("\n")]
    return [Text(part) for line in cell.split("\n") for part in wrapped(line, width)]


def _beside(row: Sequence[Cell], widths: list[int]) -> Iterator[Text]:
    used = [(cell, width) for cell, width in zip(row, widths, strict=False) if width]
    for parts in zip_longest(*(_lines(cell, width) for cell, width in used), fillvalue=Text()):
        line = Text()
        for part, (_, width) in zip(parts, used, strict=True):
            line.append(GAP).append(part).append(" " * (width - part.cell_len))
        line.rstrip()
        yield line


def _below(cells: Sequence[Cell], headers: Sequence[str], room: int) -> Iterator[Text]:
    """Short ones share a line."""
    indent, lines = GAP * 2, list[Text]()
    for cell, header in zip_longest(cells, headers, fillvalue=""):
        if not cell:
            continue
        label = Text.assemble((f"{header}: " if header else "", "dim"))
        if len(indent) + label.cell_len + _narrowest(cell) > room:
            lines.append(Text(indent) + label)
            label = Text()
        first, *rest = _lines(cell, room - len(indent) - label.cell_len)
        if lines and not rest and lines[-1].cell_len + len(GAP) + label.cell_len + first.cell_len <= room:
            lines[-1] += Text(GAP) + label + first
        else:
            lines += [Text(indent) + label + first, *(Text(indent + " " * label.cell_len) + part for part in rest)]
    for line in lines:
        line.rstrip()
        yield line


def _bar(bar: Bar) -> Text:
    """In ASCII, since block characters are two columns wide in a Japanese console."""
    full = max(1, round(bar.width * bar.value / bar.maximum)) if bar.value > 0 else 0
    track = "-" * (bar.width - full) if bar.has_track else ""
    return Text.assemble(("#" * full, bar.colour), (track, "dim"), bar.caption)
