"""Playing a fight out as a careful party would: raise the fallen, heal the weak, then finish the weakest enemy."""

from collections.abc import Iterator

from ledger.engine.event import Event
from ledger.engine.holds import require_none
from ledger.engine.moves import refusal_of
from ledger.games.adventure.actions import Action, Attack, Cast, UseItem
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.moves import actions
from ledger.games.adventure.scene import Move, Scene, score
from ledger.games.adventure.sheets import Enemy, Hero, Item, Spell
from ledger.games.adventure.strikes import damage_terms
from ledger.games.adventure.vitals import curable

# Two sides that cannot hurt each other would otherwise never stop.
MAX_TURNS = 100


class Stalemate(Event):
    turns: int


class PlayOut(Move, tag="encounter auto"):
    def with_players_dice(self) -> None:
        return None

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
    foe = min(scene.foes, key=lambda foe: foe.hp)
    # Spending the last MP would take the caster down.
    options = [each for each in actions(scene, hero) if not (spell := _spell(scene, each)) or spell.cost < hero.mp]
    blows = [each for each in options if _is_plain_blow(scene, each, foe)]
    blows.sort(key=lambda blow: _worth(scene, hero, foe, _spell(scene, blow)), reverse=True)
    can_win_now = len(scene.foes) == 1 and _damage(scene, hero, foe, _spell(scene, blows[0])) == foe.hp
    for care in () if can_win_now else _care(scene, options):
        if not refusal_of(scene.draft.state_so_far(), care, scene.draft.entry):
            return care
    return blows[0]


def _spell(scene: Scene, action: Action) -> Spell | None:
    return scene.draft.get(Spell, action.spell) if isinstance(action, Cast) else None


def _is_plain_blow(scene: Scene, action: Action, foe: Enemy) -> bool:
    if not isinstance(action, Attack | Cast) or action.target not in (foe.name, None) or action.strong:
        return False
    spell = _spell(scene, action)
    return spell is None or spell.sort == "attack"


def _damage(scene: Scene, hero: Hero, foe: Enemy, spell: Spell | None) -> int:
    return max(0, min(foe.hp, sum(damage_terms(scene, hero, spell).values()) - foe.armour))


def _worth(scene: Scene, hero: Hero, foe: Enemy, spell: Spell | None) -> tuple[int, int]:
    """The damage to expect, and then the MP saved."""
    needed = scene.rulings.check_target - score(hero, "magic" if spell else "body")
    ways = sum(6 - abs(total - 7) for total in range(max(2, needed), 13))
    damage = sum(_damage(scene, hero, each, spell) for each in (scene.foes if spell and spell.everyone else [foe]))
    return damage * ways, -spell.cost if spell else 0


def _care(scene: Scene, options: list[Action]) -> Iterator[Action]:
    """For the neediest first: the strongest spell, or else the cheapest item."""
    casts = [(scene.draft.get(Spell, each.spell), each) for each in options if isinstance(each, Cast)]
    uses = [(scene.draft.get(Item, each.item), each) for each in options if isinstance(each, UseItem)]
    uses.sort(key=lambda pair: (pair[0].price, pair[0].name))
    for ally in sorted(scene.members, key=lambda ally: (not ally.is_down, ally.hp)):
        reaching = (ally.name,) if ally.is_down else (ally.name, None)
        spells = [pair for pair in casts if pair[1].target in reaching]
        items = [pair for pair in uses if pair[1].target in reaching]
        if ally.is_down:
            yield from (use for item, use in items if item.revives)
        elif ally.hp * 3 <= ally.max_hp:
            yield from (cast for spell, cast in sorted(spells, key=lambda pair: -pair[0].base) if spell.sort == "heal")
            yield from (use for item, use in items if item.hp and not item.revives)
        else:
            yield from (cast for spell, cast in spells if spell.sort == "cure" and curable(ally, spell.cures))
