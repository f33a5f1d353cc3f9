"""What the adventure's stored events leave unsaid."""

from typing import get_args

from msgspec import convert

from ledger.engine.event import Event, Fact, events_of, tag_of
from ledger.games.adventure.actions import Fled, Returned
from ledger.games.adventure.aftermath import FightEnded
from ledger.games.adventure.clock import EncounterFellDue, Pastime
from ledger.games.adventure.journeys import SetOut, Travel
from ledger.games.adventure.scene import CheckDeclared, Checked, Terms
from ledger.games.adventure.sheets import Fight, Journey
from ledger.games.adventure.strikes import Attacked
from ledger.games.adventure.vitals import Damaged, Recovered
from ledger.log.entry import Entry, Fields
from ledger.names import fold


class RoadTaken(Fact):
    to: str
    then: Fields


class EncounterChecked(Fact):
    who: str
    ability: str
    passed: bool
    is_quiet: bool
    # A declared result has none of these.
    faces: list[int] = []
    terms: Terms = {}
    total: int = 0
    target: int = 0


class Routed(Fact):
    turns: int
    fallen: list[str]


class AttackedStrongly(Fact):
    who: str
    target: str


def as_told(entry: Entry) -> dict[int, Fact]:
    return _road_taken(entry) | _encounter_checks(entry) | _rout(entry) | _strong_attack(entry)


def summed(entry: Entry) -> dict[int, Fields | None]:
    """One fighter's wounds in a row are one wound, and likewise their recoveries."""
    sums: dict[int, Fields | None] = {}
    latest: dict[str, tuple[int, Fields]] = {}
    for place in _places(entry, Damaged, Recovered):
        event = entry.events[place]
        earlier_place, earlier = latest.get(event["who"], (0, {}))
        if earlier.get("type") == event["type"]:
            event = event | _sum(earlier, event)
            sums |= {earlier_place: None, place: event}
        latest[event["who"]] = place, event
    return sums


def _sum(earlier: Fields, later: Fields) -> Fields:
    if later["type"] == tag_of(Damaged):
        return {"amount": earlier["amount"] + later["amount"], "before": earlier["before"]}
    values = {pool: [*earlier[pool], *later[pool]] for pool in ("hp", "mp")}
    return {pool: each[:1] + each[-1:] for pool, each in values.items()}


def _places(entry: Entry, *shapes: type[Event]) -> list[int]:
    tags = [tag_of(shape) for shape in shapes]
    return [place for place, event in enumerate(entry.events) if event["type"] in tags]


def _encounter_checks(entry: Entry) -> dict[int, Fact]:
    """While time is spent, every check is for whether enemies come (A7, A38)."""
    if entry.kind not in get_args(Pastime):
        return {}
    places = _places(entry, Checked, CheckDeclared)
    quiet = [] if _places(entry, EncounterFellDue) else places[-1:]
    tag = tag_of(EncounterChecked)
    return {
        place: convert(entry.events[place] | {"type": tag, "is_quiet": place in quiet}, EncounterChecked)
        for place in places
    }


def _rout(entry: Entry) -> dict[int, Fact]:
    """With nobody standing, every member who has not fled is down."""
    fight = next((each.before for each in entry.changes if each.kind == Fight.kind and not each.after), None)
    ends = [place for place in _places(entry, FightEnded) if entry.events[place]["how"] == "fled"] if fight else []
    if not (fight and ends):
        return {}
    fled = set(fight["fled"])
    for event in (entry.events[place] for place in _places(entry, Fled, Returned)):
        (fled.add if event["type"] == tag_of(Fled) else fled.discard)(event["who"])
    fallen = [name for name in fight["members"] if name not in fled]
    return {ends[0]: Routed(entry.events[ends[0]]["turns"], fallen)} if fallen else {}


def _road_taken(entry: Entry) -> dict[int, Fact]:
    """A party that is on a road already leaves no place, so no event says where it is bound."""
    typed = entry.kind == tag_of(Travel) and entry.request.get("to")
    if not (typed and entry.events) or events_of(entry, SetOut):
        return {}
    # The request has the name as it was typed, and follows a renaming. The changes have it as it was then spelled.
    goals = ((change.after or {}).get("bound_for") for change in entry.changes if change.kind == Journey.kind)
    to = next((goal for goal in goals if goal and fold(goal).startswith(fold(typed))), typed)
    return {0: RoadTaken(to, entry.events[0])}


def _strong_attack(entry: Entry) -> dict[int, Fact]:
    blows = (
        zip(_places(entry, Attacked), events_of(entry, Attacked), strict=True) if entry.request.get("strong") else ()
    )
    return {place: AttackedStrongly(blow.who, blow.target) for place, blow in blows}
