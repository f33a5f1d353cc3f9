"""Rolls for a character, with the values of their sheet, and rolls that the world names."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from ledger.dice.chance import asking
from ledger.dice.formulas import filled, outline, tidied, values_in
from ledger.dice.notation import parse
from ledger.engine.draft import Draft
from ledger.engine.event import Event, Fact
from ledger.engine.random_tables import RandomTable
from ledger.engine.record import Record
from ledger.engine.registry import character_sheets
from ledger.engine.request import Request, Sealable, quote
from ledger.log.entry import Fields
from ledger.names import MAX_TEXT, fold, unknown
from ledger.refusal import Refusal
from ledger.tabletop.adjust import subject


class NamedRoll(Record):
    kind = "roll"
    editable = ("dice", "reading", "description")

    dice: str = ""
    reading: str = ""
    description: str = ""


class SheetValue(Fact):
    """`terms` are there only where effects or equipment have a part in it."""

    key: str
    amount: int
    terms: dict[str, int]


@cache
def figure_words() -> dict[str, str]:
    return {word: key for sheet in character_sheets() for word, key in sheet.shape.figure_words.items()}


def figure_key(word: str) -> str:
    """Ours in any of its spellings, or else a word of the table's own."""
    return figure_words().get(re.sub("[ -]", "_", fold(word)), fold(word))


def sheets_of(draft: Draft, typed: str) -> list[Record]:
    if not typed.strip():
        raise Refusal("nobody_named")
    return subject(draft, f"character:{typed}")


def worked_out(draft: Draft, formula: str, sheets: list[Record]) -> tuple[str, list[SheetValue]]:
    """The formula in plain notation, and the values that went into it."""
    words = values_in(formula)
    figures = {key: terms for sheet in sheets if words for key, terms in sheet.figures(draft.state.records).items()}
    values = {}
    for word in words:
        if not figures:
            raise Refusal("no_figures", who=sheets[0].name, name=word)
        if (key := figure_key(word)) not in figures:
            slip = unknown(word, dict.fromkeys([*figures, *figure_words()]), "sheet_value")
            raise slip if slip.code == "near_miss" else Refusal("no_such_figure", name=word, values=_listed(figures))
        terms = figures[key]
        values[key] = SheetValue(key, sum(terms.values()), {} if terms.keys() <= {f"@{key}"} else terms)
    return filled(formula, lambda word: values[figure_key(word)].amount), list(values.values())


def _listed(keys: Iterable[str]) -> list[Fields]:
    return [{"type": "figure_named", "key": key} for key in keys]


def is_notation(text: str) -> bool:
    with suppress(Refusal):
        return bool(outline(text))
    return False


class RolledFor(Event):
    who: str | None
    roll: str | None
    values: list[SheetValue]
    text: str
    total: int | None
    success: bool | None
    comment: str | None
    dropped: list[int]


class RollFor(Sealable, tag="roll for"):
    """`roll` is a named roll, or else dice in notation, which may hold values as in `2d6+{body}`."""

    argument_count = 2

    roll: str
    comment: str = ""
    for_: str | None = None

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        return super().split(as_secret or (is_notation(self.roll) and outline(self.roll).is_secret))

    def decide(self, draft: Draft) -> None:
        name, expression, values = self.resolve(draft)
        line = parse(expression)
        comment = _checked_comment([line.comment, self.comment])
        with asking(doing={"type": "rolling", "who": self.for_, "name": name, "dice": tidied(expression)}):
            rolled = line.command.roll(draft.chance, self.for_ or "")
        draft.tell(
            RolledFor(
                self.for_, name, values, rolled.text, rolled.total, rolled.success, comment or None, rolled.dropped
            )
        )

    def resolve(self, draft: Draft) -> tuple[str | None, str, list[SheetValue]]:
        """Its name if it has one, its dice in plain notation, and the values in them."""
        named = None if is_notation(self.roll) else draft.search(NamedRoll, self.roll)
        self.roll, formula = (named.name, named.dice) if named else (self.roll, self.roll)
        outline(formula)
        if self.for_ is None and values_in(formula):
            raise Refusal("roll_for_whom", name=values_in(formula)[0], roll=self.roll)
        sheets = [] if self.for_ is None else sheets_of(draft, self.for_)
        self.for_ = sheets[0].name if sheets else None
        return named.name if named else None, *worked_out(draft, formula, sheets)

    def command_line(self) -> str:
        return _line(self.roll, self.comment, self.for_)


class RollTable(Sealable, tag="roll table"):
    """It hands out nothing, whatever the row names."""

    argument_count = 2

    table: str
    comment: str = ""
    for_: str | None = None

    def decide(self, draft: Draft) -> None:
        table = draft.find(RandomTable, self.table)
        self.table, self.for_ = table.name, None if self.for_ is None else sheets_of(draft, self.for_)[0].name
        table.roll(draft, self.for_, _checked_comment([self.comment]))

    def command_line(self) -> str:
        return _line(self.table, self.comment, self.for_)


def _checked_comment(parts: Iterable[str]) -> str:
    if len(comment := " ".join(parts).strip()) > MAX_TEXT:
        raise Refusal("text_too_long", limit=MAX_TEXT)
    return comment


def _line(what: str, comment: str, who: str | None) -> str:
    return " ".join(["roll", *map(quote, filter(None, [what, comment])), *(["--for", quote(who)] if who else [])])
