"""The entries that made a value what it is."""

from typing import Any

from msgspec import Struct, structs

from ledger.engine.draft import Draft
from ledger.games.adventure.sheets import Enemy
from ledger.games.war.sheets import Territory
from ledger.language.entries import SHOWN_FIELDS
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.log.history import History
from ledger.names import canonical, fold, lookup, match
from ledger.refusal import Refusal
from ledger.tabletop.adjust import subject


class Cause(Struct):
    # Without its draws, events and changes, of which a long history would hold a great many.
    entry: Entry
    field: str
    before: Any
    after: Any


def why(history: History, draft: Draft, typed: str, field: str | None = None) -> tuple[str, list[Cause]]:
    """The exact name, and each change that still counts, oldest first. `field` may be `items.Salve`."""
    asked, _, part = (field or "").partition(".")
    try:
        sheets = subject(draft, typed, [fold(asked)])
    except Refusal:
        holders = [each for each in draft.all(Territory) if lookup(typed, each.outpost_names)]
        if len(holders) != 1:
            raise
        sheets, asked, part = [holders[0]], "outposts", typed
    name, kinds = sheets[0].name, [sheet.kind for sheet in sheets]
    fields = [each for kind in kinds for each in SHOWN_FIELDS[kind]]
    if asked:
        spellings = {spelling: each for each in fields for spelling in (Voice("ja").word(each), each)}
        fields = [canonical(asked, spellings, "field")]
    causes: list[Cause] = []
    for entry in history.counted(holding=[[kind, name] for kind in kinds]):
        outline = structs.replace(entry, draws=[], events=[], changes=[])
        for change in entry.changes:
            if change.name == name and change.kind in kinds and change.after:
                if change.before is None and change.kind == Enemy.kind:
                    causes.clear()  # each fight has its own e1
                before = change.before or {}
                causes += [
                    Cause(outline, each, before.get(each), change.after[each])
                    for each in fields
                    if each in change.after
                ]
    if part:
        causes = _narrowed(causes, part, sheets[0])
    return name, causes


def _narrowed(causes: list[Cause], part: str, sheet: object) -> list[Cause]:
    tables: list[Fields] = [cause.after for cause in causes if isinstance(cause.after, dict)]
    if isinstance(sheet, Territory) and causes[0].field == "outposts":
        # Its position follows an outpost through its names.
        index = list(sheet.outposts).index(canonical(part, sheet.outpost_names, "outpost"))

        def pick(value: Fields) -> Any:
            return dict(list(value.items())[index : index + 1]) or None
    else:
        key = match(part, list(dict.fromkeys(key for each in tables for key in each)), "name")

        def pick(value: Fields) -> Any:
            return value.get(key, 0)

    narrowed = [
        Cause(each.entry, each.field, None if each.before is None else pick(each.before), pick(each.after))
        for each in causes
    ]
    return [cause for cause in narrowed if cause.before != cause.after]
