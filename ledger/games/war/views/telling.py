"""What the war's stored events leave unsaid."""

from collections.abc import Iterator

from ledger.engine.event import Fact, events_of, tag_of
from ledger.games.war.battles import BattleClosed
from ledger.games.war.conquest import TerritoryHeld
from ledger.games.war.forts import Declared
from ledger.games.war.treatment import BonusPending, Treated
from ledger.log.entry import Entry, Fields


class DeclarationContinued(Fact):
    how: str
    who: str
    bonus: int


class BonusIsMoot(Fact):
    who: str
    bonus: int
    fate: str


class TreatedWithoutBonus(Fact):
    treated: Fields


class OwnerHeld(Fact):
    owner: str
    territory: str


def as_told(entry: Entry) -> Iterator[tuple[int, Fact]]:
    for place, event in enumerate(entry.events):
        if event["type"] == tag_of(Declared) and entry.request.get("continue_"):
            yield place, DeclarationContinued(event["how"], event["who"], event["bonus"])
        elif event["type"] == tag_of(BonusPending) and event["without"] == event["with_bonus"]:
            yield place, BonusIsMoot(event["who"], event["bonus"], event["without"])
        elif event["type"] == tag_of(Treated) and entry.request.get("bonus") is False:
            yield place, TreatedWithoutBonus(event)
        elif event["type"] == tag_of(TerritoryHeld):
            yield place, OwnerHeld(events_of(entry, BattleClosed)[0].record["siege"]["owner"], event["territory"])
