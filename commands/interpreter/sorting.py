"""Telling a command's options from its other words, before typer reads them."""

import re
from collections import deque
from collections.abc import Mapping
from itertools import takewhile
from typing import Literal
lazy from difflib import get_close_matches

from commands.interpreter.lines import Word, as_typed, is_quoted
from commands.interpreter.slips import DASHES, HYPHENS, ends_in_secret, names_secret, option_parts, option_resembled
from ledger.names import narrow
from ledger.refusal import Refusal
lazy from commands.interpreter.japanese import flag_called
lazy from commands.interpreter.unquoted import words_in_value

# Each spelling of a command's options, with how many values it takes.
Flags = Mapping[str, Literal["none", "one", "any"]]
# A flag, and its value unless it is a switch.
Option = tuple[str, str | None]
_DASHES = frozenset(DASHES)
# Their values are prose too, so where one ends and the text goes on cannot be told without quotes.
_PROSE = ("--note", "--force", "--challenge")
# Their values may be pasted, spaces and all.
_PASTED = ("--when", "--dice", "--dice-for")


class Usage(Refusal):
    """The words make no command. Exit code 2."""


class Sorter:
    def __init__(self, command: str, flags: Flags, text_from: int | None, *, passes_on: bool) -> None:
        """Free text begins at argument `text_from`. A command that `passes_on` gives another what it does not know."""
        self._command, self._flags, self._text_from, self._passes_on = command, flags, text_from, passes_on

    def sort(self, words: list[str], *, is_line: bool) -> tuple[list[Option], list[str]]:
        """The options, each in a spelling of its own, and the arguments."""
        if self._is_plain(words):
            return [], words
        options, arguments, is_explicit = self._parted(deque(words), is_line=is_line)
        if self._text_from is not None and (not is_explicit or any(map(names_secret, arguments))):
            self._require_plain_text(arguments[self._text_from :], is_line=is_line)
        if is_line and self._text_from != 0 and not self._passes_on:
            _require_closed(arguments[: self._text_from])
        return options, arguments

    def leading(self, words: list[str]) -> tuple[list[Option], list[str]]:
        """The options that come first, and all the words after them."""
        options, rest = [], deque(words)
        while rest and (option := self.option(rest[0]) or self._stuck_option(rest[0], is_line=False)):
            rest.popleft()
            options.append(self._with_value(option, rest, is_amid_text=False))
        if rest and rest[0] == "--":
            rest.popleft()
        return options, list(rest)

    @staticmethod
    def _is_plain(words: list[str]) -> bool:
        """Whether there is nothing to sort: no dash, no quote, and no mention of a secret."""
        text = "".join(words)
        return _DASHES.isdisjoint(text) and Word not in map(type, words) and "secret" not in narrow(text).lower()

    def _parted(self, words: deque[str], *, is_line: bool) -> tuple[list[Option], list[str], bool]:
        """Also says whether a `--` ended the options."""
        options: list[Option] = []
        arguments: list[str] = []
        given: set[str] = set()
        while words:
            word = words.popleft()
            if word == "--" and as_typed(word) == word and self._ends_options(arguments, is_line=is_line):
                return options, [*arguments, *words], True
            if option := self.option(word) or self._stuck_option(word, is_line=is_line):
                if option[0] in given and self._flags[option[0]] == "one":
                    raise Usage("option_repeated", command=self._command, option=option[0])
                given.add(option[0])
                options.append(self._with_value(option, words, is_amid_text=is_line and bool(arguments)))
            else:
                arguments.append(word)
        return options, arguments, False

    def _with_value(self, option: Option, words: deque[str], *, is_amid_text: bool) -> Option:
        flag, value = option
        if self._flags[flag] != "none":
            return flag, self._take_value(flag, words, is_amid_text=is_amid_text) if value is None else value
        if value is not None:
            raise Usage("option_misused", command=self._command, option=flag)
        return option

    def _ends_options(self, arguments: list[str], *, is_line: bool) -> bool:
        if self._text_from is None:
            return not self._passes_on
        return not is_line and len(arguments) <= self._text_from

    def option(self, word: str) -> Option | None:
        """The option that a word is, in any case or width, and any value after its `=`."""
        if not word or as_typed(word)[0] not in HYPHENS:
            return None
        if word in self._flags:
            return str(word), None
        dashes, name, value = option_parts(word)
        flag = f"--{name}" if len(dashes) > 1 else f"-{name}"
        if len(dashes) > 1 and not name.isascii():
            flag = flag_called(name, self._flags) or flag
        if flag not in self._flags or (len(dashes) == 1 and (self._text_from is not None or value is not None)):
            return None
        _require_closed([word])
        return flag, value

    def _take_value(self, flag: str, words: deque[str], *, is_amid_text: bool) -> str:
        if not words or (not is_quoted(words[0]) and (self.option(words[0]) or ends_in_secret(words[0]))):
            raise Usage("option_misused", command=self._command, option=flag)
        first = words.popleft()
        _require_closed([first])
        value = str(first)
        if words and flag in _PASTED and not is_quoted(first) and (flag == "--when" or not _is_whole_list(value)):
            value = " ".join([value, *self._rest_of_value(flag, value, words)])
        is_unclear = flag in _PROSE and is_amid_text and self._text_from is not None and not is_quoted(first)
        if is_unclear and words and not self.option(words[0]):
            raise Usage("words_left_over", command=self._command, words=[str(words[0])], remark="")
        return value

    def _rest_of_value(self, flag: str, first: str, words: deque[str]) -> list[str]:
        following = takewhile(lambda word: not (is_quoted(word) or word == "--" or self.option(word)), words)
        return [words.popleft() for _ in range(words_in_value(flag, first, list(following)))]

    def _stuck_option(self, word: str, *, is_line: bool) -> Option | None:
        """Such as `-cNAME`. Any other word that can only be meant as an option is refused."""
        if as_typed(word)[:1] != "-" or self._passes_on or (is_line and self._text_from is not None):
            return None
        if not re.fullmatch(r"-?-[A-Za-z].*" if self._text_from is None else r"--[A-Za-z][\w-]*(=.*)?", word):
            return None
        if word[:2] in self._flags:
            return word[:2], word[2:]
        typed = word.partition("=")[0][:50]
        raise Usage("no_such_option", command=self._command, option=typed, names=get_close_matches(typed, self._flags))

    def _require_plain_text(self, words: list[str], *, is_line: bool) -> None:
        text = " ".join(map(as_typed, words))
        if is_line and len(words) == 1 and is_quoted(words[0]):
            return
        if is_line:
            suspects = [part for word in words for part in _unprotected(word)]
        else:  # a shell does not split at an IME's wide space
            suspects = [part for word in words for part in word.split("\u3000") if " " not in part]
        names = [flag[2:] for flag in self._flags if flag[1] == "-"]
        for word in suspects:
            if meant := option_resembled(word, names) or _in_japanese(word, names):
                raise Usage("option_in_text", typed=word[:50], option=f"--{meant}")
        if ends_in_secret(text):
            raise Usage("option_in_text", typed=text[-20:], option="--secret")


def _in_japanese(word: str, names: list[str]) -> str | None:
    """An option that is stuck to the text or to its value. Prose has dashes too, so only those of a roll count."""
    if word.isascii() or _DASHES.isdisjoint(word):
        return None
    flags = [f"--{name}" for name in ("dice", "cards", "hold") if name in names]
    parts = re.split(f"[{DASHES}]{{2,}}", word)[1:]
    before_values = (re.split("[!-~♠♥♦♣]", narrow(part))[0] for part in parts)
    meant = next(filter(None, (flag_called(part, flags) for part in before_values)), None)
    return meant and meant[2:]


def _is_whole_list(value: str) -> bool:
    return value[-1:].isdigit() and value.replace(",", "").isdigit()


def _unprotected(word: str) -> list[str]:
    """Quotes within a text keep an option's name as text, but a stray one must not swallow `--secret`."""
    parts = as_typed(word).split()
    return parts if len(parts) == 1 else [part for part in parts if names_secret(part)]


def _require_closed(words: list[str]) -> None:
    if any(isinstance(word, Word) and word.has_open_quote for word in words):
        raise Usage("open_quote")
