"""A roster's values as the text of its cells, and back again."""

import re
from functools import cache
from typing import Any

from msgspec import Struct, structs

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, means_nobody
from ledger.engine.registry import games
from ledger.engine.world import Column, Table
from ledger.language.voice import LANGUAGES, Voice
from ledger.log.entry import Fields
from ledger.names import LIST_SEPARATORS, fold, narrow
from ledger.tabletop.players import Casting
from ledger.tabletop.sections import sections

STAMP_DIGITS = 6
_MARK = "○"
# What a spreadsheet would take for a formula, or turn into a number, a date or a truth value.
_NOT_LEFT_AS_TEXT = (
    r"[-=+@].*|(?=\D*\d)[-+\d\s.,/:%$¥()E年月日時分]+"
    r"|(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[- ]?\d+|TRUE|FALSE"
)


@cache
def tables() -> dict[str, Table]:
    """By section. Any game's characters are listed with their players, and anyone with their reading and memo."""
    return {section: _in_full(section, table) for game in games() for section, table in game.tables().items()}


def _in_full(section: str, table: Table) -> Table:
    is_cast = section == "character"
    texts: dict[str, Column] = {key: "text" for key in ("reading", "memo") if key in sections()[section].columns}
    player: dict[str, Column] = {"player": "optional"} if is_cast else {}
    blank: Fields = {"player": None, **dict.fromkeys(texts, "")}

    def rows(draft: Draft) -> Rows:
        castings = draft.stored(Casting) if is_cast else {}
        return {name: blank | row | castings.get(name, {}) for name, row in table.rows(draft).items()}

    return structs.replace(table, columns={**player, **table.columns, **texts}, rows=rows)


class Stamp(Struct):
    """In the first header: the entry that a roster was written at, and how that entry's hash begins."""

    entry: int
    digest: str
    language: str

    def on(self, noun: str) -> str:
        return Voice(self.language).say("roster_stamp", noun=noun, entry=self.entry, digest=self.digest)


def unstamped(header: str) -> tuple[str, Stamp | None]:
    """Rosters that are already written hold this wording, so it must stay readable if `roster_stamp` changes."""
    found = re.search(rf"\((?:(entry )|記録)(\d{{1,12}})[,、] ?([0-9a-f]{{{STAMP_DIGITS}}})\)$", text := fold(header))
    if not found:
        return header, None
    return text[: found.start()], Stamp(int(found[2]), found[3], LANGUAGES[0 if found[1] else 1])


def cells_of(table: Table, row: Fields, voice: Voice) -> dict[str, str]:
    return {key: _cell(table, key, row[key], voice) for key in table.columns}


def _cell(table: Table, key: str, value: Any, voice: Voice) -> str:
    def spelled(name: str) -> str:
        return voice.word(name) if name in table.keywords.get(key, ()) else name

    match table.columns[key]:
        case "flag":
            return _MARK if value else ""
        case "list":
            items = (re.sub(rf"[\\{LIST_SEPARATORS}]", r"\\\g<0>", spelled(name)) for name in value)
            return ("、" if voice.language == "ja" else "; ").join(items)
        case "optional" if value is None:
            return ""
        case "optional" if means_nobody(value.lstrip("\\")) and value.strip("\\"):
            return f"\\{value}"
    return spelled(str(value))


def value_of(table: Table, key: str, cell: str) -> object:
    """As a world's row takes it. A backslash keeps a comma within a name, or makes a name of `none`."""
    kind = table.columns.get(key)
    if kind == "list" and "\\" in cell:
        items = re.findall(rf"(?:\\.|[^{LIST_SEPARATORS}])+", cell)
        return [re.sub(rf"\\([\\{LIST_SEPARATORS}])", r"\1", item).strip() for item in items if item.strip()]
    if kind == "optional" and cell[:1] == "\\" and cell.strip("\\") and means_nobody(cell.lstrip("\\")):
        return {"name": cell[1:]}
    return "no" if kind == "flag" and not cell else cell


def guarded(text: str) -> str:
    """With an apostrophe first, where a spreadsheet would not leave it as text."""
    return f"'{text}" if re.fullmatch(_NOT_LEFT_AS_TEXT, narrow(text.lstrip("'")).upper(), re.DOTALL) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and guarded(cell[1:]) == cell else cell
