"""Playing a fight out as a careful party would: raise the fallen, heal the weak, then finish the weakest enemy."""

from ledger.engine.event import Event
from ledger.engine.holds import require_none
from ledger.games.adventure.actions import Action, Attack, Cast, UseItem
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.healing import item_amounts
from ledger.games.adventure.scene import Move, Scene, score
from ledger.games.adventure.sheets import Hero, Item, Spell
from ledger.games.adventure.strikes import damage_terms
from ledger.games.adventure.vitals import curable

# Two sides that cannot hurt each other would otherwise never stop.
MAX_TURNS = 100


class Stalemate(Event):
    turns: int


class PlayOut(Move, tag="encounter auto"):
    def play(self, scene: Scene) -> None:
        last_turn = scene.battle.turn + MAX_TURNS
        require_none(scene.held_dice)
        while scene.fight:
            if scene.fight.turn >= last_turn:
                scene.tell(Stalemate(MAX_TURNS))
                return
            if scene.fight.acting == "enemies":
                EnemyPhase().play(scene)
            else:
                _choose(scene, next(hero for hero in scene.to_act if not hero.cancelled_by)).play(scene)


def _choose(scene: Scene, hero: Hero) -> Action:
    # Spending the last MP would take the caster down.
    spells = [spell for name in hero.spells if (spell := scene.draft.get(Spell, name)).cost < hero.mp]
    foe = min(scene.foes, key=lambda foe: foe.hp)
    options: list[Spell | None] = [None, *(spell for spell in spells if spell.sort == "attack")]

    def damage(spell: Spell | None) -> int:
        return min(foe.hp, sum(damage_terms(scene, hero, spell).values()))

    def worth(spell: Spell | None) -> tuple[int, int]:
        needed = scene.rulings.check_target - score(hero, "magic" if spell else "body")
        ways = sum(6 - abs(total - 7) for total in range(max(2, needed), 13))
        return damage(spell) * ways, -spell.cost if spell else 0

    best = max(options, key=worth)
    can_win_now = len(scene.foes) == 1 and damage(best) == foe.hp
    care = None if can_win_now else _care(scene, hero, spells)
    return care or (Cast(hero.name, best.name, foe.name) if best else Attack(hero.name, foe.name))


def _care(scene: Scene, hero: Hero, spells: list[Spell]) -> Action | None:
    items = sorted((scene.draft.get(Item, name) for name in hero.items), key=lambda item: (item.price, item.name))
    mending = max((spell for spell in spells if spell.sort == "heal"), key=lambda spell: spell.base, default=None)
    present = [ally for ally in scene.members if ally.name not in scene.battle.fled]
    for ally in sorted(present, key=lambda ally: (not ally.is_down, ally.hp)):
        if ally.is_down:
            item = next((item for item in items if any(item_amounts(item, ally))), None)
            if item:
                return UseItem(hero.name, item.name, ally.name)
        elif ally.hp * 3 <= ally.max_hp:
            if mending:
                return Cast(hero.name, mending.name, ally.name)
            if item := next((item for item in items if item.hp and not item.revives), None):
                return UseItem(hero.name, item.name, ally.name)
        elif cure := next((spell for spell in spells if spell.sort == "cure" and curable(ally, spell.cures)), None):
            return Cast(hero.name, cure.name, ally.name)
    return None
