"""Finding the entry that an order already made. The log itself is the memory, so it outlasts a killed server."""

from ledger.campaign import Campaign, Result
from ledger.log.entry import Entry
from ledger.log.history import History

REMEMBERED_ENTRIES = 10_000


class Tickets:
    def __init__(self) -> None:
        self._entries: dict[str, int] = {}
        self._read_to, self._hash = 0, b""

    def result_of(self, ticket: str, campaign: Campaign) -> Result | None:
        number = self._entries.get(ticket)
        if number is None or number > (history := campaign.history()).last:
            return None
        entry = history.entry(number)
        return Result(entry, history.secret(entry)) if entry.ticket == ticket else None  # the file may be another copy

    def note(self, entry: Entry) -> None:
        if entry.ticket:
            self._entries[entry.ticket] = entry.number
        if len(self._entries) > REMEMBERED_ENTRIES:
            del self._entries[next(iter(self._entries))]

    def catch_up(self, history: History) -> None:
        """With those of an earlier server, or of another one."""
        read_to = self._read_to if history.store.hash_of(self._read_to) == self._hash else 0
        for entry in history.written(max(read_to, history.last - REMEMBERED_ENTRIES) + 1, holding=["ticket"]):
            self.note(entry)
        self._read_to, self._hash = history.last, history.store.hash_of(history.last) or b""
