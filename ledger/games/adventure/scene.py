"""What every adventure rule needs at hand: the party, the place, the fight and the check."""

import re

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.holds import Hold, held, lapse
from ledger.engine.request import Request
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.sheets import ABILITIES, Enemy, Fight, Fighter, Hero, Item, Journey, Place
from ledger.names import aliases, canonical
from ledger.refusal import Refusal

# A sum's terms: a rule's own are keywords with a leading @, and the rest are names of spells and items.
Terms = dict[str, int]

_RESULTS = aliases("success pass 成功", "failure fail 失敗")
# The commands of this game that take several dice. The war has a `heal` too.
_OWN_HOLDS = r"(encounter|travel|rest|wait|gather|check|magic)\b|heal .* --(spell|item|time)\b"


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
    def __init__(self, draft: Draft, result: str | None = None) -> None:
        """`result` is what the GM declares for the move's own checks, in place of dice."""
        self.draft = draft
        self.tell = draft.tell
        self.chance = draft.chance
        self.rulings = draft.get(AdventureRulings)
        self.fight = draft.maybe(Fight, "")
        self.declared = None if result is None else canonical(result, _RESULTS, "value") == "success"

    @property
    def journey(self) -> Journey:
        return self.draft.get(Journey)

    @property
    def place(self) -> Place:
        name = self.journey.place
        return self.draft.get(Place, name) if name else Place("")

    @property
    def party(self) -> list[Hero]:
        names = self.journey.party
        if names is None:
            heroes = self.draft.all(Hero)
            names = [hero.name for hero in sorted(heroes, key=lambda hero: hero.order)]
        return [self.draft.get(Hero, name) for name in names if name not in self.journey.away]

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
        species = self.draft.lookup(typed, [foe.species for foe in foes])
        enemy = enemy or next((foe for foe in foes if foe.species == species), None)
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

    def bonuses(self, fighter: Fighter, stat: str) -> Terms:
        """What equipment and effects add to `physical`, `magical` or `defence`."""
        worn = fighter.equipped if isinstance(fighter, Hero) else ()
        terms = {name: amount for name in worn if (amount := getattr(self.draft.get(Item, name), stat))}
        return terms | fighter.modifiers(stat) if fighter.effects else terms

    def check(self, fighter: Fighter, ability: str, target: int | None = None) -> bool:
        """A1."""
        if self.declared is not None:
            self.tell(CheckDeclared(fighter.label, ability, self.declared))
            return self.declared
        target = self.rulings.check_target if target is None else target
        faces = self.chance.roll(2, 6, f"{ability}_check" if ability in ABILITIES else "check", fighter.label)
        terms = {f"@{ability}": fighter.abilities.get(ability, 0)}
        if fighter.effects:
            terms |= fighter.modifiers(ability)
        total = sum(faces) + sum(terms.values())
        self.tell(Checked(fighter.label, ability, faces, terms, total, target, total >= target))
        return total >= target

    def require_undeclared(self) -> None:
        """For a move that has no check, where a declared result would be ignored."""
        if self.declared is not None:
            raise Refusal("nothing_to_declare")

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

    def decide(self, draft: Draft) -> None:
        scene = Scene(draft, self.result)
        moment = scene.moment if draft.stored(Hold) else None
        self.play(scene)
        if moment and moment != scene.moment:
            lapse(draft, scene.held_dice)

    def play(self, scene: Scene) -> None:
        raise NotImplementedError
