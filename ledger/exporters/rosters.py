"""A roster as CSV, or as a Markdown or wiki table."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.exporters import markdown, targets
from ledger.files import staged
from ledger.language.blocks import Block, Grid, Stream, Text
from ledger.language.voice import Voice
from ledger.names import aliases, canonical
from ledger.refusal import Refusal
from ledger.tabletop.cells import STAMP_DIGITS, Stamp, cells_of, guarded, tables

FORMATS = aliases("csv", "md markdown", "wiki pukiwiki atwiki @wiki")
# Without it, Excel reads UTF-8 as Shift_JIS.
_BYTE_ORDER_MARK = "\ufeff"
# What PukiWiki or @wiki could take for markup, or a spreadsheet for a formula.
_WIKI_MARKUP = r"[|&\[\]<>~#%'{}:*\r\n]|\((?=\()|^[-=+@＝＋－＠]"


class RosterText:
    def __init__(self, draft: Draft, section: str, names: Collection[str], format: str, language: str) -> None:
        """Of the rows of `section` that have these `names`. A column of text that nobody has is left out."""
        self.format = canonical(format, FORMATS, "value")
        table, voice = tables()[section], Voice(language)
        stamp = Stamp(draft.state.entry, draft.state.hash[:STAMP_DIGITS], language)
        rows = {name: row for name, row in table.rows(draft).items() if name in names}
        filled = {key for row in rows.values() for key in table.columns if row[key]}
        columns = {key: kind for key, kind in table.columns.items() if kind != "text" or key in filled}
        table = structs.replace(table, columns=columns)
        self._header = [stamp.on(table.noun), *map(voice.word, table.columns)]
        self._is_text = [True, *(kind != "number" for kind in table.columns.values())]
        self._rows = [[name, *cells_of(table, row, voice).values()] for name, row in rows.items()]

    def text(self) -> str:
        if self.format == "csv":
            return _BYTE_ORDER_MARK + self._csv()
        if self.format == "md":
            text = "".join(markdown.render([Grid(self._rows, self._header)]))
            return re.sub(r"(?<=\| )[@＝＋－＠]", _entity, text).rstrip("\n") + "\n"
        header, *rows = ([re.sub(_WIKI_MARKUP, _entity, cell) for cell in row] for row in (self._header, *self._rows))
        return "".join([f"|~{'|~'.join(header)}|h\n", *(f"|{'|'.join(row)}|\n" for row in rows)])

    def _csv(self) -> str:
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(self._header)
        for row in self._rows:
            writer.writerow(
                guarded(cell) if is_text else cell for cell, is_text in zip(row, self._is_text, strict=True)
            )
        return file.getvalue()

    def save(self, path: Path, *, overwrite: bool) -> None:
        """Even an earlier roster takes `overwrite`, since it may have been edited."""
        targets.require_no_campaign(path)
        if path.suffix.lower() not in ("", ".txt") and format_of(path) != self.format:
            raise Refusal("wrong_extension", path=str(path), format=self.format)
        if path.exists() and not overwrite:
            raise Refusal("roster_exists", path=str(path))
        with staged(path, replace=True) as scratch:
            scratch.write_text(self.text(), "utf-8", newline="\r\n" if self.format == "csv" else "\n")


class RosterOut(View):
    """Its `text`, or else the `path` that it was saved at."""

    path: str | None
    format: str
    text: str | None

    def blocks(self, voice: Voice) -> list[Block]:
        return [Stream([self.text]) if self.text else Text(voice.say("exported", path=self.path), is_verbatim=True)]


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def format_of(path: Path) -> str:
    extension = path.suffix[1:].lower()
    if extension not in FORMATS:
        targets.require_no_campaign(path)
        raise Refusal("roster_format_needed", path=str(path))
    return FORMATS[extension]
