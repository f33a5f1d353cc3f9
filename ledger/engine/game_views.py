"""The parts that a game brings to the views that all games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Literal, Self

from msgspec import Struct, structs, to_builtins

from ledger.engine.event import Event, Fact
from ledger.engine.record import Record
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid
from ledger.language.panels import Panel
from ledger.language.passages import Passage
from ledger.language.voice import Voice

# The outcomes of one gamble, each with its chance. The first is its success.
Chances = Sequence[tuple[Fact, Fraction]]


class GameStatus(View):
    """Its fields join those of `status`, and each of its `characters` joins that character's other sheets."""

    character_shape: ClassVar[type[Struct] | None] = None
    characters: Mapping[str, Struct]

    @property
    def is_empty(self) -> bool:
        return not self.characters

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

    def news(self, voice: Voice) -> Mapping[str, list[str]]:
        """For the bulletin: lines under each heading."""
        return {}


class SheetView(View):
    """One record, for `show NAME`. Its blocks follow the rows of all the sheets."""

    record: Record

    def values(self) -> dict[str, object]:
        stored = to_builtins(self.record)
        return {field: stored[field] for field in self.record.shown()}

    def rows(self, voice: Voice) -> dict[str, str]:
        return {field: self.record.describe(voice, field, value) for field, value in self.values().items() if value}

    def blocks(self, voice: Voice) -> Iterable[Block]:
        return ()

    def as_json(self) -> dict[str, object]:
        return self.values()


class BattleView(View):
    """Open or finished. Its blocks follow the battle's entries."""

    battle: str
    title: Fact
    entries: list[int]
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


class Charted(Struct):
    """A number that the chronicle plots for each record of a kind."""

    heading: str
    shape: type[Record]
    field: str


def grid(voice: Voice, shape: type[Record], sheets: Mapping[str, Mapping[str, object]], *fields: str) -> Grid:
    """A row for each sheet, without the columns that are empty throughout."""

    def cell(field: str, value: object) -> str:
        return "" if value is None or value is False or value in ([], {}) else shape.describe(voice, field, value)

    rows = [[voice.text(name), *(cell(field, sheet[field]) for field in fields)] for name, sheet in sheets.items()]
    used = [index for index in range(len(fields) + 1) if any(row[index] for row in rows)]
    headers = [voice.word(field) for field in ("name", *fields)]
    return Grid([[row[index] for index in used] for row in rows], [headers[index] for index in used])
