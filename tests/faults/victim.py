"""Run ledger, and die without any clean-up at the Nth step that touches a file: victim.py N WORDS..."""

import os
import sqlite3
import sys

from commands.main import run
from ledger.log import store

steps_left = int(sys.argv[1])


def step(*_):
    global steps_left
    steps_left -= 1
    if steps_left < 0:
        sys.stdout.flush()
        os._exit(99)


def around(function):
    def wrapped(*arguments, **options):
        step()
        result = function(*arguments, **options)
        step()
        return result

    return wrapped


def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that pages reach the file before the commit
    connection.set_trace_callback(lambda sql: sql.startswith(("BEGIN", "INSERT", "DELETE", "COMMIT")) and step())
    return connection


sqlite3.connect, store.SPILL_PAGES = connect, 1
for name in {"fsync", "fdatasync", "link", "replace"} & set(dir(os)):
    setattr(os, name, around(getattr(os, name)))
code = run(sys.argv[2:])
step()
sys.exit(code)
