"""A PC's, an NPC's or a faction's record, for `show NAME`."""

from collections.abc import Iterator
from typing import Self

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView, listed
from ledger.engine.record import Record
from ledger.games.war.eligibility import BanTarget, ban_targets, judgements_pending
from ledger.games.war.sheets import Faction, Npc, Pc, Territory
from ledger.games.war.views.battles import Fought, fought_by
from ledger.language.blocks import Block, Heading, indented
from ledger.language.voice import Voice
from ledger.log.history import History

RECENT_BATTLES = 50


class SoldierSheet(SheetView):
    battles: list[Fought]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if self.battles:
            yield Heading(voice.say("heading_battles"))
            yield indented(map(voice.event, self.battles[-RECENT_BATTLES:]))

    def as_json(self) -> dict[str, object]:
        return self.values() | {"battles": self.battles}


class NpcSheet(SoldierSheet):
    record: Npc

    def rows(self, voice: Voice) -> dict[str, str]:
        rows = super().rows(voice) | {"defeats": str(self.record.defeats)}  # none is worth saying
        return {field: rows[field] for field in self.record.shown() if field in rows}


class PcSheet(SoldierSheet):
    judgement_pending: str | None
    bans: list[BanTarget]

    def values(self) -> dict[str, object]:
        return super().values() | {"judgement_pending": self.judgement_pending}

    def rows(self, voice: Voice) -> dict[str, str]:
        return super().rows(voice) | ({"bans": listed(voice, self.bans)} if self.bans else {})


class FactionSheet(SheetView):
    territories: list[str]
    characters: list[str]
    # Those who are not lost.
    npcs: int

    @classmethod
    def of(cls, draft: Draft, faction: Faction) -> Self:
        territories = [name for name, row in draft.stored(Territory).items() if row["owner"] == faction.name]
        pcs = [name for name, row in draft.stored(Pc).items() if row["faction"] == faction.name]
        npcs = sum(row["faction"] == faction.name and not row["lost"] for row in draft.stored(Npc).values())
        return cls(faction, sorted(territories), sorted(pcs), npcs)

    def values(self) -> dict[str, object]:
        return super().values() | {"territories": self.territories, "characters": self.characters, "npcs": self.npcs}

    def rows(self, voice: Voice) -> dict[str, str]:
        lists = {"territory": self.territories, "pc": self.characters}
        rows = {field: listed(voice, names) or voice.word("none") for field, names in lists.items()}
        rows["npc"] = voice.say("npcs_not_lost", count=self.npcs)
        return {field: text for field, text in super().rows(voice).items() if field in Faction.editable} | rows


def sheet_view(draft: Draft, history: History, record: Record) -> SheetView:
    if isinstance(record, Faction):
        return FactionSheet.of(draft, record)
    if isinstance(record, Pc):
        pending = judgements_pending(draft).get(record.name)
        return PcSheet(record, list(fought_by(history, record.name)), pending, ban_targets(draft, record))
    return NpcSheet(record, list(fought_by(history, record.name))) if isinstance(record, Npc) else SheetView(record)
