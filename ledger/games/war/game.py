"""All that the rest of the program knows of the war."""

from ledger.engine.draft import Draft
from ledger.engine.game import Game
from ledger.engine.record import Record
from ledger.engine.world import CharacterSheet
from ledger.games.war import data
from ledger.games.war.classes import CLASSES
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Npc, Pc, Realm, Territory
from ledger.games.war.trust import WarExaminer


class War(Game):
    classes = CLASSES
    rulings = WarRulings
    founded_with = (Realm, WarRulings)
    starting_rulings = {"ban_scope": "target"}
    character = CharacterSheet(Pc, Pc.editable, data.define_pcs, may_be_blank=True)
    sections = data.SECTIONS
    settings = {"king": data.crown}
    headers = data.HEADERS
    subjects = (Npc, Territory)

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        data.adjust(draft, sheet, edits)

    def examiner(self) -> WarExaminer:
        return WarExaminer()


GAME = War()
