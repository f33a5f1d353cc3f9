"""Ending a siege whose players have vanished."""

from ledger.model.table import Table
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.war import combat, conquest, eligibility, forts, outposts
from ledger.war.battles import SIDES, Battle, BattleMove, Fort, Outpost, close, other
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
        if isinstance(battle, Outpost):
            side = side_named(self.who) if is_side else SIDES[_leaders(battle).index(self.who)]
            table.tell(combat.Conceded(battle.unit(side).captain))
            outposts.finish(table, battle, other(side))
        elif is_side:
            self._give_up(table, battle)
        elif battle.beaten:
            raise Refusal("awaits_reinforcement", battle=battle.name, side=battle.beaten)
        else:
            combat.withdraw(table, battle, self.who)
            forts.note_losses(table, battle, [self.who])

    def _give_up(self, table: Table, fort: Fort) -> None:
        side = side_named(self.who)
        index = SIDES.index(side)
        for name in fort.standing(index):
            combat.withdraw(table, fort, name)
        if fort.victor not in fort.sides[1 - index]:
            fort.victor = next(iter(fort.standing(1 - index)), None)
        conquest.finish(table, fort, other(side))


def _leaders(battle: Battle) -> list[str]:
    if isinstance(battle, Outpost):
        return [unit.captain for unit in (battle.attack, battle.defence) if unit.is_player]
    return list(battle.hits) if isinstance(battle, Fort) else []


class CancelSiege(BattleMove, tag="siege cancel"):
    """No winner, and no effect on the map or on anyone."""

    def decide(self, table: Table) -> None:
        close(table, self.locate(table, _SIEGES), "cancelled", [])
