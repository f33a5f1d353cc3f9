from itertools import pairwise
from typing import Any, ClassVar, Self
lazy import shlex
lazy from shlex import split

from msgspec import Struct, convert, structs

from ledger.engine.draft import Draft
from ledger.engine.event import Event, tag_of
from ledger.log.entry import Fields
from ledger.refusal import Refusal


def _flag(field: str) -> str:
    return f"--{field.strip('_').replace('_', '-')}"


def quote(value: Any) -> str:
    """One word of a `command_line`."""
    text = str(value)
    if text.replace(",", "").isalnum():
        return text
    looks_like_option = text[:1] == "-" and not text[1:].isdigit()
    return f"'{text}'" if looks_like_option and shlex.quote(text) == text else shlex.quote(text)


def option_words(given: Fields) -> list[str]:
    """Each option that has a value, with a list's parts joined by commas."""
    words = []
    for field, value in given.items():
        if value:
            text = ",".join(map(str, value)) if isinstance(value, list) else value
            words += [_flag(field)] if value is True else [_flag(field), quote(text)]
    return words


class Request(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A command. Its tag is the command's words, and its fields are the arguments and options."""

    # How many of the first fields are arguments. The rest are options.
    argument_count: ClassVar[int] = 0
    # False for commands about the log itself, which an amendment cannot put in place of a move.
    is_move: ClassVar[bool] = True

    def decide(self, draft: Draft) -> None:
        """Apply the rule. Fill in defaults on `self`, a private copy; check first and draw last."""
        raise NotImplementedError

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        """The public part, and the part to seal."""
        if as_secret:
            raise Refusal("cannot_be_secret")
        return self, None

    def with_players_dice(self) -> Self | None:
        """For a table whose players roll and draw their own, while the GM's are generated. None if all are."""
        return self

    def looser(self) -> list[Request]:
        """The same post without the choices that a correction before it may have taken away, the closest first."""
        return []

    def hold_key(self) -> str:
        """Once defaults are filled in: what must match for held dice to belong to this command."""
        return self.command_line()

    def resumed(self, held: str) -> Self:
        """A copy that also has the options of `held`, the `command_line` that it completes."""
        words, inherited = split(held), dict[str, Any]()
        for field in structs.fields(self)[self.argument_count :]:
            flag, value = _flag(field.name), getattr(self, field.name)
            given = [word for before, word in pairwise([*words, ""]) if before == flag]
            if field.type in (bool, bool | None):
                if value is field.default and (given or f"--no-{flag[2:]}" in words):
                    inherited[field.name] = bool(given)
            elif given and not value:
                inherited[field.name] = convert(given if value == [] else given[0], field.type, strict=False)
        return structs.replace(self, **inherited)

    def command_line(self) -> str:
        words = [tag_of(type(self))]
        for index, (field, value) in enumerate(structs.asdict(self).items()):
            option = [] if index < self.argument_count else [_flag(field)]
            if value is True:
                words += option
            elif value is not None and value is not False and value != "":
                for item in value if isinstance(value, list) else [value]:
                    words += [*option, quote(item)]
        return " ".join(words)


class SecretSealed(Event):
    pass


class Sealed(Request, tag="secret"):
    """All that the chain shows of a secret roll, check or note, beside its hash."""

    is_move = False

    def decide(self, draft: Draft) -> None:
        draft.tell(SecretSealed())


class Sealable(Request):
    """A command that changes nothing in the game, and so may be hidden."""

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        return (Sealed(), self) if as_secret else (self, None)
