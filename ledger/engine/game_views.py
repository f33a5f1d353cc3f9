"""The parts that a game brings to the views that all games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Literal, Self

from msgspec import Struct, structs, to_builtins

from ledger.engine.event import Event, Fact
from ledger.engine.record import Record
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Listed
from ledger.language.panels import Panel
from ledger.language.passages import Passage
from ledger.language.voice import Voice
from ledger.log.entry import Label

# The outcomes of one gamble, each with its chance. The first is its success.
Chances = Sequence[tuple[Fact, Fraction]]
# A name with a badge. One that may change comes with the lasting name that its colour follows.
Coloured = str | tuple[str, str]


class GameStatus(View):
    """Its fields join those of `status`, and each of its `characters` joins that character's other sheets."""

    character_shape: ClassVar[type[Struct] | None] = None
    characters: Mapping[str, Struct]

    @property
    def takes_the_screen(self) -> bool:
        """Whether the other games should make room for it, as during a fight."""
        return False

    def veiled(self) -> Self:
        """As the players are shown it."""
        return self

    def headline(self, voice: Voice) -> Iterable[Block]:
        """What stands above the waits."""
        return ()

    def cast(self, voice: Voice) -> Grid:
        """For the start of the chronicle."""
        return Grid([])

    def appendix(self, voice: Voice) -> Iterable[Passage]:
        """For its end."""
        return ()

    def standing(self, voice: Voice) -> Mapping[str, list[str]]:
        """For `bulletin --standing`: lines under each heading."""
        return {}


class SheetView(View):
    """One record, for `show NAME`. Its blocks follow the rows of all the sheets."""

    record: Record

    def values(self) -> dict[str, object]:
        stored = to_builtins(self.record)
        return {field: stored[field] for field in self.record.shown()}

    def rows(self, voice: Voice) -> dict[str, str]:
        shape = type(self.record)
        return {field: cell(voice, shape, field, value) for field, value in self.values().items() if value}

    def figures(self) -> tuple[str, ...]:
        """The fields that the players are not shown just now."""
        return ()

    def blocks(self, voice: Voice) -> Iterable[Block]:
        return ()

    def as_json(self) -> dict[str, object]:
        return self.values()


class BattleView(View):
    """Open or finished. Its blocks follow the battle's entries."""

    battle: str
    title: Fact
    entries: list[Label]
    # The event that ended it.
    closing: Event | None

    def blocks(self, voice: Voice) -> Iterable[Block]:
        return ()

    def as_json(self) -> dict[str, object]:
        fields = structs.asdict(self)
        fields["open"] = fields.pop("closing") is None
        return fields


class Spot(Struct):
    """A place on the live page. `draw` gives its panel, or None while it has nothing to show."""

    key: str
    # The board is what is under way, and the world what is there to look up.
    zone: Literal["board", "world"]
    draw: Callable[[Voice], Panel | None]
    # The records, by kind or by name, after whose changes it is drawn first. Every spot is drawn again soon after.
    about: tuple[str, ...] = ()
    # The title of one that is too long to send until it is opened.
    fold: Fact | None = None


class Company(Struct):
    """Names that are shown together, as a party's or a battle's are. Their order must not change with each move."""

    names: list[str]
    is_fighting: bool


class Component(Struct):
    """One key of a record's table that has a name of its own, as an outpost has."""

    what: str
    holder: Record
    field: str
    position: int
    # The present one first.
    names: list[str]


# The bulletin's headings, in order.
Topic = Literal["results", "conquests", "casualties", "events", "rulings", "verdicts"]


class NewsItem(Struct):
    topic: Topic
    fact: Fact


class Charted(Struct):
    """A number that the chronicle plots for each record of a kind."""

    heading: str
    shape: type[Record]
    field: str


# Fields that hold people's sentences, and not their names.
_PROSE = ("memo", "description")


def listed(voice: Voice, parts: Iterable[object]) -> Listed:
    return Listed.of([voice.text(part) for part in parts], voice.text(["", ""]))


def cell(voice: Voice, shape: type[Record], field: str, value: object) -> str:
    """A field's value, with the places where a table may break it."""
    whole = shape.describe(voice, field, value)
    if not (value and isinstance(value, list | dict)):
        return whole if field in _PROSE else Listed.of([whole])
    parts = [[each] for each in value] if isinstance(value, list) else [{key: value[key]} for key in value]
    pieces = listed(voice, (shape.describe(voice, field, part) for part in parts))
    return pieces if pieces == whole else whole


def grid(voice: Voice, shape: type[Record], sheets: Mapping[str, Mapping[str, object]], *fields: str) -> Grid:
    """A row for each sheet, without the columns that are empty throughout."""

    def shown(field: str, value: object) -> str:
        return "" if value is None or value is False or value in ([], {}) else cell(voice, shape, field, value)

    rows = [[voice.text(name), *(shown(field, sheet[field]) for field in fields)] for name, sheet in sheets.items()]
    used = [index for index in range(len(fields) + 1) if any(row[index] for row in rows)]
    headers = [voice.word(field) for field in ("name", *fields)]
    return Grid([[row[index] for index in used] for row in rows], [headers[index] for index in used])
