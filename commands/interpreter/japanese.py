"""Commands and options in Japanese, so that an IME can stay on. A line in English never loads this."""

import re
from collections.abc import Collection
from functools import cache

from commands.declaring.aids import games_modules
from commands.interpreter import japanese_words
from commands.interpreter.slips import DASHES
from ledger.names import sound


def _key(word: str) -> str:
    """An IME's ー is a hyphen or a long vowel, and nobody can see which."""
    return re.sub(f"[{DASHES}]", "-", sound(word[:40]))


@cache
def words_of(table: str = "COMMANDS") -> dict[str, list[str]]:
    """Those of each command, or those in another of the tables, such as `OPTIONS`."""
    modules = (japanese_words, *games_modules("words"))
    return {name: words.split() for module in modules for name, words in getattr(module, table, {}).items()}


@cache
def _later_words(group: str) -> dict[str, list[str]]:
    own = {name: words for name, words in words_of().items() if name.startswith(f"{group} ")}
    return {_key(word): name.split()[1:] for name, words in own.items() for word in words}


@cache
def openings() -> dict[str, str]:
    """Each word that may begin a line, with what it stands for: 状態, 決闘開始, and 攻撃 without its 戦闘."""
    firsts = {word: name for name, words in words_of().items() if " " not in name for word in words}
    left_out = [getattr(module, "GROUP_LEFT_OUT", None) for module in games_modules("words")]
    later = [(name.split()[0], word, name) for name, words in words_of().items() if " " in name for word in words]
    stuck = {first + word: name for group, word, name in later for first in words_of()[group]}
    return stuck | {word: name for group, word, name in later if group in left_out} | firsts


@cache
def _openings_by_key() -> dict[str, str]:
    return {_key(word): name for word, name in openings().items()}


def first_in_english(word: str) -> list[str] | None:
    return _openings_by_key().get(_key(word), "").split() or None


def later_in_english(group: str, word: str) -> list[str] | None:
    return _later_words(group).get(_key(word))


def flag_called(name: str, flags: Collection[str]) -> str | None:
    return next((flag for flag in flags if _key(name) in map(_key, words_of("OPTIONS").get(flag, ()))), None)


def command_in_japanese(name: str) -> str:
    """As it is shown, and typed at its shortest."""
    if name not in words_of():
        return name
    word = words_of()[name][0]
    return word if openings().get(word) == name else f"{words_of()[name.split()[0]][0]} {word}"


def flag_in_japanese(flag: str) -> str:
    return f"--{words_of('OPTIONS')[flag][0]}" if flag in words_of("OPTIONS") else flag


def line_in_japanese(line: str) -> str:
    """A suggested command, with whatever is in quotes left alone."""
    words = re.findall(r""""[^"]*"|'[^']*'|\S+""", line)
    count = 2 if " ".join(words[:2]) in words_of() else 1
    name, rest = " ".join(words[:count]), words[count:]
    if name == "amend" and (start := next((at for at, word in enumerate(rest) if word in words_of()), 0)):
        return f"{line_in_japanese(' '.join([name, *rest[:start]]))} {line_in_japanese(' '.join(rest[start:]))}"
    if phrase := next((f"{name} {word}" for word in rest if f"{name} {word}" in words_of()), None):
        name, rest = phrase, [word for word in rest if word != phrase.split()[-1]]
    suggested = words_of("SUGGESTED")
    key = next((key for key in (*(f"{name} {word}" for word in rest), name) if key in suggested), None)
    rest = [words_of("KEYWORDS").get(f"{words[0]} {word}", [flag_in_japanese(word)])[0] for word in rest]
    return " ".join([suggested[key][0] if key else command_in_japanese(name), *rest])
