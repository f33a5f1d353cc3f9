"""What could come next, for the shell and for the prompt alike."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import pairwise

from commands.declaring.abbreviations import meant, spellings_of
from commands.declaring.command import Command, Parameter, Unfinished
from commands.declaring.completers import draft_at
from commands.declaring.seat import Seat
from commands.interpreter import japanese
from commands.interpreter.grammar import Grammar, grammar_of
from commands.interpreter.index import commands_under, first_words
from commands.interpreter.short_names import Speller, has_short_names, kinds_of, name_parameters
from commands.interpreter.shorthand import short_words, shorthand_for
from commands.interpreter.slips import HYPHENS
from commands.interpreter.understanding import seat_named_in
from ledger.names import sound
from ledger.refusal import Refusal


def completions(seat: Seat, words: list[str], unfinished: str) -> list[str]:
    """In a list such as `A,C`, the last name is completed."""
    tail = re.split("[,，、]", unfinished)[-1]
    with suppress(Refusal):
        possible = _possible(seat_named_in(seat, words), words, tail)
        return [unfinished.removesuffix(tail) + word for word in dict.fromkeys(possible)]
    return []


def _possible(seat: Seat, words: list[str], begun: str) -> Iterable[str]:
    plain = _in_full(seat, _without_options(grammar_of(None), words))
    command = _command_in(plain)
    grammar = grammar_of(command)
    arguments = _without_options(grammar, plain)[len(grammar.name.split()) :]
    is_japanese = not begun.isascii() or (not begun and seat.language == "ja" and seat.interface == "prompt")
    if words and (awaited := _option_in(grammar, words[-1])) and awaited.metavar:
        return _values(seat, command, awaited, arguments, begun)
    if begun and begun[0] in HYPHENS:
        return _flags(grammar, begun)
    if not plain:
        return _openings(begun) if is_japanese else _beginning(begun, [*_short_words(seat), *first_words()])
    if len(plain) == 1 and (later := [name for name in commands_under(plain[0]) if " " in name]):
        words_of = {name: japanese.words_of().get(name, ()) if is_japanese else name.split()[1:] for name in later}
        return _firsts(begun, words_of)
    following = grammar.arguments[len(arguments) :] or [each for each in grammar.arguments if each.is_list]
    return _values(seat, command, following[0], arguments, begun) if following else ()


def _beginning(begun: str, words: Iterable[str]) -> list[str]:
    return [word for word in words if sound(word).startswith(sound(begun))]


def _firsts(begun: str, words_of: Mapping[str, Iterable[str]]) -> list[str]:
    """Of each that has a word with this beginning, the word that is shown."""
    return [next(iter(words)) for words in words_of.values() if _beginning(begun, words)]


def _openings(begun: str) -> list[str]:
    """戦 is completed to 戦闘 and not to each of its commands, until there is more."""
    groups = {name: words for name, words in japanese.words_of().items() if " " not in name}
    names = [japanese.openings()[word] for word in _beginning(begun, japanese.openings())]
    found = {name for name in names if name in groups}
    shown = [japanese.command_in_japanese(name) for name in names if name in found or name.split()[0] not in found]
    return [word.replace(" ", "") for word in shown]


def _flags(grammar: Grammar, begun: str) -> list[str]:
    if begun.isascii():
        return _beginning(begun, grammar.by_flag)
    words_of = {flag: japanese.words_of("OPTIONS").get(flag, ()) for flag in grammar.by_flag}
    return [f"--{word}" for word in _firsts(begun.lstrip(HYPHENS), words_of)]


def _short_words(seat: Seat) -> list[str]:
    try:
        return short_words(seat.campaign.state())
    except Refusal:  # there is no campaign yet
        return []


def _option_in(grammar: Grammar, word: str) -> Parameter | None:
    option = grammar.sorter.option(word)
    return grammar.by_flag[option[0]] if option and option[1] is None else None


def _without_options(grammar: Grammar, words: list[str]) -> list[str]:
    return [
        word
        for before, word in pairwise(["", *words])
        if not grammar.sorter.option(word) and not ((option := _option_in(grammar, before)) and option.metavar)
    ]


def _in_full(seat: Seat, words: list[str]) -> list[str]:
    if words and not words[0].isascii():
        words = [*(japanese.first_in_english(words[0]) or words[:1]), *words[1:]]
    short = shorthand_for(words[0]) if words else None
    words = [short.group, *words] if short and short.applies(seat.campaign.state()) else words
    later = japanese.later_in_english(*words[:2]) if len(words) > 1 and not words[1].isascii() else None
    return [words[0], *later, *words[2:]] if later else words


def _command_in(words: list[str]) -> Command | None:
    commands = commands_under(words[0]) if words else {}
    return commands.get(" ".join(words[:2])) or commands.get(" ".join(words[:1]))


def _paths(begun: str) -> list[str]:
    """A folder ends with a slash. Hidden files wait until their dot is typed."""
    folder, start = begun.removesuffix(os.path.basename(begun)), os.path.basename(begun)
    with suppress(OSError, ValueError), os.scandir(folder or ".") as entries:
        found = {entry.name: entry.is_dir() for entry in entries if entry.name[0] != "." or start[:1] == "."}
        return [folder + name + "/" * found[name] for name in _beginning(start.replace("。", "."), sorted(found))]
    return []


def _values(seat: Seat, command: Command | None, parameter: Parameter, arguments: list[str], begun: str) -> list[str]:
    if parameter.touches_files and seat.interface == "prompt" and seat.is_local:  # a shell has its own way
        words = parameter.complete(Unfinished(seat, "", parameter.name, {})) if parameter.complete else ()
        return _beginning(begun, words) + (_paths(begun) if begun or not parameter.complete else [])
    if not parameter.complete:
        return []
    grammar = grammar_of(command)
    named = zip(grammar.arguments, arguments, strict=False)
    earlier = {each.name: word for each, word in named if each is not parameter}
    if command and has_short_names(seat, command, earlier):
        earlier = Speller(seat, command).spelled(earlier)
    cursor = Unfinished(seat, grammar.name, parameter.name, earlier)
    values = list(parameter.complete(cursor))
    if not (begun and command and (parameter.rest or parameter in name_parameters(command))):
        return _beginning(begun, values)
    return _beginning(begun, values) + meant(begun, spellings_of(draft_at(cursor), values, kinds_of(parameter)))
