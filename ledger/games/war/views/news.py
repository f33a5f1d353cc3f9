"""What a bulletin tells of one move of the war."""

from collections.abc import Iterator

from ledger.engine.event import Event, Fact, events_of
from ledger.engine.game_views import NewsItem, Topic
from ledger.games.war.battles import SIDES, AnyBattle, BattleClosed, Duel, Ending, Outpost, Side
from ledger.games.war.conquest import (
    Crowned,
    JudgedLost,
    JudgementLifted,
    OutpostRenamed,
    TerritoryHeld,
    TerritoryTaken,
)
from ledger.games.war.eligibility import Banned, BansLifted
from ledger.games.war.outposts import NpcDefeated, OutpostFell
from ledger.games.war.sheets import Fate, Npc, Pc, Territory
from ledger.games.war.treatment import DeclaredLost, Treated
from ledger.log.entry import Changed, Entry

# Events whose own sentences are news enough.
_AS_THEY_ARE: dict[type[Event], Topic] = {
    Banned: "results",
    BansLifted: "results",
    OutpostFell: "conquests",
    Crowned: "conquests",
    OutpostRenamed: "conquests",
    DeclaredLost: "casualties",
}


class NewsField(Fact):
    how: str
    battle: str
    territory: str | None = None
    outpost: str | None = None


class NewsBattle(Fact):
    how: Ending
    field: NewsField
    side: Side | None
    winners: list[str]
    others: list[str]


class NewsTaken(Fact):
    territory: str
    before: str
    after: str
    lord: str | None


class NewsHeld(Fact):
    territory: str
    owner: str


class NewsOutposts(Fact):
    territory: str
    fallen: list[str]
    standing: list[str]


class NewsJudged(Fact):
    names: list[str]


class NewsSpared(NewsJudged):
    pass


class NewsNpcsLost(NewsJudged):
    pass


class NewsDefeats(Fact):
    counts: dict[str, int]


class NewsTreated(Fact):
    how: Fate
    who: str
    healers: list[str]


class NewsFate(Fact):
    who: str
    fate: str


def news(move: Entry) -> Iterator[NewsItem]:
    if move.kind == "adjust":
        yield from (item for change in move.changes for item in _stated(change))
    for closing in events_of(move, BattleClosed):
        yield from _ending(move, closing)
    for event in events_of(move, *_AS_THEY_ARE):
        yield NewsItem(_AS_THEY_ARE[type(event)], event)
    for treated in events_of(move, Treated):
        yield NewsItem("casualties", NewsTreated(treated.fate, treated.who, treated.healers))


def _ending(move: Entry, closing: BattleClosed) -> Iterator[NewsItem]:
    battle = closing.last_state
    others = [name for name in _fighters(battle) if name not in closing.winners]
    yield NewsItem("results", NewsBattle(closing.how, _field(battle), closing.side, closing.winners, others))
    if isinstance(battle, Duel):
        return
    for taken in events_of(move, TerritoryTaken):
        yield NewsItem("conquests", NewsTaken(taken.territory, taken.before, taken.after, taken.lord))
    for held in events_of(move, TerritoryHeld):
        yield NewsItem("conquests", NewsHeld(held.territory, battle.siege.owner))
    defeated = events_of(move, NpcDefeated)
    for shape, names in (
        (NewsJudged, [each.who for each in events_of(move, JudgedLost)]),
        (NewsSpared, [each.who for each in events_of(move, JudgementLifted)]),
        (NewsNpcsLost, [each.who for each in defeated if each.is_lost]),
    ):
        if names:
            yield NewsItem("casualties", shape(names))
    if counts := {each.who: each.after for each in defeated if not each.is_lost}:
        yield NewsItem("casualties", NewsDefeats(counts))


def _fighters(battle: AnyBattle) -> list[str]:
    if isinstance(battle, Outpost):
        return [battle.unit(side).captain for side in SIDES]
    return [name for side in battle.sides for name in side]


def _field(battle: AnyBattle) -> NewsField:
    territory = None if isinstance(battle, Duel) else battle.siege.territory
    return NewsField(battle.kind, battle.name, territory, battle.outpost if isinstance(battle, Outpost) else None)


def _stated(change: Changed) -> Iterator[NewsItem]:
    """What the GM sets by hand is no less news than what the dice decide."""
    before, after = change.before, change.after
    if before is None or after is None:
        return
    if change.kind == Territory.kind and "owner" in after:
        yield NewsItem("conquests", NewsTaken(change.name, before["owner"], after["owner"], after.get("lord")))
    if change.kind == Territory.kind and "outposts" in after:
        moved = {name: state for name, state in after["outposts"].items() if before["outposts"].get(name) != state}
        if moved:
            fallen = [name for name in moved if moved[name] == "fallen"]
            yield NewsItem(
                "conquests", NewsOutposts(change.name, fallen, [name for name in moved if name not in fallen])
            )
    if change.kind == Pc.kind and "fate" in after:
        yield NewsItem("casualties", NewsFate(change.name, after["fate"]))
    if change.kind == Npc.kind and "lost" in after:
        yield NewsItem("casualties", NewsFate(change.name, "lost" if after["lost"] else "fit"))
