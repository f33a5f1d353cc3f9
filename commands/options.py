"""Telling a command's options from its other words, before typer reads them.

A slip in an option must never pass for text: `ーーsecret` would publish a secret, and `--dcie 7` would roll afresh.
"""

import re
from collections.abc import Iterator, Mapping

from commands.lines import Word, as_typed, is_quoted
from ledger.names import fold
from ledger.refusal import Refusal

# What the hyphen key gives through an IME, or after a phone or a word processor has improved it.
DASHES = "-‐‑‒–—―−ーｰ－﹣─━"
# What our options come out as, when an IME is left on.
_THROUGH_AN_IME = {
    **dict.fromkeys(("せcれt", "セcレt", "せくれt", "シークレット", "しーくれっと", "秘密", "秘匿"), "secret"),
    "ぢせ": "dice",
    "かrds": "cards",
    "ほld": "hold",
    "のて": "note",
    "うぇん": "when",
    "ふぉrせ": "force",
    "そうrせ": "source",
    "ちゃっぇんげ": "challenge",
}
_DASH = f"[{DASHES}]"
# Japanese is typed without spaces, so the option may be stuck to the text.
_STUCK_SECRET = rf"{_DASH}{{2}} ?(secret|せcれt|シークレット)|(^|[^!-~]){_DASH} ?secret|—secret"

# Each spelling of a command's options, with whether it takes a value.
Flags = Mapping[str, bool]


class Usage(Refusal):
    """The words make no command. Exit code 2."""


class Sorter:
    def __init__(self, command: str, flags: Flags, text_from: int | None, *, passes_on: bool) -> None:
        """Free text begins at argument `text_from`. A command that `passes_on` gives another what it does not know."""
        self._command, self._flags, self._text_from, self._passes_on = command, flags, text_from, passes_on

    def sort(self, words: list[str], *, is_line: bool) -> tuple[list[str], list[str]]:
        """The options, as typer spells them, and the arguments."""
        options: list[str] = []
        arguments: list[str] = []
        remaining, is_explicit = iter(words), False
        for word in remaining:
            if as_typed(word)[:1] not in DASHES or not word:
                arguments.append(word)
            elif word == "--" and self._ends_options(arguments, is_line=is_line):
                arguments += remaining
                is_explicit = True
            elif option := self._option(word):
                options += self._with_value(*option, remaining)
            elif self._is_for_typer(word, is_line=is_line):
                options.append(word)
            else:
                arguments.append(word)
        if self._text_from is not None and (not is_explicit or any(map(_names_secret, arguments))):
            self._require_plain_text(arguments[self._text_from :], is_line=is_line)
        if is_line and not self._passes_on:
            require_closed(arguments[: self._text_from])
        return options, arguments

    def _ends_options(self, arguments: list[str], *, is_line: bool) -> bool:
        if self._text_from is None:
            return not self._passes_on
        return not is_line and len(arguments) <= self._text_from

    def _option(self, word: str) -> tuple[str, str | None] | None:
        """The option that a word is, and any value after its `=`."""
        if word in self._flags:
            return str(word), None
        dashes, name, value = _parts(word)
        flag = f"--{name}" if len(dashes) > 1 else f"-{name}"
        if flag not in self._flags or (len(dashes) == 1 and (self._text_from is not None or value is not None)):
            return None
        require_closed([word])
        return flag, value

    def _with_value(self, flag: str, value: str | None, remaining: Iterator[str]) -> list[str]:
        if value is not None:
            return [f"{flag}={value}"]
        if not self._flags[flag]:
            return [flag]
        word = next(remaining, None)
        if word is None or (not is_quoted(word) and (self._option(word) or _names_secret(word))):
            raise Usage("option_misused", command=self._command, option=flag)
        require_closed([word])
        return [flag, str(word)]

    def _is_for_typer(self, word: str, *, is_line: bool) -> bool:
        """Such as `-cNAME`, or an option that it will say does not exist."""
        if self._passes_on or (is_line and self._text_from is not None):
            return False
        return bool(re.fullmatch(r"-?-[A-Za-z].*" if self._text_from is None else r"--[A-Za-z][\w-]*(=.*)?", word))

    def _require_plain_text(self, words: list[str], *, is_line: bool) -> None:
        text = " ".join(map(as_typed, words))
        if (text.isascii() and "-" not in text) or not re.search(_DASH, text):
            return
        if is_line:
            bare = [] if len(words) == 1 and is_quoted(words[0]) else words
            suspects, ending = [part for word in bare for part in self._unprotected(word)], text if bare else ""
        else:  # a shell does not split at an IME's wide space
            suspects, ending = [part for word in words for part in word.split("\u3000") if " " not in part], text
        for word in suspects:
            if meant := self._resembled(word):
                raise Usage("option_in_text", typed=word, option=meant)
        if found := re.search(f"({_STUCK_SECRET})$", fold(ending)):
            raise Usage("option_in_text", typed=found[0].strip(), option="--secret")

    def _unprotected(self, word: str) -> list[str]:
        """Quotes within a text keep an option's name as text, but a stray one must not swallow `--secret`."""
        parts = as_typed(word).split()
        return parts if len(parts) == 1 else [part for part in parts if _names_secret(part)]

    def _resembled(self, word: str) -> str | None:
        if _names_secret(word):
            return "--secret"
        dashes, name, _ = _parts(word)
        name = _THROUGH_AN_IME.get(name, name) if len(dashes) > 1 else name
        if dashes and f"--{name}" in self._flags:
            return f"--{name}"
        return _closest(name, [flag[2:] for flag in self._flags]) if len(dashes) > 1 else None


def _parts(word: str) -> tuple[str, str, str | None]:
    """The leading dashes, the name as we would spell it, and any value."""
    rest = word.lstrip(DASHES)
    name, *value = re.split("[=＝]", rest, maxsplit=1)
    name = fold(name[:50])
    spelled = name if name in _THROUGH_AN_IME else re.sub(_DASH, "-", name)
    return word[: len(word) - len(rest)], spelled, value[0] if value else None


def _closest(name: str, names: list[str]) -> str | None:
    from difflib import get_close_matches

    return next((f"--{close}" for close in get_close_matches(name, names, 1, 0.75)), None) if name else None


def _names_secret(word: str) -> bool:
    dashes, name, _ = _parts(word)
    if dashes and (_THROUGH_AN_IME.get(name) == "secret" or (name[:1] == "s" and _closest(name, ["secret"]))):
        return True
    return not word.isalnum() and bool(re.search(f"({_STUCK_SECRET})$", fold(word)))


def require_closed(words: list[str]) -> None:
    if any(isinstance(word, Word) and word.has_open_quote for word in words):
        raise Usage("open_quote")


def may_be_secret(line: str) -> bool:
    """Whether a line seals something, or would have but for a slip."""
    text = fold(line)
    is_secret_roll = re.search(r"""(^|[\s"'])s([-+(\d]|d\d|c[-(\d]|choice|(x|\*|rep|repeat)\d)""", text)
    return bool(is_secret_roll or re.search(_STUCK_SECRET, text) or any(map(_names_secret, text.split())))
