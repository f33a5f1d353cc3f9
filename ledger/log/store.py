"""One campaign's SQLite file: the only code that reads or appends its rows."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ledger.log import schema
from ledger.log.entry import Entry
from ledger.refusal import Refusal
from ledger.version import FORMAT

LOCK_WAIT_SECONDS = 15
PAGE = 1000

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_error",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_CANTOPEN: "cannot_open",
    sqlite3.SQLITE_NOTADB: "not_a_campaign",
}


class Store:
    def __init__(self, path: Path, *, new: bool = False) -> None:
        """Open a campaign, or with `new` lay one out in an existing empty file."""
        self.path = path
        # mode=rw never creates a mistyped file, yet can roll back after a crash, which mode=ro cannot.
        # The authority is left empty, since SQLite refuses the host of a Windows network path there.
        address = path.absolute().as_uri().removeprefix("file://")
        uri = f"file://{'' if address.startswith('/') else '//'}{address}?mode=rw"
        try:
            self.connection = sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        try:
            # People copy and sync these files, so the rollback journal stays: a WAL's rows would be left behind.
            self.connection.execute("PRAGMA synchronous = EXTRA")
            self.connection.execute("PRAGMA fullfsync = ON")
            self.connection.execute("PRAGMA trusted_schema = OFF")
            if new:
                schema.create(self.connection)
            self.connection.text_factory = bytes
            self.is_guarded = self._check_layout()
        except (sqlite3.Error, UnicodeError, Refusal) as error:
            self.close()
            raise error if isinstance(error, Refusal) else self._trouble(error) from None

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
        self.connection.close()

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except (sqlite3.Error, UnicodeError) as error:
            raise self._trouble(error) from None

    def value(self, sql: str, values: Sequence[Any] = ()) -> Any:
        rows = self.query(sql, values)
        return rows[0][0] if rows else None

    def last_number(self) -> int:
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
        # A deferred transaction would fail, not wait, when another writer got in after its first read.
        self.query("BEGIN IMMEDIATE")

    def append(self, entry: Entry, digest: bytes, body: bytes, secret: bytes | None) -> None:
        written = self.connection.total_changes
        self.query(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT))",
            (entry.number, *entry.filing, digest, body, secret),
        )
        if self.connection.total_changes != written + 1:
            raise Refusal("foreign_trigger", path=str(self.path))

    def commit(self) -> None:
        self.query("COMMIT")

    def rollback(self) -> None:
        if self.connection.in_transaction:
            self.query("ROLLBACK")

    def copy_to(self, path: Path) -> None:
        """A consistent copy, even while others write."""
        target = sqlite3.connect(path)
        try:
            self.connection.backup(target)
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        finally:
            target.close()
