"""Tab in the user's own shell. Typer speaks each shell's protocol, and the interpreter has the words."""

import io
import os
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from inspect import Parameter as Slot
from typing import Annotated

import typer

from commands.declaring.seat import Seat
from commands.interpreter.binding import application
from commands.interpreter.completion import completions

VARIABLE = "_LEDGER_COMPLETE"


def set_up_script(shell: str) -> str:
    os.environ[VARIABLE] = f"source_{shell}"
    try:
        return _typers_answer(lambda words: None, lambda incomplete: [])
    finally:
        del os.environ[VARIABLE]


def answer_shell(seat: Seat) -> str:
    """Typer completes an option only if it was declared, so it is asked twice: first for the words so far."""
    typed: list[str] = []

    def remember(words: list[str] | None) -> None:
        typed[:] = words or ()

    def complete(incomplete: str) -> list[str]:
        # Typer keeps only what begins exactly as typed. A name means the same in any case or width.
        found = completions(seat, typed, incomplete)
        return [incomplete + word[len(incomplete) :] for word in found]

    _typers_answer(remember, lambda incomplete: [])
    return _typers_answer(lambda words: None, complete, completions(seat, typed, "-"))


def _typers_answer(
    see_words: Callable[[list[str] | None], None], complete: Callable[[str], list[str]], flags: Iterable[str] = ()
) -> str:
    declared = Annotated[list[str] | None, typer.Argument(callback=see_words, autocompletion=complete)]
    slots = [Slot("words", Slot.KEYWORD_ONLY, default=None, annotation=declared)]
    for index, flag in enumerate(flags):
        slots.append(
            Slot(f"flag{index}", Slot.KEYWORD_ONLY, default=False, annotation=Annotated[bool, typer.Option(flag)])
        )
    app = application(lambda **_: None, slots, completes=True, ignore_unknown_options=True)
    with redirect_stdout(io.StringIO()) as answer, suppress(SystemExit):
        app([], prog_name="ledger", complete_var=VARIABLE)
    return answer.getvalue()
