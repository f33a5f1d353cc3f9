"""What a view is laid out in. A front end draws these, and needs to know no view."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from msgspec import Struct

from ledger.language import Style


class Text(Struct, gc=False):
    """One or more lines. `aside` follows faintly."""

    text: str = ""
    style: Style | None = None
    aside: str = ""
    # It is there to be pasted, so its lines are never broken.
    is_verbatim: bool = False


class Heading(Struct):
    text: str


class Labelled(Struct, gc=False):
    """The first line stands beside the label, and the rest are indented to match."""

    label: str
    lines: list[Text]


class Suggestion(Struct):
    """A command to type next, already quoted, and without the program's name."""

    command: str
    indent: int = 2


class Bar(Struct):
    value: float
    maximum: float
    width: int
    colour: Literal["red", "green", "blue", "cyan"]
    caption: str = ""
    has_track: bool = True


class Listed(str):
    """A cell of names or phrases. It reads as their list, and a line may end between two but never within one."""

    __slots__ = ("pieces",)
    pieces: list[str]

    @classmethod
    def of(cls, parts: Sequence[str], comma: str = "") -> Self:
        pieces = [*(part + comma for part in parts[:-1]), *parts[-1:]]
        cell = cls("".join(pieces))
        cell.pieces = pieces
        return cell


class Grid(Struct):
    """The first `fixed` columns never wrap. Any other cell is prose, unless it is `Listed`.

    In a terminal, a row of one cell among longer ones is a heading.
    """

    rows: Sequence[Sequence[str | Bar]]
    headers: Sequence[str] = ()
    fixed: int = 1


class Stream(Struct):
    """A file's contents, made as they are read."""

    pieces: Iterable[str]


Block = Text | Heading | Labelled | Suggestion | Grid | Stream


def indented(lines: Iterable[str]) -> Labelled:
    return Labelled(" ", [Text(line) for line in lines])
