"""Showing a reply, as text or as JSON."""

from commands.interpreter.execute import Reply
from commands.terminal.drawing import draw, message
from commands.terminal.screen import Screen
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import encode
from ledger.refusal import Refusal


def show(screen: Screen, reply: Reply, program: str) -> None:
    """Refusals and warnings go to standard error."""
    outcome, voice, as_json = reply.outcome, Voice(reply.seat.language), reply.seat.wants_json
    if isinstance(outcome, Refusal):
        screen.write_error(_json(voice.refusal_json(outcome)) if as_json else message(screen, voice.refusal(outcome)))
    elif as_json and (fields := outcome.as_json()) is not None:
        screen.write(_json(fields))
    else:
        draw(screen, outcome.blocks(voice), program)
    show_warnings(screen, reply)


def show_warnings(screen: Screen, reply: Reply) -> None:
    for warning in reply.warnings:
        voice, as_json = Voice(reply.seat.language), reply.seat.wants_json
        screen.write_error(_json(voice.warning_json(warning)) if as_json else message(screen, voice.event(warning)))


def _json(value: object) -> str:
    return without_direction_marks(encode(value).decode()) + "\n"
