"""Refusing a move that was chosen before play moved on."""

from ledger.campaign import Campaign
from ledger.corrections.settling import Correction
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.engine.decide import rehearse
from ledger.engine.draft import Draft
from ledger.engine.event import events_of
from ledger.engine.game import Game
from ledger.engine.holds import Hold
from ledger.engine.registry import game_playing
from ledger.engine.request import Request
from ledger.log.state import take_back
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.renaming import Renamed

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
        is_stale = is_too_far or _has_moved_on(campaign, game, request, after, is_tap=is_tap)
    elif isinstance(request, Correction):  # it would differ from its preview
        is_stale = is_too_far or any(
            step.changes and not step.lasting for step in campaign.history().steps_back_to(after)
        )
    else:
        is_stale = isinstance(request, Undo | Redo | Rewind)  # they would take back what was never seen
    if is_stale:
        raise Refusal("stale_move", after=after, entry=last)


def _has_moved_on(campaign: Campaign, game: Game, request: Request, after: int, *, is_tap: bool) -> bool:
    now = Draft.viewing(campaign.state())
    then, changed, renamings = now.state.copy(), set[tuple[str, str]](), list[Renamed]()
    for unseen in campaign.history().written(max(after, 1) + 1, newest=True):
        take_back(then.records, unseen.changes)
        if renamed := events_of(unseen, Renamed):
            renamings += renamed
        elif not (is_tap and game.is_alongside(request, unseen)):
            changed.update((change.kind, change.name) for change in unseen.changes)
    # An old name still finds its bearer, unless another has taken it.
    taken = {fold(each.after) for each in renamings if fold(each.after) != fold(each.before)}
    if any(fold(each.before) in taken for each in renamings):
        return True
    if any(kind == shape.kind for kind, _ in changed for shape in game.stage):
        return True
    # The battle that they meant may have ended, and the same words may now fit another.
    battles = {rehearse(state, request, now.entry, None)[1].battle for state in (then, now.state)} - {None}
    held = {hold.battle for hold in now.all(Hold) if hold.entry > after}
    return not battles.isdisjoint(held | {name for _, name in changed})
