"""HP, MP and lasting effects: the only code that moves them in play."""

from ledger.engine.event import Event
from ledger.games.adventure.scene import Scene, Terms
from ledger.games.adventure.sheets import Effect, Fighter, Hero, Spell
from ledger.refusal import Refusal


class Damaged(Event):
    who: str
    amount: int
    terms: Terms
    before: int
    after: int


class MpSpent(Event):
    who: str
    before: int
    after: int


class Recovered(Event):
    """`hp` and `mp` are a value before and after, or empty where it did not move."""

    who: str
    terms: Terms
    hp: list[int]
    mp: list[int]


class AlreadyWhole(Event):
    who: str


class CutToMaximum(Event):
    """A correction left more in a pool than it holds."""

    who: str
    pool: str
    asked: int
    maximum: int


class Fell(Event):
    who: str


class GotUp(Event):
    who: str


class EffectBegan(Event):
    who: str
    name: str
    turns: int
    stat: str
    amount: int
    cancels: bool


class EffectEnded(Event):
    who: str
    name: str


def harm(scene: Scene, target: Fighter, terms: Terms, *, is_blow: bool = True) -> None:
    if is_blow:
        terms = terms | {name: -amount for name, amount in scene.bonuses(target, "defence").items()}
    amount, before = max(0, sum(terms.values())), target.hp
    target.hp = max(0, before - amount)
    scene.tell(Damaged(target.label, amount, terms, before, target.hp))
    note_fall(scene, target)


def require_mp(hero: Hero, cost: int) -> None:
    if cost > hero.mp:
        raise Refusal("not_enough_mp", who=hero.name, mp=hero.mp, cost=cost)


def spend_mp(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Call `note_fall` afterwards: the last MP resolves its spell before the caster drops (A18)."""
    if amount:
        before, fighter.mp = fighter.mp, max(0, fighter.mp - amount)
        scene.tell(MpSpent(fighter.label, before, fighter.mp))


def note_fall(scene: Scene, fighter: Fighter) -> None:
    if fighter.is_down:
        fighter.effects = []
        scene.tell(Fell(fighter.label))


def recover(scene: Scene, fighter: Fighter, hp: int, mp: int, terms: Terms | None = None) -> None:
    was_down, old_hp, old_mp = fighter.is_down, fighter.hp, fighter.mp
    fighter.hp, fighter.mp = min(fighter.max_hp, old_hp + hp), min(fighter.max_mp, old_mp + mp)
    hp_change, mp_change = (
        [old, new] if old != new else [] for old, new in ((old_hp, fighter.hp), (old_mp, fighter.mp))
    )
    scene.tell(
        Recovered(fighter.label, terms or {}, hp_change, mp_change)
        if hp_change or mp_change
        else AlreadyWhole(fighter.label)
    )
    if was_down and not fighter.is_down:
        scene.tell(GotUp(fighter.label))


def restore_in_full(scene: Scene, hero: Hero) -> None:
    hero.effects = []
    recover(scene, hero, hero.max_hp, hero.max_mp)


def afflict(scene: Scene, bearer: Fighter, spell: Spell) -> None:
    """A second casting renews an effect and does not stack."""
    effect = effect_of(spell)
    effect.is_fresh = bool(scene.fight and scene.fight.acting == "party" and bearer.name in scene.fight.acted)
    bearer.effects = [*(old for old in bearer.effects if old.name != spell.name), effect]
    scene.tell(EffectBegan(bearer.label, spell.name, spell.turns, spell.stat, spell.amount, spell.cancels))


def effect_of(spell: Spell) -> Effect:
    return Effect(spell.name, spell.turns, spell.stat, spell.amount, spell.cancels, spell.sort == "ailment")


def curable(bearer: Fighter, cures: list[str]) -> list[Effect]:
    """The ailments that a cure would remove. An empty list cures any."""
    return [effect for effect in bearer.effects if (effect.name in cures if cures else effect.is_ailment)]


def end_effect(scene: Scene, bearer: Fighter, effect: Effect) -> None:
    bearer.effects.remove(effect)
    scene.tell(EffectEnded(bearer.label, effect.name))


def run_effects(scene: Scene, bearer: Fighter) -> None:
    """As the bearer's phase ends: poison and the like act once, and every duration shortens."""
    for effect in bearer.effects[:]:
        if effect.is_fresh:
            effect.is_fresh = False
            continue
        if effect.amount > 0 and effect.stat in ("hp", "mp"):
            hp, mp = (effect.amount, 0) if effect.stat == "hp" else (0, effect.amount)
            recover(scene, bearer, hp, mp, {effect.name: effect.amount})
        elif effect.stat == "hp":
            harm(scene, bearer, {effect.name: -effect.amount}, is_blow=False)
        elif effect.stat == "mp":
            spend_mp(scene, bearer, -effect.amount)
            note_fall(scene, bearer)
        if bearer.is_down:
            return
        effect.turns -= 1
        if not effect.turns:
            end_effect(scene, bearer, effect)
