"""Deciding one recorded move again, on another state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ledger.dice.chance import Chance, Live, cards_of, faces_of
from ledger.dice.replay import AsPosted
from ledger.engine.decide import Spoiled, blank, decide
from ledger.engine.event import events_of, has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import games, request_from
from ledger.engine.renamings import Renaming
from ledger.engine.request import Request
from ledger.log.entry import Entry
from ledger.log.state import State
from ledger.refusal import Refusal
from ledger.tabletop.retelling import respelled, reversed_of, swapping, with_subject


def attempt(state: State, old: Entry, request: Request, chance: Chance, rules: int, *, hold: bool = False) -> Entry:
    """`request` decided in the place and circumstances of `old`."""
    new = blank(old, rules)
    new.ahead_of, new.part, new.sealed = old.ahead_of, old.part, old.sealed
    decide(state, request, chance, new, hold=hold or has_event(old, DiceHeld), serial=old.serial)
    if has_event(new, Spoiled) and not has_event(old, Spoiled):
        raise Refusal.from_event(events_of(new, Spoiled)[0].refusal)
    return new


def chance_for(old: Entry, dice: list[int] | None, cards: list[str] | None, *, any_purpose: bool = False) -> Chance:
    if dice is None and cards is None:
        of_sides = [purpose for game in games() for purpose in game.sides_dice]
        return AsPosted(old.draws, any_purpose=any_purpose, of_sides=of_sides)
    return Live(faces_of(old.draws) if dice is None else dice, cards_of(old.draws) if cards is None else cards)


def with_its_dice(
    state: State, old: Entry, rules: int, dice: list[int] | None, cards: list[str] | None, *, any_purpose: bool = False
) -> Entry:
    """Or with those given. A choice that it can no longer make, as of a troop who has fallen, is left to the rules."""

    def decided(request: Request) -> Entry:
        return attempt(state, old, request, chance_for(old, dice, cards, any_purpose=any_purpose), rules)

    request = request_from(old.request)
    try:
        return decided(request)
    except Refusal:
        for looser in request.looser():
            with suppress(Refusal):
                return decided(looser)
        raise


def in_present_names(move: Entry, then: Sequence[Renaming], now: Sequence[Renaming]) -> Entry:
    """A move made after some renamings, respelled to be decided after others."""
    old, new = ([(each.group, each.before, each.after) for each in found] for found in (then, now))
    if old == new:
        return move
    shared = Counter(old) & Counter(new)
    steps = [*reversed_of(_apart_from(then, shared.copy())), *_apart_from(now, shared)]
    return with_subject(respelled(move, steps), swapping(steps))


def _apart_from(renamings: Sequence[Renaming], shared: Counter[tuple[str, str, str | None]]) -> Iterator[Renaming]:
    for each in renamings:
        shared[each.group, each.before, each.after] -= 1
        if shared[each.group, each.before, each.after] < 0:
            yield each
