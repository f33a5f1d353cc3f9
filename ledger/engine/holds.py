"""Dice that wait for the rest, since on a forum each side posts its own."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.log.entry import Draw
from ledger.refusal import Refusal


class Hold(Record):
    """Named by its command's `hold_key`."""

    kind = "hold"
    is_notable = True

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


def held_anywhere(draft: Draft) -> list[Hold]:
    return draft.all(Hold) if draft.stored(Hold) else []


def held(draft: Draft, battle: str | None = None, command: str = "") -> list[Hold]:
    """The holds of one battle, or those outside any whose command begins so."""
    return [hold for hold in held_anywhere(draft) if hold.battle == battle and f"{hold.command} ".startswith(command)]


def lapse(draft: Draft, holds: list[Hold]) -> None:
    """Their moment has passed, and they must not serve a later roll."""
    for hold in holds:
        draft.remove(hold)
        draft.tell(HoldLapsed(hold.entry))


def require_none(holds: list[Hold]) -> None:
    """Rolling for everyone would throw away a die that a player has already posted."""
    if holds:
        raise Refusal("dice_are_held", entry=holds[0].entry, command=holds[0].command)
