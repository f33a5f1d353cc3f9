"""Going from place to place (A6)."""

from ledger.dice.chance import asking
from ledger.engine.event import Event
from ledger.games.adventure.clock import EncounterFellDue, require_free, require_time, tell_time
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import CYCLES_A_DAY, Journey, Place, PlaceKind
from ledger.refusal import Refusal

# Ground that a party with nowhere to go can roam for days.
OPEN_GROUND = ("road", "wasteland", "peak")


class SetOut(Event):
    left: str | None
    via: str | None
    to: str | None


class TravelRolled(Event):
    day: int
    face: int
    is_even: bool


class Arrived(Event):
    place: str
    sort: PlaceKind


def _move_party(journey: Journey, place: str | None) -> None:
    if journey.place != place:
        journey.place, journey.stay_began_on = place, journey.day
        journey.checked_at, journey.hunt_until = -1, 0


def end_journey_at(journey: Journey, place: Place) -> None:
    _move_party(journey, place.name)
    journey.bound_for, journey.days_left = None, 0


def _arrive(scene: Scene, place: Place) -> None:
    end_journey_at(scene.journey, place)
    scene.tell(Arrived(place.name, place.sort))


class Go(Move, tag="go"):
    argument_count = 1

    place: str

    def play(self, scene: Scene) -> None:
        require_free(scene)
        place = scene.draft.find(Place, self.place)
        self.place = place.name
        _arrive(scene, place)


class Travel(Move, tag="travel"):
    """Without `days` or another `to`, it takes up an interrupted journey where that stopped."""

    days: int | None = None
    to: str | None = None
    via: str | None = None

    def play(self, scene: Scene) -> None:
        require_time(scene, "days", 1 if self.days is None else self.days)
        if not scene.party:
            raise Refusal("no_party")
        journey, start = scene.journey, scene.journey.time
        self._set_out(scene)
        for _ in range(min(journey.days_left, self.days or journey.days_left)):
            if _meets_enemies(scene):
                journey.due = "travel"
                break
            journey.time, journey.days_left = journey.day * CYCLES_A_DAY, journey.days_left - 1
        journey.stay_began_on, journey.hunt_until = journey.day, 0
        tell_time(scene, journey.time - start)
        if journey.due:
            scene.tell(EncounterFellDue(journey.due))
        elif journey.bound_for and not journey.days_left:
            _arrive(scene, scene.draft.get(Place, journey.bound_for))

    def _set_out(self, scene: Scene) -> None:
        journey, here = scene.journey, scene.place
        goal = scene.draft.find(Place, self.to).name if self.to else journey.bound_for
        is_resumed = journey.days_left > 0 and goal == journey.bound_for
        # Days given with no destination are one stage of the way to the one that stands.
        if not is_resumed or (self.days and (self.to or not goal)):
            journey.days_left = self.days or 1
        journey.bound_for = goal
        if self.via:
            ground: str | None = scene.draft.find(Place, self.via).name
        elif is_resumed or (here.sort in OPEN_GROUND and not goal) or (here.sort == "road" and not here.enemies):
            ground = journey.place
        else:
            ground = None
        if ground != journey.place:
            scene.tell(SetOut(journey.place, ground, goal))
            _move_party(journey, ground)


def _meets_enemies(scene: Scene) -> bool:
    """A day is rolled for once, however often travel resumes in it."""
    journey = scene.journey
    if journey.travel_rolled_on == journey.day:
        return False
    journey.travel_rolled_on = journey.day
    with asking(doing={"type": "travelling", "day": journey.day}):
        face = scene.chance.die(6, "travel")
    scene.tell(TravelRolled(journey.day, face, face % 2 == 0))
    return face % 2 == 0
