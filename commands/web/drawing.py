"""The templates. They escape all that they are given."""

from functools import cache
from typing import Any
from unicodedata import east_asian_width

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ledger.engine.request import quote
from ledger.exporters.drawings import draw_map
from ledger.language import moments
from ledger.language.blocks import Bar, Grid
from ledger.language.passages import Map

# A phone's width, so that the names on it stay legible.
_MAP_WIDTH = 380
# How many letters of a table fit across a phone, and the room that a bar takes.
_PHONE_LETTERS = 42
_BAR = "-" * 8


def _map(picture: Map) -> Markup:
    return Markup(draw_map(picture, _MAP_WIDTH))  # it escapes the names itself


def _local_times(html: Markup) -> Markup:
    """The script puts each `time` in the reader's own zone. This is for our sentences, and not for users' text."""
    return Markup(moments.replaced(html, lambda iso, words: f'<time datetime="{iso}" data-dated>{words}</time>'))


def _is_too_wide(grid: Grid) -> bool:
    """For a phone, even with each cell wrapped at its spaces. Without headers, it could not be stacked."""
    rows = [row for row in grid.rows if len(row) == len(grid.headers)]
    columns = zip(grid.headers, *rows, strict=True)
    return sum(max(map(_least_width, column)) + 2 for column in columns) > _PHONE_LETTERS


def _least_width(cell: str | Bar) -> int:
    words = cell.split() if isinstance(cell, str) else [_BAR + cell.caption]
    return max((sum(1 + (east_asian_width(letter) in "WF") for letter in word) for word in words), default=0)


_TEMPLATES = Environment(
    loader=PackageLoader("commands.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.tests["too_wide"] = _is_too_wide
_TEMPLATES.filters |= {
    "shape": lambda part: type(part).__name__,
    "map_picture": _map,
    "quote": quote,
    "local_times": _local_times,
}


@cache
def _macro(name: str) -> Any:
    file, macro = name.split(".")
    return getattr(_TEMPLATES.get_template(f"{file}.html").module, macro)


def draw(name: str, *arguments: object) -> str:
    """`name` is a template's file and one of its macros, as in `story.entry`."""
    return str(_macro(name)(*arguments))


def prepare() -> None:
    """Or the first move would wait for the templates to be compiled."""
    for file in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(file)
