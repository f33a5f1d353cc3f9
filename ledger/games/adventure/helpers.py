"""The warrior, healer or mage who joins a hunt (A41)."""

from ledger.dice.chance import asking
from ledger.engine.event import Event
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Helper, Spell
from ledger.games.adventure.vitals import harm, recover

HELPERS: tuple[Helper, ...] = ("warrior", "healer", "mage")
MAGE_SPELL = "蜂屯"
LAST_TURN = 8


class HelperActed(Event):
    helper: Helper
    faces: list[int]


class HelperLeft(Event):
    helper: Helper


def help_out(scene: Scene) -> None:
    fight = scene.battle
    if fight.helper is None:
        return
    dice = {"warrior": 1, "healer": 2}.get(fight.helper)
    with asking(doing=None):  # the last member's action has nothing to do with it
        faces = scene.chance.roll(dice, 6, f"helper_{fight.helper}") if dice else []
    scene.tell(HelperActed(fight.helper, faces))
    if fight.helper == "warrior":
        harm(scene, max(scene.foes, key=lambda foe: foe.hp), {"@dice": faces[0]}, is_blow=False)
    elif fight.helper == "healer":
        recover(scene, min(scene.standing, key=lambda hero: hero.hp), sum(faces), sum(faces))
    else:
        harm(scene, scene.foes[0], {MAGE_SPELL: scene.draft.get(Spell, MAGE_SPELL).base}, is_blow=False)
    if fight.helper != "warrior" and fight.turn >= LAST_TURN:
        scene.tell(HelperLeft(fight.helper))
        fight.helper = None
