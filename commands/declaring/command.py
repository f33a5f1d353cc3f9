"""Declaring a command: a function that gets the `Call`, then its arguments and options.

Its docstring is its help, in three paragraphs: English, Japanese, and examples.
"""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Literal, get_args, get_origin

from msgspec import Struct, structs

from commands.declaring.call import Answer
from commands.declaring.seat import Role, Seat
from ledger.log.state import State

# A last argument may take the rest of the line, as it was typed.
Rest = Literal["text", "expression", "command"]


class Unfinished(Struct):
    """Where the cursor stands: at `parameter` of `command`, after these arguments."""

    seat: Seat
    command: str
    parameter: str
    earlier: Mapping[str, str]
    # None is the campaign as it is now.
    state: State | None = None


Completer = Callable[[Unfinished], Iterable[str]]


class Parameter(Struct, frozen=True, gc=False):
    # An option's spellings. An argument has none.
    flags: tuple[str, ...]
    # An option with none is a switch.
    metavar: str | None
    help: tuple[str, str]
    complete: Completer | None
    role: Role
    touches_files: bool
    rest: Rest | None = None
    # Says which words mean something of their own here, and so are short for no name.
    is_keyword: Callable[[str], object] | None = None
    # These come from the function's signature.
    name: str = ""
    is_number: bool = False
    # A number that may have parts, as a merged entry's has.
    is_label: bool = False
    is_list: bool = False
    is_required: bool = False

    @property
    def spellings(self) -> list[str]:
        return [spelling for flag in self.flags for spelling in flag.split("/")]

    @property
    def label(self) -> str:
        """What a refusal calls it."""
        return self.spellings[-1] if self.flags else self.name.upper() if self.metavar == "N" else self.metavar or ""


class Command(Struct, frozen=True, eq=False):
    name: str
    role: Role
    writes: bool
    touches_files: bool
    function: Callable[..., Answer]

    def parameters(self) -> list[Parameter]:
        found = []
        for each in list(signature(self.function).parameters.values())[1:]:
            annotation, declared = get_args(each.annotation)
            shape = get_args(annotation)[0] if type(None) in get_args(annotation) else annotation
            is_list, is_number = get_origin(shape) is list, int in (shape, *get_args(shape))
            is_label = is_number and str in get_args(shape)
            facts = {
                "is_number": is_number,
                "is_label": is_label,
                "is_list": is_list,
                "is_required": each.default is each.empty,
            }
            found.append(structs.replace(declared, name=each.name, **facts))
        return found


def command(
    name: str, role: Role, *, writes: bool = True, touches_files: bool = False
) -> Callable[[Callable[..., Answer]], Command]:
    """`role` is the least that may give it. One that `touches_files`, or another campaign, takes a local seat."""
    return lambda function: Command(name, role, writes, touches_files, function)


def argument(
    metavar: str,
    english: str,
    japanese: str,
    complete: Completer | None,
    *,
    rest: Rest | None = None,
    touches_files: bool = False,
    is_keyword: Callable[[str], object] | None = None,
) -> Parameter:
    """It is open to whoever may give the command."""
    return Parameter((), metavar, (english, japanese), complete, "watcher", touches_files, rest, is_keyword)


def option(
    spelling: str,
    english: str,
    japanese: str,
    role: Role,
    complete: Completer | None = None,
    *,
    touches_files: bool = False,
) -> Parameter:
    """`spelling` is as in `-o --output FILE`."""
    words = spelling.split()
    metavar = None if words[-1].startswith("-") else words.pop()
    return Parameter(tuple(words), metavar, (english, japanese), complete, role, touches_files)
