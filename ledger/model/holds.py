"""Dice that wait for the rest, since on a forum each side posts its own."""

from ledger.log.entry import Draw
from ledger.model.parts import Event, Record
from ledger.model.table import Table
from ledger.refusal import Refusal


class Hold(Record):
    """Named by its command's `hold_key`."""

    kind = "hold"

    command: str
    battle: str | None
    entry: int
    since: str
    draws: list[Draw]
    sides: int
    purpose: str
    who: str


class DiceHeld(Event):
    command: str
    sides: int
    purpose: str
    who: str


class HoldLapsed(Event):
    entry: int


def held(table: Table, battle: str | None = None, command: str = "") -> list[Hold]:
    """The holds of one battle, or those outside any whose command begins so."""
    holds = table.all(Hold) if table.stored(Hold) else []
    return [hold for hold in holds if hold.battle == battle and f"{hold.command} ".startswith(command)]


def lapse(table: Table, holds: list[Hold]) -> None:
    """Their moment has passed, and they must not serve a later roll."""
    for hold in holds:
        table.remove(hold)
        table.tell(HoldLapsed(hold.entry))


def require_none(holds: list[Hold]) -> None:
    """Rolling for everyone would throw away a die that a player has already posted."""
    if holds:
        raise Refusal("dice_are_held", entry=holds[0].entry, command=holds[0].command)
