"""Showing replies, as text or as JSON. Refusals and warnings go to standard error."""

from collections.abc import Callable, Iterable

from msgspec import structs

from commands.interpreter.execute import Reply, as_refusal
from commands.terminal.drawing import NotingVoice, draw, message
from commands.terminal.screen import Screen
from ledger.language.blocks import Block
from ledger.language.voice import Voice, Wording, without_direction_marks
from ledger.log.entry import encode
from ledger.refusal import Refusal


class Display:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        # What goes before a suggested command: nothing, at the prompt.
        self.program = "ledger "
        self.restyle: Callable[[Reply, Iterable[Block]], Iterable[Block]] = lambda reply, blocks: blocks
        self.wording = Wording()
        # For saying what was stored, should the output fail.
        self.last_written: int | None = None

    def show(self, replies: list[Reply]) -> Reply:
        """Returns the last, which has become a refusal if it could not be shown whole."""
        for reply in replies:
            if entry := reply.stored_entry:
                self.last_written = entry.number
        try:
            for reply in replies:
                self._show_outcome(reply)
                self.show_warnings(reply)
        except OSError:
            raise
        except Exception as error:  # an export is made as it is shown
            return self.refuse(reply, error)
        finally:
            self.screen.end_progress()
        return reply

    def refuse(self, reply: Reply, error: Exception) -> Reply:
        refused = structs.replace(reply, outcome=as_refusal(error), warnings=[])
        self._show_outcome(refused)
        return refused

    def _voice[V: Voice](self, reply: Reply, kind: Callable[[str], V]) -> V:
        voice = kind(reply.seat.language)
        if reply.seat.interface == "prompt" and not reply.seat.wants_json:
            voice.wording = self.wording
        return voice

    def _show_outcome(self, reply: Reply) -> None:
        screen, outcome, voice = self.screen, reply.outcome, self._voice(reply, Voice)
        if isinstance(outcome, Refusal):
            as_json = reply.seat.wants_json
            screen.write_error(
                _json(voice.refusal_json(outcome)) if as_json else message(screen, voice.refusal(outcome))
            )
        elif reply.seat.wants_json and (fields := outcome.as_json()) is not None:
            screen.write(_json(fields))
        elif screen.is_terminal:
            noting = self._voice(reply, NotingVoice)
            draw(screen, self.restyle(reply, outcome.blocks(noting)), self.program, noting.names)
        else:
            draw(screen, self.restyle(reply, outcome.blocks(voice)), self.program)

    def show_warnings(self, reply: Reply) -> None:
        for warning in reply.warnings:
            voice, as_json = self._voice(reply, Voice), reply.seat.wants_json
            self.screen.write_error(
                _json(voice.warning_json(warning)) if as_json else message(self.screen, voice.event(warning))
            )


def _json(value: object) -> str:
    return without_direction_marks(encode(value).decode()) + "\n"
