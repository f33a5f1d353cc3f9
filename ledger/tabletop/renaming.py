"""Renaming and removing whatever has a name."""

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.game_views import Component
from ledger.engine.holds import held_anywhere, require_none
from ledger.engine.mentions import Respelling
from ledger.engine.record import Record
from ledger.engine.registry import game_of, games, mentions, record_types
from ledger.engine.renamings import Renaming
from ledger.engine.request import Request
from ledger.log.entry import Fields, encode
from ledger.names import fold, lookup, new_name, unknown
from ledger.refusal import Refusal
from ledger.tabletop.adjust import components
from ledger.tabletop.retelling import swapping
from ledger.tabletop.sections import groups, sections

LISTED = 10


def names_in(draft: Draft, group: str) -> list[str]:
    return list(dict.fromkeys(name for shape in groups()[group] for name in draft.stored(shape)))


def every_name(draft: Draft) -> list[str]:
    return [*(name for group in groups() for name in names_in(draft, group)), *(c.names[0] for c in components(draft))]


class _Thing(Struct):
    group: str
    name: str
    component: Component | None = None

    @property
    def in_full(self) -> str:
        """What tells it from its namesakes."""
        return f"{self.component.holder.name if self.component else self.group}:{self.name}"


def _called(draft: Draft, typed: str) -> list[_Thing]:
    """Those that have the name, or failing that had it."""
    found = [_Thing(each.what, each.names[0], each) for each in components(draft) if lookup(typed, each.names)]
    for group, shapes in groups().items():
        if sheet := next(filter(None, (draft.search(shape, typed) for shape in shapes)), None):
            found.append(_Thing(group, sheet.name))
    return [thing for thing in found if fold(thing.name) == fold(typed)] or found


def _thing(draft: Draft, typed: str) -> _Thing:
    """`npc:Ash` and `Karn:North` tell namesakes apart."""
    prefix, _, rest = typed.replace("：", ":").partition(":")
    found = _called(draft, typed) or [
        thing
        for thing in _called(draft, rest)
        if lookup(prefix, [thing.group]) or (thing.component and draft.lookup(prefix, [thing.component.holder.name]))
    ]
    if not found:
        raise unknown(typed, every_name(draft), "name")
    if len(found) > 1:
        raise Refusal("namesakes", names=[thing.in_full for thing in found])
    return found[0]


def _note(draft: Draft, thing: _Thing, name: str | None) -> Renaming:
    others = [each.group for each in _called(draft, thing.name) if each.in_full != thing.in_full]
    kinds = [shape.kind for shape in groups().get(thing.group, ())]
    position, at = str(len(draft.stored(Renaming)) + 1), draft.entry.position
    return draft.add(
        Renaming(position, thing.group, kinds, thing.name, name, draft.entry.number, at, sorted(set(others)))
    )


def _respelled(draft: Draft, renaming: Renaming) -> list[tuple[Record, Fields, Fields]]:
    """Each record that holds the name, with its row as it is and as it would be."""
    respelling, needle = Respelling(mentions(), swapping([renaming])), encode(renaming.before)[1:-1]
    records, found = draft.state_so_far().records, []
    for kind, rows in sorted(records.items()):
        for name, row in sorted(rows.items()) if kind != Renaming.kind else ():
            if (kind == "hold" or needle in encode(row)) and encode(new := respelling.fields(row, kind)) != encode(row):
                found.append((draft.get(record_types()[kind], name), row, new))
    return found


class Renamed(Event):
    group: str
    before: str
    after: str


class ChangeName(Request, tag="rename"):
    argument_count = 2
    old: str
    new: str

    def decide(self, draft: Draft) -> None:
        thing, self.new = _thing(draft, self.old), new_name(self.new)
        if thing.group in sections() and sections()[thing.group].naming_key != "name":
            raise Refusal("not_a_name", what=thing.group)
        if self.new == thing.name:
            raise Refusal("already_called", name=self.new)
        if not thing.component and lookup(self.new, names_in(draft, thing.group)) not in (None, thing.name):
            raise Refusal("name_taken", name=self.new)
        if thing.group in sections() and (require_name := sections()[thing.group].require_name):
            require_name(draft, self.new)
        renaming = _note(draft, thing, self.new)
        self.old = thing.in_full if renaming.namesakes else thing.name
        if renaming.namesakes:  # a held command's words do not say which of them it means
            require_none([hold for hold in held_anywhere(draft) if encode(thing.name)[1:-1] in encode(hold)])
        draft.tell(Renamed(thing.group, thing.name, self.new))
        if thing.component:
            game_of(thing.component.holder).rename_component(draft, thing.component, self.new)
            return
        for record, _, row in _respelled(draft, renaming):
            draft.remove(record)
            draft.add(record.read(row, draft.state.records))


class Removed(Event):
    group: str
    name: str


class Remove(Request, tag="remove"):
    argument_count = 1
    name: str

    def decide(self, draft: Draft) -> None:
        thing = _thing(draft, self.name)
        renaming = _note(draft, thing, None)
        self.name = thing.in_full if renaming.namesakes else thing.name
        draft.tell(Removed(thing.group, thing.name))
        if thing.component:
            game_of(thing.component.holder).rename_component(draft, thing.component, None)
            return
        for game in games():
            game.let_go(draft, thing.group, thing.name)
        for shape in groups()[thing.group]:
            if sheet := draft.maybe(shape, thing.name):
                draft.remove(sheet)
        # Whatever another name would change is using this one.
        trial = Renaming("", thing.group, [], thing.name, f"{thing.name}?", 0, [], renaming.namesakes)
        uses = [_use(*each) for each in _respelled(draft, trial)]
        if uses:
            raise Refusal("in_use", name=thing.name, uses=uses[:LISTED], more=max(0, len(uses) - LISTED))


def _use(record: Record, row: Fields, changed: Fields) -> Fields:
    fields = [field for field in record.editable if encode(row.get(field)) != encode(changed.get(field))]
    kind = "character" if type(record) in groups()["character"] else record.kind
    return {"type": "used_by", "kind": kind, "name": record.name, "fields": fields}
