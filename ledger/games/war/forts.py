"""Fort battles, from recruiting to the last reinforcement (W16, W17, W20, W22 to W25)."""

from typing import Literal

from msgspec import structs

from ledger import times
from ledger.engine import holds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.war import combat, eligibility, turn_order
from ledger.games.war.battles import SIDES, BattleMove, Fort, Side, other
from ledger.games.war.conquest import finish
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Pc, Territory
from ledger.refusal import Refusal

RECRUITING_HOURS = 72
CAPITAL_RECRUITING_HOURS = 120
DECLARED_BONUS = 25
CONTINUED_BONUS = 30
MAX_REINFORCEMENTS = 3


class FortAttacked(Event):
    battle: str
    territory: str
    attackers: list[str]
    deadline: str


class FortDefended(Event):
    territory: str
    defenders: list[str]
    hits: int | None
    is_simple: bool


class Declared(Event):
    how: Literal["assault", "last_stand"]
    who: str
    bonus: int


class SideBeaten(Event):
    side: Side
    left: int


class Reinforced(Event):
    who: str
    side: Side
    count: int
    refreshed: list[str]


def is_recruiting(fort: Fort) -> bool:
    return not fort.sides[1]


def shields(territory: Territory) -> list[str]:
    """W8: the outposts that must fall before its fort can be attacked."""
    return [name for name, state in territory.outposts.items() if state == "standing"]


def reinforcements_left(draft: Draft, fort: Fort, side: Side) -> int:
    is_shared = draft.get(WarRulings).reinforcement_limit == "battle"
    return max(
        0, MAX_REINFORCEMENTS - (sum(fort.reinforcements) if is_shared else fort.reinforcements[SIDES.index(side)])
    )


class AttackFort(Request, tag="siege fort"):
    argument_count = 1

    territory: str
    attacker: list[str]

    def decide(self, draft: Draft) -> None:
        territory = draft.find(Territory, self.territory)
        self.territory, self.attacker = territory.name, draft.split_names(Pc, self.attacker)
        siege = eligibility.open_siege(draft, territory, [draft.get(Pc, name) for name in self.attacker])
        if standing := shields(territory):
            draft.forbid(Refusal("outposts_standing", territory=territory.name, names=standing, first=standing[0]))
        now = draft.entry.time
        deadline = times.add_hours(now, CAPITAL_RECRUITING_HOURS if territory.capital else RECRUITING_HOURS)
        fort = Fort(draft.new_battle(), since=now, sides=[self.attacker[:], []], siege=siege, deadline=deadline)
        combat.agree_terms(draft.add(fort), None, is_simple=False)
        draft.tell(FortAttacked(fort.name, territory.name, self.attacker, deadline))


class Defend(BattleMove, tag="siege defend"):
    """With `apart` no die is rolled, and each PC of a side of several then rolls their own for the order."""

    argument_count = 1

    defenders: list[str]
    hits: int | None = None
    simple: bool = False
    apart: bool = False

    def decide(self, draft: Draft) -> None:
        self.defenders = draft.split_names(Pc, self.defenders)
        pcs = [draft.get(Pc, name) for name in self.defenders]
        fort = self.locate(draft, (Fort,), is_recruiting, lambda fort: fort.siege.owner == pcs[0].faction)
        eligibility.carry_on(draft, fort)
        _require_undefended(fort)
        for pc in pcs:
            _require_newcomer(fort, pc)
            eligibility.require_faction(draft, pc.name, pc.faction, fort.siege.owner)
            eligibility.require_fit(draft, pc)
        holds.lapse(draft, holds.held(draft, fort.name))  # they were other defenders'
        fort.sides[1] = self.defenders[:]
        combat.agree_terms(fort, self.hits, is_simple=self.simple)
        sides = [fort.standing(0), fort.standing(1)]
        fort.is_single = len(sides[0]) == len(sides[1]) == 1
        draft.tell(FortDefended(fort.siege.territory, self.defenders, self.hits, self.simple))
        fort.ranks = [[name] for side in sides for name in side] if self.simple else sides
        self.apart = self.apart and bool(fort.to_roll)  # with no dice to roll, the two forms are one move
        turn_order.roll(draft, fort, [] if self.apart else None)

    def hold_key(self) -> str:
        return structs.replace(self, apart=False).command_line()


