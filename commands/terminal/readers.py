"""Where the lines of the prompt come from."""

import sys

from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply
from commands.interpreter.numbers import Numbers
from commands.terminal.screen import Screen
from commands.terminal.suggestions import numbered_in
from ledger.language.voice import Voice
from ledger.refusal import Refusal


class Reader:
    """Lines from a pipe. `Keyboard` adds all that a person wants."""

    def __init__(self, screen: Screen, voice: Voice) -> None:
        self.screen, self.voice = screen, voice
        self.numbers = Numbers()

    def next_line(self, seat: Seat) -> str:
        return self._read()

    def note(self, reply: Reply) -> None:
        """It is shown each line's reply."""
        if view := numbered_in(reply):
            shown = (move.request for moves in view.by_mover().values() for move in moves)
            self.numbers.note_list(reply.seat, view.entry, dict(enumerate(shown, 1)))

    def ask(self, shortage: Refusal, slip: Refusal | None) -> str:
        if slip:
            self.screen.write_error(self.voice.refusal(slip).partition("\n")[0] + "\n")
            if slip.code in ("not_a_number", "bad_card"):  # it may have been a command
                self.screen.write_error(self.voice.say("ask_how_to_leave") + "\n")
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
