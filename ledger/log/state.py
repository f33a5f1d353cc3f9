"""The projection: every record's fields as plain data, built from `Changed` events alone."""

from collections.abc import Iterable, MutableMapping

from msgspec import Struct, structs

from ledger.log.entry import Changed, Entry, Fields, Key, Step

Records = MutableMapping[str, dict[str, Fields]]


class State(Struct):
    """The campaign after `entry`. Only `records` can be rewound."""

    entry: int = 0
    hash: str = ""
    rules: int = 0
    serial: int = 0
    commitment: str = ""
    key: Key = Key(0, "")
    records: Records = {}

    def copy(self) -> State:
        # A record's fields are replaced, never edited, so copies can share them.
        return structs.replace(self, records={kind: named.copy() for kind, named in self.records.items()})

    def advance(self, entry: Entry | Step) -> None:
        self.entry = entry.number
        self.rules = entry.rules
        if entry.changes:
            evolve(self.records, entry.changes)
        if entry.serial:
            self.serial = entry.serial
        if key := entry.key:
            self.key = key
            if key.number == 0:
                self.commitment = key.value


def evolve(records: Records, changes: Iterable[Changed]) -> None:
    for change in changes:
        named = records.get(change.kind)
        if named is None:
            named = records[change.kind] = {}
        if change.after is None:
            named.pop(change.name, None)
            if not named:
                del records[change.kind]
        elif (old := named.get(change.name)) is None:
            named[change.name] = change.after
        else:
            named[change.name] = old | change.after


def take_back(records: Records, changes: list[Changed]) -> None:
    evolve(records, [change.inverse() for change in reversed(changes)])


def difference(kind: str, name: str, old: Fields | None, new: Fields | None) -> Changed | None:
    if old == new:
        return None
    if old is None or new is None:
        return Changed(kind, name, old, new)
    after = {field: value for field, value in new.items() if old.get(field) != value}
    return Changed(kind, name, {field: old.get(field) for field in after}, after)
