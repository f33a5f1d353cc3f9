"""What spreadsheets call the games' sections and keys."""

import re

from ledger.engine.edits import split_edit
from ledger.engine.registry import games
from ledger.language.voice import LANGUAGES, Voice
from ledger.log.entry import Fields
from ledger.names import aliases, fold
from ledger.refusal import Refusal
from ledger.tabletop.cells import tables
from ledger.tabletop.sections import keys_of, sections


def plain_header(header: str) -> str:
    return re.sub(r"[\s_.-]+", "_", fold(header)).strip("_")


ROSTERS = {name: section for name, section in sections().items() if section.columns}
SECTION_WORDS = aliases(*(f"{name} {section.other_names}" for name, section in ROSTERS.items()))
_WRITTEN_OUT = [key for table in tables().values() for key in table.columns]
HEADERS = (
    {plain_header(Voice(language).word(key)): key for language in LANGUAGES for key in _WRITTEN_OUT}
    | {key: key for section in ROSTERS.values() for key in section.columns}
    | aliases("name 名前 名称 氏名 名")
    | {spelling: key for game in games() for spelling, key in game.headers.items()}
)
GROUPS = {key: group for game in games() for key, group in game.grouped_keys.items()}


def grouped(row: Fields) -> Fields:
    """With keys such as `luck` gathered into their table."""
    pairs: dict[str, list[str]] = {}
    for key, group in GROUPS.items():
        if key in row:
            pairs.setdefault(group, []).append(f"{key}={row.pop(key)}")
    return row | {group: ",".join([*typed, row.get(group, "")]) for group, typed in pairs.items()}


def typed_row(section: str, words: list[str]) -> Fields:
    """A row from `key=value` words, whose keys may be any that a roster's header takes or that the help shows."""
    voices = [Voice(language) for language in LANGUAGES]
    own = {plain_header(voice.key(key)): key for key in keys_of(section) for voice in voices}
    row: Fields = {}
    for word in words:
        key, part, operator, value = split_edit(word)
        if part or operator != "=":
            raise Refusal("bad_key_value", typed=word)
        key = own.get(plain_header(key)) or HEADERS.get(plain_header(key), key)
        if key in row:
            raise Refusal("key_twice", key=key)
        row[key] = value
    return grouped(row)
