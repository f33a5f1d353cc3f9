"""The three things that a game defines."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any, ClassVar, Self

from msgspec import Struct, convert, structs

from ledger.refusal import Refusal

if TYPE_CHECKING:
    from ledger.log.entry import Fields
    from ledger.log.state import Records
    from ledger.model.table import Table


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


def _flag(field: str) -> str:
    return f"--{field.strip('_').replace('_', '-')}"


def quote(value: Any) -> str:
    """One word of a `command_line`."""
    import shlex

    return str(value) if str(value).replace(",", "").isalnum() else shlex.quote(str(value))


def option_words(given: "Fields") -> list[str]:
    """Each option that has a value, with a list's parts joined by commas."""
    words = []
    for field, value in given.items():
        if value:
            text = ",".join(map(str, value)) if isinstance(value, list) else value
            words += [_flag(field)] if value is True else [_flag(field), quote(text)]
    return words


class Event(Struct, tag=_snake_case, gc=False):
    """Something that happened, with the terms that explain it. Its tag is its key in `ledger.narration`."""


class Record(Struct, gc=False):
    """A piece of the state: a character, a battle, the clock."""

    kind: ClassVar[str]
    # The fields that `adjust` and world files may set.
    editable: ClassVar[tuple[str, ...]] = ()
    # Tables that a world's row adds to, rather than replaces.
    merged: ClassVar[tuple[str, ...]] = ()

    name: str

    @classmethod
    def upgraded(cls, row: "Fields", records: "Records") -> "Fields":
        """A stored row, with any field that it predates and whose default would be wrong for it."""
        return row


class Request(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A command. Its tag is the command's words, and its fields are the arguments and options."""

    # How many of the fields are arguments rather than options.
    positional: ClassVar[int] = 0
    # False for commands about the log itself, which an amendment cannot put in place of a move.
    is_move: ClassVar[bool] = True

    def decide(self, table: "Table") -> None:
        """Apply the rule. Fill in defaults on `self`, a private copy; check first and draw last."""
        raise NotImplementedError

    def split(self, as_secret: bool) -> "tuple[Request, Request | None]":
        """The public part, and the part to seal."""
        if as_secret:
            raise Refusal("cannot_be_secret")
        return self, None

    def hold_key(self) -> str:
        """Once defaults are filled in: what must match for held dice to belong to this command."""
        return self.command_line()

    def resumed(self, held: str) -> Self:
        """A copy that also has the options of `held`, the `command_line` that it completes."""
        from shlex import split

        words, inherited = split(held), dict[str, Any]()
        for field in structs.fields(self)[self.positional :]:
            flag, value = _flag(field.name), getattr(self, field.name)
            given = [word for before, word in pairwise([*words, ""]) if before == flag]
            if field.type in (bool, bool | None):
                if value is field.default and (given or f"--no-{flag[2:]}" in words):
                    inherited[field.name] = bool(given)
            elif given and not value:
                inherited[field.name] = convert(given if value == [] else given[0], field.type, strict=False)
        return structs.replace(self, **inherited)

    def command_line(self) -> str:
        words = [str(self.__struct_config__.tag)]
        for index, (field, value) in enumerate(structs.asdict(self).items()):
            option = [] if index < self.positional else [_flag(field)]
            if value is True:
                words += option
            elif value is not None and value is not False and value != "":
                for item in value if isinstance(value, list) else [value]:
                    words += [*option, quote(item)]
        return " ".join(words)
