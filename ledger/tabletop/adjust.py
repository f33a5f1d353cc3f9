"""A GM's corrections, and a table's rulings."""

from collections.abc import Sequence

from ledger.engine.draft import Draft
from ledger.engine.edits import edit, split_edit
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.games.adventure import data as adventure
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.sheets import Enemy, Hero
from ledger.games.war import data as war
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Npc, Pc, Territory
from ledger.names import lookup, match, unknown
from ledger.refusal import Refusal

SUBJECTS: dict[str, tuple[type[Record], ...]] = {
    "character": (Hero, Pc),
    "enemy": (Enemy,),
    "npc": (Npc,),
    "territory": (Territory,),
}


def namesakes_of(draft: Draft, name: str, only: str | None = None) -> dict[str, list[Record]]:
    """For each group in which someone is called so, their sheets."""
    return {
        group: sheets
        for group, shapes in SUBJECTS.items()
        if only in (None, group) and (sheets := [sheet for shape in shapes if (sheet := draft.search(shape, name))])
    }


def subject(draft: Draft, typed: str, fields: Sequence[str] = ()) -> list[Record]:
    """The sheets of whoever or whatever is called `typed`. `npc:Ash` tells namesakes apart, as can the fields."""
    prefix, _, rest = typed.partition(":")
    only = lookup(prefix, SUBJECTS) if rest else None
    name = rest if only else typed
    found = namesakes_of(draft, name, only) or namesakes_of(draft, typed)
    if not found:
        shapes = [shape for group in SUBJECTS if only in (None, group) for shape in SUBJECTS[group]]
        raise unknown(name, [each for shape in shapes for each in draft.names(shape)], "name")
    fitting = [group for group in found if any(field in sheet.editable for sheet in found[group] for field in fields)]
    if len(found) > 1 and len(fitting) != 1:
        raise Refusal("namesakes", names=[f"{group}:{name}" for group in found])
    return found[fitting[0] if fitting else next(iter(found))]


class Adjusted(Event):
    name: str
    edits: list[str]


class Adjust(Request, tag="adjust"):
    positional = 2

    name: str
    edits: list[str]

    def decide(self, draft: Draft) -> None:
        fields = [split_edit(text)[0] for text in self.edits]
        sheets = subject(draft, self.name, fields)
        name = sheets[0].name
        if len(sheets) == 1 and isinstance(sheets[0], Hero) and set(fields) & set(Pc.editable):
            sheets.append(draft.add(Pc(name)))
        for field in fields:
            match(field, [key for sheet in sheets for key in sheet.editable], "key")
        draft.tell(Adjusted(name, self.edits))
        for sheet in sheets:
            own = [text for text, field in zip(self.edits, fields, strict=True) if field in sheet.editable]
            if own and isinstance(sheet, Hero | Enemy):
                adventure.adjust(draft, sheet, own)
            elif own:
                war.adjust(draft, sheet, own)


class RulingSet(Event):
    key: str
    before: str
    after: str


class SetRuling(Request, tag="ruling"):
    positional = 2

    key: str
    value: str

    def decide(self, draft: Draft) -> None:
        self.key = match(self.key.replace("-", "_"), AdventureRulings.editable + WarRulings.editable, "ruling")
        rulings = draft.get(AdventureRulings) if self.key in AdventureRulings.editable else draft.get(WarRulings)
        before = ruling_text(rulings, self.key)
        edit(rulings, f"{self.key}={self.value}", {})
        if isinstance(rulings, AdventureRulings):
            rulings.check()
        draft.tell(RulingSet(self.key, before, ruling_text(rulings, self.key)))


def ruling_text(rulings: Record, key: str) -> str:
    value = getattr(rulings, key)
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
