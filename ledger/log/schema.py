"""The tables of a campaign file."""

import sqlite3

lazy from sqlite_utils import Database

from ledger.version import FORMAT

APPLICATION_ID = int.from_bytes(b"LDGR")
# Copies of an entry's `filing`, for looking it up.
FILING = {"battle": str, "source": str, "reach": int, "about": int}

# A guard against slips in a SQL shell. It is the hash chain that stands against intent.
GUARDS = {
    f"CREATE TRIGGER never_{verb.lower()} BEFORE {verb} ON entries "
    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END".encode()
    for verb in ("UPDATE", "DELETE")
}


def create(connection: sqlite3.Connection) -> None:
    database = Database(connection, execute_plugins=False)
    columns = {"number": int, **FILING, "hash": str, "body": str, "secret": str}
    with database.atomic():
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT}")
        database.table("entries").create(columns, pk="number", not_null=["hash", "body"])
        for column in FILING:
            database.execute(f"CREATE INDEX by_{column} ON entries ({column}) WHERE {column} IS NOT NULL")
        for guard in sorted(GUARDS):
            database.execute(guard.decode())
