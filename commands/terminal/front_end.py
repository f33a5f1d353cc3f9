"""Giving a line to the interpreter, and showing its reply."""

import os
import sys
lazy import locale

from commands.declaring.call import Handover
from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply, execute
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
lazy from commands.terminal.handovers import take_over


def local_language() -> str:
    names = ("LEDGER_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((os.environ[name] for name in names if os.environ.get(name)), "")
    if not setting and sys.platform == "win32":
        setting = locale.getlocale()[0] or ""  # "Japanese_Japan"
    return "ja" if setting.lower().startswith("ja") else "en"


def gms_seat(screen: Screen) -> Seat:
    return Seat("gm", is_local=True, language=local_language(), progress=screen.progress)


def answer(display: Display, seat: Seat, line: str | list[str]) -> Reply:
    """Returns the reply that was shown last."""
    reply = execute(seat, line)
    if isinstance(reply.outcome, Handover):
        return take_over(display, reply)
    return display.show([reply])
