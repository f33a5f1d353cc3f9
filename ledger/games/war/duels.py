"""Duels outside a siege (W4 to W7)."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.war import combat
from ledger.games.war.battles import BattleMove, Duel, close
from ledger.games.war.eligibility import require_unjudged
from ledger.games.war.sheets import Pc
from ledger.refusal import Refusal


class DuelOpened(Event):
    battle: str
    sides: list[list[str]]
    hits: int | None


def _require_able(draft: Draft, name: str) -> None:
    require_unjudged(draft, name)
    if draft.stored(Pc)[name]["fate"] == "lost":
        draft.forbid(Refusal("is_lost", who=name))


def _open(draft: Draft, typed: list[str], hits: int | None = None, *, is_simple: bool = False) -> Duel:
    if len(typed) < 2:
        raise Refusal("duel_needs_sides")
    for name in draft.split_names(Pc, typed):
        _require_able(draft, name)
    sides = [draft.split_names(Pc, [side]) for side in typed]
    duel = draft.add(Duel(draft.new_battle(), since=draft.entry.time, sides=sides))
    combat.agree_terms(duel, hits, is_simple=is_simple)
    draft.tell(DuelOpened(duel.name, sides, hits))
    return duel


def _close_if_won(draft: Draft, duel: Duel) -> None:
    duel.since = draft.entry.time
    left = [side for index, side in enumerate(duel.sides) if duel.standing(index)]
    if len(left) == 1:
        close(draft, duel, "won", left[0])


class StartDuel(Request, tag="duel start"):
    """Each of `sides` is a name, or several as `A,C`."""

    argument_count = 1

    sides: list[str]
    hits: int | None = None
    simple: bool = False

    def decide(self, draft: Draft) -> None:
        duel = _open(draft, self.sides, self.hits, is_simple=self.simple)
        self.sides = [",".join(side) for side in duel.sides]
        if self.simple:
            combat.attack_simply(draft, duel, duel.sides[0][0])
            _close_if_won(draft, duel)
        else:
            combat.set_order(draft, duel, combat.roll_order(draft, list(duel.hits)))

    def hold_key(self) -> str:
        return StartDuel(self.sides).command_line()


class DuelAttack(combat.Strike, tag="duel attack"):
    def decide(self, draft: Draft) -> None:
        duel, who = self.find_match(draft, Duel), self.who
        self.targets = combat.aim(draft, duel, who, self.targets)
        _require_able(draft, who)
        combat.attack(draft, duel, who, self.targets)
        _close_if_won(draft, duel)


class SettleDuel(BattleMove, tag="duel settle"):
    """W7: the winner of an open duel, or with `losers` a whole duel that had no dice."""

    argument_count = 2

    winner: str
    losers: list[str] = []

    def decide(self, draft: Draft) -> None:
        winners = set(draft.split_names(Pc, [self.winner]))
        named = winners.union(draft.split_names(Pc, self.losers) if self.losers else ())
        is_open = any(named <= duel["hits"].keys() for duel in draft.stored(Duel).values())
        if self.losers and not (is_open or self.battle):
            duel = _open(draft, [self.winner, *self.losers])
        else:
            duel = self.locate(draft, (Duel,), lambda duel: named <= duel.hits.keys())
        side = next((side for side in duel.sides if winners <= set(side)), None)
        if side is None:
            raise Refusal("not_in_battle", who=self.winner, battle=duel.name)
        close(draft, duel, "agreed", side)


class ConcedeDuel(BattleMove, tag="duel concede"):
    argument_count = 1

    who: str

    def decide(self, draft: Draft) -> None:
        self.who = draft.find(Pc, self.who).name
        duel = self.locate(draft, (Duel,), lambda duel: self.who in duel.hits and self.who not in duel.out)
        combat.withdraw(draft, duel, self.who)
        _close_if_won(draft, duel)


class CancelDuel(BattleMove, tag="duel cancel"):
    def decide(self, draft: Draft) -> None:
        close(draft, self.locate(draft, (Duel,)), "cancelled", [])
