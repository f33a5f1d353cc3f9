"""How a game takes its part of a world: from a file, a spreadsheet or `add`."""

from collections.abc import Callable, Collection, Mapping
from typing import Literal

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows
from ledger.engine.record import Record
from ledger.log.entry import Fields

Definer = Callable[[Draft, Rows], None]
# A name, one that may be left empty, a list of them, a number, yes and no, or people's own words.
Column = Literal["name", "optional", "list", "number", "flag", "text"]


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
    # A row that differs in all of these from the one of its name is taken for a namesake's.
    telling_keys: tuple[str, ...] = ()
    # Columns that mean another key here.
    renamed_columns: dict[str, str] = {}
    # Whether its rows are defined after the characters, and what is left to do then for those that are not.
    follows_characters: bool = False
    finish: Definer | None = None
    # Refuses a new name that one of its rows could not go by.
    require_name: Callable[[Draft, str], None] | None = None
    # Whether a random table's row may hand one out.
    can_be_found: bool = False


class CharacterSheet(Struct, frozen=True):
    """A character has a sheet in each game whose keys they are given."""

    shape: type[Record]
    keys: tuple[str, ...]
    define: Definer
    # Whether every key has a default, so that a bare name or a single `adjust` makes one.
    may_be_blank: bool = False
    # Whether it only adds to a character who has another sheet.
    is_supplement: bool = False
    # What an import should say of the rows that are new to this game.
    notices: Callable[[list[Fields]], list[Fields]] | None = None


class Table(Struct, frozen=True):
    """A section as it goes out in a roster, which can be imported again."""

    # What one row is, as a word of the catalogues.
    noun: str
    columns: Mapping[str, Column]
    rows: Callable[[Draft], Rows]
    # By key, the values that are our own words, and so are translated.
    keywords: Mapping[str, Collection[str]] = {}
    # Keys that name a row of a section which names this one in turn, so that neither could be imported first.
    introduces: Mapping[str, str] = {}
