"""Spreadsheet rosters, as one section of a world."""

import csv
import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from msgspec import Struct

from ledger.importers.columns import GROUPS, HEADERS, ROSTERS, SECTION_WORDS, grouped, plain_header
from ledger.importers.pipe_tables import as_csv
from ledger.importers.text import require_at_most
from ledger.log.entry import Fields
from ledger.names import canonical, fold
from ledger.refusal import Refusal
from ledger.tabletop.cells import Stamp, tables, unguarded, unstamped, value_of

HEADER_WITHIN = 30
# A whole Excel sheet, which it saves when every cell is formatted. Of those, only so many may be filled in.
MAX_LINES, MAX_COLUMNS = 1_048_576, 16_384
MAX_ROWS, MAX_HEADERS = 100_000, 500
_TOTALS = ("total", "totals", "合計", "総計", "小計")
_CLEARABLE = ("optional", "list", "flag", "text")
# A header that is only like a memo's, such as 裏メモ, may well hold what the players must not read. It is skipped.
_SPELT_STRICTLY = [header for header, key in HEADERS.items() if key != "memo"]


class Roster(Struct):
    section: str
    rows: list[Fields]
    ignored: list[str]
    # Where each name and key stands in the sheet, for pointing at an error.
    row_numbers: dict[str, int]
    columns: dict[str, str]
    # If the ledger wrote it. Then an empty cell means none, where in any other it leaves the value as it is.
    stamp: Stamp | None


def _header_keys(cells: list[str]) -> tuple[list[str | None], str | None]:
    """Each column's key. A name column headed "NPC" or "領土名" also says what the sheet holds."""
    words = [plain_header(unstamped(cell)[0]) for cell in cells]
    keys, section = [HEADERS.get(word) for word in words], None
    for index, word in sorted(enumerate(words), key=lambda pair: pair[1] in HEADERS):  # 陣営 may be only a key
        if "name" not in keys and (subject := re.sub("_?(name|名)$", "", word)) in SECTION_WORDS:
            keys[index], section = "name", SECTION_WORDS[subject]
    return keys, section


def _rows(text: str, separator: str, name: str, *, strict: bool) -> Iterator[list[str]]:
    """Only a `strict` reading refuses a stray quote, where the other stops."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            require_at_most(len(cells), MAX_COLUMNS, "columns", name)
            yield [unguarded(cell.strip()) for cell in cells] if any(cells) else []
    except csv.Error as error:
        if strict:
            raise Refusal("bad_csv", row=reader.line_num, reason=str(error)) from None


def _find_header(text: str, name: str) -> tuple[str, int, int]:
    """Whichever separator gives the fullest header, where that header is, and how many keys it has."""
    best = "", 0, 0
    for separator in ",\t;|":
        for index, cells in enumerate(islice(_rows(text, separator, name, strict=False), HEADER_WITHIN)):
            keys = _header_keys(cells[: MAX_HEADERS + 1])[0]
            if "name" in keys and (score := len(set(keys) - {None})) > best[2]:
                best = separator, index, score
    return best


def _find_table(text: str, name: str) -> tuple[str, str, int]:
    """The text as separated values, its separator, and where its header is."""
    separator, top, score = _find_header(text, name)
    if (separator == "|" or score < 2) and (converted := as_csv(text)):
        text = converted
        separator, top, score = _find_header(text, name)
        score = score if separator == "," else 0
    if not score:
        raise Refusal("unknown_format", path=name)
    return text, separator, top


def _section(keys: list[str | None], hints: str) -> str:
    given = {GROUPS.get(key, key) for key in keys if key and key != "name"}
    scores = {name: len(given.intersection(section.columns)) for name, section in ROSTERS.items()}
    fitting = [section for section, score in scores.items() if score == max(scores.values())]
    fitting = [section for section in fitting if ROSTERS[section].required_column in keys] or fitting
    words = [
        *re.findall("[a-z]+", fold(hints)),
        *(word for word in SECTION_WORDS if not word.isascii() and word in hints),
    ]
    hinted = [section for section in fitting if section in map(SECTION_WORDS.get, words)]
    if len(fitting) > 1 and len(hinted) != 1:
        raise Refusal("which_roster", names=fitting)
    return (hinted or fitting)[0]


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def parse_roster(text: str, name: str, section: str | None = None) -> Roster:
    require_at_most(max(text.count("\n"), text.count("\r")), MAX_LINES, "lines", name)
    text, separator, top = _find_table(text, name)
    table = _rows(text, separator, name, strict=True)
    *above, header = islice(table, top + 1)
    require_at_most(sum(map(bool, header)), MAX_HEADERS, "headers", name)
    keys, implied = _header_keys(header)
    for index, (title, key) in enumerate(zip(header, keys, strict=True)):
        if (
            title
            and key is None
            and (close := get_close_matches(plain_header(title)[:50], _SPELT_STRICTLY, cutoff=0.8))
        ):
            slip = Refusal("near_miss", what="column", typed=title, names=close).as_event()
            raise Refusal("in_cell", row=top + 1, column=f"{column_letter(index)} ({title})", cause=slip)
    hints = " ".join([name, *(cell for cells in above for cell in cells)])
    section = canonical(section, SECTION_WORDS, "kind") if section else implied or _section(keys, hints)
    roster = Roster(section, [], [], {}, {}, unstamped(header[keys.index("name")])[1])
    keys = [_place_column(roster, top + 1, index, title, keys[index]) for index, title in enumerate(header)]
    for number, cells in enumerate(table, top + 2):
        if any(cells) and cells != header:
            _add_row(roster, number, cells, keys, header)
            require_at_most(len(roster.rows), MAX_ROWS, "rows", name)
    return roster


def _place_column(roster: Roster, row: int, index: int, title: str, key: str | None) -> str | None:
    """The column's key in this section, if it has one."""
    section, column = ROSTERS[roster.section], f"{column_letter(index)} ({title})"
    key = section.renamed_columns.get(key or "", key)
    if key is None or (key != "name" and GROUPS.get(key, key) not in section.columns):
        if title:
            roster.ignored.append(title)
        return None
    if key in roster.columns and key != "memo":
        raise Refusal("in_cell", row=row, column=column, cause={"type": "column_twice"})
    roster.columns[key] = column
    return key


