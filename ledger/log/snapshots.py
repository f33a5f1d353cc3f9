"""Loading the state: the nearest sound snapshot, then the entries since. A snapshot is only ever a shortcut."""

from collections import UserDict
from contextlib import suppress
from typing import Any
from zlib import crc32

import msgspec

from ledger.log.entry import Fields, Step, decode, encode, link
from ledger.log.state import State
from ledger.log.store import Store
from ledger.refusal import Refusal
from ledger.version import RULES

# A new snapshot is due after this many entries or bytes, which bounds what a command has to replay.
EVERY_ENTRIES = 64
EVERY_BYTES = 200_000
# Older ones are thinned to one in this many entries, which bounds `status --at`.
KEEP_EVERY = 1024

_COLUMNS = "entry INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, body BLOB NOT NULL"


class _Snapshot(State):
    records: dict[str, msgspec.Raw] = {}  # type: ignore[assignment]


class _RecordsOnDemand(UserDict[str, Any]):
    """Each kind is decoded when it is first read, so a roll pays nothing for a large roster."""

    def __getitem__(self, kind: str) -> dict[str, Fields]:
        named: dict[str, Fields] | msgspec.Raw = self.data[kind]
        if isinstance(named, msgspec.Raw):
            try:
                named = self.data[kind] = msgspec.json.decode(named, type=dict[str, Fields])
            except ValueError:  # past its checksum, so it was made that way
                raise Refusal("forged_snapshot") from None
        return named

    def get(self, kind: str, default: Any = None) -> Any:
        return self[kind] if kind in self.data else default


def _decoded(body: bytes) -> State:
    stored = msgspec.json.decode(body, type=_Snapshot)
    state = State(*msgspec.structs.astuple(stored))
    state.records = _RecordsOnDemand(stored.records)
    return state


def numbers(store: Store, last: int) -> list[int]:
    """The entries up to `last` that may have a snapshot, newest first."""
    return [number for (number,) in _query(store, "SELECT entry FROM snapshots WHERE entry <= ? ORDER BY 1 DESC", last)]


def _query(store: Store, sql: str, number: int) -> list[Any]:
    try:
        return store.query(sql, (number,))
    except Refusal as refusal:
        if refusal.code != "damaged_file":
            raise
        return []  # no such table, or an unreadable one


def belongs(store: Store, state: State) -> bool:
    return store.hash_of(state.entry) == state.hash.encode()


def nearest(store: Store, last: int) -> State:
    """The newest snapshot up to entry `last` that is readable and belongs to this log."""
    sql = "SELECT entry, checksum, body FROM snapshots WHERE entry <= ? ORDER BY entry DESC LIMIT 1"
    while (rows := _query(store, sql, last)) and isinstance(rows[0][0], int):
        number, checksum, body = rows[0]
        last = number - 1
        with suppress(ValueError, TypeError):
            state = _decoded(body) if crc32(body) == checksum else State()
            if state.entry == number and belongs(store, state):
                return state
    return State()


def catch_up(store: Store, state: State, last: int) -> int:
    """Bring `state` up to entry `last`, checking the chain on the way. Returns the bytes replayed."""
    previous, size = state.hash.encode(), 0
    for number, digest, body in store.rows("hash, body", state.entry + 1, last) if state.entry < last else ():
        step = decode(body, number, Step)
        previous = link(previous, body)
        if previous != digest or step.number != number:
            raise Refusal("damaged_entry", entry=state.entry + 1)
        state.advance(step)
        size += len(body)
    state.hash = previous.decode()
    if state.entry != last:
        raise Refusal("damaged_entry", entry=state.entry + 1)
    if state.rules > RULES:
        raise Refusal("newer_file", path=str(store.path))
    return size


def replayed(store: Store, last: int) -> State:
    """From the log alone, with its whole chain checked."""
    state = State()
    catch_up(store, state, last)
    return state


def load(store: Store, last: int) -> State:
    state = nearest(store, last)
    catch_up(store, state, last)
    return state


def save(store: Store, state: State) -> None:
    """Within a write. Keeps the newest snapshot of each stretch of the log."""
    body = encode(state.copy())
    layout = f"CREATE TABLE snapshots ({_COLUMNS})"
    if store.value("SELECT sql FROM sqlite_master WHERE name = 'snapshots'") != layout.encode():
        discard(store)
        store.query(layout)
    store.query("DELETE FROM snapshots WHERE entry > ?", ((state.entry - 1) // KEEP_EVERY * KEEP_EVERY,))
    store.insert("INSERT INTO snapshots VALUES (?, ?, ?)", (state.entry, crc32(body), body), len(body))


def discard(store: Store) -> None:
    store.query("DROP TABLE IF EXISTS snapshots")
