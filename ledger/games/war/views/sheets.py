"""A PC's or an NPC's record, for `show NAME`."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView
from ledger.engine.record import Record
from ledger.games.war.eligibility import BanTarget, ban_targets, judgements_pending
from ledger.games.war.sheets import Npc, Pc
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
        return super().rows(voice) | ({"bans": voice.text(self.bans)} if self.bans else {})


def sheet_view(draft: Draft, history: History, record: Record) -> SheetView:
    if isinstance(record, Pc):
        pending = judgements_pending(draft).get(record.name)
        return PcSheet(record, list(fought_by(history, record.name)), pending, ban_targets(draft, record))
    return NpcSheet(record, list(fought_by(history, record.name))) if isinstance(record, Npc) else SheetView(record)
