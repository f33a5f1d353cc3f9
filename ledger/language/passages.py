"""What the chronicle is made of. Markdown and HTML both render these."""

from msgspec import Struct

from ledger.language.blocks import Grid


class Heading(Struct):
    level: int
    text: str


class Paragraph(Struct):
    text: str
    is_strong: bool = False


class Contents(Struct):
    headings: list[str]


class Item(Struct):
    """One bullet. Each of `lines` says whether it is a turn's heading; `details` is the small print."""

    label: str
    lines: list[tuple[str, bool]]
    details: list[str] = []
    is_struck: bool = False


class Region(Struct):
    owner: str
    adjacent: list[str]
    is_capital: bool
    caption: str
    is_contested: bool = False

    def marked(self, name: str) -> str:
        return f"★ {name}" if self.is_capital else name


class Map(Struct):
    regions: dict[str, Region]


class Chart(Struct):
    caption: str
    series: dict[str, list[tuple[int, int]]]
    first: int
    last: int


Passage = Heading | Paragraph | Contents | Item | Grid | Map | Chart
