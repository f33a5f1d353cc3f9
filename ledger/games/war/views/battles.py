"""One battle, open or finished, and those that someone has fought."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.event import Fact, events_of
from ledger.engine.game_views import BattleView
from ledger.engine.pending import Pending
from ledger.games.war.battles import SIDES, BattleClosed, Fort, Match, Outpost, Side, open_battle
from ledger.games.war.views.waiting import for_battle, title
from ledger.language.blocks import Block, Heading, Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Label
from ledger.log.history import History


class WarBattle(BattleView):
    kind: str
    # A side in a siege, and names in a duel.
    winner: Side | list[str] | None = None
    waiting: Pending | None = None
    # Of a duel or a fort.
    next: str | None = None
    hits: dict[str, int] | None = None
    hits_to_fall: int | None = None
    out: list[str] | None = None
    off_balance: list[str] | None = None
    bonuses: dict[str, int] | None = None
    reinforcements: dict[Side, int] | None = None
    # Of an outpost.
    troops: dict[Side, int | None] | None = None
    units: dict[Side, list[str | None] | None] | None = None
    left: dict[Side, list[str | None]] | None = None

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if not self.waiting:
            return
        yield Heading(voice.say("heading_waiting"))
        for who, hits in (self.hits or {}).items():
            states = [state for state in ("out", "off_balance") if who in getattr(self, state)]
            bonus = (self.bonuses or {}).get(who)
            yield Text(
                "  " + voice.say("show_hits", who=who, hits=hits, limit=self.hits_to_fall, bonus=bonus, states=states)
            )
        for side, left in (self.left or {}).items():
            if self.troops and self.troops[side]:
                yield Text("  " + voice.say("show_unit", side=side, left=left))
        yield from structs.replace(self.waiting, title=None).blocks(voice)


def battle_view(draft: Draft, name: str, moves: list[Entry]) -> WarBattle | None:
    battle, closing = open_battle(draft, name), None
    if battle is None:
        closing = next(iter(events_of(moves[-1], BattleClosed)), None) if moves else None
        if closing is None:
            return None
        battle = closing.last_state
    view = WarBattle(name, title(battle), [move.label for move in moves], closing, battle.kind)
    if closing is None:
        view.waiting = for_battle(draft, battle)
    elif closing.how != "cancelled":
        view.winner = closing.side or closing.winners
    if isinstance(battle, Match):
        view.next, view.hits, view.hits_to_fall = battle.next, battle.hits, battle.hits_to_fall
        view.out, view.off_balance, view.bonuses = battle.out, battle.off_balance, battle.bonuses
    if isinstance(battle, Fort):
        view.reinforcements = dict(zip(SIDES, battle.reinforcements, strict=True))
    if isinstance(battle, Outpost):
        units = {side: battle.unit(side) for side in SIDES}
        view.troops = {side: unit.troops for side, unit in units.items()}
        view.units = {side: unit.members if unit.troops else None for side, unit in units.items()}
        view.left = {side: unit.left for side, unit in units.items()}
    return view


class Fought(Fact):
    how: Literal["won", "beaten", "cancelled"]
    entry: Label
    title: Fact


def fought_by(history: History, name: str) -> Iterator[Fought]:
    """The finished battles that a PC or NPC took part in, oldest first."""
    for move in history.counted(holding=[name]):
        for closing in events_of(move, BattleClosed):
            battle = closing.last_state
            if isinstance(battle, Outpost):
                sides = [side for side in SIDES if name in (battle.unit(side).captain, *battle.unit(side).members)]
                was_there, has_won = bool(sides), closing.side in sides
            else:
                was_there, has_won = name in battle.hits, name in closing.winners
            if was_there:
                result: Literal["won", "beaten"] = "won" if has_won else "beaten"
                yield Fought("cancelled" if closing.how == "cancelled" else result, move.label, title(battle))
