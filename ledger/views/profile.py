"""Whoever or whatever has a name: how they stand, and how they came to."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView
from ledger.engine.registry import game_of
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.tabletop.adjust import subject
from ledger.views.why import Why, why


class Profile(View):
    sheets: list[SheetView]
    record: Why

    @classmethod
    def of(cls, history: History, draft: Draft, typed: str) -> "Profile":
        record = why(history, draft, typed)
        record.causes = [cause for cause in record.causes if cause.entry.kind not in ("init", "import")]
        return cls([game_of(sheet).sheet(draft, history, sheet) for sheet in subject(draft, typed)], record)

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.text(self.record.name), "bold")
        yield Grid([(voice.word(field), text) for sheet in self.sheets for field, text in sheet.rows(voice).items()])
        for sheet in self.sheets:
            yield from sheet.blocks(voice)
        if self.record.causes:
            yield Text()
            yield from self.record.blocks(voice)

    def as_json(self) -> dict[str, object]:
        values = {key: value for sheet in self.sheets for key, value in sheet.as_json().items()}
        return {"name": self.record.name, "battles": []} | values
