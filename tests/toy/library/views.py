from msgspec import Struct, structs

from ledger.engine.game_views import GameStatus, grid
from ledger.engine.pending import Pending
from ledger.language.blocks import Heading

from .rules import Archer


class WaitsShot(Pending):
    pass


class ArcherStatus(Struct):
    arrows: int
    points: int


class ArcheryStatus(GameStatus):
    character_shape = ArcherStatus

    def cast(self, voice):
        sheets = {name: structs.asdict(archer) for name, archer in self.characters.items()}
        return grid(voice, Archer, sheets, "arrows", "points")

    def blocks(self, voice):
        return [Heading(voice.say("task_archery")), self.cast(voice)] if self.characters else []
