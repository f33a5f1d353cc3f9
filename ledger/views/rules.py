"""The games' rules by number, as `show A27` tells them and as the docs list them.

A rule is three sentences: `rule.A27`, its title, with the rulings that bear on it as a third part; `rule.A27.original`;
and `rule.A27.reading`, which is ours. Either text may be missing.
A ruling is worded by `in_force.KEY.VALUE`, or else by `in_force.KEY`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Self

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Heading, Text
from ledger.language.catalogues import catalogues, lookup
from ledger.language.voice import LANGUAGES, Voice
from ledger.names import fold
from ledger.tabletop.rulings import rulings

NUMBER = re.compile("[A-Z][0-9]+")


@cache
def rule_numbers() -> list[str]:
    keys = (key.removeprefix("rule.") for each in catalogues() for key in each.SENTENCES if key.startswith("rule."))
    return [key for key in keys if NUMBER.fullmatch(key)]


def rule_numbered(typed: str) -> str | None:
    number = fold(typed).upper()
    return number if NUMBER.fullmatch(number) and lookup(f"rule.{number}") else None


def is_like_a_number(typed: str) -> bool:
    number = fold(typed).upper()
    return bool(NUMBER.fullmatch(number)) and number[0] in {each[0] for each in rule_numbers()}


def rule_titled(typed: str) -> str | None:
    """By its title in either language, or by a ruling that bears on it."""
    for number in rule_numbers():
        titles = (Voice(language).say(f"rule.{number}") for language in LANGUAGES)
        if fold(typed) in map(fold, (*titles, *rulings_of(number))):
            return number
    return None


def rules_about(typed: str) -> list[str]:
    """Those whose title has a word that begins with each one typed. In Japanese a word may begin anywhere."""
    words = fold(typed).split()
    patterns = [rf"\b{re.escape(word)}" if word.isascii() else re.escape(word) for word in words]

    def fits(number: str) -> bool:
        titles = (fold(Voice(language).say(f"rule.{number}")) for language in LANGUAGES)
        return any(all(re.search(pattern, title) for pattern in patterns) for title in titles)

    return list(filter(fits, rule_numbers())) if len("".join(words).encode()) > 2 else []


def rulings_of(number: str) -> list[str]:
    return [key for part in (lookup(f"rule.{number}") or ())[2:] for key in part.split()]


class RuleText(Struct):
    title: str
    original: str
    reading: str

    @classmethod
    def of(cls, voice: Voice, number: str) -> Self:
        keys = (f"rule.{number}{part}" for part in ("", ".original", ".reading"))
        return cls(*(voice.say(key) if lookup(key) else "" for key in keys))


class Rule(View):
    rule: str
    # In the reader's language.
    text: RuleText
    rulings: dict[str, str]

    @classmethod
    def of(cls, draft: Draft, voice: Voice, number: str) -> Self:
        now = rulings(draft)
        return cls(number, RuleText.of(voice, number), {key: now[key] for key in rulings_of(number)})

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(f"{self.rule} {self.text.title}", "bold")
        parts = {
            "rule_original": [self.text.original or voice.say("rule_silent")],
            "rule_reading": [self.text.reading] if self.text.reading else [],
            "rule_in_force": [in_force(voice, key, value) for key, value in self.rulings.items()],
        }
        for heading, lines in parts.items():
            yield from (Heading(voice.say(heading)), Grid([(line,) for line in lines], fixed=0)) if lines else ()

    def as_json(self) -> dict[str, object]:
        text = self.text
        texts = {"title": text.title, "original": text.original or None, "reading": text.reading or None}
        return {"rule": self.rule, **texts, "rulings": self.rulings}


def in_force(voice: Voice, key: str, value: str) -> str:
    sentence = f"in_force.{key}.{value}" if lookup(f"in_force.{key}.{value}") else f"in_force.{key}"
    return voice.say("rule_ruling", key=key, value=value, meaning=voice.say(sentence, value=value.split(",")))


class RuleIndex(View):
    rules: dict[str, str]

    @classmethod
    def of(cls, voice: Voice, numbers: list[str] | None = None) -> Self:
        return cls({number: voice.say(f"rule.{number}") for number in numbers or rule_numbers()})

    def blocks(self, voice: Voice) -> Iterator[Block]:
        """In two columns."""
        pairs = [*self.rules.items(), ("", "")]
        half = len(pairs) // 2
        yield Grid([(*left, *right) for left, right in zip(pairs[:half], pairs[half:], strict=False)], fixed=4)
