"""What a view is laid out in. A front end draws these, and needs to know no view."""

from collections.abc import Iterable, Sequence
from typing import Literal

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


class Grid(Struct):
    """The first `fixed` columns never wrap."""

    rows: Sequence[Sequence[str | Bar]]
    headers: Sequence[str] = ()
    fixed: int = 1


class Stream(Struct):
    """A file's contents, made as they are read."""

    pieces: Iterable[str]


Block = Text | Heading | Labelled | Suggestion | Grid | Stream


def indented(lines: Iterable[str]) -> Labelled:
    return Labelled(" ", [Text(line) for line in lines])
