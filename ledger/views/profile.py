"""Whoever or whatever has a name: how they stand, and how they came to."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView
from ledger.engine.registry import game_of
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.views.finding import is_thing, sheets_called
from ledger.views.why import Why, why


class Profile(View):
    sheets: list[SheetView]
    record: Why
    # The fields that this reader is not shown.
    veiled: list[str]

    @classmethod
    def of(cls, history: History, draft: Draft, typed: str, *, is_veiled: bool = False) -> Profile:
        records = sheets_called(draft, typed)
        sheets = [game_of(record).sheet(draft, history, record) for record in records]
        veiled = [field for sheet in sheets for field in sheet.figures()] if is_veiled else []
        first = records[0]
        record = Why(first.name, None, []) if is_thing(first) else why(history, draft, typed)
        record.causes = [
            cause for cause in record.causes if cause.entry.kind not in ("init", "import") and cause.field not in veiled
        ]
        return cls(sheets, record, veiled)

    def blocks(self, voice: Voice) -> Iterator[Block]:
        first, name = self.sheets[0].record, self.record.label or self.record.name
        yield Text(
            voice.say("named_with_kind", name=name, kind=first.kind) if is_thing(first) else voice.text(name), "bold"
        )
        rows = [pair for sheet in self.sheets for pair in sheet.rows(voice).items()]
        yield Grid(
            [(voice.word(field), voice.say("figures_veiled") if field in self.veiled else text) for field, text in rows]
        )
        for sheet in self.sheets:
            yield from sheet.blocks(voice)
        if self.record.causes:
            yield Text()
            yield from self.record.blocks(voice)

    def as_json(self) -> dict[str, object]:
        values = {key: value for sheet in self.sheets for key, value in sheet.as_json().items()}
        first = self.sheets[0].record
        about: dict[str, object] = {"section": first.kind} if is_thing(first) else {"battles": []}
        return {"name": self.record.name, **about} | values | dict.fromkeys(self.veiled)
