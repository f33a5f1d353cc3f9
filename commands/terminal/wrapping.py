"""Breaking text into lines, measured by rich."""

import re
from collections.abc import Container, Iterable, Iterator

from rich.cells import cell_len, chop_cells

# Where a line may end, the best places first.
_BREAKS = (
    re.compile("(?<=[、。])(?![ ）」])"),
    # Not within `HP 12 → 9`, nor before an enemy's number, a hand's card or a time of day.
    re.compile(r"(?<= )(?<![HM]P )(?<!→ )(?![ ）」→♠♥♦♣]|\d\d:\d\d|UTC|e\d+(?![0-9A-Za-z]))"),
    # Within a Japanese clause: where a particle or an ending gives way to the next word, and around brackets.
    re.compile("(?<=[ぁ-ゖ：）])(?![ぁ-ゖー、。：）」 ])|(?=[（「])"),
)
# A longer text is more likely a remark than a name.
_LONGEST_NAME = 40


def filled(pieces: Iterable[str], width: int) -> list[str]:
    """As many on each line as fit. One that is wider than a line is still kept whole."""
    lines = [""]
    for piece in pieces:
        if lines[-1] and cell_len((lines[-1] + piece).rstrip(" ")) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip(" ") for line in lines]


def wrapped(line: str, width: int, names: Container[str] = ()) -> list[str]:
    """Prose, broken between words or clauses, and not within one of `names` that a line can hold."""
    return filled(_pieces(line, 0, len(line), width, _within(line, width, names), _BREAKS), width)


def _within(line: str, width: int, names: Container[str]) -> set[int]:
    """The places in the middle of a name. The line is searched for them, since a long log has a great many."""
    spans = (
        (start, end)
        for start in (range(len(line)) if names else ())
        for end in range(start + 2, min(len(line), start + min(width, _LONGEST_NAME)) + 1)
        if line[start:end] in names and cell_len(line[start:end]) <= width
    )
    return {place for start, end in spans for place in range(start + 1, end)}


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
