"""What in the adventure rests on the GM's word."""

from collections.abc import Iterator

from ledger.engine.event import events_of, tag_of
from ledger.engine.trust import Examiner, TrustKind
from ledger.games.adventure.actions import EncounterWaived
from ledger.games.adventure.aftermath import FightEnded
from ledger.games.adventure.gm import Aimed, MoreCame, RanAway
from ledger.games.adventure.party import Check
from ledger.games.adventure.scene import CheckDeclared
from ledger.log.entry import Entry


class AdventureExaminer(Examiner):
    def on_trust(self, move: Entry, written: Entry) -> Iterator[TrustKind]:
        for event in events_of(move, CheckDeclared, EncounterWaived, FightEnded, MoreCame, RanAway, Aimed):
            match event:
                case CheckDeclared():
                    yield "declared_result"
                case EncounterWaived() | FightEnded(how="called_off") | MoreCame() | RanAway() | Aimed():
                    yield "decided"
        is_check = move.kind == tag_of(Check)
        if move.request.get("modifier") or (is_check and move.request.get("target") is not None):
            yield "ruling"
