"""All that the rest of the program knows of the adventure."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game import Game
from ledger.engine.record import Record
from ledger.engine.world import CharacterSheet
from ledger.games.adventure import clock, data
from ledger.games.adventure.classes import CLASSES
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.sheets import ABILITIES, Enemy, Fight, Hero, Journey
from ledger.games.adventure.trust import AdventureExaminer
from ledger.log.entry import Entry
from ledger.names import fold

_POOLS = {"hp", "mp"}


class Adventure(Game):
    classes = CLASSES
    rulings = AdventureRulings
    founded_with = (Journey, AdventureRulings)
    character = CharacterSheet(Hero, data.HERO_KEYS, data.define_heroes)
    sections = data.SECTIONS
    settings = {"start": data.start_at}
    headers = data.HEADERS
    grouped_keys = dict.fromkeys(ABILITIES.values(), "abilities")
    subjects = (Enemy,)

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        assert isinstance(sheet, Hero | Enemy)
        data.adjust(draft, sheet, edits)

    def after_edit(self, draft: Draft) -> None:
        data.after_edit(draft)

    def begin_session(self, draft: Draft) -> None:
        clock.begin_session(draft)

    def decks(self, draft: Draft) -> int:
        return draft.single(AdventureRulings).decks

    def chat_sheet(self, draft: Draft, who: str, label: str) -> Hero | None:
        return draft.search(Hero, who) if fold(label) in _POOLS else None

    def set_chat_status(self, sheet: Record, label: str, value: int) -> None:
        assert isinstance(sheet, Hero)
        setattr(sheet, fold(label), value)
        sheet.clamp()

    def tracked_by(self, move: Entry) -> Iterator[str]:
        """Those who fought, or whose HP or MP moved."""
        for change in move.changes:
            if change.kind == Fight.kind:
                yield from (change.after or change.before or {}).get("members", ())
            elif change.kind == Hero.kind and change.before and (change.after or {}).keys() & _POOLS:
                yield change.name

    def examiner(self) -> AdventureExaminer:
        return AdventureExaminer()


GAME = Adventure()
