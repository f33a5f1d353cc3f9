"""Random tables. Any game may roll on one, and hand out what a row names in braces."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from ledger.dice.chance import asking
from ledger.dice.formulas import BRACED
from ledger.dice.notation import parse
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.language.voice import Voice


class Row(Struct, frozen=True):
    """It is stored as `3-5: text`."""

    low: int
    high: int
    text: str

    @classmethod
    def read(cls, stored: str) -> Row:
        span, _, text = stored.partition(": ")
        low, high = re.findall(r"(?<!\d)-?\d+", span if re.search(r"\d-", span) else f"{span} {span}")
        return cls(int(low), int(high), text)

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    @property
    def stored(self) -> str:
        return f"{self.span}: {self.text}"

    @property
    def told(self) -> str:
        return re.sub(BRACED, r"\1", self.text)

    def finds(self) -> Iterator[Find]:
        return map(Find.read, re.findall(BRACED, self.text))


class Find(Struct, frozen=True):
    """`{Herb×2}`. The count may be dice, and is empty for one."""

    name: str
    count: str = ""

    @classmethod
    def read(cls, braced: str) -> Find:
        counted = re.fullmatch(r"(.+?)(?:\s*[×*＊]|\s+[xX])\s*([\d(（]\S*|[dDｄＤ]\d\S*)", braced.strip())
        return cls(counted[1], counted[2]) if counted else cls(braced.strip())

    def roll_count(self, draft: Draft, who: str) -> int:
        if self.count.isdecimal() or not self.count:
            return int(self.count or 1)
        with asking(doing={"type": "rolling_count", "item": self.name, "dice": self.count}):
            return max(0, parse(self.count).command.roll(draft.chance, who).total or 0)


def with_finds(text: str, change: Callable[[Find], Find]) -> str:
    def rewritten(found: re.Match[str]) -> str:
        find = change(Find.read(found[1]))
        return f"{{{find.name}×{find.count}}}" if find.count else f"{{{find.name}}}"

    return re.sub(BRACED, rewritten, text)


class TableRolled(Event):
    table: str
    who: str | None
    text: str
    total: int
    result: str
    comment: str | None = None


class RandomTable(Record):
    kind = "table"
    editable = ("dice", "rows", "reading", "description")

    dice: str = ""
    # In order. Between them they hold each total of the dice once.
    rows: list[str] = []
    reading: str = ""
    description: str = ""

    def roll(self, draft: Draft, who: str | None, comment: str = "") -> Row:
        with asking(doing={"type": "rolling", "who": who, "name": self.name, "dice": self.dice}):
            outcome = parse(self.dice).command.roll(draft.chance, who or "")
        assert outcome.total is not None
        row = next(row for row in map(Row.read, self.rows) if outcome.total <= row.high)
        draft.tell(TableRolled(self.name, who, outcome.text, outcome.total, row.told, comment or None))
        return row

    @classmethod
    def describe(cls, voice: Voice, field: str, value: Any) -> str:
        return voice.text("; ".join(value)) if value and field == "rows" else super().describe(voice, field, value)
