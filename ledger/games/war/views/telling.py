"""What the war's stored events leave unsaid."""

from collections.abc import Iterator

from ledger.engine.event import Fact, tag_of
from ledger.games.war.forts import Declared, Reinforce
from ledger.games.war.treatment import BonusPending, Treat, Treated
from ledger.log.entry import Entry, Fields

_KINDS = tag_of(Reinforce), tag_of(Treat)


class DeclarationContinued(Fact):
    how: str
    who: str
    bonus: int


class BonusIsMoot(Fact):
    who: str
    bonus: int
    fate: str


class BonusDeclined(Fact):
    treated: Fields


def as_told(entry: Entry) -> Iterator[tuple[int, Fact]]:
    for place, event in enumerate(entry.events if entry.kind in _KINDS else ()):
        if event["type"] == tag_of(Declared) and entry.request.get("continue_"):
            yield place, DeclarationContinued(event["how"], event["who"], event["bonus"])
        elif event["type"] == tag_of(BonusPending) and event["without"] == event["with_bonus"]:
            yield place, BonusIsMoot(event["who"], event["bonus"], event["without"])
        elif event["type"] == tag_of(Treated) and entry.request.get("bonus") is False:
            yield place, BonusDeclined(event)
