"""Which word is whose. Typer decides, through its documented API alone.

Loading it takes longer than all the rest of a roll, so it is asked once for each shape of line, with each value's
position in place of the value, and its answer is kept on this machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Annotated, Any
lazy from inspect import Parameter as Slot
lazy from inspect import Signature

from msgspec.json import decode, encode
lazy import typer
lazy from typer.main import get_command

from commands.declaring.command import Parameter
from ledger.files import data_folder
from ledger.version import __version__

# For each parameter that was given: a position, a list of them, or a switch's setting.
Positions = dict[str, int | list[int] | bool]
# Those, and the positions that no parameter takes.
Binding = tuple[Positions, list[int]]


def _slot(parameter: Parameter) -> Slot:
    """None is required, since a missing value is refused in the reader's language, and not before `--help`."""
    shape: Any = bool if not parameter.metavar else list[int] if parameter.is_list else int
    declared = typer.Option(*parameter.flags) if parameter.flags else typer.Argument()
    return Slot(parameter.name, Slot.KEYWORD_ONLY, default=None, annotation=Annotated[shape | None, declared])


def application(function: Any, slots: Sequence[Slot], *, add_completion: bool = False, **settings: bool) -> typer.Typer:
    """One command, which calls `function` with these parameters."""
    function.__signature__ = Signature(slots)
    function.__annotations__ = {slot.name: slot.annotation for slot in slots}
    app = typer.Typer(add_completion=add_completion)
    app.command(add_help_option=False, context_settings=settings)(function)
    return app


def bind(parameters: list[Parameter], words: list[str]) -> Binding:
    declared = [(each.name, each.flags, bool(each.metavar), each.is_list) for each in parameters]
    question = sha256(encode([__version__, declared, words])).hexdigest()
    path = data_folder() / "shapes" / question[:3]  # so there are at most 4,096, whatever a player sends
    with suppress(OSError, ValueError):
        asked, kept = decode(path.read_bytes(), type=tuple[str, Binding])
        if asked == question:
            return kept
    answer = _ask_typer(parameters, words)
    with suppress(OSError):  # one that is missing or cut short is only asked for again
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode([question, answer]))
    return answer


def _ask_typer(parameters: list[Parameter], words: list[str]) -> Binding:
    def collect(context: typer.Context, **given: Any) -> Binding:
        return {name: value for name, value in given.items() if value is not None}, list(map(int, context.args))

    context = Slot("context", Slot.KEYWORD_ONLY, annotation=typer.Context)
    app = application(collect, [context, *map(_slot, parameters)], allow_extra_args=True)
    bound = get_command(app).main(words, prog_name="ledger-line", standalone_mode=False)
    if not isinstance(bound, tuple):  # typer turns Ctrl-C into an exit code
        raise KeyboardInterrupt
    return bound
