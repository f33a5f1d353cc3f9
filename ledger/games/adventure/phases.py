"""Whose move it is. Every change to a fight ends here, so that it always has a legal next move or is over."""

from ledger.engine.event import Event
from ledger.engine.holds import lapse
from ledger.games.adventure.aftermath import conclude
from ledger.games.adventure.helpers import help_out
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Side
from ledger.games.adventure.vitals import run_effects


class PhaseBegan(Event):
    turn: int
    side: Side


class ActionCancelled(Event):
    who: str
    effect: str


def open_phase(scene: Scene) -> None:
    lapse(scene.draft, scene.held_dice)
    scene.tell(PhaseBegan(scene.battle.turn, scene.battle.acting))
    settle(scene)


def settle(scene: Scene) -> None:
    if scene.fight is None or is_over(scene):
        return
    fight = scene.fight
    fight.since = scene.draft.entry.time
    fight.fought += [hero.name for hero in scene.standing if hero.name not in fight.fought]
    # The cancelled wait until the others have acted, since a cure may yet free them.
    if fight.acting == "party" and all(hero.cancelled_by for hero in scene.to_act):
        for hero in scene.to_act:
            scene.tell(ActionCancelled(hero.name, hero.cancelled_by or ""))
        help_out(scene)
        close_phase(scene)


def close_phase(scene: Scene) -> None:
    if is_over(scene):
        return
    fight = scene.battle
    for bearer in scene.standing if fight.acting == "party" else scene.foes:
        if bearer.effects:
            run_effects(scene, bearer)
    if is_over(scene):
        return
    fight.acting, fight.acted = "enemies" if fight.acting == "party" else "party", []
    fight.turn += fight.acting == fight.first
    open_phase(scene)


def is_over(scene: Scene) -> bool:
    """Ends the fight if one side is gone. Falling with the last enemy is still a wipe."""
    if not scene.standing:
        conclude(scene, "wiped" if all(hero.is_down for hero in scene.members) else "fled")
    elif not scene.foes:
        conclude(scene, "won")
    return scene.fight is None
