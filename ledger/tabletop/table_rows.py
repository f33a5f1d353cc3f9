"""A random table as people write it, checked so that each total of its dice has one row."""

import re
from bisect import bisect_left, bisect_right
from itertools import product

from ledger.dice.notation import Line, parse
from ledger.dice.sums import Sum, TwoDigits
from ledger.engine.draft import Draft
from ledger.engine.edits import MAX_LIST
from ledger.engine.random_tables import Find, Row, with_finds
from ledger.engine.record import Record
from ledger.names import narrow, required_text, unknown
from ledger.refusal import Refusal, within
lazy from ledger.dice.chance import Live
lazy from ledger.dice.odds import odds

MAX_TOTALS = 10_000
MAX_COUNT = 1_000_000
_COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)
_SPAN = r"(-?\d{1,9})(?:\s*[-~〜–ー]\s*(-?\d{1,9}))?"


def totals_of(dice: str) -> list[int]:
    """All that it can come to, in order."""
    line = parse(dice)
    if not _is_bare(line):
        raise Refusal("not_table_dice", typed=dice)
    if isinstance(line.command, TwoDigits):
        throws = product(range(1, 7), repeat=2)
        return sorted({line.command.roll(Live(faces), "").total or 0 for faces in throws})
    totals = list(odds(dice)[0])
    if len(totals) > MAX_TOTALS:
        raise Refusal("table_too_wide", typed=dice, limit=MAX_TOTALS)
    return totals


def _is_bare(line: Line) -> bool:
    is_total = isinstance(line.command, TwoDigits) or (isinstance(line.command, Sum) and not line.command.symbol)
    return is_total and not (line.comment or line.is_secret)


def lines_of(rows: object) -> list[str]:
    """From a list, a table by range, or one text with a line or a semicolon for each row."""
    if isinstance(rows, str):
        lines = rows.splitlines() if "\n" in rows.strip() else re.split("[;；]", rows)
    elif isinstance(rows, dict) and all(isinstance(text, str | int) for text in rows.values()):
        lines = [f"{span}: {text}" for span, text in rows.items()]
    elif isinstance(rows, list) and all(isinstance(text, str | int) for text in rows):
        lines = list(map(str, rows))
    else:
        raise Refusal("bad_table_row", typed=str(rows)[:50])
    lines = [required_text(line) for line in lines if line.strip()]
    if len(lines) > MAX_LIST:
        raise Refusal("list_too_long", limit=MAX_LIST)
    if not lines:
        raise Refusal("value_required", key="rows")
    return lines


def _ranged(line: str) -> Row | None:
    span, *text = re.split("[:：]", line, maxsplit=1)
    found = re.fullmatch(_SPAN, narrow(span).strip())
    if not (found and text):
        return None
    low, high = (100 if end == "00" else int(end) for end in (found[1], found[2] or found[1]))
    if low > high or not text[0].strip():
        raise Refusal("bad_table_row", typed=line[:50])
    return Row(low, high, text[0].strip())


def implied_dice(lines: list[str]) -> str:
    """Rows without ranges are equally likely, and ranges from 1 to a common die's sides are that die's."""
    if rows := list(filter(None, map(_ranged, lines))):
        sides = max(row.high for row in rows)
        if min(row.low for row in rows) != 1 or sides not in _COMMON_DICE:
            raise Refusal("table_needs_dice")
        return f"1d{sides}"
    return f"1d{len(lines)}"


def fitted(lines: list[str], dice: str, totals: list[int]) -> list[Row]:
    """Either every row has its range, or none has and there is one for each total."""
    rows = list(map(_ranged, lines))
    if not any(rows):
        if len(lines) != len(totals):
            raise Refusal("table_row_count", count=len(lines), dice=dice, totals=len(totals))
        return [Row(total, total, line) for total, line in zip(totals, lines, strict=True)]
    if None in rows:
        raise Refusal("bad_table_row", typed=lines[rows.index(None)][:50])
    ordered = sorted(filter(None, rows), key=lambda row: (row.low, row.high))
    _require_each_once(ordered, dice, totals)
    return ordered


def _require_each_once(rows: list[Row], dice: str, totals: list[int]) -> None:
    for row in rows:
        if impossible := [end for end in (row.low, row.high) if end not in totals]:
            raise Refusal("table_impossible", span=row.span, total=impossible[0], dice=dice)
    covered = 0
    for earlier, row in zip([rows[0], *rows], rows, strict=False):
        start = bisect_left(totals, row.low)
        if start < covered:
            raise Refusal("table_overlap", first=earlier.span, second=row.span, total=row.low)
        _require_no_gap(totals[covered:start], dice)
        covered = bisect_right(totals, row.high)
    _require_no_gap(totals[covered:], dice)


def _require_no_gap(missed: list[int], dice: str) -> None:
    if missed:
        raise Refusal("table_gap", span=Row(missed[0], missed[-1], "").span, dice=dice)


def with_finds_checked(draft: Draft, row: Row, findable: list[type[Record]]) -> Row:
    """With each name in braces as the world spells it."""

    def checked(find: Find) -> Find:
        found = next(filter(None, (draft.search(shape, find.name) for shape in findable)), None)
        if found is None:
            raise unknown(find.name, [name for shape in findable for name in draft.names(shape)], "item")
        count = narrow(find.count)
        if count.isdecimal():
            count = str(within("count", int(count[:20]), 1, MAX_COUNT))
        elif count:
            within("count", totals_of(count)[-1], 1, MAX_COUNT)
        return Find(found.name, count)

    return Row(row.low, row.high, with_finds(row.text, checked))
