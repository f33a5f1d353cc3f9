"""What the adventure waits for."""

from ledger.engine.moves import hint
from ledger.engine.pending import Pending
from ledger.games.adventure import moves
from ledger.games.adventure.actions import Attack
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.meeting import Hunt, StartEncounter
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Place


class WaitsParty(Pending):
    turn: int


class WaitsEnemies(Pending):
    turn: int


class WaitsEncounter(Pending):
    pass


class WaitsJourney(Pending):
    to: str | None
    days: int


class WaitsWell(Pending):
    """A37 does not say where the well is."""


class WaitsHunt(Pending):
    cycles: int


def is_at_well(scene: Scene) -> bool:
    """From a wipe until the party is put in a town, or play goes on without that."""
    return bool(scene.journey.forfeited) and scene.place.sort != "town" and not (scene.fight or scene.journey.due)


def waits(scene: Scene) -> list[Pending]:
    fight, journey = scene.fight, scene.journey
    if fight and fight.acting == "party":
        free = [hero for hero in scene.to_act if not hero.cancelled_by]
        command = hint(scene.draft, moves.actions(scene, free[0]), Attack)
        return [WaitsParty(fight.turn, command=command, who=[hero.name for hero in free], since=fight.since)]
    if fight:
        return [WaitsEnemies(fight.turn, command=EnemyPhase().command_line(), since=fight.since)]
    if journey.due:
        return [WaitsEncounter(command=StartEncounter().command_line())]
    if is_at_well(scene):
        town = next((place.name for place in scene.draft.all(Place) if place.sort == "town"), "PLACE")
        return [WaitsWell(command=Go(town).command_line())]
    if journey.days_left:
        return [WaitsJourney(journey.bound_for, journey.days_left, command=Travel().command_line())]
    if journey.time < journey.hunt_until:
        return [WaitsHunt(journey.hunt_until - journey.time, command=Hunt().command_line())]
    return []
