"""The three things that a game defines."""

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct, structs

from ledger.refusal import Refusal

if TYPE_CHECKING:
    from ledger.model.table import Table


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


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

    def command_line(self) -> str:
        from shlex import quote

        def word(value: Any) -> str:
            text = ",".join(value) if isinstance(value, list) else str(value)
            return text if text.replace(",", "").isalnum() else quote(text)

        words = [str(self.__struct_config__.tag)]
        for index, (field, value) in enumerate(structs.asdict(self).items()):
            option = [] if index < self.positional else [f"--{field.strip('_').replace('_', '-')}"]
            if value is True:
                words += option
            elif value is not None and value is not False and value != "":
                for item in value if isinstance(value, list) else [value]:
                    words += [*option, word(item)]
        return " ".join(words)
