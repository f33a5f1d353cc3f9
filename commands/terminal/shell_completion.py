"""Tab in the user's own shell. Typer speaks each shell's protocol, and the interpreter has the words."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from inspect import Parameter as Slot
from pathlib import Path
from typing import Annotated

import typer

from commands.declaring.seat import Seat
from commands.interpreter.binding import application
from commands.interpreter.completion import completions
from ledger.names import fold, narrow

VARIABLE = "_LEDGER_COMPLETE"


def set_up_script(shell: str) -> str:
    os.environ[VARIABLE] = f"source_{shell}"
    try:
        return _ask_typer()[0].lstrip()
    finally:
        del os.environ[VARIABLE]


def answer_shell(seat: Seat) -> tuple[str, int]:
    """What the shell is to read, and the exit code.

    Typer completes an option only if it was declared, so it is asked twice: first for the words so far.
    """
    typed: list[str] = []

    def remember(words: list[str] | None) -> None:
        typed[:] = words or ()

    def complete(incomplete: str) -> list[str]:
        # Typer keeps only what begins exactly as typed. A name means the same in any case or width.
        found = [word for word in completions(seat, typed, incomplete) if fold(word).startswith(fold(incomplete))]
        return [incomplete + word[len(narrow(incomplete)) :] for word in found]

    _ask_typer(remember)
    return _ask_typer(complete=complete, flags=completions(seat, typed, "-"))


def _program() -> str:
    """Where `ledger` is the accounting program, ours goes by its other name."""
    return "campaign-ledger" if Path(sys.argv[0]).stem == "campaign-ledger" else "ledger"


def _ask_typer(
    see_words: Callable[[list[str] | None], None] | None = None,
    complete: Callable[[str], list[str]] | None = None,
    flags: Sequence[str] = (),
) -> tuple[str, int]:
    declared = Annotated[list[str] | None, typer.Argument(callback=see_words, autocompletion=complete)]
    slots = [Slot("words", Slot.KEYWORD_ONLY, default=None, annotation=declared)]
    for index, flag in enumerate(flags):
        switch = Annotated[bool, typer.Option(flag)]
        slots.append(Slot(f"flag{index}", Slot.KEYWORD_ONLY, default=False, annotation=switch))
    # Completion is on once it has been added. Added again, typer would offer its own two options among ours.
    app = application(lambda **_: None, slots, add_completion=not complete, ignore_unknown_options=True)
    answer, code = io.StringIO(), 0
    try:
        with redirect_stdout(answer):
            app([], prog_name=_program(), complete_var=VARIABLE)
    except SystemExit as leaving:
        code = int(leaving.code or 0)
    return answer.getvalue(), code
