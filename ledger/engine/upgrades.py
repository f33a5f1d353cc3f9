"""Comparing what an earlier version stored with what this one would. The log and the state stay as written."""

from msgspec import convert, structs, to_builtins

from ledger.engine.registry import event_types, record_types
from ledger.log.entry import Changed, Entry, Fields
from ledger.log.state import Records, difference


def _row_of_kind(kind: str, row: Fields, records: Records) -> Fields:
    shape = record_types().get(kind)
    return row | shape.current_row(row, records) if shape else row


def record_difference(kind: str, name: str, old: Records, new: Records) -> Changed | None:
    was, now = old.get(kind, {}).get(name), new.get(kind, {}).get(name)
    if was and now and was != now:
        current = _row_of_kind(kind, was, old), _row_of_kind(kind, now, new)
        if was.keys() != now.keys() or current[0] == current[1]:  # a field may also be new within a field
            was, now = current
    return difference(kind, name, was, now)


def differences(old: Records, new: Records) -> list[Changed]:
    """The changes that lead from one state to another, either of which may hold old records."""
    changes = []
    for kind in sorted(old.keys() | new.keys()):
        before, after = old.get(kind, {}), new.get(kind, {})
        if before != after:
            names = sorted(name for name in before | after if before.get(name) is not after.get(name))
            changes += [record_difference(kind, name, old, new) for name in names]
    return [change for change in changes if change]


def current_entry(entry: Entry, records: Records) -> Entry:
    """The same outcome as this version would write it, to compare with one decided today."""
    return structs.replace(
        entry,
        events=[_current_event(event, records) for event in entry.events],
        changes=[_current_change(change, records) for change in entry.changes],
        revisions=[
            structs.replace(revision, entry=revision.entry and current_entry(revision.entry, records))
            for revision in entry.revisions
        ],
    )


def _current_event(event: Fields, records: Records) -> Fields:
    if "record" in event:  # it keeps the last form of a record that has left the state
        event = event | {"record": _row_of_kind(event["kind"], event["record"], records)}
    shape = event_types().get(event["type"])
    return event | to_builtins(convert(event, shape)) if shape else event


def _current_change(change: Changed, records: Records) -> Changed:
    kind, name, before, after = structs.astuple(change)
    if before is None or after is None:
        return Changed(kind, name, *(row and _row_of_kind(kind, row, records) for row in (before, after)))
    if (row := records.get(kind, {}).get(name)) is None:
        return change
    before, after = (_row_of_kind(kind, row | patch, records) for patch in (before, after))
    return difference(kind, name, before, after) or change
