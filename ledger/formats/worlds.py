"""World files, which are TOML. docs/world.md lists their keys."""

import os
import re
import tomllib
from importlib.resources import files
from pathlib import Path

from ledger.formats.text import read_text
from ledger.log.entry import Fields
from ledger.refusal import Refusal

STARTERS = {"starter": ("adventure", "war"), "adventure": ("adventure",), "war": ("war",), "empty": ()}


def read_world(path: str | os.PathLike[str]) -> Fields:
    return parse_world(read_text(Path(path)), str(path))


def parse_world(text: str, name: str) -> Fields:
    try:
        return tomllib.loads(re.sub("\r\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_toml", path=name, reason=str(error)) from None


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
