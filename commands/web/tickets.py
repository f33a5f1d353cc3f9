"""Finding the entry that an order already made. The log itself is the memory, so it outlasts a killed server."""

from ledger.campaign import Result
from ledger.log.history import History

REMEMBERED_ENTRIES = 10_000


class Tickets:
    def __init__(self) -> None:
        self._entries: dict[str, int] = {}
        self._read_to, self._hash = 0, b""

    def result_of(self, ticket: str, history: History) -> Result | None:
        self._catch_up(history)
        if ticket not in self._entries:
            return None
        entry = history.entry(self._entries[ticket])
        return Result(entry, history.secret(entry))

    def _catch_up(self, history: History) -> None:
        if history.store.hash_of(self._read_to) != self._hash:  # another copy of the file has been put in place
            self._entries, self._read_to = {}, 0
        first = max(self._read_to, history.last - REMEMBERED_ENTRIES) + 1
        for entry in history.written(first, holding=["ticket"]):
            if entry.ticket:
                self._entries[entry.ticket] = entry.number
        while len(self._entries) > REMEMBERED_ENTRIES:
            del self._entries[next(iter(self._entries))]
        self._read_to, self._hash = history.last, history.store.hash_of(history.last) or b""
