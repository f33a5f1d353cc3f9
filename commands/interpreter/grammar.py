"""One command's parameters, and reading its words into their values."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from commands.declaring.command import Command, Parameter
from commands.declaring.common import BEFORE_ANY_COMMAND, EVERYWHERE, WRITING
from commands.interpreter.binding import Binding, bind
from commands.interpreter.lines import Line, free_text, is_quoted, split_line
from commands.interpreter.slips import HYPHENS
from commands.interpreter.sorting import Flags, Option, Sorter, Usage
from ledger.log.entry import MERGED_LABEL
from ledger.names import narrow
from ledger.refusal import Refusal
lazy from ledger.dice.notation import parse as parse_roll
lazy from ledger.engine.counts import split_count

_LARGEST = 10**15 - 1
# These may be written as counts are: 2個, ×2.
_COUNTED = ("count", "silver")


class Grammar:
    def __init__(self, name: str, own: list[Parameter], common: tuple[Parameter, ...]) -> None:
        self.name, self.own = name, own
        self.own_names = {each.name: each for each in own}
        self.by_name = self.own_names | {each.name: each for each in common}
        if len(self.by_name) < len(own) + len(common):
            raise TypeError(f"a parameter of {name!r} has the name of a common option")
        self.by_flag = {flag: each for each in self.by_name.values() for flag in each.spellings}
        self.arguments = [each for each in own if not each.flags]
        self._rest = self.arguments[-1].rest if self.arguments else None
        flags: Flags = {
            # A later -c or --lang overrides one in an alias.
            flag: "none" if not each.metavar else "any" if each.is_list or each in EVERYWHERE else "one"
            for flag, each in self.by_flag.items()
        }
        text_from = len(self.arguments) - 1 if self._rest in ("text", "expression") else None
        self.sorter = Sorter(name, flags, text_from, passes_on=self._rest == "command")
        self._bind = lru_cache(maxsize=256)(self._bind_shape)

    def read(self, earlier: list[Option], words: list[str], *, is_line: bool) -> dict[str, Any]:
        """The value of each parameter that is given, here or among the `earlier` options."""
        options, arguments = self.sorter.sort(words, is_line=is_line)
        options = earlier + options
        values: list[Any] = [value for _, value in options] + self._with_rest_as_one(arguments, is_line=is_line)
        positions, left_over = self._bind(tuple(flag for flag, _ in options), len(values))
        if left_over:
            extra = [str(values[index]) for index in left_over]
            remark = " ".join(extra) if self._may_be_remark(extra[0], options) else ""
            raise Usage("words_left_over", command=self.name, words=extra, remark=remark)
        given = {name: self._value(self.by_name[name], at, values) for name, at in positions.items()}
        for each in self.own:
            if each.is_required and each.name not in given and "help" not in given:
                raise Usage("value_missing", command=self.name, name=each.label)
        return given

    def _may_be_remark(self, word: str, options: list[Option]) -> bool:
        """Not a number, a mistyped option, or more of an option's value."""
        goes_on = any(flag == "--note" or self.by_flag[flag].is_list for flag, _ in options)
        return "--note" in self.by_flag and not (goes_on or word.isdecimal() or word.startswith(tuple(HYPHENS)))

    def _with_rest_as_one(self, arguments: list[str], *, is_line: bool) -> list[Any]:
        start = len(self.arguments) - 1
        if not self._rest or len(arguments) <= start:
            return arguments
        rest = arguments[start:]
        if self._rest == "command":  # as typed, since it is read again
            return [*arguments[:start], split_line(rest[0]) if len(rest) == 1 else Line(rest) if is_line else rest]
        if is_line:
            rest = _expression(rest) if self._rest == "expression" else [free_text(rest)]
        return [*arguments[:start], " ".join(rest).strip()]

    def _bind_shape(self, flags: tuple[str, ...], count: int) -> Binding:
        """Typer is told only of the options that are used, since each costs a roll time."""
        words: list[str] = []
        for position, flag in enumerate(flags):
            words += [flag, str(position)] if self.by_flag[flag].metavar else [flag]
        used = dict.fromkeys(self.by_flag[flag] for flag in flags)
        return bind([*self.arguments, *used], [*words, *map(str, range(len(flags), count))])

    def _value(self, parameter: Parameter, at: int | list[int] | bool, values: list[Any]) -> Any:
        if isinstance(at, bool):
            return at
        if isinstance(at, list):
            return [self._value(parameter, each, values) for each in at]
        if parameter.rest:
            return values[at]
        return self._number(parameter, values[at]) if parameter.is_number else str(values[at])

    def _number(self, parameter: Parameter, typed: str) -> int | str:
        if parameter.is_label and re.fullmatch(MERGED_LABEL, narrow(typed)):
            return narrow(str(typed))
        if parameter.name in _COUNTED and not typed.isdecimal():
            name, count = split_count(typed)
            typed = typed if name else str(count)
        try:
            number = -int(typed[1:]) if typed[1:].isdecimal() and typed[0] in HYPHENS else int(narrow(typed))
        except ValueError:
            raise Usage("value_not_a_number", command=self.name, name=parameter.label, typed=str(typed)) from None
        if abs(number) > _LARGEST:
            raise Refusal("out_of_range", what=parameter.label, value=str(number)[:30], low=0, high=_LARGEST)
        return number


@cache
def grammar_of(command: Command | None) -> Grammar:
    """With None, of the words before any command."""
    if command is None:
        return Grammar("", [], BEFORE_ANY_COMMAND)
    return Grammar(command.name, command.parameters(), EVERYWHERE + WRITING if command.writes else EVERYWHERE)


def _expression(words: list[str]) -> list[str]:
    """Quotes may stand around the dice, around the comment, or around both."""
    if len(words) > 2 and is_quoted(words[-1]):
        with suppress(Refusal):
            if not parse_roll(" ".join(words[:-1])).comment:
                return [str(word) for word in words]
    return [free_text(words[:1]), free_text(words[1:])]
