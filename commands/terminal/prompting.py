"""The loop of `ledger play`."""

import sys
from collections.abc import Callable

from msgspec import structs

from commands.declaring.handovers import Leave, Prompt
from commands.declaring.seat import Seat
from commands.interpreter.advice import AtThePrompt
from commands.interpreter.execute import Reply, as_refusal, execute
from commands.interpreter.japanese import line_in_japanese
from commands.interpreter.numbers import Numbers
from commands.terminal.drawing import draw
from commands.terminal.readers import Reader
from commands.terminal.replies import Display
from commands.terminal.suggestions import for_the_prompt
from ledger.language.blocks import Text
from ledger.language.voice import Voice
lazy from commands.terminal.keyboard import Keyboard
lazy from commands.web.witnesses import take_miss


def _at_table(reply: Reply) -> Reply:
    """With the reason, if its roll went unwitnessed."""
    miss, entry = take_miss(), reply.stored_entry
    if miss and entry and entry.key:
        reply.warnings.append(miss)
    return reply


def _answer(display: Display, numbers: Numbers, seat: Seat, line: str) -> Reply:
    """A move that is chosen by its number is spelled out first."""
    try:
        chosen = numbers.line_for(seat, line)
    except Exception as error:
        return Reply(as_refusal(error), [], seat, seat)
    if chosen and not seat.wants_json:
        try:
            spelled = Voice(seat.language).command(chosen)
        except ValueError:  # what follows the number has a lone quote
            spelled = Voice(seat.language).text(chosen)
        draw(display.screen, [Text(line_in_japanese(spelled) if seat.language == "ja" else spelled, "dim")], "")
    reply = execute(seat, chosen or line)
    if reply.stored_entry:
        numbers.spend(line)
    return reply


def stay_at_prompt(
    display: Display,
    reply: Reply,
    prompt: Prompt,
    settle: Callable[[list[Reply]], Reply],
    between_lines: Callable[[], None],
) -> None:
    """`settle` shows a reply, or acts on it."""
    screen, voice = display.screen, Voice(reply.seat.language)
    seat = structs.replace(reply.seat, interface="prompt", campaign_name=prompt.campaign_name, dice=prompt.dice)
    reader, display.program, display.restyle = Reader(screen, voice), "", for_the_prompt
    display.wording = AtThePrompt()
    if sys.stdin.isatty() and screen.is_terminal:
        reader = Keyboard(screen, voice, seat, prompt.entry)
        draw(screen, [Text(voice.say("play_welcome"), "dim")], "")
    display.show_warnings(reply)
    seat = structs.replace(seat, ask=reader.ask)
    while not (screen.is_unread or isinstance(reply.outcome, Leave)):
        try:
            if line := reader.next_line(seat).strip():
                reply = _answer(display, reader.numbers, seat, line)
                reply = settle([_at_table(reply) if prompt.table else reply])
                reader.note(reply)
                seat = reply.next_seat
        except KeyboardInterrupt:
            screen.write_error(voice.say("play_interrupted") + "\n")
        except EOFError:
            return
        between_lines()
        screen.flush()
