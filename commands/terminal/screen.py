"""The two streams, and what they can show."""

import errno
import os
from contextlib import suppress
from time import monotonic
from typing import TextIO

lazy import typer
lazy from rich.console import Console
lazy from rich.progress import Progress

from ledger.language import Style

PATIENCE_SECONDS = 0.5
# ANSI's codes. Loading rich or typer for them would add a third to a roll.
_STYLES: dict[Style, str] = {
    "bold": "1",
    "dim": "2",
    "bad": "31",
    "good": "32",
    "warn": "33",
    "command": "36",
    "struck": "2;9",
}


class Screen:
    def __init__(self, output: TextIO, errors: TextIO) -> None:
        self._output, self._errors = output, errors
        self.is_terminal, self.shows_errors = output.isatty(), errors.isatty()
        self.has_colour = self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        # Whoever read the output, such as `head`, has stopped.
        self.is_unread = False
        self._working_since: float | None = None
        self._bar: Progress | None = None

    def styled(self, text: str, style: Style | None) -> str:
        if not self.has_colour:
            return f"~~{text}~~" if style == "struck" else text
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style else text

    def write(self, text: str) -> None:
        if self.is_terminal:
            self.end_progress()
        try:
            if self.has_colour and os.name == "nt":  # `echo` makes the colours work in an old Windows console
                typer.echo(text, self._output, nl=False, color=True)
            else:
                self._output.write(text)
        except OSError as error:
            self._stop_output(error)

    def write_error(self, text: str) -> None:
        self.end_progress()
        with suppress(OSError):  # the output may be the very thing that failed
            self.flush()
        with suppress(BrokenPipeError):
            self._errors.write(text)

    def flush(self) -> None:
        try:
            self._output.flush()
        except OSError as error:
            self._stop_output(error)

    def _stop_output(self, error: OSError) -> None:
        """A closed pipe is no fault, so the command finishes its work unseen. Windows calls it an invalid argument."""
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise error
        self.is_unread = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._output.fileno())

    def progress(self, done: int, total: int) -> None:
        """A bar on standard error, once the work has proved long and only if someone is watching."""
        self._working_since = self._working_since or monotonic()
        if self._bar is None and self.shows_errors and monotonic() - self._working_since > PATIENCE_SECONDS:
            self._bar = Progress(console=Console(file=self._errors), transient=True, redirect_stdout=False)
            self._bar.add_task("")
            self._bar.start()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    def end_progress(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._working_since = None
