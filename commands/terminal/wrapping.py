"""Breaking text into lines, measured by rich."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, chop_cells

# After a space or Japanese punctuation, but not before a closing bracket, nor between an enemy and its number.
_BREAK = re.compile(r"(?<=[ 、。])(?![ ）」]|e\d+(?![0-9A-Za-z]))")
# Within a Japanese clause: where a particle or an ending gives way to the next word, and around brackets.
_LESSER_BREAK = re.compile(r"(?<=[ぁ-ゖ：）])(?![ぁ-ゖー、。：）」 ])|(?=[（「])")


def filled(pieces: Iterable[str], width: int) -> list[str]:
    """As many on each line as fit. One that is wider than a line is still kept whole."""
    lines = [""]
    for piece in pieces:
        if lines[-1] and cell_len((lines[-1] + piece).rstrip(" ")) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip(" ") for line in lines]


def wrapped(line: str, width: int, names: Iterable[str] = ()) -> list[str]:
    """Prose, broken between words or clauses, and never within one of `names`."""
    within = {
        place
        for name in names
        for found in re.finditer(re.escape(name), line)
        for place in range(found.start() + 1, found.end())
    }
    return filled(_pieces(line, 0, len(line), width, within, (_BREAK, _LESSER_BREAK)), width)


def _pieces(
    line: str, start: int, end: int, width: int, within: set[int], breaks: tuple[re.Pattern[str], ...]
) -> Iterator[str]:
    """Only what is too wide for a line is broken at the next best places, and at the last anywhere."""
    if cell_len(line[start:end].rstrip(" ")) <= width:
        yield line[start:end]
    elif breaks:
        places = [found.start() for found in breaks[0].finditer(line, start, end) if found.start() not in within]
        for left, right in zip([start, *places], [*places, end], strict=True):
            yield from _pieces(line, left, right, width, within, breaks[1:])
    elif within.intersection(range(start, end)):
        places = [place for place in range(start + 1, end) if place not in within]
        yield from (line[left:right] for left, right in zip([start, *places], [*places, end], strict=True))
    else:
        yield from chop_cells(line[start:end], width)
