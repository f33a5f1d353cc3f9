"""All that the campaign waits for."""

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.holds import Hold, held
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
    return [*(wait for game in games() for wait in game.waits(draft)), *map(WaitsDice.of, held(draft)), *disputes]


def waiting_after(draft: Draft, entry: Entry) -> list[Pending]:
    """The waits that concern what `entry` just changed."""
    touched = {change.name for change in entry.changes if change.kind == Hold.kind}
    waits: list[Pending] = [WaitsDice.of(hold) for hold in held(draft) if hold.name in touched]
    return [*waits, *(wait for game in games() for wait in game.waits_after(draft, entry))][:MAX_HINTS]
