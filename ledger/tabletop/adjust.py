"""Finding whoever or whatever has a name, and a GM's corrections to it."""

from collections.abc import Sequence
from functools import cache

from ledger.engine.draft import Draft
from ledger.engine.edits import split_edit
from ledger.engine.event import Event
from ledger.engine.game_views import Component
from ledger.engine.mentions import Respelling, Swap
from ledger.engine.record import Record
from ledger.engine.registry import character_sheets, game_of, games, mentions
from ledger.engine.request import Request
from ledger.log.entry import Fields
from ledger.names import fold, lookup, match, split_list, unknown
from ledger.refusal import Refusal
from ledger.tabletop.players import Player


@cache
def _groups() -> dict[str, list[type[Record]]]:
    """Within a group, sheets of one name are one person."""
    others = {shape.kind: [shape] for game in games() for shape in game.subjects}
    return {"character": [sheet.shape for sheet in character_sheets()]} | others


def subject_names(draft: Draft, only: str | None = None) -> list[str]:
    shapes = [shape for group, shapes in _groups().items() if only in (None, group) for shape in shapes]
    return list(dict.fromkeys(name for shape in shapes for name in draft.names(shape)))


def components(draft: Draft) -> list[Component]:
    return [component for game in games() for component in game.components(draft)]


def namesakes_of(draft: Draft, name: str, only: str | None = None) -> dict[str, list[Record]]:
    """For each group in which someone is called so, or failing that once was, their sheets."""
    found = {
        group: sheets
        for group, shapes in _groups().items()
        if only in (None, group) and (sheets := [sheet for shape in shapes if (sheet := draft.search(shape, name))])
    }
    return {group: sheets for group, sheets in found.items() if fold(sheets[0].name) == fold(name)} or found


def subject(draft: Draft, typed: str, fields: Sequence[str] = ()) -> list[Record]:
    """The sheets of whoever or whatever is called `typed`. `npc:Ash` tells namesakes apart, as can the fields."""
    prefix, _, rest = typed.partition(":")
    only = lookup(prefix, _groups()) if rest else None
    name = rest if only else typed
    found = namesakes_of(draft, name, only) or namesakes_of(draft, typed)
    if not found:
        raise unknown(name, subject_names(draft, only), "name")
    fitting = [group for group in found if any(field in sheet.editable for sheet in found[group] for field in fields)]
    if len(found) > 1 and Player.kind not in fitting:  # many a player goes by their character's name
        found.pop(Player.kind, None)
    if len(found) > 1 and len(fitting) != 1:
        raise Refusal("namesakes", names=[f"{group}:{name}" for group in found])
    return found[fitting[0] if fitting else next(iter(found))]


def in_edit(text: str, swap: Swap, holder: Fields) -> str:
    """The names in `faction=North` or `items.Salve+=2`."""
    try:
        key, part, operator, value = split_edit(text)
    except Refusal:
        return text
    names = [part] if part else split_list(value)
    spelled = Respelling(mentions(), swap).fields({key: names})[key]
    if spelled == names:
        return text
    return f"{key}.{spelled[0]}{operator}{value}" if part else f"{key}{operator}{','.join(spelled)}"


class Adjusted(Event):
    name: str
    edits: list[str]


class Adjust(Request, tag="adjust"):
    argument_count = 2

    name: str
    edits: list[str]

    def decide(self, draft: Draft) -> None:
        fields = [split_edit(text)[0] for text in self.edits]
        sheets = subject(draft, self.name, fields)
        name = sheets[0].name
        sheets += [draft.add(shape(name)) for shape in _blanks(sheets) if set(fields) & set(shape.editable)]
        if "name" in fields:
            raise Refusal("use_rename")
        for field in fields:
            match(field, [key for sheet in sheets for key in sheet.editable], "key")
        draft.tell(Adjusted(name, self.edits))
        for sheet in sheets:
            own = [text for text, field in zip(self.edits, fields, strict=True) if field in sheet.editable]
            if own:
                game_of(sheet).adjust(draft, sheet, own)


def _blanks(sheets: list[Record]) -> list[type[Record]]:
    """The sheets that a character lacks, and that one correction is enough to give them."""
    held = [type(sheet) for sheet in sheets]
    if held[0] not in _groups()["character"]:
        return []
    lacking = [sheet for sheet in character_sheets() if sheet.shape not in held]
    return [sheet.shape for sheet in lacking if sheet.may_be_blank or sheet.is_supplement]
