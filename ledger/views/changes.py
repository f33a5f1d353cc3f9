"""What an entry changed, field by field."""

from collections.abc import Iterator

from ledger.engine.record import Record
from ledger.engine.registry import record_types
from ledger.language.catalogues import lookup
from ledger.language.voice import Voice
from ledger.log.entry import Changed, Entry, Fields
from ledger.tabletop.sessions import Session

MAX_CHANGES = 30


def change_lines(
    voice: Voice, changes: list[Changed], limit: int | None = MAX_CHANGES, *, is_correction: bool = False
) -> list[str]:
    """In play, the story tells of records that come and go. After an undo, only this does."""
    lines = []
    for change in changes:
        shape = record_types().get(change.kind, Record)
        if change.before is not None and change.after is not None:
            if fields := list(_field_changes(voice, shape, change.before, change.after)):
                name = voice.word(Session.kind) if shape is Session else change.name
                lines.append(voice.say("changed", name=name, fields=fields))
        elif is_correction and shape.is_notable:
            key = "record_gone" if change.after is None else "record_back"
            key = f"{key}.{change.kind}" if lookup(f"{key}.{change.kind}") else key
            lines.append(voice.say(key, kind=change.kind, name=change.name))
    if limit and len(lines) > limit:
        lines[limit:] = [voice.say("and_more", count=len(lines) - limit)]
    return lines


def changes_by(voice: Voice, entry: Entry, limit: int | None = MAX_CHANGES) -> list[str]:
    """A merge's moves tell of what comes and goes, as moves in play do."""
    return change_lines(voice, entry.changes, limit, is_correction=entry.is_correction and entry.kind != "merge")


def _field_changes(voice: Voice, shape: type[Record], before: Fields, after: Fields) -> Iterator[str]:
    for field in shape.shown():
        if field in after and (old := before.get(field)) != (new := after[field]):
            if isinstance(old, dict) and isinstance(new, dict):
                yield from _key_changes(voice, shape, field, old, new)
            elif isinstance(old, bool) and isinstance(new, bool):
                yield voice.say("flag_set" if new else "flag_cleared", field=field)
            elif (was := shape.describe(voice, field, old)) != (now := shape.describe(voice, field, new)):
                yield f"{voice.word(field)} {was} → {now}"


def _key_changes(voice: Voice, shape: type[Record], field: str, old: Fields, new: Fields) -> Iterator[str]:
    label = "" if field in shape.tallies else f"{voice.word(field)} "
    for key, value in (old | new).items():
        absent = "none" if isinstance(value, str) else 0
        if (before := old.get(key, absent)) != (after := new.get(key, absent)):
            yield f"{label}{shape.term(voice, field, key, value)} {voice.word(before)} → {voice.word(after)}"
