"""Which word is whose. Typer decides, through its documented API alone.

It takes as long over a line as several rolls take, so it is asked once for each shape of line, with each value's
position in place of the value.
"""

from collections.abc import Sequence
from inspect import Parameter as Slot
from inspect import Signature
from typing import Annotated, Any

import typer
from typer.main import get_command

from commands.declaring.command import Parameter

# For each parameter that was given: a position, a list of them, or a switch's setting.
Positions = dict[str, int | list[int] | bool]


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


def bind(parameters: list[Parameter], words: list[str]) -> tuple[Positions, list[int]]:
    """Also gives the positions that no parameter takes."""

    def collect(context: typer.Context, **given: Any) -> tuple[Positions, list[int]]:
        return {name: value for name, value in given.items() if value is not None}, list(map(int, context.args))

    context = Slot("context", Slot.KEYWORD_ONLY, annotation=typer.Context)
    app = application(collect, [context, *map(_slot, parameters)], allow_extra_args=True)
    bound = get_command(app).main(words, prog_name="ledger-line", standalone_mode=False)
    if not isinstance(bound, tuple):  # typer turns Ctrl-C into an exit code
        raise KeyboardInterrupt
    return bound
