"""The enemies' phase: whom each goes for, and with what (A26 to A30)."""

from typing import Literal

from ledger.dice.cards import CARD_BY_DIE, JOKER, is_red, pack_without
from ledger.dice.chance import asking
from ledger.engine.event import Event
from ledger.games.adventure.phases import ActionCancelled, close_phase
from ledger.games.adventure.scene import Scene, SharedMove
from ledger.games.adventure.sheets import Enemy, Hero, Spell
from ledger.games.adventure.strikes import strike
from ledger.games.adventure.vitals import recover
from ledger.refusal import Refusal

Attraction = Literal[
    "alone", "member_joker", "enemy_joker", "suit", "colour", "no_match", "exposed", "no_cards", "chosen"
]
LOW_MP = 9
REST_DICE = {1: 1, 2: 1, 3: 2, 4: 3, 5: 3}


class CardsTurned(Event):
    hands: dict[str, str]


class JokersMet(Event):
    pass


class Targeted(Event):
    who: str
    target: str
    how: Attraction
    cards: list[str]
    target_cards: list[str]
    tied: list[str]


class EnemyRested(Event):
    who: str
    faces: list[int]


class EnemyPhase(SharedMove, tag="encounter enemies"):
    def play(self, scene: Scene) -> None:
        fight = scene.battle
        if fight.acting != "enemies":
            raise Refusal("party_turn", names=[hero.name for hero in scene.to_act if not hero.cancelled_by])
        if self.players_dice:
            scene.leave_gms_dice_to_chance()
        able = []
        for foe in scene.foes:
            if foe.cancelled_by:
                scene.tell(ActionCancelled(foe.label, foe.cancelled_by))
            else:
                able.append(foe)
        if able:
            _attack(scene, able)
        fight.exposed = []
        close_phase(scene)


def _is_solo(scene: Scene) -> bool:
    """A26: a party of one, or one character with only tamed monsters."""
    members = scene.members
    return len(members) == 1 or sum(not hero.tamed for hero in members) == 1


def _attack(scene: Scene, able: list[Enemy]) -> None:
    standing = scene.standing
    hp = {hero.name: hero.hp for hero in standing}
    hands: dict[str, str] = {}
    if not _is_solo(scene) and not hp.keys() & scene.battle.exposed:
        hands = _deal(scene, [enemy.label for enemy in able], list(hp))
        scene.tell(CardsTurned(hands))
        cards = list(hands.values())
        if JOKER in cards[: len(able)] and JOKER in cards[len(able) :]:
            scene.tell(JokersMet())
            for enemy in able:
                _rest(scene, enemy, 1)
            return
    for enemy in able:
        if not (standing := scene.standing):
            return
        wants_spell = _advance_pattern(scene, enemy)
        spell = _next_spell(scene, enemy) if wants_spell else None
        if wants_spell and spell is None:
            _rest(scene, enemy, REST_DICE[enemy.rank])
        else:
            targets = standing if spell and spell.everyone else [_target(scene, enemy, standing, hands, hp)]
            strike(scene, enemy, targets, spell)


def _deal(scene: Scene, enemies: list[str], members: list[str]) -> dict[str, str]:
    chance, decks = scene.chance, scene.rulings.decks
    if not chance.is_gms:
        return dict(zip(enemies + members, chance.deal(enemies + members, decks, "targets"), strict=True))
    # The players hold real cards, so each enemy's is picked by a die from what those have left of the pack.
    drawn = chance.deal(members, decks, "targets")
    left = pack_without(drawn, decks)
    if len(enemies) > len(left):
        raise Refusal("pack_too_small", count=len(enemies + members), limit=len(left + drawn))
    hands = {enemy: left.pop(chance.die(len(left), CARD_BY_DIE, enemy) - 1) for enemy in enemies}
    return hands | dict(zip(members, drawn, strict=True))


def _target(scene: Scene, enemy: Enemy, standing: list[Hero], hands: dict[str, str], hp: dict[str, int]) -> Hero:
    """A27, on the HP that each had when the cards were turned."""
    how, candidates = _drawn_to(scene, hands.get(enemy.label), standing, hands)
    if chosen := [hero for hero in standing if hero.name == enemy.aim]:
        how, candidates = "chosen", chosen
    enemy.aim = None
    extreme = min if how in ("enemy_joker", "colour") else max
    wanted = extreme(hp[hero.name] for hero in candidates)
    tied = [hero for hero in candidates if hp[hero.name] == wanted]
    with asking(among=[hero.name for hero in tied], doing=None):
        target = scene.chance.pick(tied, "target_tie", enemy.label)
    if how != "alone":
        cards, target_cards = ([hands[enemy.label]], [hands[target.name]]) if hands else ([], [])
        names = [hero.name for hero in tied] if len(tied) > 1 else []
        scene.tell(Targeted(enemy.label, target.name, how, cards, target_cards, names))
    return target


def _drawn_to(
    scene: Scene, card: str | None, standing: list[Hero], hands: dict[str, str]
) -> tuple[Attraction, list[Hero]]:
    if card is None:
        if exposed := [hero for hero in standing if hero.name in scene.battle.exposed]:
            return "exposed", exposed
        if _is_solo(scene) and (tamer := [hero for hero in standing if not hero.tamed]):
            return "alone", tamer
        return "alone" if len(standing) == 1 else "no_cards", standing
    if jokers := [hero for hero in standing if hands[hero.name] == JOKER]:
        return "member_joker", jokers
    if card == JOKER:
        return "enemy_joker", standing
    if suited := [hero for hero in standing if hands[hero.name][0] == card[0]]:
        return "suit", suited
    if coloured := [hero for hero in standing if is_red(hands[hero.name]) == is_red(card)]:
        return "colour", coloured
    return "no_match", standing


def _hostile_spells(scene: Scene, enemy: Enemy) -> list[Spell]:
    spells = (scene.draft.get(Spell, name) for name in enemy.spells)
    return sorted((spell for spell in spells if spell.is_hostile), key=lambda spell: -spell.cost)


def pattern_of(abilities: dict[str, int]) -> tuple[bool, ...]:
    """A28: for one with a hostile spell, which of its steps are spells."""
    body, magic = abilities.get("body", 0), abilities.get("magic", 0)
    return (False, False, True) if body > magic else (True, True, False) if magic > body else (True, False)


def _advance_pattern(scene: Scene, enemy: Enemy) -> bool:
    """A28: whether this step of the enemy's pattern is a spell."""
    if not _hostile_spells(scene, enemy):
        return False
    pattern = pattern_of(enemy.abilities)
    step = enemy.pattern_step % len(pattern)
    enemy.pattern_step = (step + 1) % len(pattern)
    return pattern[step]


def _next_spell(scene: Scene, enemy: Enemy) -> Spell | None:
    spells = _hostile_spells(scene, enemy) if enemy.mp > LOW_MP else []
    for offset in range(len(spells)):
        step = (enemy.spell_step + offset) % len(spells)
        if spells[step].cost <= enemy.mp:
            enemy.spell_step = (step + 1) % len(spells)
            return spells[step]
    return None


def _rest(scene: Scene, enemy: Enemy, dice: int) -> None:
    with asking(doing=None):
        faces = scene.chance.roll(dice, 6, "enemy_rest", enemy.label)
    scene.tell(EnemyRested(enemy.label, faces))
    recover(scene, enemy, sum(faces), sum(faces))
