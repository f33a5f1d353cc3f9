"""A world's named rolls and random tables. Like the players, they plug in as a game does."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ledger.dice.formulas import outline, tidied, values_in
from ledger.dice.notation import parse
from ledger.engine.classes import Classes
from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, assign, located, upsert
from ledger.engine.game import Game
from ledger.engine.game_views import SheetView
from ledger.engine.mentions import Swap, at, named
from ledger.engine.random_tables import Find, RandomTable, Row, TableRolled, with_finds
from ledger.engine.record import Record
from ledger.engine.registry import games, record_types
from ledger.engine.request import Request
from ledger.engine.world import Section
from ledger.language.blocks import Block, Grid
from ledger.language.panels import Offer
from ledger.language.voice import Voice, short_percent
from ledger.log.entry import Fields
from ledger.log.history import History
from ledger.names import aliases, narrow, open_keyword
from ledger.refusal import Refusal
from ledger.tabletop import table_rows
from ledger.tabletop.named_rolls import (
    NamedRoll,
    RolledFor,
    RollFor,
    RollTable,
    figure_key,
    figure_words,
    is_notation,
    sheets_of,
)
lazy from ledger.dice.odds import odds

# A button's odds are counted while the table waits.
_MAX_ODDS_DICE = 20


def _require_rollable(draft: Draft, name: str, other: type[Record]) -> None:
    """`roll NAME` must have one meaning."""
    if is_notation(name) or values_in(name):
        raise Refusal("name_is_dice", name=name)
    if draft.search(other, name):
        raise Refusal("name_taken", name=name)


def _require_roll_name(draft: Draft, name: str) -> None:
    _require_rollable(draft, name, RandomTable)


def _require_table_name(draft: Draft, name: str) -> None:
    _require_rollable(draft, name, NamedRoll)


def _checked_formula(formula: str) -> str:
    line = outline(formula)
    if line.comment or line.is_secret:
        raise Refusal("not_only_dice", typed=formula)
    for word in values_in(formula):
        if figure_key(word) not in figure_words():
            open_keyword(word, figure_words(), "sheet_value")
    return narrow(formula)


def _define_rolls(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        roll = upsert(draft, NamedRoll, name, row, ("dice",))
        with located(roll.kind, roll.name):
            _require_roll_name(draft, roll.name)
        assign(roll, row, {"dice": _checked_formula})


def _findable() -> list[type[Record]]:
    return [record_types()[name] for game in games() for name, each in game.sections.items() if each.can_be_found]


def _define_tables(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        table = upsert(draft, RandomTable, name, row, ("rows",))
        assign(table, {key: value for key, value in row.items() if key != "rows"})
        with located(table.kind, table.name):
            _require_table_name(draft, table.name)
        with located(table.kind, table.name, "rows"):
            lines = table_rows.lines_of(row.get("rows", table.rows))
        with located(table.kind, table.name, "dice"):
            table.dice = table.dice or table_rows.implied_dice(lines)
            totals = table_rows.totals_of(table.dice)
        with located(table.kind, table.name, "rows"):
            fitted = table_rows.fitted(lines, table.dice, totals)
            table.rows = [table_rows.with_finds_checked(draft, each, _findable()).stored for each in fitted]


def _in_row(text: str, swap: Swap, holder: Fields) -> str:
    groups = [shape.kind for shape in _findable()]
    swapped = with_finds(text, lambda find: Find(swap(find.name, *groups), find.count))
    return text if swapped == with_finds(text, lambda find: find) else swapped


class RollSheet(SheetView):
    def rows(self, voice: Voice) -> dict[str, str]:
        return {
            "expression" if field == "dice" else field: text
            for field, text in super().rows(voice).items()
            if field != "rows"
        }

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if isinstance(self.record, RandomTable):
            rows = [(row.span, voice.text(row.text)) for row in map(Row.read, self.record.rows)]
            yield Grid(rows, [voice.word("table_total"), voice.word("table_result")])


class RollBook(Game):
    classes = Classes(
        requests=(RollFor, RollTable),
        events=(RolledFor, TableRolled),
        records=(NamedRoll, RandomTable),
        mentions={
            **at("roll.name, roll for.roll, rolled_for.roll", named("roll")),
            **at("table.name, table", named("table")),
            **at("roll for.for_, roll table.for_, rolled_for.who, table_rolled.who", named("character")),
            **at("table.rows, rows.*", _in_row),
        },
    )
    sections = {
        "roll": Section(
            _define_rolls,
            NamedRoll.editable,
            "rolls 登録ロール ロール",
            required_column="dice",
            require_name=_require_roll_name,
        ),
        "table": Section(
            _define_tables,
            RandomTable.editable,
            "tables ランダム表 表",
            required_column="rows",
            require_name=_require_table_name,
        ),
    }
    headers = aliases("dice ダイス ダイス式 式", "rows 内容", "table ランダム表 採取表")
    more_moves = "more_moves_rolls"

    def sheet(self, draft: Draft, history: History, record: Record) -> SheetView:
        return RollSheet(record)

    def is_variation(self, draft: Draft, played: list[str], request: Request) -> bool:
        assert isinstance(request, RollFor | RollTable)
        with suppress(Refusal):
            return request.for_ is None or sheets_of(draft, request.for_)[0].name in played
        return False

    def shortcuts(self, draft: Draft, who: str | None) -> Iterable[Request]:
        """A character has the rolls that their sheet can fill in. The GM has the tables, and rolls with no values."""
        rolls = draft.all(NamedRoll)
        if who is None:
            plain = [RollFor(roll.name) for roll in rolls if not values_in(roll.dice)]
            return [*plain, *map(RollTable, draft.names(RandomTable))]
        return (move for roll in rolls if _expression(draft, move := RollFor(roll.name, for_=who)))

    def dress(self, draft: Draft, voice: Voice, move: Request, offer: Offer) -> None:
        if isinstance(move, RollTable):
            offer.details = [voice.text(draft.get(RandomTable, move.table).dice.upper())]
        elif isinstance(move, RollFor) and (expression := _expression(draft, move)):
            offer.details = [voice.text(tidied(expression))]
            with suppress(Refusal):
                if (chance := odds(expression, max_dice=_MAX_ODDS_DICE)[1]) is not None:
                    offer.details.insert(0, short_percent(chance))


def _expression(draft: Draft, move: RollFor) -> str:
    """Empty if it cannot be rolled."""
    with suppress(Refusal):
        parse(expression := move.resolve(draft)[1])
        return expression
    return ""


ROLL_BOOK = RollBook()
