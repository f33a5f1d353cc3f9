"""Where names stand in stored requests, events and records, so that one walk can change a name everywhere.

Each package lists its `Mentions` under `field`, or under `owner.field` where a field's meaning depends on whose it is.
The owner is a `type`, a record's kind, or else the field that holds it. A list's items and a table's keys are taken
one by one, `field.*` stands for what is under such a key, and `draw.PURPOSE` for whoever rolls a die.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from msgspec import structs

from ledger.log.entry import Changed, Dice, Draw, Entry, Fields


class Swap(Protocol):
    def __call__(self, name: str, *groups: str) -> str:
        """The other spelling of a name that is of one of these groups, or with none given of any."""


# Is given the text, and the fields among which it stands.
Mention = Callable[[str, Swap, Fields], str]
Mentions = Mapping[str, Mention]


def named(*groups: str) -> Mention:
    return lambda text, swap, holder: swap(text, *groups)


def listed(*groups: str) -> Mention:
    """One name, or several as in `A,C`."""

    def mention(text: str, swap: Swap, holder: Fields) -> str:
        whole = swap(text, *groups)
        return whole if whole != text else re.sub("[^,]+", lambda part: swap(part[0], *groups), text)

    return mention


def at(fields: str, mention: Mention) -> dict[str, Mention]:
    """`fields` has commas between, since a request's `type` may have a space."""
    return dict.fromkeys((field.strip() for field in fields.split(",")), mention)


class Respelling:
    def __init__(self, mentions: Mapping[str, Sequence[Mention]], swap: Swap) -> None:
        self._mentions, self._swap = mentions, swap

    def fields(self, fields: Fields, owner: str = "") -> Fields:
        owner = tag if isinstance(tag := fields.get("type"), str) else owner
        return {
            key: self._value(value, key, self._find(f"{owner}.{key}", key), fields) for key, value in fields.items()
        }

    def entry(self, entry: Entry) -> Entry:
        """Without its revisions, which have places of their own."""
        return structs.replace(
            entry,
            request=self.fields(entry.request),
            draws=list(map(self._draw, entry.draws)),
            events=list(map(self.fields, entry.events)),
            changes=list(map(self._change, entry.changes)),
            by=entry.by and self._swap(entry.by, "player"),
            witness=entry.witness and structs.replace(entry.witness, name=self._swap(entry.witness.name, "player")),
        )

    def _change(self, change: Changed) -> Changed:
        kind, name, *rows = structs.astuple(change)
        name = self.fields({"name": name}, kind)["name"]
        return Changed(kind, name, *(row and self.fields(row, kind) for row in rows))

    def _draw(self, draw: Draw) -> Draw:
        if isinstance(draw, Dice):
            return structs.replace(draw, who=self._roller(draw.who, draw.purpose))
        return structs.replace(draw, holders=self._roller(draw.holders, draw.purpose))

    def _roller(self, who: Any, purpose: str) -> Any:
        return self._value(who, "who", self._find(f"draw.{purpose}", "who"), {})

    def _find(self, *keys: str) -> Sequence[Mention]:
        return next(filter(None, map(self._mentions.get, keys)), ())

    def _value(self, value: Any, key: str, mentions: Sequence[Mention], holder: Fields) -> Any:
        if isinstance(value, str):
            readings = (mention(value, self._swap, holder) for mention in mentions)
            return next((text for text in readings if text != value), value)
        if isinstance(value, dict):
            return self._table(value, key, mentions, holder) if mentions else self.fields(value, key)
        if not isinstance(value, list | tuple):
            return value
        if key == "draws":
            return [[*draw[:3], self._roller(draw[3], draw[2]), *draw[4:]] for draw in value]
        return [self._value(each, key, () if isinstance(each, dict) else mentions, holder) for each in value]

    def _table(self, table: Fields, key: str, mentions: Sequence[Mention], holder: Fields) -> Fields:
        under = self._find(f"{key}.*")
        return {
            self._value(name, key, mentions, holder): self._value(value, f"{key}.*", under, table)
            for name, value in table.items()
        }
