"""One campaign's webhook and its unsent messages, in a private file on this machine.

A message goes in by the same commit that moves the mark past it, so a crash neither loses nor repeats it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import msgspec
from msgspec import Struct

from ledger.files import PRIVATE, file_trouble
from ledger.log.state import State
from ledger.news.marks import Marks, own_file
from ledger.news.results import mention
from ledger.refusal import Refusal
from ledger.webhook.discord import Address, Trouble

_LOCK_WAIT_SECONDS = 15
_SET_UP = (
    "PRAGMA secure_delete = ON",  # an address that is cleared leaves no trace
    "CREATE TABLE IF NOT EXISTS channel (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS messages (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL)",
)


class Channel(Struct):
    address: Address | None = None
    # Each player's Discord id.
    users: dict[str, str] = {}
    bulletins: Marks = []
    results: Marks = []
    # Still true after a table was killed, so that the next one sends what it had not got to.
    is_served: bool = False
    trouble: Trouble | None = None
    # The time before which Discord has asked not to be called.
    paused_until: float = 0

    def pinged_by(self, text: str) -> list[str]:
        """People's own words cannot hold a mention, since `Markup` breaks every @."""
        return sorted({user for user in self.users.values() if mention(user) in text})


class Outbox:
    """It belongs to one thread. Its file is made only once there is something to keep."""

    def __init__(self, state: State) -> None:
        self.path = own_file(state, "webhooks")
        self._connection: sqlite3.Connection | None = None
        self._lock: sqlite3.Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for connection in filter(None, (self._connection, self._lock)):
            connection.close()
        self._connection = self._lock = None

    def channel(self) -> Channel:
        rows = self._read("SELECT body FROM channel")
        try:
            return msgspec.json.decode(rows[0][0], type=Channel) if rows else Channel()
        except ValueError, TypeError:
            raise Refusal("damaged_webhook", path=str(self.path)) from None

    @contextmanager
    def editing(self) -> Iterator[Channel]:
        """The channel's changes, and any to the messages, are stored together as the block ends."""
        self._run("BEGIN IMMEDIATE")
        try:
            channel = self.channel()
            yield channel
            self._run("REPLACE INTO channel VALUES (1, ?)", msgspec.json.encode(channel))
            self._run("COMMIT")
        finally:
            if self._connection and self._connection.in_transaction:
                self._run("ROLLBACK")

    def add(self, texts: list[str]) -> None:
        for text in texts:
            self._run("INSERT INTO messages (text) VALUES (?)", text)

    def first(self) -> tuple[int, str] | None:
        return next(iter(self._read("SELECT id, text FROM messages ORDER BY id LIMIT 1")), None)

    def remove(self, number: int) -> None:
        self._run("DELETE FROM messages WHERE id = ?", number)

    def empty(self) -> None:
        self._run("DELETE FROM messages")

    def count(self) -> int:
        return sum(count for (count,) in self._read("SELECT count(*) FROM messages"))

    def become_sender(self) -> bool:
        """Only one may send, until it is closed or its process ends. SQLite's lock does that on every system."""
        if self._lock is None:
            with self._reporting():
                lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0, isolation_level=None)
                try:
                    lock.execute("BEGIN IMMEDIATE")
                except sqlite3.Error as error:
                    lock.close()
                    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                        return False
                    raise
            self._lock = lock
        return True

    def _read(self, sql: str) -> list[Any]:
        with self._reporting():
            return self._run(sql) if self._connection or self.path.exists() else []

    def _run(self, sql: str, *values: object) -> list[Any]:
        with self._reporting():
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if not self.path.exists():  # to open and close it would drop another thread's lock
                    self.path.touch(PRIVATE)
                self._connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
                for statement in _SET_UP:
                    self._connection.execute(statement)
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise file_trouble(self.path, error) from None
        except sqlite3.Error as error:
            self.close()
            if isinstance(error, sqlite3.OperationalError):
                raise Refusal("file_error", path=str(self.path), reason=str(error)) from None
            raise Refusal("damaged_webhook", path=str(self.path)) from None
