"""All that the campaign waits for."""

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.holds import Hold
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.registry import games
from ledger.log.entry import Entry

MAX_HINTS = 3


class WaitsVerdict(Pending):
    entry: int
    text: str


def waiting(draft: Draft) -> list[Pending]:
    disputes = [
        WaitsVerdict(each.disputed, each.complaint, command=f'dispute resolve {each.name} "…"', since=each.since)
        for each in draft.all(Dispute)
    ]
    waits = [wait for game in games() for wait in game.waits(draft)]
    return [*waits, *_untold(draft.all(Hold), waits), *disputes]


def waiting_after(draft: Draft, entry: Entry) -> list[Pending]:
    """The waits that concern what `entry` just changed."""
    touched = {change.name for change in entry.changes if change.kind == Hold.kind}
    waits = [wait for game in games() for wait in game.waits_after(draft, entry)]
    return [*_untold([hold for hold in draft.all(Hold) if hold.name in touched], waits), *waits][:MAX_HINTS]


def _untold(holds: list[Hold], waits: list[Pending]) -> list[Pending]:
    """A game may tell of its battles' held dice itself."""
    told = {wait.entry for wait in waits if isinstance(wait, WaitsDice)}
    return [WaitsDice.of(hold) for hold in holds if hold.entry not in told]
