"""Finding a sentence. Catalogues are loaded only as far as a key needs, and never change, so threads can share them."""

from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from types import ModuleType

from ledger.game_list import GAMES
from ledger.language import Style


def catalogues() -> Iterator[ModuleType]:
    """The likeliest first, so that a roll loads one."""
    for name in ("events", "words", "views", "commands"):
        yield import_module(f"ledger.language.sentences.{name}")
    for game in GAMES:
        package = f"ledger.games.{game}.sentences"
        yield from (import_module(f"{package}.{name}") for name in import_module(package).CATALOGUES)
    for name in (
        "refusals",
        "posts",
        "corrections",
        "files",
        "table",
        "witnessing",
        "news",
        "typed",
        "asking",
        "named_rolls",
        "reference",
        "placeholders",
        "keys",
    ):
        yield import_module(f"ledger.language.sentences.{name}")


def _catalogue_of(key: str) -> ModuleType | None:
    return next((catalogue for catalogue in catalogues() if key in catalogue.SENTENCES), None)


@lru_cache(maxsize=4096)  # bounded, since people's own words are looked up too
def lookup(key: str) -> tuple[str, ...] | None:
    catalogue = _catalogue_of(key)
    return catalogue.SENTENCES[key] if catalogue else None


@lru_cache(maxsize=1024)
def tone_of(key: str) -> Style | None:
    """The variants of an event share its tone."""
    tones: dict[str, Style] = getattr(_catalogue_of(key), "TONES", {})
    return tones.get(key.partition(".")[0])
