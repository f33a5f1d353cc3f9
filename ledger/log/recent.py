"""This machine's own copy of the entries that it last wrote to a file, which shows when a sync has dropped some.

It goes by the file's path, since two copies of one campaign may rightly differ. Entries are put here only once they
are committed, so a crash can leave one out, but never raise a false alarm.
"""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ledger.files import PRIVATE, data_folder
from ledger.log.entry import link
from ledger.log.store import Store

KEPT = 1000

_COLUMNS = "hash BLOB NOT NULL, body BLOB NOT NULL, secret BLOB"
_TABLES = (
    f"CREATE TABLE IF NOT EXISTS written (number INTEGER PRIMARY KEY, {_COLUMNS})",
    f"CREATE TABLE IF NOT EXISTS given_up (number INTEGER NOT NULL, {_COLUMNS})",
)


class Row(NamedTuple):
    number: int
    hash: bytes
    body: bytes
    secret: bytes | None


class Recent:
    def __init__(self, campaign: Path) -> None:
        name = sha256(os.fsencode(os.path.normcase(os.path.realpath(campaign)))).hexdigest()[:32]
        self.path = data_folder() / "recent" / name
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def missing(self, store: Store) -> list[Row]:
        """What was written here and is not in `store`, oldest first."""
        newest = self._read("SELECT number, hash FROM written ORDER BY number DESC LIMIT 1")
        if not newest or store.hash_of(newest[0][0]) == newest[0][1]:  # its hash vouches for all before it
            return []
        rows = map(Row._make, self._read("SELECT * FROM written ORDER BY number"))
        return [row for row in rows if store.hash_of(row.number) != row.hash]

    def last_given_up(self) -> list[Row]:
        """The latest run of those that were gone without, oldest first."""
        run: list[Row] = []
        for row in map(Row._make, self._read(f"SELECT * FROM given_up ORDER BY rowid DESC LIMIT {KEPT}")):
            if run and link(row.hash, run[-1].body) != run[-1].hash:
                break
            run.append(row)
        return run[::-1]

    def add(self, rows: Sequence[Row], given_up: Sequence[Row] = ()) -> bool:
        """Returns whether it could. Entries that were `given_up` are kept for good, and no longer looked for."""
        for _ in range(2):  # after a failure the file is opened afresh, in case it was removed or damaged
            try:
                with self._open() as connection:
                    if given_up:
                        connection.executemany("INSERT INTO given_up VALUES (?, ?, ?, ?)", given_up)
                        connection.executemany("DELETE FROM written WHERE number = ?", [row[:1] for row in given_up])
                    if rows:
                        connection.executemany("INSERT OR REPLACE INTO written VALUES (?, ?, ?, ?)", rows)
                        connection.execute("DELETE FROM written WHERE number <= ?", (rows[-1].number - KEPT,))
                return True
            except (sqlite3.Error, OSError) as error:
                self._recover(error)
        return False

    def give_up_missing(self, store: Store) -> None:
        if missing := self.missing(store):
            self.add([], missing)

    def _read(self, sql: str) -> list[Any]:
        try:
            return self._open().execute(sql).fetchall() if self._connection or self.path.exists() else []
        except (sqlite3.Error, OSError) as error:
            self._recover(error)
            return []

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(PRIVATE)
            self._connection = sqlite3.connect(self.path)
            # The campaign is what must survive a power cut. This need only survive a killed process.
            for statement in ("PRAGMA synchronous = OFF", "PRAGMA journal_mode = TRUNCATE", *_TABLES):
                self._connection.execute(statement)
        return self._connection

    def _recover(self, error: Exception) -> None:
        self.close()
        if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            with suppress(OSError):
                self.path.unlink()