class RollOrder(BattleMove, tag="siege order"):
    """After `Defend` with `apart`: the die of `for_`, or else all that are still missing."""

    for_: str | None = None

    def decide(self, draft: Draft) -> None:
        typed = set(draft.split_names(Pc, [self.for_])) if self.for_ is not None else set()
        fort = self.locate(
            draft,
            (Fort,),
            lambda fort: typed <= fort.hits.keys(),
            lambda fort: fort.ranks and not fort.beaten,
            lambda fort: typed <= set(fort.to_roll),
        )
        eligibility.carry_on(draft, fort)
        _require_both_sides(fort)
        if not fort.ranks:
            raise Refusal("order_is_set", battle=fort.name)
        named = None if self.for_ is None else turn_order.named_rollers(draft, fort, self.for_)
        self.for_ = ",".join(named) if named else None
        turn_order.roll(draft, fort, named)

    def hold_key(self) -> str:
        return RollOrder(battle=self.battle).command_line()


def _require_both_sides(fort: Fort) -> None:
    if is_recruiting(fort):
        raise Refusal("no_defender_yet", battle=fort.name)
    if fort.beaten:
        raise Refusal("awaits_reinforcement", battle=fort.name, side=fort.beaten)


def _require_undefended(fort: Fort) -> None:
    if not is_recruiting(fort):
        raise Refusal("already_defended", battle=fort.name, names=fort.sides[1])


def _require_newcomer(fort: Fort, pc: Pc) -> None:
    if pc.name in fort.hits:
        raise Refusal("has_fought", who=pc.name, battle=fort.name)


class Claim(BattleMove, tag="siege claim"):
    def decide(self, draft: Draft) -> None:
        now = draft.entry.time
        fort = self.locate(draft, (Fort,), is_recruiting, lambda fort: not times.is_before(now, fort.deadline))
        eligibility.carry_on(draft, fort)
        _require_undefended(fort)
        if times.is_before(now, fort.deadline):
            draft.forbid(Refusal("too_soon_to_claim", battle=fort.name, deadline=fort.deadline))
        fort.victor = fort.standing(0)[0]
        eligibility.require_fit(draft, draft.get(Pc, fort.victor))
        finish(draft, fort, "attack", "claimed")


class FortAttack(combat.Strike, tag="siege attack"):
    def decide(self, draft: Draft) -> None:
        fort, who = self.find_match(draft, Fort), self.who
        eligibility.carry_on(draft, fort)
        _require_both_sides(fort)
        self.targets = combat.aim(draft, fort, who, self.targets)
        eligibility.require_fit(draft, draft.get(Pc, who))
        if fort.is_simple:  # the one die is everyone's
            eligibility.require_unjudged(draft, *(name for name in fort.standing(0) + fort.standing(1) if name != who))
        felled = (
            combat.attack_simply(draft, fort, who) if fort.is_simple else combat.attack(draft, fort, who, self.targets)
        )
        note_losses(draft, fort, felled, who)


def note_losses(draft: Draft, fort: Fort, felled: list[str], by: str | None = None) -> None:
    """If a side is gone, it waits for a reinforcement, or the battle closes because it has none left."""
    for index, side in enumerate(SIDES):
        if fort.sides[index] and not fort.standing(index):
            victors = fort.standing(1 - index)
            fort.victor = by if by in victors else next(iter(victors), None)
            fort.beaten, fort.just_beaten, fort.next = side, felled, None
            left = 0 if is_recruiting(fort) else reinforcements_left(draft, fort, side)
            draft.tell(SideBeaten(side, left))
            if not left:
                finish(draft, fort, other(side))


