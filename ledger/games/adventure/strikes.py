"""Physical attacks and hostile spells, which work alike for both sides (A16 to A18, A20, A25)."""

from collections.abc import Sequence

from ledger.dice.chance import asking
from ledger.engine.event import Event
from ledger.games.adventure.scene import CheckDeclared, Deed, Scene, Terms
from ledger.games.adventure.sheets import Fighter, Hero, Side, Spell
from ledger.games.adventure.vitals import afflict, harm, note_fall, spend_mp
from ledger.refusal import Refusal

STRONG_MP = 10
STRONG_TARGET = 8
# MP lost on success, on failure, and on a double 1.
STRONG_COSTS = {"stacked": (10, 30, 50), "flat": (10, 20, 40)}


class Attacked(Deed):
    who: str
    target: str


class SpellCast(Deed):
    who: str
    spell: str
    target: str


class CastOnAll(Deed):
    who: str
    spell: str
    side: Side


class StrongAttackRolled(Event):
    who: str
    faces: list[int]
    total: int
    target: int
    earlier: int
    passed: bool


class Exposed(Event):
    who: str


def base_terms(fighter: Fighter, spell: Spell | None) -> Terms:
    terms = {spell.name: spell.base} if spell else {"@power": fighter.power}
    if fighter.level_bonus:
        terms["@level_bonus"] = fighter.level_bonus
    return terms


def damage_terms(scene: Scene, attacker: Fighter, spell: Spell | None) -> Terms:
    return base_terms(attacker, spell) | scene.bonuses(attacker, "magical" if spell else "physical")


def strike(scene: Scene, attacker: Fighter, targets: Sequence[Fighter], spell: Spell | None = None) -> None:
    """One check decides for all the targets."""
    announce(scene, attacker, targets, spell)
    spend_mp(scene, attacker, spell.cost if spell else 0)
    if scene.check(attacker, "magic" if spell else "body"):
        for target in targets:
            if spell and spell.sort != "attack":
                afflict(scene, target, spell)
            else:
                harm(scene, target, damage_terms(scene, attacker, spell))
    note_fall(scene, attacker)


def strong_target(scene: Scene, hero: Hero) -> int:
    return STRONG_TARGET + scene.journey.strong_attacks.get(hero.name, 0)


def strike_strongly(scene: Scene, hero: Hero, targets: Sequence[Fighter], spell: Spell | None = None) -> None:
    cost, needed = spell.cost if spell else 0, strong_target(scene, hero)
    if spell and spell.sort != "attack":
        raise Refusal("not_strong_spell", spell=spell.name)
    if hero.mp < STRONG_MP + cost:
        raise Refusal("strong_needs_mp", who=hero.name, mp=hero.mp, cost=STRONG_MP + cost)
    if needed > 12:
        raise Refusal("strong_impossible", who=hero.name, target=needed)
    scene.require_unmodified()
    announce(scene, hero, targets, spell)
    earlier, passed, faces = needed - STRONG_TARGET, scene.declared, []
    scene.journey.strong_attacks[hero.name] = earlier + 1
    if passed is None:
        blow = {} if spell else {"doing": {"type": "attacked_strongly", "who": hero.name, "target": targets[0].label}}
        with asking(target=needed, **blow):
            faces = scene.chance.roll(2, 6, "strong_attack", hero.name)
        passed = sum(faces) >= needed
        scene.tell(StrongAttackRolled(hero.name, faces, sum(faces), needed, earlier, passed))
    else:
        scene.tell(CheckDeclared(hero.name, "strong_attack", passed))
    on_success, on_failure, on_double_one = STRONG_COSTS[scene.rulings.strong_attack_cost]
    spend_mp(scene, hero, cost + (on_success if passed else on_double_one if faces == [1, 1] else on_failure))
    if passed:
        terms = damage_terms(scene, hero, spell)
        for target in targets:
            harm(scene, target, terms | {"@tripled": 2 * sum(terms.values())})
    elif faces == [1, 1]:  # even if it fells them, since they may be revived in time
        scene.battle.exposed.append(hero.name)
        scene.tell(Exposed(hero.name))
    note_fall(scene, hero)


def announce(scene: Scene, actor: Fighter, targets: Sequence[Fighter], spell: Spell | None) -> None:
    if spell is None:
        scene.tell(Attacked(actor.label, targets[0].label))
    elif spell.everyone and not targets[0].is_down:
        scene.tell(CastOnAll(actor.label, spell.name, side_of(targets[0])))
    else:
        scene.tell(SpellCast(actor.label, spell.name, targets[0].label))


def side_of(fighter: Fighter) -> Side:
    return "party" if isinstance(fighter, Hero) else "enemies"