def _add_row(roster: Roster, number: int, cells: list[str], keys: list[str | None], header: list[str]) -> None:
    for index, cell in enumerate(cells):
        if cell and index >= len(header):
            raise Refusal("in_cell", row=number, column=column_letter(index), cause={"type": "cell_without_header"})
    row: Fields = {}
    for key, cell in zip(keys, cells, strict=False):
        if key and cell:
            row[key] = f"{row[key]}\n{cell}" if key in row else cell  # only a memo has several columns
    if "name" not in row:
        if set(row) <= {"number", "memo"}:
            return  # a line that nobody has filled in yet
        raise Refusal(
            "in_cell", row=number, column=roster.columns["name"], cause={"type": "value_required", "key": "name"}
        )
    if fold(row["name"]) in _TOTALS and not (roster.stamp and _has_words(row)):
        roster.ignored.append(row["name"])
        return
    if fold(row["name"]) in roster.row_numbers:
        raise Refusal("in_cell", row=number, column=roster.columns["name"], cause={"type": "name_twice"})
    roster.row_numbers[fold(row["name"])] = number
    roster.rows.append(grouped(_with_values(roster, row)))


def _has_words(row: Fields) -> bool:
    return any(not cell.isdigit() for key, cell in row.items() if key != "name")


def _with_values(roster: Roster, cells: Fields) -> Fields:
    table = tables().get(roster.section)
    if table is None:
        return cells
    empty = [key for key in roster.columns if roster.stamp and table.columns.get(key) in _CLEARABLE]
    return {key: value_of(table, key, cell) for key, cell in (dict.fromkeys(empty, "") | cells).items()}


def in_sheet(roster: Roster, refusal: Refusal) -> Refusal:
    """A refusal about a world's row and key, as one about the sheet's row and column."""
    facts = refusal.facts
    if refusal.code != "in_row" or fold(facts["name"]) not in roster.row_numbers:
        return refusal
    number = roster.row_numbers[fold(facts["name"])]
    column = roster.columns.get(facts["key"])
    if facts["key"] in GROUPS.values() and not column:
        row = next(row for row in roster.rows if fold(row["name"]) == fold(facts["name"]))
        blamed = re.search(rf"(\w+)={re.escape(str(facts['cause'].get('typed')))}", row[facts["key"]])
        column = roster.columns.get(blamed[1]) if blamed else None
    return Refusal("in_cell", row=number, column=column or facts["key"], cause=facts["cause"])
