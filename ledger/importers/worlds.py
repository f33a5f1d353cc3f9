"""World files, which are TOML. docs/world.md lists their keys."""

import os
import re
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from ledger.importers.text import past_limit, read_text, require_at_most, require_few_values
from ledger.log.entry import Fields
from ledger.names import MAX_TEXT
from ledger.refusal import Refusal

STARTERS = {"starter": ("adventure", "war"), "adventure": ("adventure",), "war": ("war",), "empty": ()}
MAX_DEPTH = 16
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
    return (files("campaigns") / name).read_text("utf-8")


def translated(text: str, language: str) -> str:
    """A shipped world or script with its invented names in `language`, so that the numbers stand only once."""
    if language == "en":
        return text
    names = tomllib.loads(shipped_text(f"names.{language}.toml"))
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: str(names[found[0]]), text)


def find_world(typed: str, language: str = "en") -> Fields:
    """One of the shipped worlds by name, or else a file."""
    if typed not in STARTERS or os.path.isfile(typed):
        return read_world(typed)
    text = "\n".join(shipped_text(f"{part}.toml") for part in STARTERS[typed])
    return parse_world(translated(text, language), typed)
