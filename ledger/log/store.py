"""One campaign's SQLite file: the only code that reads or appends its rows."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import quote

from ledger.log import schema
from ledger.log.entry import Entry
from ledger.refusal import Refusal
from ledger.version import FORMAT

LOCK_WAIT_SECONDS = 15
# SQLite cannot be interrupted while it waits, so it waits in steps.
_WAIT_STEP_SECONDS = 0.2
PAGE = 1000
# Until a write has changed this many of SQLite's 4 kB pages, it leaves the file untouched. SQLite also reads the
# number's low byte as on or off, so it must be no multiple of 256.
SPILL_PAGES = 4000

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_error",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_CANTOPEN: "cannot_open",
    sqlite3.SQLITE_NOTADB: "not_a_campaign",
}


def _read_write_uri(path: Path) -> str:
    # mode=rw never creates a mistyped file, yet can roll back after a crash, which mode=ro cannot.
    # The authority is left empty, since SQLite refuses the host of a Windows network path there.
    # Not `as_uri`: its imports add a fifth to a roll.
    address = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    return f"file://{'' if address.startswith('/') else '/'}{address}?mode=rw"


class Store:
    def __init__(self, path: Path, *, new: bool = False) -> None:
        """Open a campaign, or with `new` lay one out in an existing empty file."""
        self.path, self.location = path, path.absolute()
        self._is_closed = False
        self._inserted = 0
        # The file as this connection knows it, or None if there is no connection.
        self._seen: tuple[int, int, int] | None
        self._connect(new=new)

    def _connect(self, *, new: bool = False) -> None:
        self._seen, seen = None, self._stamp()
        try:
            uri = _read_write_uri(self.location)
            self.connection = sqlite3.connect(uri, uri=True, timeout=_WAIT_STEP_SECONDS, isolation_level=None)
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        try:
            # People copy and sync these files, so the rollback journal stays: a WAL's rows would be left behind.
            self.query("PRAGMA synchronous = EXTRA")
            self.query("PRAGMA fullfsync = ON")
            self.query("PRAGMA trusted_schema = OFF")
            self.query(f"PRAGMA cache_spill = {SPILL_PAGES}")
            if new:
                schema.create(self.connection)
            self.connection.text_factory = bytes
            self.is_guarded = self._check_layout()
        except (sqlite3.Error, Refusal) as error:
            self.connection.close()
            raise error if isinstance(error, Refusal) else self._trouble(error) from None
        self._seen = seen

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            found = os.stat(self.location)
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    def _follow_file(self) -> None:
        """SQLite stays with a file that was renamed over, and trusts its cache of one that was copied over."""
        if self._is_closed or (self._seen and self.connection.in_transaction):
            return
        if self._seen and self._seen == self._stamp():
            self.query("PRAGMA shrink_memory")  # a copy made within the clock's tick leaves the stamp as it was
        else:
            self._seen = None  # first, in case of Ctrl-C
            self.connection.close()
            self._connect()

    def _check_layout(self) -> bool:
        if self.value("PRAGMA application_id") != schema.APPLICATION_ID:
            raise Refusal("not_a_campaign", path=str(self.path))
        if (version := self.value("PRAGMA user_version")) != FORMAT:
            raise Refusal("newer_file" if version > FORMAT else "not_a_campaign", path=str(self.path))
        found = {sql for (sql,) in self.query("SELECT sql FROM sqlite_master WHERE type IN ('trigger', 'view')")}
        if found - schema.GUARDS:
            raise Refusal("foreign_trigger", path=str(self.path))
        return found == schema.GUARDS

    def _trouble(self, error: Exception) -> Refusal:
        code = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged_file")
        return Refusal(code, path=str(self.path), reason=str(error))

    def close(self) -> None:
        self._is_closed = True
        self.connection.close()

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        deadline = None
        while True:
            try:
                return self.connection.execute(sql, values).fetchall()
            except (sqlite3.Error, UnicodeError) as error:
                trouble, deadline = self._trouble(error), deadline or monotonic() + LOCK_WAIT_SECONDS
                if trouble.code != "locked" or monotonic() + _WAIT_STEP_SECONDS > deadline:
                    raise trouble from None

    def insert(self, sql: str, values: Sequence[Any], size: int) -> None:
        self._inserted += size
        self.query(sql, values)

    def value(self, sql: str, values: Sequence[Any] = ()) -> Any:
        rows = self.query(sql, values)
        return rows[0][0] if rows else None

    def hash_of(self, number: int) -> bytes | None:
        digest: bytes | None = self.value("SELECT hash FROM entries WHERE number = ?", (number,))
        return digest

    def last_number(self) -> int:
        """Every reading begins here, with whichever file now has the name."""
        self._follow_file()
        return int(self.value("SELECT max(number) FROM entries") or 0)

    def rows(
        self, columns: str, first: int, last: int, where: str = "1", values: Sequence[Any] = (), *, newest: bool = False
    ) -> Iterator[Any]:
        """Rows of the number and `columns`, read a page at a time so that a long read never holds up a writer."""
        sql = f"SELECT number, {columns} FROM entries WHERE number BETWEEN ? AND ? AND ({where}) ORDER BY number"
        size = 32 if newest else PAGE  # whoever reads from the end usually stops early
        while True:
            page = self.query(f"{sql} {'DESC' if newest else ''} LIMIT {size}", (first, last, *values))
            yield from page
            if len(page) < size:
                return
            first, last = (first, page[-1][0] - 1) if newest else (page[-1][0] + 1, last)
            size = min(size * 4, PAGE)

    def begin(self) -> None:
        while True:
            self._follow_file()
            # A deferred transaction would fail, not wait, when another writer got in after its first read.
            self.query("BEGIN IMMEDIATE")
            stamp = self._stamp()
            if stamp and self._seen and stamp[0] == self._seen[0]:
                break
            self.rollback()  # it was renamed over during the wait for the lock
        self._seen, self._inserted = stamp, 0

    def append(self, entry: Entry, digest: bytes, body: bytes, secret: bytes | None) -> None:
        written = self.connection.total_changes
        self.insert(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT))",
            (entry.number, *entry.filing, digest, body, secret),
            len(body) + len(secret or b""),
        )
        if self.connection.total_changes != written + 1:
            raise Refusal("foreign_trigger", path=str(self.path))

    def commit(self) -> None:
        """Refuses if the file was replaced meanwhile. After a large write, only a new file can be told from it."""
        is_untouched = self._inserted * 4 + 1_000_000 < SPILL_PAGES * 4096
        compared, stamp = 3 if is_untouched else 1, self._stamp()
        if not (stamp and self._seen) or stamp[:compared] != self._seen[:compared]:
            raise Refusal("replaced_meanwhile", path=str(self.path))
        self.query("COMMIT")
        written = self._stamp()
        self._seen = written if written and written[0] == stamp[0] else self._seen

    def rollback(self) -> None:
        if self._seen and self.connection.in_transaction:
            self.query("ROLLBACK")

    def copy_to(self, path: Path) -> None:
        """A consistent copy, even while others write."""
        self._follow_file()
        deadline = monotonic() + LOCK_WAIT_SECONDS

        def limit_the_wait(status: int, *_: int) -> None:
            if _TROUBLES.get(status) == "locked" and monotonic() > deadline:
                raise Refusal("locked", path=str(self.path))

        target = sqlite3.connect(path)
        try:
            self.connection.backup(target, progress=limit_the_wait)
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        finally:
            target.close()
