"""The entries that made a value what it is."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from msgspec import Struct, structs

from ledger.engine.draft import Draft
from ledger.engine.game_views import Component
from ledger.engine.gist import gist
from ledger.engine.record import Record
from ledger.engine.registry import record_types
from ledger.engine.view import View
from ledger.language.blocks import Block, Labelled, Text
from ledger.language.voice import LANGUAGES, Voice
from ledger.log.entry import Entry, Fields
from ledger.log.history import History
from ledger.names import canonical, fold, lookup, match
from ledger.refusal import Refusal
from ledger.tabletop.adjust import components, namesakes_of, subject
from ledger.views.board import veiled
from ledger.views.finding import sheets_called
from ledger.views.story import remarks

RECENT_CHANGES = 50


class Cause(Struct):
    # With only the gist of its events, and no draws or changes, of which a long history would hold a great many.
    entry: Entry
    field: str
    before: Any
    after: Any
    # Of the record that the field is in.
    kind: str

    def text(self, voice: Voice) -> str:
        before, after = (
            record_types()[self.kind].describe(voice, self.field, each) for each in (self.before, self.after)
        )
        return voice.say(
            "why_set" if self.before is None else "why_changed", field=self.field, before=before, after=after
        )


class Why(View):
    """Each change that still counts, oldest first. Text shows the latest `limit` of them."""

    name: str
    field: str | None
    causes: list[Cause]
    limit: int | None = RECENT_CHANGES
    # Those being fought. The gist of an entry may hold their figures, which only the changes asked for should give.
    veiled: frozenset[str] = frozenset()
    # What events call them, as in `Jackal e1`.
    label: str = ""

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.say("why_title", name=self.label or self.name), "bold")
        causes = self.causes[-self.limit :] if self.limit else self.causes
        if left_out := len(self.causes) - len(causes):
            yield Text(voice.say("why_cut", count=left_out), "dim")
        width = max((len(f"#{cause.entry.label}") for cause in causes), default=0)
        for number, together in groupby(causes, lambda cause: cause.entry.label):
            yield Labelled(f"#{number}".ljust(width), _of_one_entry(voice, list(together), self.veiled))

    def as_json(self) -> dict[str, object]:
        changes = [
            {"entry": each.entry.label, "before": each.before, "after": each.after}
            | ({} if self.field else {"field": each.field})
            for each in self.causes
        ]
        return {"name": self.name, "field": self.field, "changes": changes}


def _of_one_entry(voice: Voice, causes: list[Cause], hidden: frozenset[str]) -> list[Text]:
    entry = causes[0].entry
    changes = [cause.text(voice) for cause in causes if cause.before is not None or cause.after or len(causes) == 1]
    discreet = Voice(voice.language, hidden)
    context = discreet.say("why_cause", events=entry.events, battle=entry.battle, time=entry.time, by=entry.by)
    return [Text(voice.text(changes), aside=context), *(Text(remark, "dim") for remark in remarks(voice, entry))]


def why(history: History, draft: Draft, typed: str, field: str | None = None) -> Why:
    """`field` may be one key of a table, as `items.Salve` is."""
    asked, _, key = (field or "").partition(".")
    try:
        is_component = not namesakes_of(draft, typed) and any(lookup(typed, each.names) for each in components(draft))
        sheets = (subject if is_component else sheets_called)(draft, typed, [fold(asked)])
    except Refusal:
        named = [each for each in components(draft) if lookup(typed, each.names)]
        if len({each.holder.name for each in named}) != 1:
            raise
        sheets, asked, key = [named[0].holder], named[0].field, typed
    fields = [each for sheet in sheets for each in sheet.shown()]
    if asked:
        fields = [_field_named(asked, fields)]
    causes = _causes(history, sheets, fields)
    if key:
        parts = [each for each in components(draft) if each.holder is sheets[0] and each.field == fields[0]]
        causes = _narrowed(causes, _component_picker(parts, key) if parts else _key_picker(draft, causes, key))
    return Why(sheets[0].name, field, causes, veiled=veiled(draft), label=_label(sheets[0]))


def _label(sheet: Record) -> str:
    return getattr(sheet, "label", sheet.name)


def _field_named(typed: str, fields: list[str]) -> str:
    words = [Voice(language).word for language in LANGUAGES[1:]]
    return canonical(
        typed, {name: each for each in fields for name in (*(word(each) for word in words), each)}, "field"
    )


def _causes(history: History, sheets: list[Record], fields: list[str]) -> list[Cause]:
    name, kinds = sheets[0].name, [sheet.kind for sheet in sheets]
    label = _label(sheets[0])
    causes: list[Cause] = []
    for entry in history.counted(holding=[[kind, name] for kind in kinds]):
        outline = None
        for change in entry.changes:
            if change.name != name or change.kind not in kinds or not change.after:
                continue
            if change.before is None:  # a new record under an old name, as each fight has its own e1
                causes = [cause for cause in causes if cause.kind != change.kind]
            before, after = change.before or {}, change.after
            for field in filter(after.__contains__, fields):
                outline = outline or structs.replace(entry, draws=[], events=gist(entry, label), changes=[])
                causes.append(Cause(outline, field, before.get(field), after[field], change.kind))
    return causes


def _component_picker(parts: list[Component], typed: str) -> Callable[[Fields], Any]:
    """Its position follows a component through its names."""
    positions = {name: each.position for each in parts for name in each.names[1:]}
    positions |= {each.names[0]: each.position for each in parts}
    position = positions[match(typed, positions, parts[0].what)]
    return lambda table: dict(list(table.items())[position : position + 1]) or None


def _key_picker(draft: Draft, causes: list[Cause], typed: str) -> Callable[[Fields], Any]:
    keys = dict.fromkeys(key for cause in causes if isinstance(cause.after, dict) for key in cause.after)
    key = draft.lookup(typed, keys) or match(typed, keys, "name")
    return lambda table: table.get(key, 0)


def _narrowed(causes: list[Cause], pick: Callable[[Fields], Any]) -> list[Cause]:
    narrowed = [
        structs.replace(each, before=None if each.before is None else pick(each.before), after=pick(each.after))
        for each in causes
    ]
    return [cause for cause in narrowed if cause.before != cause.after]
