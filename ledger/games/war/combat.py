"""The attack die, as duels and fort battles share it (W1 to W6)."""

from collections.abc import Callable
from typing import Literal

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.war.battles import BattleMove, Match
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Pc
from ledger.refusal import Refusal, within

Blow = Literal["fumble", "miss", "unbalanced", "hit_off_balance", "hit", "critical"]
MAX_HITS = 20
MAX_FIGHTERS = 50
SIMPLE_TARGET = 50


class OrderRolled(Event):
    faces: dict[str, int]
    is_tied: bool


class OrderSet(Event):
    names: list[str]


class Struck(Event):
    how: Blow
    who: str
    target: str
    face: int
    bonus: int
    total: int
    hits: int
    hits_to_fall: int


class KnockedOut(Event):
    who: str


class SimpleDieRolled(Event):
    who: str
    face: int
    bonus: int
    penalty: int
    total: int
    passed: bool


def band(face: int, bonus: int, *, is_off_balance: bool, one_fumbles: bool) -> Blow:
    total = face + bonus
    if total == 1 or (face == 1 and one_fumbles):
        return "fumble"
    if total <= 20:
        return "miss"
    if total <= 50:
        return "hit_off_balance" if is_off_balance else "unbalanced"
    return "hit" if total < 95 else "critical"


def agree_terms(match: Match, hits: int | None, *, is_simple: bool) -> None:
    match.hits_to_fall, match.is_simple = 2 if hits is None else hits, is_simple
    match.hits = {name: 0 for side in match.sides for name in side}
    within("hits", match.hits_to_fall, 1, MAX_HITS)
    within("fighters", len(match.hits), 1, MAX_FIGHTERS)
    if is_simple and (hits is not None or len(match.sides) != 2):
        raise Refusal("simple_terms")


def rank_by_dice(
    draft: Draft, ranks: list[list[str]], faces: dict[str, int], rolls_now: Callable[[str], bool]
) -> list[list[str]]:
    """Highest first. Those who tie roll again among themselves, the higher tie first.

    A rank stays as it is until all in it have rolled, and `faces` keeps their dice meanwhile.
    """
    ranked, unsorted = [], ranks[::-1]
    while unsorted:
        rank = unsorted.pop()
        for name in rank if len(rank) > 1 else ():
            if name not in faces and rolls_now(name):
                faces[name] = draft.chance.die(100, "initiative", name)
        if len(rank) < 2 or not faces.keys() >= set(rank):
            ranked.append(rank)
            continue
        rolled = {name: faces.pop(name) for name in rank}
        draft.tell(OrderRolled(rolled, len(set(rolled.values())) < len(rolled)))
        unsorted += [[name for name in rank if rolled[name] == face] for face in sorted(set(rolled.values()))]
    return ranked


def set_order(draft: Draft, match: Match, order: list[str]) -> None:
    match.order, match.next = order, order[0]
    draft.tell(OrderSet(order))


def require_fighting(match: Match, name: str) -> None:
    if match.side_of(name) is None:
        raise Refusal("not_in_battle", who=name, battle=match.name)
    if name in match.out:
        raise Refusal("is_out", who=name, battle=match.name)


class Strike(BattleMove):
    """The attack die, in a duel or at a fort."""

    argument_count = 2

    who: str
    targets: list[str] = []

    def find_match[M: Match](self, draft: Draft, shape: type[M]) -> M:
        self.who = who = draft.find(Pc, self.who).name
        aimed = set(draft.split_names(Pc, self.targets)) if self.targets else set()
        return self.locate(
            draft,
            (shape,),
            lambda match: who in match.hits,
            lambda match: aimed <= match.hits.keys(),
            lambda match: match.next == who,
        )


def aim(draft: Draft, match: Match, name: str, typed: list[str]) -> list[str]:
    """Check that it is this fighter's turn, and settle whom they attack."""
    require_fighting(match, name)
    if not match.order:
        raise Refusal("order_not_set", battle=match.name)
    if match.next != name:
        raise Refusal("out_of_turn", who=name, battle=match.name, next=match.next)
    opponents = match.opponents(name)
    if not typed and (len(opponents) == 1 or match.is_simple):
        return opponents
    targets = draft.split_names(Pc, typed) if typed else []
    if not targets or not set(targets) <= set(opponents):
        raise Refusal("which_target", who=name, names=opponents)
    return targets


def attack(draft: Draft, match: Match, name: str, targets: list[str]) -> list[str]:
    """One attack die, judged for each target. Returns who it took out."""
    face, bonus = draft.chance.die(100, "attack", name), match.bonuses.get(name, 0)
    one_fumbles = face == 1 and draft.get(WarRulings).natural_one == "fumbles"
    felled = []
    for target in targets:
        is_off_balance = target in match.off_balance
        how = band(face, bonus, is_off_balance=is_off_balance, one_fumbles=one_fumbles)
        if is_off_balance:
            match.off_balance.remove(target)
        if how == "unbalanced":
            match.off_balance.append(target)
        match.hits[target] += how in ("hit", "hit_off_balance", "critical")
        draft.tell(Struck(how, name, target, face, bonus, face + bonus, match.hits[target], match.hits_to_fall))
        if how == "critical" or match.hits[target] >= match.hits_to_fall:
            felled.append(target)
            draft.tell(KnockedOut(target))
    match.out += felled
    pass_turn(match)
    return felled


def simple_modifiers(match: Match, name: str) -> tuple[int, int]:
    """What is added to the one die, and what is taken off."""
    return match.bonuses.get(name, 0), max(match.bonuses.get(each, 0) for each in match.standing(1))


def attack_simply(draft: Draft, match: Match, name: str) -> list[str]:
    """W6: one die for the whole fight. Returns the side that it took out."""
    face = draft.chance.die(100, "simple", name)
    bonus, penalty = simple_modifiers(match, name)
    total = face + bonus - penalty
    draft.tell(SimpleDieRolled(name, face, bonus, penalty, total, total >= SIMPLE_TARGET))
    felled = match.standing(1 if total >= SIMPLE_TARGET else 0)
    match.out += felled
    return felled


def pass_turn(match: Match) -> None:
    after = match.order.index(match.next or "") + 1
    match.next = next((name for name in match.order[after:] + match.order[:after] if name not in match.out), None)


class Conceded(Event):
    who: str


def withdraw(draft: Draft, match: Match, name: str) -> None:
    require_fighting(match, name)
    match.out.append(name)
    draft.tell(Conceded(name))
    if match.next == name:
        pass_turn(match)
