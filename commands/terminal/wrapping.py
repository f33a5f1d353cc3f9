"""Breaking a long line, through rich."""

import re

from rich.text import Text

from commands.terminal.tables import console

# Rich breaks at white space, and Japanese has none. This counts as some, and has no width.
_MAY_BREAK = "\x1f"


def wrapped(line: str, width: int, *, has_colour: bool) -> list[str]:
    """Between words, or after Japanese punctuation. `line` may hold colours."""
    screen = console(has_colour=has_colour)
    with screen.capture() as capture:
        for part in Text.from_ansi(re.sub("(?<=[、。])(?![）」])", _MAY_BREAK, line)).wrap(screen, width):
            part.rstrip()
            screen.print(part, soft_wrap=True)
    return capture.get().replace(_MAY_BREAK, "").splitlines()