class Declare(BattleMove, tag="siege declare"):
    argument_count = 1

    who: str

    def decide(self, draft: Draft) -> None:
        self.who = who = draft.find(Pc, self.who).name
        fort = self.locate(draft, (Fort,), lambda f: who in f.hits and who not in f.out, lambda f: who not in f.bonuses)
        eligibility.require_same_owner(draft, fort)  # a declaration is not the move that was waited for
        combat.require_fighting(fort, who)
        if who in fort.bonuses:
            raise Refusal("already_declared", who=who)
        eligibility.require_unjudged(draft, who)
        _declare(draft, fort, who, DECLARED_BONUS)


def _declare(draft: Draft, fort: Fort, who: str, bonus: int) -> None:
    fort.bonuses[who] = bonus
    draft.tell(Declared("assault" if who in fort.sides[0] else "last_stand", who, bonus))


class Reinforce(BattleMove, tag="siege reinforce"):
    argument_count = 1

    who: str
    continue_: bool = False
    declare: bool = False

    @property
    def bonus(self) -> int:
        return CONTINUED_BONUS if self.continue_ else DECLARED_BONUS if self.declare else 0

    def decide(self, draft: Draft) -> None:
        pc = draft.find(Pc, self.who)
        self.who = pc.name
        fort = self.locate(
            draft,
            (Fort,),
            lambda fort: fort.beaten,
            lambda fort: pc.faction in (None, beaten_faction(fort)),
            lambda fort: pc.name not in fort.hits,
        )
        eligibility.carry_on(draft, fort)
        side = self._check(draft, fort, pc)
        index = SIDES.index(side)
        opponents = fort.standing(1 - index)
        refreshed = opponents if fort.is_single and not fort.is_simple else []
        fort.hits |= dict.fromkeys([*refreshed, pc.name], 0)
        fort.off_balance = [name for name in fort.off_balance if name in opponents and name not in refreshed]
        fort.sides[index].append(pc.name)
        fort.reinforcements[index] += 1
        fort.beaten = None
        draft.tell(Reinforced(pc.name, side, fort.reinforcements[index], refreshed))
        if self.bonus:
            _declare(draft, fort, pc.name, self.bonus)
        # The other side keeps its order, or the dice that it has so far for one.
        others = fort.ranks or [[name] for name in fort.order if name in opponents]
        fort.ranks = [[pc.name], *others] if side == "attack" else [*others, [pc.name]]
        turn_order.roll(draft, fort, [])

    def _check(self, draft: Draft, fort: Fort, pc: Pc) -> Side:
        side = _beaten_side(fort)
        _require_newcomer(fort, pc)
        if self.continue_ and (self.declare or not fort.bonuses.keys() & fort.just_beaten):
            raise Refusal("continue_or_declare" if self.declare else "nothing_to_continue", who=pc.name)
        if not reinforcements_left(draft, fort, side):
            draft.forbid(Refusal("no_reinforcements_left", battle=fort.name))
        if pc.faction is not None:
            eligibility.require_faction(draft, pc.name, pc.faction, beaten_faction(fort))
        elif not draft.entry.note:
            draft.forbid(Refusal("reinforcer_needs_reason", who=pc.name))
        eligibility.require_fit(draft, pc)
        if side == "attack":
            eligibility.require_unbanned(draft, pc, draft.get(Territory, fort.siege.territory))
        return side


def _beaten_side(fort: Fort) -> Side:
    if fort.beaten is None:
        raise Refusal("nobody_beaten", battle=fort.name)
    return fort.beaten


def beaten_faction(fort: Fort) -> str:
    return fort.siege.attacking_faction if fort.beaten == "attack" else fort.siege.owner


class CloseFort(BattleMove, tag="siege close"):
    def decide(self, draft: Draft) -> None:
        fort = self.locate(draft, (Fort,), lambda fort: fort.beaten)
        eligibility.carry_on(draft, fort)
        finish(draft, fort, other(_beaten_side(fort)))
