"""A Markdown table, or a PukiWiki or @wiki one, as the CSV that holds the same cells on the same lines."""

import csv
import io
import re
from html import unescape

from ledger.refusal import Refusal
from ledger.tabletop.cells import guarded

_ENTITY = r"&#?\w{1,10};"
_WIKI_FORMATTING = r"^(?:(?:LEFT|CENTER|RIGHT|TOP|MIDDLE|BOTTOM|BOLD|(?:BGCOLOR|COLOR|SIZE)\([^()]{0,30}\)):)*~?"


def as_csv(text: str) -> str | None:
    """None if it is no such table. Of the text around it, only what stands above is kept, as a title."""
    if not re.search(r"^[ \t]{0,3}\|", text, re.MULTILINE):
        return None
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text)]
    read = _markdown_cells if any(map(_is_rule, lines)) else _wiki_cells
    rows: list[list[str]] = []
    header: list[str] = []
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if line[:1] != "|":
            rows.append([] if header else [line])
            continue
        cells = read(line, rows[-1] if rows else [])
        if header and cells != header and (line.endswith("|h") or _is_rule(following)):
            raise Refusal("second_table", row=number)
        header = header or cells
        rows.append(cells)
    file = io.StringIO()
    csv.writer(file).writerows(map(guarded, row) for row in rows)
    return file.getvalue()


def _is_rule(line: str) -> bool:
    return line[:1] == "|" and "--" in line.replace(":", "-") and not line.strip("|-: \t")


def _markdown_cells(line: str, above: list[str]) -> list[str]:
    if _is_rule(line):
        return []
    cells = (cell.strip() for cell in re.findall(r"\|((?:\\.|[^|])*)", line.removesuffix("|")))
    plain = (re.sub(r"^\*\*(.+)\*\*$|^\[([^\[\]\\]+)\]\(\S*\)$", r"\1\2", cell) for cell in cells)
    return [
        re.sub(rf"\\([!-/:-@\[-`{{-~])|{_ENTITY}", lambda found: found[1] or unescape(found[0]), cell) for cell in plain
    ]


def _wiki_cells(line: str, above: list[str]) -> list[str]:
    """`~` continues the cell above, and `>` joins the one to its right. A row that ends in `c` only sets styles."""
    if line.endswith(("|c", "|f")):
        return []
    cells = []
    for index, typed in enumerate(line.removesuffix("|h").removesuffix("|" if line[-1] == "|" else "").split("|")[1:]):
        cell = re.sub(_WIKI_FORMATTING, "", typed.strip())
        cell = re.sub(r"^''(.+)''$|^\[\[([^\[\]>]+)(?:>[^\[\]]*)?\]\]$", r"\1\2", cell)
        cell = "" if cell == ">" else re.sub(_ENTITY, lambda found: unescape(found[0]), cell)
        cells.append(above[index] if typed.strip() == "~" and index < len(above) else cell)
    return cells
