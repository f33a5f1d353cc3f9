"""The part of the help that lists the keys of `add` and the fields of `adjust`."""

import re
from collections.abc import Iterable, Iterator

from ledger.engine.game_views import listed
from ledger.engine.registry import character_sheets, games
from ledger.language.blocks import Block, Grid, Heading, Text
from ledger.language.catalogues import lookup
from ledger.language.voice import LANGUAGES, Voice
from ledger.tabletop.sections import keys_of, sections


def required_keys(section: str) -> list[str]:
    return [key for part in (lookup(f"keys.{section}") or ())[2:] for key in part.split()]


def section_examples(voice: Voice, section: str) -> list[str]:
    """Not said as a sentence, since dice have braces of their own."""
    found = lookup(f"keys.{section}")
    return found[LANGUAGES.index(voice.language)].splitlines() if found else []


def with_own_keys(voice: Voice, example: str) -> str:
    """An example with its section, keys and ability as the reader's language has them."""
    if voice.language == "en" or not example.startswith(("add ", "adjust ", "check ", "why ")):
        return example
    example = re.sub("(?<=^add )[a-z]+", lambda found: voice.word(found[0]), example)
    keys = r"""(?<=[ ",=])[a-z_]+(?=[.:]|[-+]?=|$)|(?<= )(body|magic|luck)(?= )|(?<==)(attack|yes)\b"""
    return re.sub(keys, lambda found: voice.key(found[0]), example)


def _label(voice: Voice, section: str, key: str) -> str:
    return voice.key(key) + "*" * (key in required_keys(section))


def _meaning(voice: Voice, *sentences: str) -> str:
    return next((voice.say(each) for each in sentences if lookup(each)), "")


def every_section(voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("keys_heading"))
    labels = {section: [_label(voice, section, key) for key in keys_of(section)] for section in sections()}
    yield Grid([(voice.word(section), listed(voice, keys)) for section, keys in labels.items()])
    yield from (Text(), Text(voice.say("keys_more")))


def one_section(voice: Voice, section: str) -> Iterator[Block]:
    yield Text(voice.say("keys_heading"), "bold")
    meanings = {key: _meaning(voice, f"key.{section}.{key}", f"key.{key}") for key in keys_of(section)}
    yield Grid([(_label(voice, section, key), meaning) for key, meaning in meanings.items()])
    yield Heading(voice.say("help_examples"))
    yield from (
        Text(f"  {voice.wording.program}{line}", "command", is_verbatim=True)
        for line in section_examples(voice, section)
    )


def adjustable_fields(voice: Voice) -> Iterator[Block]:
    """A field is explained where it first comes, and after that only named."""
    fields = {"character": [field for sheet in character_sheets() for field in sheet.shape.editable]}
    fields |= {shape.kind: list(shape.editable) for game in games() for shape in game.subjects}
    explained: set[str] = set()
    for kind, own in fields.items():
        yield Heading(voice.say("fields_of", kind=kind))
        yield (
            Grid([(listed(voice, map(voice.key, own)),)], fixed=0) if explained >= set(own) else _rows(voice, kind, own)
        )
        explained.update(own)


def _rows(voice: Voice, kind: str, fields: Iterable[str]) -> Grid:
    return Grid(
        [(voice.key(key), _meaning(voice, f"adjusted.{key}", f"key.{kind}.{key}", f"key.{key}")) for key in fields]
    )
