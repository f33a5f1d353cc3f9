"""What could come next, for the shell and for the prompt alike."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from msgspec import structs

from commands.declaring.command import Command, Parameter, Unfinished
from commands.declaring.seat import Seat
from commands.interpreter.grammar import Grammar, grammar_of
from commands.interpreter.index import commands_under, first_words
from commands.interpreter.shorthand import short_words, shorthand_for
from ledger.names import fold
from ledger.refusal import Refusal


def completions(seat: Seat, words: list[str], unfinished: str) -> list[str]:
    """In a list such as `A,C`, the last name is completed."""
    head, comma, tail = unfinished.rpartition(",")
    named = [word for before, word in pairwise(words) if before in ("-c", "--campaign")]
    with suppress(Refusal):
        seat = structs.replace(seat, campaign_name=named[-1]) if named and seat.is_local else seat
        possible = _possible(seat, words, is_option=unfinished.startswith("-"))
        return [head + comma + word for word in dict.fromkeys(possible) if fold(word).startswith(fold(tail))]
    return []


def _possible(seat: Seat, words: list[str], *, is_option: bool) -> Iterable[str]:
    plain = _in_full(seat, _without_options(grammar_of(None), words))
    command = _command_in(plain)
    grammar = grammar_of(command)
    arguments = _in_full(seat, _without_options(grammar, words))[len(grammar.name.split()) :]
    if words and (awaited := grammar.by_flag.get(words[-1])) and awaited.metavar:
        return _values(seat, grammar, awaited, arguments)
    if is_option:
        return grammar.by_flag
    if not plain:
        return [*_short_words(seat), *first_words()]
    if len(plain) == 1 and (later := [name.split()[1] for name in commands_under(plain[0]) if " " in name]):
        return later
    following = grammar.arguments[len(arguments) :] or [each for each in grammar.arguments if each.is_list]
    return _values(seat, grammar, following[0], arguments) if following else ()


def _short_words(seat: Seat) -> list[str]:
    try:
        return short_words(seat.campaign.state())
    except Refusal:  # there is no campaign yet
        return []


def _without_options(grammar: Grammar, words: list[str]) -> list[str]:
    flags = grammar.by_flag
    return [
        word
        for before, word in pairwise(["", *words])
        if word not in flags and not (before in flags and flags[before].metavar)
    ]


def _in_full(seat: Seat, words: list[str]) -> list[str]:
    short = shorthand_for(words[0]) if words else None
    return [short.group, *words] if short and short.applies(seat.campaign.state()) else words


def _command_in(words: list[str]) -> Command | None:
    commands = commands_under(words[0]) if words else {}
    return commands.get(" ".join(words[:2])) or commands.get(" ".join(words[:1]))


def _values(seat: Seat, grammar: Grammar, parameter: Parameter, arguments: list[str]) -> Iterable[str]:
    named = zip(grammar.arguments, arguments, strict=False)
    earlier = {each.name: word for each, word in named if each is not parameter}
    return parameter.complete(Unfinished(seat, grammar.name, parameter.name, earlier)) if parameter.complete else ()
