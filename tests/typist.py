"""Types a page's examples at the prompt of `ledger play`."""

import io
from textwrap import indent
from unittest.mock import patch

from commands.terminal.front_end import answer, gms_seat
from commands.terminal.readers import Reader
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from commands.terminal.status_line import StatusLine


class Typist(Reader):
    """It stands in for the keyboard, and keeps each line's exit code and output, and the last status line."""

    def __init__(self, voice, lines, answers=()):
        self._output = io.StringIO()
        super().__init__(Screen(self._output, self._output), voice)
        self._lines, self._answers = iter(lines), iter(answers)
        self.results, self.status_line = [], ""

    def play(self, campaign):
        seat = gms_seat(self.screen)
        with patch("commands.terminal.prompting.Reader", return_value=self):
            code = answer(Display(self.screen), seat, ["play", "-c", campaign]).exit_code
        seat.campaigns.close()
        assert code == 0, self._output.getvalue()
        return self

    def next_line(self, seat):
        self.status_line = StatusLine(seat, self.voice, self.numbers)()
        return _next(self._lines)

    def answer_to(self, question):
        typed = _next(self._answers)
        self.screen.write(f"{indent(question, '  ')} {typed}\n")
        return typed

    def note(self, reply):
        super().note(reply)
        self.screen.flush()
        self.results.append((reply.exit_code, self._output.getvalue()))
        self._output.seek(0)
        self._output.truncate()


def _next(lines):
    if (line := next(lines, None)) is None:
        raise EOFError
    return line
