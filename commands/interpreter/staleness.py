"""Refusing a move that was chosen before play moved on."""

from ledger.campaign import Campaign
from ledger.corrections.settling import Correction
from ledger.corrections.undo import Redo, Redone, Rewind, Undo, Undone
from ledger.engine.decide import rehearse
from ledger.engine.draft import Draft
from ledger.engine.event import events_of, tag_of
from ledger.engine.game import Game
from ledger.engine.holds import Hold
from ledger.engine.registry import game_playing
from ledger.engine.renamings import Renaming, renamings_in
from ledger.engine.request import Request
from ledger.log.entry import Entry
from ledger.log.state import State, take_back
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.renaming import ChangeName, Renamed

# One who is further behind than this is told to look again, with no search for what they missed.
MAX_UNSEEN = 10_000


def require_current(campaign: Campaign, request: Request, after: int, *, is_tap: bool) -> None:
    """`after` is the last entry that the sender saw. Rolls, talk, renamings and other battles since then do not matter.

    Nor, for a tap on a page, does another player's move of the same moment.
    """
    last = campaign.state().entry
    if after == last:
        return
    is_too_far = not 0 < last - after <= MAX_UNSEEN
    if game := game_playing(request):
        unseen = [] if is_too_far else _overtaking(campaign, game, request, after, is_tap=is_tap)
    elif isinstance(request, Correction):  # it would differ from its preview
        steps = () if is_too_far else campaign.history().steps_back_to(after)
        unseen = [step.number for step in steps if step.changes and not step.lasting]
    elif isinstance(request, Undo | Redo | Rewind):  # they would take back what was never seen
        unseen = [last]
    else:
        return
    if is_too_far or unseen:
        raise Refusal("stale_move", after=after, entry=last, unseen=sorted(unseen))


def _overtaking(campaign: Campaign, game: Game, request: Request, after: int, *, is_tap: bool) -> list[int]:
    """The entries that moved its play on. A name that has passed to another is refused here, in words of its own."""
    now = Draft.viewing(campaign.state())
    then, moves, renames = now.state.copy(), list[Entry](), list[int]()
    for entry in campaign.history().written(max(after, 1) + 1, newest=True):
        take_back(then.records, entry.changes)
        if _only_renames(entry, after):
            renames.insert(0, entry.number)
        elif entry.changes and not (is_tap and game.is_alongside(request, entry)):
            moves.append(entry)
    if renames and (name := _passed_name(then, now.state)):
        raise Refusal("stale_move", how="name_passed", name=name, after=after, entry=now.state.entry, unseen=renames)
    # The battle that they meant may have ended, and the same words may now fit another.
    battles = {rehearse(state, request, now.entry, None)[1].battle for state in (then, now.state)} - {None}
    stage = {shape.kind for shape in game.stage}
    held = {hold.entry for hold in now.all(Hold) if hold.entry > after and hold.battle in battles}
    played = (entry for entry in moves if any(each.kind in stage or each.name in battles for each in entry.changes))
    return [*held.union(entry.number for entry in played)]


def _only_renames(entry: Entry, after: int) -> bool:
    """A rename, or a return across one. Anything else that a rewind takes back was unseen too, and counts by itself."""
    if entry.back_to is not None and entry.kind == tag_of(Rewind):
        return entry.back_to >= after and any(change.kind == Renaming.kind for change in entry.changes)
    is_return = any(each.command == tag_of(ChangeName) for each in events_of(entry, Undone, Redone))
    return is_return or bool(events_of(entry, Renamed))


def _passed_name(then: State, now: State) -> str | None:
    """An old name still finds its bearer, unless another has taken it."""
    earlier, later = renamings_in(then), renamings_in(now)
    were, are = _bearers(earlier, later), _bearers(later, earlier)
    for renaming in [each for each in (*earlier, *later) if (each in earlier) != (each in later)]:
        for name in filter(None, (renaming.before, renaming.after)):
            key = renaming.group, fold(name)
            if key in were and key in are and were[key] != are[key]:
                return name
    return None


def _bearers(renamings: list[Renaming], others: list[Renaming]) -> dict[tuple[str, str], str]:
    """Whom each name finds after `renamings`, by the name that they began with. `others` show more who had one."""
    bearers: dict[tuple[str, str], str] = {}
    for each in renamings:
        first = bearers.setdefault((each.group, fold(each.before)), fold(each.before))
        bearers[each.group, fold(each.after or each.before)] = first
    began_with = _bearers(others, []).items() if others else ()
    return {(group, first): first for (group, _), first in began_with} | bearers
