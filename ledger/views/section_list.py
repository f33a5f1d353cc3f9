"""All that one section of the world holds, for `show places`."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView
from ledger.engine.registry import games
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.tabletop.sections import groups

# What says most about a row in a line.
_COLUMNS = ("kind", "dice", "description")


class SectionList(View):
    section: str
    sheets: list[SheetView]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if not self.sheets:
            yield from (Text(voice.say("none_listed")), Text(voice.say("keys_see", section=self.section), "dim"))
            return
        rows = {sheet.record.name: sheet.values() for sheet in self.sheets}
        columns = [key for key in _COLUMNS if any(row.get(key) for row in rows.values())]
        yield Grid(
            [[voice.text(name), *(_cell(voice, key, row[key]) for key in columns)] for name, row in rows.items()],
            [voice.word("name"), *map(voice.key, columns)],
        )

    def as_json(self) -> dict[str, object]:
        return {"section": self.section, "rows": {sheet.record.name: sheet.as_json() for sheet in self.sheets}}


def _cell(voice: Voice, key: str, value: object) -> str:
    return voice.word(value) if key == "kind" else voice.text(value)


def section_list(history: History, draft: Draft, section: str, *, is_veiled: bool) -> View:
    game = next(game for game in games() if section in game.sections)
    return game.listing(draft, section, is_veiled=is_veiled) or SectionList(
        section, [game.sheet(draft, history, record) for record in draft.all(groups()[section][0])]
    )
