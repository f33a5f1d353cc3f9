"""Ending a siege whose players have vanished."""

from ledger.engine.draft import Draft
from ledger.games.war import combat, conquest, eligibility, forts, outposts, turn_order
from ledger.games.war.battles import SIDES, BattleMove, Fort, Outpost, Side, close, other
from ledger.games.war.muster import SIDE_WORDS, side_named
from ledger.games.war.sheets import Pc
from ledger.names import fold
from ledger.refusal import Refusal

_SIEGES: tuple[type[Fort | Outpost], ...] = (Outpost, Fort)


class ConcedeSiege(BattleMove, tag="siege concede"):
    """A side gives up the whole battle. A PC gives up only their own fight, and counts as beaten."""

    argument_count = 1

    who: str

    def decide(self, draft: Draft) -> None:
        is_side = fold(self.who) in SIDE_WORDS and not draft.search(Pc, self.who)
        self.who = side_named(self.who) if is_side else draft.find(Pc, self.who).name
        battle = self.locate(draft, _SIEGES, lambda battle: is_side or self.who in _leaders(battle))
        eligibility.carry_on(draft, battle)
        if not is_side and self.who not in _leaders(battle):
            raise Refusal("not_in_battle", who=self.who, battle=battle.name)
        side = side_named(self.who) if is_side else SIDES[self.who not in _side(battle, "attack")]
        eligibility.require_unjudged(draft, *_side(battle, other(side), is_standing=True))  # or they would win it
        if isinstance(battle, Outpost):
            draft.tell(combat.Conceded(battle.unit(side).captain))
            outposts.finish(draft, battle, other(side))
        elif is_side:
            _give_up(draft, battle, side)
        elif battle.beaten:
            raise Refusal("awaits_reinforcement", battle=battle.name, side=battle.beaten)
        else:
            combat.withdraw(draft, battle, self.who)
            turn_order.go_on_without(draft, battle, self.who)
            forts.note_losses(draft, battle, [self.who])


def _give_up(draft: Draft, fort: Fort, side: Side) -> None:
    index = SIDES.index(side)
    for name in fort.standing(index):
        combat.withdraw(draft, fort, name)
    if fort.victor not in fort.sides[1 - index]:
        fort.victor = next(iter(fort.standing(1 - index)), None)
    conquest.finish(draft, fort, other(side))


def _side(battle: Fort | Outpost, side: Side, *, is_standing: bool = False) -> list[str]:
    if isinstance(battle, Outpost):
        return [battle.unit(side).captain] if battle.unit(side).is_player else []
    return battle.standing(SIDES.index(side)) if is_standing else battle.sides[SIDES.index(side)]


def _leaders(battle: Fort | Outpost) -> list[str]:
    return [name for side in SIDES for name in _side(battle, side)]


class CancelSiege(BattleMove, tag="siege cancel"):
    """No winner, and no effect on the map or on anyone."""

    def decide(self, draft: Draft) -> None:
        close(draft, self.locate(draft, _SIEGES), "cancelled", [])
