"""The views of `map` and `roster`."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.game_views import grid
from ledger.engine.view import View
from ledger.games.war.sheets import Faction, Npc
from ledger.games.war.views.status import NpcStatus, PcStatus, TerritoryStatus, WarStatus, pc_grid, territory_grid
from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice


class WarMap(View):
    king: str | None
    territories: dict[str, TerritoryStatus]

    @classmethod
    def of(cls, draft: Draft) -> WarMap:
        now = WarStatus.of(draft)
        return cls(now.king, now.territories)

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield territory_grid(voice, self.territories, "adjacent")
        if self.king:
            yield Text(voice.say("king_is", who=self.king))
        elif not self.territories:
            yield Text(voice.say("nothing_here"))


class Roster(View):
    """Of one `faction`, or else of all."""

    faction: str | None
    factions: list[str]
    characters: dict[str, PcStatus]
    npcs: dict[str, NpcStatus]
    # Every character as `status` has them, with their sheets of other games.
    sheets: Mapping[str, Mapping[str, object]]
    is_of_npcs: bool

    @classmethod
    def of(
        cls, draft: Draft, typed: str | None, sheets: Mapping[str, Mapping[str, object]], *, is_of_npcs: bool = False
    ) -> Roster:
        now, faction = WarStatus.of(draft), draft.find(Faction, typed).name if typed else None
        pcs = {name: pc for name in sheets if (pc := now.characters.get(name)) and faction in (None, pc.faction)}
        npcs = {name: npc for name, npc in now.npcs.items() if faction in (None, npc.faction)}
        return cls(faction, [faction] if faction else draft.names(Faction), pcs, npcs, sheets, is_of_npcs)

    def as_json(self) -> dict[str, object]:
        characters = {name: self.sheets[name] for name in self.characters}
        return {"faction": self.faction, "characters": characters, "npcs": self.npcs}

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if not self.is_of_npcs:
            players = {name: sheet.get("player") for name, sheet in self.sheets.items()}
            yield pc_grid(voice, self.characters, has_factions=not self.faction, players=players)
            yield Text()
        for faction in self.factions:
            are_lost = [npc.lost for npc in self.npcs.values() if npc.faction == faction]
            yield Text(voice.say("npcs_counted", faction=faction, count=len(are_lost), lost=sum(are_lost)))
        if self.faction or self.is_of_npcs:
            numbered = sorted(self.npcs.items(), key=lambda pair: (pair[1].faction, pair[1].number))
            sheets = {name: structs.asdict(npc) for name, npc in numbered}
            fields = ("faction", "number", "title", "defeats", "lost", "absent")
            yield grid(voice, Npc, sheets, *(fields[1:] if self.faction else fields))
