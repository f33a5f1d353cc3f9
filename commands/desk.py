"""What a command has at hand: the campaign, the language, and somewhere to print."""

import errno
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer

from ledger import campaign_folder
from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.engine.options import Options
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import encode
from ledger.refusal import Refusal

STYLES: dict[str, dict[str, Any]] = {
    "bold": {"bold": True},
    "dim": {"dim": True},
    "bad": {"fg": "red"},
    "good": {"fg": "green"},
    "warn": {"fg": "yellow"},
    "command": {"fg": "cyan"},
    "struck": {"dim": True, "strikethrough": True},
}


class Failed(Exception):
    """The command has said what went wrong itself."""

    def __init__(self, code: int = 1) -> None:
        self.code = code


def local_language() -> str:
    names = ("LEDGER_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((os.environ[name] for name in names if os.environ.get(name)), "")
    if not setting and sys.platform == "win32":
        import locale

        setting = locale.getlocale()[0] or ""  # "Japanese_Japan"
    return "ja" if setting.lower().startswith("ja") else "en"


class Desk:
    def __init__(self) -> None:
        self.voice = Voice(local_language())
        self.as_json = False
        self.campaign_name: str | None = None
        self.options: Options = {}
        # What goes before a suggested command: nothing, at the prompt.
        self.prefix = "ledger "
        self.interface = "command"
        # Set for real dice: given a shortage of dice or cards, asks for them.
        self.ask: Callable[[Refusal], str] | None = None
        # While a script's entries are uncommitted, their output waits here, with whether it is for standard error.
        self.held_back: list[tuple[str, bool]] | None = None
        self.last_written: int | None = None
        # Whoever read the output, such as `head`, has stopped.
        self.is_unread = False
        self.is_terminal = sys.stdout.isatty()
        self.has_colour = self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._open: dict[Path, Campaign] = {}
        self._found: dict[str | None, Campaign] = {}

    @property
    def campaign(self) -> Campaign:
        if self.campaign_name not in self._found:
            path = campaign_folder.find(self.campaign_name).absolute()
            if path not in self._open:
                self._open[path] = Campaign(path)
            self._found[self.campaign_name] = self._open[path]
        return self._found[self.campaign_name]

    def switch_to(self, path: Path) -> None:
        """Within `play` or `run`, the lines after an `init` or `use` mean that campaign."""
        self._found.clear()
        self.campaign_name = str(path)

    def close(self) -> None:
        for campaign in self._open.values():
            campaign.close()

    def draft(self, at: int | None = None) -> Draft:
        return Draft.viewing(self.campaign.state(at))

    def say(self, key: str, /, **facts: Any) -> str:
        return self.voice.say(key, **facts)

    def styled(self, text: str, style: str | None) -> str:
        return typer.style(text, **STYLES[style]) if style and self.has_colour else text

    def print(self, text: str = "", style: str | None = None) -> None:
        self.emit(self.styled(text, style) + "\n")

    def print_prose(self, text: str, style: str | None = None) -> None:
        """On a terminal, long lines break between words and keep their indent. In a pipe they stay whole."""
        from commands.wrapping import wrapped

        width = shutil.get_terminal_size().columns if self.is_terminal else 0
        self.print("\n".join(wrapped(line, width) for line in text.split("\n")) if width else text, style)

    def print_json(self, value: object) -> None:
        self.emit(without_direction_marks(encode(value).decode()) + "\n")

    def report(self, key: str, /, **facts: Any) -> None:
        """A one-sentence result, or its facts as JSON."""
        if self.as_json:
            self.print_json(facts)
        else:
            self.print(self.say(key, **facts))

    def warn(self, text: str) -> None:
        self.emit(text + "\n", is_error=True)

    def warn_of_missing(self) -> None:
        if missing := self.campaign.missing():
            self.warn(self.say("missing_warning", count=len(missing)))

    def emit(self, text: str, *, is_error: bool = False) -> None:
        if self.held_back is not None:
            self.held_back.append((text, is_error))
        elif is_error:
            if not self.is_terminal:
                with suppress(OSError):  # the output may be the very thing that failed
                    self.flush()
            with suppress(BrokenPipeError):
                sys.stderr.write(text)
        else:
            try:
                if self.has_colour:
                    typer.echo(text, nl=False)  # which also makes the colours work in an old Windows console
                else:
                    sys.stdout.write(text)
            except OSError as error:
                self._stop_output(error)

    def flush(self) -> None:
        try:
            sys.stdout.flush()
        except OSError as error:
            self._stop_output(error)

    def _stop_output(self, error: OSError) -> None:
        """A closed pipe is no fault, so the command finishes its work unseen. Windows calls it an invalid argument."""
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise error
        self.is_unread = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
