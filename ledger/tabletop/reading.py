"""Choosing how the log is read. A campaign in which nothing was renamed loads no game for it."""

from ledger.engine.renamings import Renaming, renamings_in
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.state import State
from ledger.log.store import Store
lazy from ledger.tabletop.retelling import Retold


def retold(store: Store, state: State) -> History:
    renamings = renamings_in(state)
    if not any(each.after for each in renamings):
        return History(store, state.entry)
    return Retold(store, state.entry, renamings)


def renames(entry: Entry) -> bool:
    """Whether earlier entries are told otherwise once it is written."""
    return any(change.kind == Renaming.kind for change in entry.changes)
