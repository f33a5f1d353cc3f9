"""World files, which are TOML. docs/world.md lists their keys."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from ledger.game_list import GAMES
from ledger.importers.text import past_limit, read_text, require_at_most, require_few_values
from ledger.log.entry import Fields
from ledger.names import MAX_TEXT, fold
from ledger.refusal import Refusal

# Found beside the package and not by import, where a user's own campaigns.py could stand in its way.
_SHIPPED = Path(__file__).parents[2] / "campaigns"
MAX_DEPTH = 16
_CAST = ("character", "player", "npc", "king")
_KEY = r"""[\w-]+|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'"""
_DEEP_KEY = rf"(?m)(?:^|[{{,\[])[ \t]*(?:(?:{_KEY})[ \t]*\.[ \t]*){{{MAX_DEPTH}}}"
_LONG_NUMBER = rf"(?<![0-9A-Fa-f_])[0-9A-Fa-f_]{{{MAX_TEXT + 1}}}"


def read_world(path: str | os.PathLike[str]) -> Fields:
    return parse_world(read_text(Path(path)), str(path))


def parse_world(text: str, name: str) -> Fields:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    require_few_values(text, name)
    # The parser's memory grows with the square of a dotted key's length, and by 100 bytes for each digit.
    if re.search(_DEEP_KEY, text):
        raise past_limit(MAX_DEPTH, "levels", name)
    if len(text) > MAX_TEXT and re.search(_LONG_NUMBER, text):
        raise Refusal("text_too_long", limit=MAX_TEXT)
    try:
        world = tomllib.loads(text)
    except RecursionError:
        raise past_limit(MAX_DEPTH, "levels", name) from None
    except ValueError as error:
        raise Refusal("bad_toml", path=name, reason=str(error)) from None
    require_at_most(_depth(world), MAX_DEPTH, "levels", name)
    return world


def _depth(world: Fields) -> int:
    depth, level = 0, list[Any]([world])
    while level and depth <= MAX_DEPTH:
        parts = (part for each in level for part in (each.values() if isinstance(each, dict) else each))
        depth, level = depth + 1, [part for part in parts if isinstance(part, dict | list)]
    return depth


def shipped_text(name: str) -> str:
    return (_SHIPPED / name).read_text("utf-8")


def _names_in(language: str) -> Fields:
    return tomllib.loads(shipped_text(f"names.{language}.toml"))


def translated(text: str, language: str) -> str:
    """A shipped world or script with its invented names in `language`, so that the numbers stand only once."""
    if language == "en":
        return text
    names = {name: word for name, word in _names_in(language).items() if isinstance(word, str)}
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: names[found[0]], text)


def starters() -> dict[str, list[str]]:
    """Each shipped world, with the games that it holds."""
    games = [game for game in GAMES if (_SHIPPED / f"{game}.toml").exists()]
    return {"starter": games, **{game: [game] for game in games}, "empty": []}


def find_world(typed: str, language: str = "en") -> Fields:
    """One of the shipped worlds by name, or else a file."""
    games = starters().get(typed)
    if games is None or os.path.isfile(typed):
        return read_world(typed)
    world: Fields = {}
    for game in games:
        for key, part in parse_world(translated(shipped_text(f"{game}.toml"), language), typed).items():
            if key in world and isinstance(part, list | dict):
                part = world[key] + part if isinstance(part, list) else world[key] | part
            world[key] = part
    if language != "en":
        _add_readings(world, _names_in(language)["readings"])
    return world


def _add_readings(world: Fields, readings: Fields) -> None:
    for section, by_name in readings.items():
        for row in world.get(section, ()):
            row |= {"reading": by_name[row["name"]]} if row["name"] in by_name else {}


def without_cast(world: Fields) -> Fields:
    """All but its people."""
    return {section: rows for section, rows in world.items() if fold(section) not in _CAST}
