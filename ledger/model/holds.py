"""Dice that wait for the rest, since on a forum each side posts its own."""

from ledger.log.entry import Draw
from ledger.model.parts import Event, Record
from ledger.model.table import Table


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


def drop_holds(table: Table, battle: str) -> None:
    for hold in table.all(Hold) if table.stored(Hold) else ():
        if hold.battle == battle:
            table.remove(hold)
