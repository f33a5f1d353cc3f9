"""Duels outside a siege (W4 to W7)."""

from ledger.model.parts import Event, Request
from ledger.model.table import Table
from ledger.refusal import Refusal
from ledger.war import combat
from ledger.war.battles import BattleMove, Duel, close
from ledger.war.eligibility import require_unjudged
from ledger.war.sheets import Pc


class DuelOpened(Event):
    battle: str
    sides: list[list[str]]
    hits: int | None


def _require_able(table: Table, name: str) -> None:
    require_unjudged(table, name)
    if table.stored(Pc)[name]["fate"] == "lost":
        table.forbid(Refusal("is_lost", who=name))


def _open(table: Table, typed: list[str], hits: int | None = None, *, is_simple: bool = False) -> Duel:
    if len(typed) < 2:
        raise Refusal("duel_needs_sides")
    for name in table.split_names(Pc, typed):
        _require_able(table, name)
    sides = [table.split_names(Pc, [side]) for side in typed]
    duel = table.add(Duel(table.new_battle(), since=table.entry.time, sides=sides))
    combat.agree_terms(duel, hits, is_simple=is_simple)
    table.tell(DuelOpened(duel.name, sides, hits))
    return duel


def _close_if_won(table: Table, duel: Duel) -> None:
    duel.since = table.entry.time
    left = [side for index, side in enumerate(duel.sides) if duel.standing(index)]
    if len(left) == 1:
        close(table, duel, "won", left[0])


class StartDuel(Request, tag="duel start"):
    """Each of `sides` is a name, or several as `A,C`."""

    positional = 1

    sides: list[str]
    hits: int | None = None
    simple: bool = False

    def decide(self, table: Table) -> None:
        duel = _open(table, self.sides, self.hits, is_simple=self.simple)
        self.sides = [",".join(side) for side in duel.sides]
        if self.simple:
            combat.attack_simply(table, duel, duel.sides[0][0])
            _close_if_won(table, duel)
        else:
            combat.set_order(table, duel, combat.roll_order(table, list(duel.hits)))

    def hold_key(self) -> str:
        return StartDuel(self.sides).command_line()


class DuelAttack(combat.Strike, tag="duel attack"):
    def decide(self, table: Table) -> None:
        duel, who = self.find_match(table, Duel), self.who
        self.targets = combat.aim(table, duel, who, self.targets)
        _require_able(table, who)
        combat.attack(table, duel, who, self.targets)
        _close_if_won(table, duel)


class SettleDuel(BattleMove, tag="duel settle"):
    """W7: the winner of an open duel, or with `losers` a whole duel that had no dice."""

    positional = 2

    winner: str
    losers: list[str] = []

    def decide(self, table: Table) -> None:
        winners = set(table.split_names(Pc, [self.winner]))
        named = winners.union(table.split_names(Pc, self.losers) if self.losers else ())
        is_open = any(named <= duel["hits"].keys() for duel in table.stored(Duel).values())
        if self.losers and not (is_open or self.battle):
            duel = _open(table, [self.winner, *self.losers])
        else:
            duel = self.locate(table, (Duel,), lambda duel: named <= duel.hits.keys())
        side = next((side for side in duel.sides if winners <= set(side)), None)
        if side is None:
            raise Refusal("not_in_battle", who=self.winner, battle=duel.name)
        close(table, duel, "agreed", side)


class ConcedeDuel(BattleMove, tag="duel concede"):
    positional = 1

    who: str

    def decide(self, table: Table) -> None:
        self.who = table.find(Pc, self.who).name
        duel = self.locate(table, (Duel,), lambda duel: self.who in duel.hits and self.who not in duel.out)
        combat.withdraw(table, duel, self.who)
        _close_if_won(table, duel)


class CancelDuel(BattleMove, tag="duel cancel"):
    def decide(self, table: Table) -> None:
        close(table, self.locate(table, (Duel,)), "cancelled", [])
