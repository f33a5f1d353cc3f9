"""All that the campaign waits for."""

from collections.abc import Sequence

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.holds import Hold
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.registry import games
from ledger.log.entry import Entry, Label
from ledger.tabletop.players import absences

MAX_HINTS = 3


class WaitsVerdict(Pending):
    entry: Label
    text: str


def waiting(draft: Draft) -> list[Pending]:
    waits = [wait for game in games() for wait in game.waits(draft)]
    return [_with_absences(draft, wait) for wait in (*waits, *_untold(draft.all(Hold), waits), *verdicts(draft))]


def verdicts(draft: Draft) -> list[Pending]:
    return [
        WaitsVerdict(each.disputed, each.complaint, command=f'dispute resolve {each.name} "…"', since=each.since)
        for each in draft.all(Dispute)
    ]


def waiting_on(draft: Draft, waits: list[Pending], characters: Sequence[str]) -> list[Pending]:
    return [wait for wait in waits if any(game.concerns(draft, wait, who) for game in games() for who in characters)]


def _with_absences(draft: Draft, wait: Pending) -> Pending:
    wait.absent = [] if wait.is_open_call else absences(draft, wait.who)
    return wait


def waiting_after(draft: Draft, entry: Entry) -> list[Pending]:
    """The waits that concern what `entry` just changed."""
    touched = {change.name for change in entry.changes if change.kind == Hold.kind}
    waits = [wait for game in games() for wait in game.waits_after(draft, entry)]
    untold = _untold([hold for hold in draft.all(Hold) if hold.name in touched], waits)
    return [_with_absences(draft, wait) for wait in (*untold, *waits)[:MAX_HINTS]]


def _untold(holds: list[Hold], waits: list[Pending]) -> list[Pending]:
    """A game may tell of its battles' held dice itself."""
    told = {wait.entry for wait in waits if isinstance(wait, WaitsDice)}
    return [WaitsDice.of(hold) for hold in holds if hold.entry not in told]
