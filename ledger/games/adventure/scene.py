"""What every adventure rule needs at hand: the party, the place, the fight and the check."""

import re
from typing import Self

from msgspec import structs, to_builtins

from ledger.dice.chance import SHORTAGES, asking
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.holds import Hold, held, lapse
from ledger.engine.request import Request
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.sheets import ABILITIES, Enemy, Fight, Fighter, Hero, Item, Journey, Place
from ledger.names import aliases, canonical
from ledger.refusal import Refusal, within

# A sum's terms: a rule's own are keywords with a leading @, and the rest are names of spells and items.
Terms = dict[str, int]

ENEMY_LABEL = r"(.+)( e\d+)"
MAX_MODIFIER = 99

_GMS_DICE = ("rank", "count", "level", "helper", "enemy_initiative")
_RESULTS = aliases("success pass 成功", "failure fail 失敗")
# The commands of this game that take several dice. The war has a `heal` too.
_OWN_HOLDS = r"(encounter|travel|rest|wait|gather|check|magic)\b|heal .* --(spell|item|time)\b"


class Deed(Event):
    """Base of the events that say what the dice after them are for, to whoever is asked to roll those."""


class Checked(Event):
    who: str
    ability: str
    faces: list[int]
    terms: Terms
    total: int
    target: int
    passed: bool


class CheckDeclared(Event):
    who: str
    ability: str
    passed: bool


class Scene:
    def __init__(self, draft: Draft, result: str | None = None, modifier: int = 0) -> None:
        """For the move's own checks, the GM may declare a `result` in place of dice, or add a `modifier` to them."""
        self.draft = draft
        self.tell = draft.tell
        self.chance = draft.chance
        self.rulings = draft.get(AdventureRulings)
        self.fight = draft.maybe(Fight, "")
        self.declared = None if result is None else canonical(result, _RESULTS, "value") == "success"
        self.modifier = modifier

    @property
    def journey(self) -> Journey:
        return self.draft.get(Journey)

    @property
    def place(self) -> Place:
        name = self.journey.place
        return self.draft.get(Place, name) if name else Place("")

    @property
    def roll_call(self) -> list[str]:
        """The party in order, with those who are away."""
        if self.journey.party is not None:
            return self.journey.party
        return [hero.name for hero in sorted(self.draft.all(Hero), key=lambda hero: hero.order)]

    @property
    def party(self) -> list[Hero]:
        return [self.draft.get(Hero, name) for name in self.roll_call if name not in self.journey.away]

    @property
    def battle(self) -> Fight:
        if self.fight is None:
            raise Refusal("no_fight")
        return self.fight

    @property
    def members(self) -> list[Hero]:
        return [self.draft.get(Hero, name) for name in self.battle.members]

    @property
    def standing(self) -> list[Hero]:
        """Members who are standing and present."""
        fled = self.battle.fled
        return [hero for hero in self.members if not hero.is_down and hero.name not in fled]

    @property
    def to_act(self) -> list[Hero]:
        return [hero for hero in self.standing if hero.name not in self.battle.acted]

    @property
    def enemies(self) -> list[Enemy]:
        return [self.draft.get(Enemy, name) for name in self.battle.enemies]

    @property
    def foes(self) -> list[Enemy]:
        """Enemies who are standing."""
        return [enemy for enemy in self.enemies if enemy.hp > 0]

    def foe(self, typed: str | None) -> Enemy:
        foes = self.foes
        if typed is None:
            return foes[0]
        enemy = self.draft.search(Enemy, typed)
        if enemy is None:
            by_name = {name: foe for foe in reversed(foes) for name in (foe.species, foe.label)}
            by_name |= {foe.called: foe for foe in reversed(foes) if foe.called}
            enemy = by_name.get(self.draft.lookup(typed, by_name) or "")
        if enemy is None or enemy.is_down:
            raise Refusal("no_such_foe", typed=typed, names=[foe.label for foe in foes])
        return enemy

    @property
    def held_dice(self) -> list[Hold]:
        return [hold for hold in held(self.draft) if re.match(_OWN_HOLDS, hold.name)]

    @property
    def moment(self) -> tuple[object, ...]:
        """Where and when the party is. Dice that were held for one moment never serve another."""
        journey = self.journey
        return journey.place, journey.time, journey.due, journey.party and journey.party[:], bool(self.fight)

    def require_peace(self) -> None:
        if self.fight:
            raise Refusal("fight_under_way")

    def able(self, typed: str) -> Hero:
        hero = self.draft.find(Hero, typed)
        if hero.is_down:
            raise Refusal("is_down", who=hero.name)
        return hero

    def present(self, hero: Hero) -> Hero:
        if hero.name not in self.battle.members:
            raise Refusal("not_in_party", who=hero.name)
        if hero.name in self.battle.fled:
            raise Refusal("has_fled", who=hero.name)
        return hero

    def bonuses(self, fighter: Fighter, stat: str) -> Terms:
        worn = fighter.equipped if isinstance(fighter, Hero) else ()
        return fighter.bonuses(stat, [self.draft.get(Item, name) for name in worn])

    def check(self, fighter: Fighter, ability: str, target: int | None = None) -> bool:
        """A1."""
        if self.declared is not None:
            self.tell(CheckDeclared(fighter.label, ability, self.declared))
            return self.declared
        target = self.rulings.check_target if target is None else target
        terms = {f"@{ability}": fighter.abilities.get(ability, 0)}
        if fighter.effects:
            terms |= fighter.modifiers(ability)
        if self.modifier:
            terms["@modifier"] = self.modifier
        with asking(terms=terms, target=target):
            faces = self.chance.roll(2, 6, f"{ability}_check" if ability in ABILITIES else "check", fighter.label)
        total = sum(faces) + sum(terms.values())
        self.tell(Checked(fighter.label, ability, faces, terms, total, target, total >= target))
        return total >= target

    def require_undeclared(self) -> None:
        """For a move that has no check, where a declared result or a modifier would be ignored."""
        if self.declared is not None:
            raise Refusal("nothing_to_declare")
        self.require_unmodified()

    def require_unmodified(self) -> None:
        if self.modifier:
            raise Refusal("nothing_to_modify")

    def begin_aftermath(self) -> None:
        """What the GM said of the move's own checks does not reach those that follow from it."""
        self.declared, self.modifier = None, 0

    def leave_gms_dice_to_chance(self) -> None:
        """The players roll their own, and the rest are generated."""
        self.chance.is_gms = lambda purpose, who: purpose in _GMS_DICE or bool(re.fullmatch(ENEMY_LABEL, who))

    def group_check(self, ability: str | None, raised_by: int = 0) -> bool:
        """By the standing members, under the `group_checks` ruling. With no `ability`, on each one's lowest."""
        tries = [(hero, ability or _weakest(hero)) for hero in self.party if not hero.is_down]
        if tries and self.rulings.group_checks == "best":
            tries = [max(tries, key=lambda pair: score(*pair))]
        results = [self.check(hero, tried, self.rulings.check_target + raised_by) for hero, tried in tries]
        return all(results)


