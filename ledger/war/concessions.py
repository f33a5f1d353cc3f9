"""Ending a siege whose players have vanished."""

from ledger.model.table import Table
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.war import combat, conquest, eligibility, forts, outposts
from ledger.war.battles import SIDES, BattleMove, Fort, Outpost, Side, close, other
from ledger.war.muster import SIDE_WORDS, side_named
from ledger.war.sheets import Pc

_SIEGES: tuple[type[Fort | Outpost], ...] = (Outpost, Fort)


class ConcedeSiege(BattleMove, tag="siege concede"):
    """A side gives up the whole battle. A PC gives up only their own fight, and counts as beaten."""

    positional = 1

    who: str

    def decide(self, table: Table) -> None:
        is_side = fold(self.who) in SIDE_WORDS and not table.search(Pc, self.who)
        self.who = side_named(self.who) if is_side else table.find(Pc, self.who).name
        battle = self.locate(table, _SIEGES, lambda battle: is_side or self.who in _leaders(battle))
        eligibility.carry_on(table, battle)
        if not is_side and self.who not in _leaders(battle):
            raise Refusal("not_in_battle", who=self.who, battle=battle.name)
        side = side_named(self.who) if is_side else SIDES[self.who not in _side(battle, "attack")]
        eligibility.require_unjudged(table, *_side(battle, other(side), is_standing=True))  # or they would win it
        if isinstance(battle, Outpost):
            table.tell(combat.Conceded(battle.unit(side).captain))
            outposts.finish(table, battle, other(side))
        elif is_side:
            _give_up(table, battle, side)
        elif battle.beaten:
            raise Refusal("awaits_reinforcement", battle=battle.name, side=battle.beaten)
        else:
            combat.withdraw(table, battle, self.who)
            forts.note_losses(table, battle, [self.who])


def _give_up(table: Table, fort: Fort, side: Side) -> None:
    index = SIDES.index(side)
    for name in fort.standing(index):
        combat.withdraw(table, fort, name)
    if fort.victor not in fort.sides[1 - index]:
        fort.victor = next(iter(fort.standing(1 - index)), None)
    conquest.finish(table, fort, other(side))


def _side(battle: Fort | Outpost, side: Side, *, is_standing: bool = False) -> list[str]:
    if isinstance(battle, Outpost):
        return [battle.unit(side).captain] if battle.unit(side).is_player else []
    return battle.standing(SIDES.index(side)) if is_standing else battle.sides[SIDES.index(side)]


def _leaders(battle: Fort | Outpost) -> list[str]:
    return [name for side in SIDES for name in _side(battle, side)]


class CancelSiege(BattleMove, tag="siege cancel"):
    """No winner, and no effect on the map or on anyone."""

    def decide(self, table: Table) -> None:
        close(table, self.locate(table, _SIEGES), "cancelled", [])
