"""Where the lines of a script or of the prompt come from."""

import sys
from pathlib import Path

from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply
from commands.terminal.screen import Screen
from ledger.language.voice import Voice
from ledger.refusal import Refusal

MAX_LINES = 2_000_000


def script_lines(file: str) -> list[str]:
    from ledger.importers.text import MAX_LOG_MB, decoded, read_bytes, read_limited, require_at_most

    data = read_limited(sys.stdin.buffer, file, MAX_LOG_MB) if file == "-" else read_bytes(Path(file), MAX_LOG_MB)
    text = decoded(data, file).replace("\r\n", "\n").replace("\r", "\n")
    require_at_most(text.count("\n"), MAX_LINES, "lines", file)
    return text.split("\n")


class Reader:
    """Lines from a pipe. `Keyboard` adds all that a person wants."""

    def __init__(self, screen: Screen, voice: Voice) -> None:
        self.screen, self.voice = screen, voice

    def next_line(self, seat: Seat) -> str:
        return self._read()

    def note(self, reply: Reply) -> None:
        """It is shown each line's reply."""

    def ask(self, shortage: Refusal, slip: Refusal | None) -> str:
        if slip:
            self.screen.write_error(self.voice.refusal(slip).partition("\n")[0] + "\n")
        try:
            return self.answer_to(self.voice.say(f"ask_{shortage.code}", **shortage.facts))
        except EOFError:
            raise Refusal("no_answer") from None

    def answer_to(self, question: str) -> str:
        self.screen.write_error(f"{question}\n")
        return self._read()

    def _read(self) -> str:
        if line := sys.stdin.buffer.readline():
            return line.decode("utf-8-sig", "surrogateescape")
        raise EOFError
