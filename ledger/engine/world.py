"""How a game takes its part of a world: from a file, a spreadsheet or `add`."""

from collections.abc import Callable

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows
from ledger.engine.record import Record

Definer = Callable[[Draft, Rows], None]


class Section(Struct, frozen=True):
    """One kind of world data, such as spells."""

    define: Definer
    # A spreadsheet's columns. A section with none cannot come as a spreadsheet.
    columns: tuple[str, ...] = ()
    # What else people call the section, with spaces between.
    other_names: str = ""
    naming_key: str = "name"
    # Where a sheet's columns fit several sections, lacking this one rules this section out.
    required_column: str = "name"
    # Columns that mean another key here.
    renamed_columns: dict[str, str] = {}
    # Whether its rows are defined after the characters, and what is left to do then for those that are not.
    follows_characters: bool = False
    finish: Definer | None = None


class CharacterSheet(Struct, frozen=True):
    """A character has a sheet in each game whose keys they are given."""

    shape: type[Record]
    keys: tuple[str, ...]
    define: Definer
    # Whether every key has a default, so that a bare name or a single `adjust` makes one.
    may_be_blank: bool = False
    # Whether it only adds to a character who has another sheet.
    is_supplement: bool = False
