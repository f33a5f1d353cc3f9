"""The sections of a world, from every game, and the rows in them."""

from functools import cache

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, located, require_short_lists
from ledger.engine.record import Record
from ledger.engine.registry import character_sheets, games, record_types, without_duplicates
from ledger.engine.world import Section
from ledger.language.voice import LANGUAGES, Voice
from ledger.names import MAX_NAME, aliases, fold, match, repeated
from ledger.refusal import Refusal


@cache
def sections() -> dict[str, Section]:
    """In an order that lets each name what the earlier ones define."""
    keys = tuple(key for sheet in character_sheets() for key in sheet.keys)
    characters = Section(_define_characters, keys, "characters pc pcs キャラクター キャラ")
    named = [*(pair for game in games() for pair in game.sections.items()), ("character", characters)]
    return without_duplicates(sorted(named, key=lambda pair: pair[1].follows_characters))


@cache
def groups() -> dict[str, list[type[Record]]]:
    """Each section of a world, with the records that hold its rows."""
    sheets = [sheet.shape for sheet in character_sheets()]
    return {name: sheets if name == "character" else [record_types()[name]] for name in sections()}


def keys_of(section: str) -> tuple[str, ...]:
    return sections()[section].columns or groups()[section][0].editable


@cache
def section_words() -> dict[str, str]:
    """Each way to name a section, with the section."""
    words = aliases(*(f"{key} {each.other_names}" for key, each in sections().items()))
    return words | {fold(Voice(language).word(key)): key for key in sections() for language in LANGUAGES}


def _define_characters(draft: Draft, rows: Rows) -> None:
    """One row may hold a sheet for any of the games."""
    sheets = character_sheets()
    parts: list[Rows] = [{} for _ in sheets]
    supplements = {key for sheet in sheets if sheet.is_supplement for key in sheet.keys}
    for typed, row in rows.items():
        known = next(filter(None, (draft.search(sheet.shape, typed) for sheet in sheets)), None)
        name = known.name if known else typed
        for key in row:
            with located("character", name, key):
                match(key, sections()["character"].columns, "key")
        for sheet, part in zip(sheets, parts, strict=True):
            own = {key: value for key, value in row.items() if key in sheet.keys}
            if own or (sheet.may_be_blank and not known and row.keys() <= supplements):
                part[name] = own
    for sheet, part in zip(sheets, parts, strict=True):
        sheet.define(draft, part)


def named_rows(section: str, rows: object) -> Rows:
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise Refusal("not_rows", section=section)
    name_key = sections()[section].naming_key
    named: Rows = {}
    seen: set[str] = set()
    for number, typed in enumerate(rows, 1):
        row = {fold(key): value for key, value in typed.items()}
        name = row.pop(name_key, "")
        with located(section, str(name)[:MAX_NAME]):
            if twice := repeated(map(fold, typed)):
                raise Refusal("key_twice", key=twice)
            require_short_lists(typed)
        if not isinstance(name, str | int) or not str(name).strip():
            raise Refusal("row_without_name", section=section, row=number, key=name_key)
        if fold(str(name)) in seen:
            with located(section, str(name), name_key):
                raise Refusal("name_twice")
        seen.add(fold(str(name)))
        named[str(name).strip()] = row
    return named
