"""Spending time, and the checks that interrupt it (A3 to A5, A7, A8, A38)."""

from typing import Literal

from ledger.dice.chance import asking
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.adventure.gathering import Harvest, gatherers, table_for
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import Hero, Journey, Place
from ledger.games.adventure.vitals import recover
from ledger.refusal import Refusal, within

Pastime = Literal["rest", "wait", "gather"]
REST_POINTS = 10
RAID_DAY = 20
MAX_SPAN = 4000


class ClockMoved(Event):
    cycles: int
    day: int
    cycle: int


class TimeSpent(Event):
    how: Pastime
    resting: list[str]


class EncounterFellDue(Event):
    how: Literal["travel", "site", "raid", "raid_again"]


class Rejoined(Event):
    names: list[str]


def advance(scene: Scene, cycles: int) -> None:
    scene.journey.time += cycles
    tell_time(scene, cycles)


def tell_time(scene: Scene, cycles: int) -> None:
    if cycles:
        scene.journey.forfeited = {}
        scene.tell(ClockMoved(cycles, scene.journey.day, scene.journey.cycle))


def begin_session(draft: Draft) -> None:
    journey = draft.get(Journey)
    if back := [name for name in journey.away if journey.party is None or name in journey.party]:
        draft.tell(Rejoined(back))
    journey.away, journey.strong_attacks, journey.stay_began_on = [], {}, journey.day


def days_past_raid_day(journey: Journey) -> int:
    return journey.day - journey.stay_began_on + 1 - RAID_DAY


def require_free(scene: Scene) -> None:
    scene.require_peace()
    if scene.journey.due:
        raise Refusal("encounter_is_due")


def require_time(scene: Scene, what: str, span: int) -> None:
    require_free(scene)
    within(what, span, 1, MAX_SPAN)


def _begin_cycle(scene: Scene) -> None:
    """Each cycle is checked once, even if the GM waives the encounter that it brought."""
    journey, place = scene.journey, scene.place
    if journey.checked_at == journey.time:
        return
    late = days_past_raid_day(journey)
    with asking(doing={"type": "checking_site", "day": journey.day, "cycle": journey.cycle}):
        if place.enemies and not scene.group_check(None):
            journey.due, journey.checked_at = "site", journey.time
        elif place.sort == "town" and late >= 0 and not scene.group_check("luck", late):
            journey.due, journey.checked_at = "raid", journey.time


def _spend(scene: Scene, how: Pastime, cycles: int, typed: list[str], harvest: Harvest | None = None) -> None:
    require_time(scene, "cycles", cycles)
    party = scene.party
    named = [scene.draft.find(Hero, name) for name in typed]
    for hero in named:
        if hero not in party:
            raise Refusal("not_in_party", who=hero.name)
    resting = [hero for hero in party if (hero in named or (how == "rest" and not named)) and not hero.is_down]
    scene.tell(TimeSpent(how, [hero.name for hero in resting]))
    journey, start = scene.journey, scene.journey.time
    for _ in range(cycles):
        _begin_cycle(scene)
        if journey.due:
            break
        if harvest:
            harvest.reap(scene)
        journey.time += 1
    points = REST_POINTS * (journey.time - start)
    for hero in resting if points else ():
        recover(scene, hero, points, points)
    tell_time(scene, journey.time - start)
    if journey.due:
        scene.tell(EncounterFellDue(journey.due))


class Rest(Move, tag="rest"):
    """Everyone rests, or only those named."""

    argument_count = 1

    who: list[str] = []
    cycles: int = 1

    def play(self, scene: Scene) -> None:
        _spend(scene, "rest", self.cycles, self.who)


class Wait(Move, tag="wait"):
    cycles: int = 1
    rest: list[str] = []

    def play(self, scene: Scene) -> None:
        _spend(scene, "wait", self.cycles, self.rest)


class Gather(Wait, tag="gather"):
    """`table` stands in for the place's own, and `for_` are those who roll on it."""

    table: str | None = None
    for_: list[str] = []

    def play(self, scene: Scene) -> None:
        require_free(scene)
        if not scene.place.enemies:
            scene.draft.forbid(Refusal("not_a_site", names=[p.name for p in scene.draft.all(Place) if p.enemies]))
        _spend(scene, "gather", self.cycles, self.rest, self._harvest(scene))

    def _harvest(self, scene: Scene) -> Harvest | None:
        table = table_for(scene, self.table)
        if table is None:
            if self.for_:
                raise Refusal("no_yield_table")
            return None
        heroes = gatherers(scene, self.for_, self.rest)
        self.table, self.for_ = self.table and table.name, self.for_ and [hero.name for hero in heroes]
        return Harvest(table, heroes)
