"""What in the war rests on the GM's word."""

from collections.abc import Iterator

from ledger import times
from ledger.engine.event import events_of
from ledger.engine.trust import Examiner, TrustKind
from ledger.games.war.battles import BattleClosed, Fort
from ledger.games.war.combat import Conceded
from ledger.games.war.forts import FortAttacked
from ledger.games.war.treatment import DeclaredLost
from ledger.log.entry import Entry


class WarExaminer(Examiner):
    def __init__(self) -> None:
        # For each fort battle, when it could first be claimed, counting from when it was really written.
        self._claimable: dict[str, str] = {}

    def on_trust(self, move: Entry, written: Entry) -> Iterator[TrustKind]:
        for event in events_of(move, Conceded, DeclaredLost, FortAttacked, BattleClosed):
            match event:
                case Conceded() | DeclaredLost() | BattleClosed(how="agreed" | "cancelled"):
                    yield "decided"
                case FortAttacked():
                    wait = times.hours_between(move.time, event.deadline)
                    self._claimable.setdefault(event.battle, times.add_hours(written.at, wait))
                case BattleClosed(how="claimed", last_state=Fort() as fort) if self._is_backdated(fort, move, written):
                    yield "backdated_claim"

    def _is_backdated(self, fort: Fort, move: Entry, written: Entry) -> bool:
        claimable = self._claimable.get(fort.name)
        is_early = claimable is None or times.is_before(written.at, claimable)
        return is_early and not times.is_before(move.time, fort.deadline)
