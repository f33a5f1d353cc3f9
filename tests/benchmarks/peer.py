"""What a Python user would assemble instead: d20 to roll, and eventsourcing on SQLite, with a snapshot, to store."""

import sys
from uuid import NAMESPACE_URL, uuid5

import d20
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

TABLE = uuid5(NAMESPACE_URL, "/table")


class Table(Aggregate):
    def __init__(self):
        self.rolls = self.last = 0

    @staticmethod
    def create_id():
        return TABLE

    @event("Rolled")
    def record(self, expression, text, total):
        self.rolls += 1
        self.last = total


def application(path, *, snapshots=True):
    env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    return Application(env=env | {"IS_SNAPSHOTTING_ENABLED": "y" if snapshots else "n"})


def roll(app, table, expressions):
    """One transaction for them all."""
    for expression in expressions:
        result = d20.roll(expression)
        table.record(expression, str(result), result.total)
    app.save(table)
    return result


def main():
    """One stored roll, as a whole process."""
    app = application(sys.argv[1])
    print(roll(app, app.repository.get(TABLE), ["2d6+3"]))