def score(fighter: Fighter, ability: str) -> int:
    return fighter.abilities.get(ability, 0) + sum(fighter.modifiers(ability).values())


def _weakest(hero: Hero) -> str:
    """A7: among the three that everyone has, and any on this sheet."""
    return min(["body", "magic", "luck", *sorted(hero.abilities)], key=lambda ability: score(hero, ability))


class Move(Request, kw_only=True):
    """A command of this game."""

    result: str | None = None
    modifier: int | None = None

    def decide(self, draft: Draft) -> None:
        if self.modifier and self.result is not None:
            raise Refusal("modifier_and_result")
        scene = Scene(draft, self.result, within("modifier", self.modifier or 0, -MAX_MODIFIER, MAX_MODIFIER))
        moment = scene.moment if draft.stored(Hold) else None
        try:
            self.play(scene)
        except Refusal as refusal:
            if refusal.code in SHORTAGES and (deeds := [each for each in draft.events if isinstance(each, Deed)]):
                refusal.facts.setdefault("doing", to_builtins(deeds[-1]))
            raise
        if moment and moment != scene.moment:
            lapse(draft, scene.held_dice)

    def play(self, scene: Scene) -> None:
        raise NotImplementedError


class SharedMove(Move, kw_only=True):
    """One that takes dice of both sides. With `players_dice` theirs are typed, and come first where they can."""

    players_dice: bool = False

    def with_players_dice(self) -> Self:
        return structs.replace(self, players_dice=True)

    def hold_key(self) -> str:
        """Dice that were generated for it serve it however it is finished."""
        return structs.replace(self, players_dice=False).command_line()
