"""Cutting a line of the prompt or of a script into words, each of which remembers how it was typed."""

import os
import re

from ledger.refusal import Refusal

MAX_LINE = 100_000

# On Windows a backslash is part of a path.
_ESCAPE, _IN_DOUBLE_QUOTES = ("(?!)", '[^"]') if os.name == "nt" else (r"\\.", r'[^"\\]|\\.')
# A quote opens only where a word or a value begins, so O'Brien and a 6" nail need none.
_OPENS = r"""(?<![^\s=,:"'])"""
_QUOTED = rf""""(?:{_IN_DOUBLE_QUOTES})*"|'(?:[^']|(?<=[A-Za-z])'(?=[A-Za-z]))*'(?![A-Za-z])"""
# What the key for " gives with an IME on. Prose has these too, so one that is not closed is no fault.
_WIDE_QUOTES = "“”＂"
_WIDE = rf"(?<![^\s=＝])[{_WIDE_QUOTES}][^{_WIDE_QUOTES}]*[{_WIDE_QUOTES}](?!\S)"
_PIECE = rf"""({_OPENS}(?:{_QUOTED})|{_WIDE})|{_OPENS}(["'])|({_ESCAPE})|(\S)"""
_SPECIAL = frozenset(f"'\"\\{_WIDE_QUOTES}")


class Word(str):
    """Its value is what a shell would make of it. Free text uses `raw`, and the `gap` before it."""

    raw: str
    gap: str
    is_quoted: bool
    has_open_quote: bool


class Line(list[str]):
    """Words that no shell has had a hand in. One that is a plain `str` was typed just so, after one space."""


def split_line(line: str, *, has_comments: bool = False) -> Line:
    """A leading `ledger` is dropped. With `has_comments`, so is a # that stands alone or first, and what follows it."""
    if len(line) > MAX_LINE:
        raise Refusal("text_too_long", limit=MAX_LINE)
    line = line.strip()
    words = Line(line.split())
    if has_comments and line[:1] == "#":
        return Line()
    if not _SPECIAL.isdisjoint(line) or " ".join(words) != line:
        words = Line(_word(found[1], found[2]) for found in re.finditer(rf"(\s*)((?:{_PIECE})+)", line))
    if has_comments and "#" in words:
        del words[next((index for index, word in enumerate(words) if as_typed(word) == "#"), len(words)) :]
    if words[:1] == ["ledger"]:
        del words[0]
    return words


def _word(gap: str, raw: str) -> Word:
    pieces = re.findall(_PIECE, raw)
    word = Word("".join(_unquoted(quoted) + stray + escape[1:] + plain for quoted, stray, escape, plain in pieces))
    word.raw, word.gap = raw, gap
    word.is_quoted = all(quoted for quoted, *_ in pieces)
    word.has_open_quote = any(stray for _, stray, *_ in pieces)
    return word


def _unquoted(quoted: str) -> str:
    if quoted[:1] == '"':
        return re.sub(_ESCAPE, lambda found: found[0][1] if found[0][1] in '"\\' else found[0], quoted[1:-1])
    return quoted[1:-1]


def as_typed(word: str) -> str:
    return word.raw if isinstance(word, Word) else word


def is_quoted(word: str) -> bool:
    return isinstance(word, Word) and word.is_quoted


def free_text(words: list[str]) -> str:
    """As it was typed, apart from plain quotes around the whole."""
    if len(words) == 1 and is_quoted(words[0]) and as_typed(words[0])[0] not in _WIDE_QUOTES:
        return str(words[0])
    return "".join((word.gap or " ") + word.raw if isinstance(word, Word) else f" {word}" for word in words).strip()


def always_quoted(text: str) -> str:
    """One word that `split_line` reads back as this text, and that is never taken for an option."""
    return "'" + text.replace("'", "'\"'\"'") + "'"
