"""From words to a command and its values."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any
lazy from difflib import get_close_matches

from msgspec import Struct

from commands.declaring.command import Command
from commands.interpreter.grammar import grammar_of
from commands.interpreter.index import all_commands, commands_under, first_words
from commands.interpreter.lines import Line
from commands.interpreter.sorting import Option, Usage
from ledger.names import aliases, fold
from ledger.refusal import Refusal
lazy from commands.interpreter import shorthand
lazy from commands.interpreter.japanese import command_in_japanese, first_in_english, later_in_english

_TOPICS = aliases("all すべて 全部 ぜんぶ", "options オプション おぷしょん")


class Invocation(Struct, gc=False):
    """With no `command`, the words stopped at `group`, or before any command."""

    command: Command | None
    # By name, each parameter that was given, the common options among them.
    given: dict[str, Any]
    group: str = ""
    # Whether the command's first word was left out, as in `attack Hana`.
    is_short: bool = False
    # As they were typed, should a name prove to be spread over several.
    words: list[str] = []


def parse(typed: list[str]) -> Invocation:
    invocation = _parse(typed)
    invocation.words = typed
    return invocation


def _parse(typed: list[str]) -> Invocation:
    try:
        "".join(typed).encode()
    except UnicodeError:
        raise Refusal("bad_text") from None
    options, words = _after_options(typed)
    is_line = isinstance(typed, Line)
    words = _with_english_start(words, is_line=is_line)
    if words[:1] == ["help"]:
        later, words = _after_options(words[1:])
        if words and fold(words[0]) in _TOPICS:
            given = _without_command([*options, ("--help", None), *later, *_after_options(words[1:])[0]]).given
            return Invocation(None, given | {"topic": _TOPICS[fold(words[0])]})
        options, words = [*options, ("--help", None), *later], _with_english_start(words, is_line=is_line)
    if not words or ("--version", None) in options:
        return _without_command(options)
    first = fold(words[0][:40])
    if not commands_under(first):
        if invocation := _short(first, options, words, is_line=is_line):
            return invocation
        raise unknown_command(first)
    try:
        return _under(first, options, words[1:], is_line=is_line)
    except Usage:
        with suppress(Usage):  # `wait Kuro` is no `wait`, but it may be an `encounter wait`
            if invocation := _short(first, options, words, is_line=is_line):
                return invocation
        raise


def _with_english_start(words: list[str], *, is_line: bool) -> list[str]:
    if not words or words[0].isascii():
        return words
    # A shell does not split at an IME's wide space.
    first, *stuck = (words[:1] if is_line else words[0].split()) or words[:1]
    return [*english, *stuck, *words[1:]] if (english := first_in_english(first)) else words


def _after_options(words: list[str]) -> tuple[list[Option], list[str]]:
    return grammar_of(None).sorter.leading(words) if words and words[0][:1] == "-" else ([], words)


def _without_command(options: list[Option], group: str = "") -> Invocation:
    return Invocation(None, grammar_of(None).read(options, [], is_line=False), group)


def _under(word: str, options: list[Option], words: list[str], *, is_line: bool) -> Invocation:
    commands = commands_under(word)
    if word not in commands:
        later, words = _after_options(words)
        options = options + later
        if not words or ("--version", None) in options:
            return _without_command(options, word)
    if words and not words[0].isascii() and commands.keys() != {word}:
        words = [*(later_in_english(word, words[0]) or words[:1]), *words[1:]]
    if words and (command := commands.get(f"{word} {fold(words[0][:20])}")):
        words = words[1:]
    elif not (command := commands.get(word)):
        raise unknown_command(f"{word} {words[0]}", word)
    given = grammar_of(command).read(options, words, is_line=is_line)
    if "kind" in given:  # `log --kind` takes a command's word
        given["kind"] = " ".join(_with_english_start([given["kind"]], is_line=True)[:2])
    return Invocation(command, given)


def _short(first: str, options: list[Option], words: list[str], *, is_line: bool) -> Invocation | None:
    if shorthand.is_bare_roll(first) and not (first.isdecimal() and len(words) == 1):  # `amend 4 17` is no roll
        return _under("roll", options, words, is_line=is_line)
    if (name := shorthand.proper_name(first)) != first:
        return _under(name, options, words[1:], is_line=is_line)
    if short := shorthand.shorthand_for(first):
        invocation = _under(short.group, options, words, is_line=is_line)
        invocation.is_short = not commands_under(first)
        return invocation
    return None


def unknown_command(typed: str, group: str = "") -> Usage:
    within = [] if group else [name for name in all_commands() if name.endswith(f" {typed}")]
    known: Collection[str] = commands_under(group) or first_words()
    # A group's word may have been left out, as it may in a fight.
    later = {} if group else {name.split()[1]: name for name in reversed(all_commands()) if " " in name}
    names = later | {name: name for name in known}
    close = within or [names[word] for word in get_close_matches(typed[:50], names)]
    if not typed.isascii():
        known = list(map(command_in_japanese, commands_under(group) or all_commands()))
        close = get_close_matches(typed.removeprefix(group)[:50], known, 5, 0.4)
    return Usage("no_such_command", typed=typed, command=group, names=close)
