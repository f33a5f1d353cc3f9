"""What a bulletin tells of one move of the adventure. It gives no enemy's figures."""

from collections import Counter
from collections.abc import Iterator

from ledger.engine.event import Event, Fact, events_of
from ledger.engine.game_views import NewsItem, Topic
from ledger.games.adventure.aftermath import CarriedToShrine, FightEnded, LeftParty, RaidEnded, WokeAtWell
from ledger.games.adventure.belongings import Traded
from ledger.games.adventure.clock import Rejoined
from ledger.games.adventure.experience import LevelledUp, XpEarned
from ledger.games.adventure.journeys import Arrived
from ledger.games.adventure.meeting import Appeared
from ledger.games.adventure.party import Tamed
from ledger.games.adventure.sheets import Enemy, Hero
from ledger.games.adventure.vitals import Fell, GotUp
from ledger.log.entry import Entry

# Events whose own sentences are news enough.
_AS_THEY_ARE: dict[type[Event], Topic] = {
    RaidEnded: "results",
    CarriedToShrine: "casualties",
    LeftParty: "casualties",
    LevelledUp: "events",
    Arrived: "events",
    Tamed: "events",
    Rejoined: "events",
}


class NewsFight(Fact):
    how: str
    enemies: dict[str, int]
    turns: int
    xp: int | None


class NewsWell(Fact):
    who: str
    level: list[int]
    silver: list[int]
    lost: dict[str, int]


class NewsLoot(Fact):
    who: str
    items: dict[str, int]
    silver: int


def news(move: Entry) -> Iterator[NewsItem]:
    for event in events_of(move, FightEnded, Fell, GotUp, WokeAtWell, Traded, *_AS_THEY_ARE):
        match event:
            case FightEnded(how, turns):
                xp = next((each.xp for each in events_of(move, XpEarned)), None)
                yield NewsItem("results", NewsFight(how, _enemies(move), turns, xp))
            case Fell(who) | GotUp(who) if _is_lasting_for_a_hero(move, who):
                yield NewsItem("casualties", event)
            case WokeAtWell():
                yield NewsItem("casualties", NewsWell(event.who, event.level, event.silver, event.lost))
            case Traded("looted", who, items, silver):
                yield NewsItem("events", NewsLoot(who, items, silver[1] - silver[0] if silver else 0))
            case _ if type(event) in _AS_THEY_ARE:
                yield NewsItem(_AS_THEY_ARE[type(event)], event)


def _is_lasting_for_a_hero(move: Entry, who: str) -> bool:
    """To fall and rise within one move is no news."""
    is_hero = any((each.kind, each.name) == (Hero.kind, who) for each in move.changes)
    return is_hero and events_of(move, Fell).count(Fell(who)) != events_of(move, GotUp).count(GotUp(who))


def _enemies(ending: Entry) -> dict[str, int]:
    """Those whose records it removes, or who came and went within it."""
    gone = [
        each.before["species"] for each in ending.changes if each.kind == Enemy.kind and each.before and not each.after
    ]
    return dict(Counter(gone or [each.who.rpartition(" ")[0] for each in events_of(ending, Appeared)]))
