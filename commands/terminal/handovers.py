"""What the terminal does when a command asks it to: the prompt, a script, the demo, the live table."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

from msgspec import structs

from commands.declaring.call import Handover
from commands.declaring.handovers import CompletionScript, Demonstration, Prompt, Script, Serve
from commands.interpreter.execute import Reply, execute
from commands.interpreter.scripts import execute_script
from commands.terminal.drawing import draw
from commands.terminal.replies import Display
from ledger.language.blocks import Text
lazy from commands.terminal.prompting import stay_at_prompt
lazy from commands.terminal.shell_completion import set_up_script
lazy from commands.terminal.signals import exiting_between_writes
lazy from commands.web.server import Server
lazy from ledger.importers.text import MAX_LOG_MB, decoded, read_bytes, read_limited, require_at_most

MAX_LINES = 2_000_000


def take_over(display: Display, reply: Reply) -> Reply:
    """Returns the reply that was shown last."""
    try:
        match reply.outcome:
            case Prompt() as prompt:
                with _serving(display, reply, prompt.table) if prompt.table else nullcontext() as served:
                    between_lines = partial(_show_webhook_trouble, display, reply, served)
                    stay_at_prompt(display, reply, prompt, partial(_settle, display), between_lines)
            case Serve() as table:
                with suppress(KeyboardInterrupt), _serving(display, reply, table) as server:
                    server.wait(partial(_show_webhook_trouble, display, reply, server))
            case Script(file):
                return _run(display, reply, _script_lines(file))
            case Demonstration() as demonstration:
                return _demonstrate(display, reply, demonstration)
            case CompletionScript(shell):
                display.screen.write(set_up_script(shell))
    except OSError:
        raise
    except Exception as error:
        return display.refuse(reply, error)
    return reply


@contextmanager
def _serving(display: Display, reply: Reply, table: Serve) -> Iterator[Server]:
    server = Server(table, reply.seat)
    try:
        with exiting_between_writes(lambda: server.is_prompt_writing), closing(server):
            display.show([structs.replace(reply, outcome=server.start())])
            display.screen.flush()
            reply.warnings.clear()
            yield server
    finally:
        _show_webhook_trouble(display, reply, server)


def _show_webhook_trouble(display: Display, reply: Reply, server: Server | None) -> None:
    if server:
        display.show_warnings(structs.replace(reply, warnings=server.herald.warnings()))


def _settle(display: Display, replies: list[Reply]) -> Reply:
    """A handover is never in a group with others."""
    return take_over(display, replies[0]) if isinstance(replies[0].outcome, Handover) else display.show(replies)


def _script_lines(file: str) -> list[str]:
    data = read_limited(sys.stdin.buffer, file, MAX_LOG_MB) if file == "-" else read_bytes(Path(file), MAX_LOG_MB)
    text = decoded(data, file).replace("\r\n", "\n").replace("\r", "\n")
    require_at_most(text.count("\n"), MAX_LINES, "lines", file)
    return text.split("\n")


def _run(display: Display, reply: Reply, lines: Iterable[str]) -> Reply:
    """A campaign that the script moves to stays in use afterwards."""
    last, seat = reply, reply.next_seat
    for replies in execute_script(reply.seat, lines):
        last = _settle(display, replies)
        display.screen.flush()
        if last.next_seat.campaign_name != reply.seat.campaign_name:
            seat = structs.replace(seat, campaign_name=last.next_seat.campaign_name)
        if last.exit_code:
            break
    return structs.replace(last, next_seat=seat)


def _demonstrate(display: Display, reply: Reply, demonstration: Demonstration) -> Reply:
    stage = structs.replace(reply.seat, campaign_name=demonstration.campaign_name, interface="script")
    for line in demonstration.lines:
        played = execute(stage, line)
        if played.exit_code:
            return display.show([structs.replace(played, next_seat=reply.next_seat)])
        if not stage.wants_json:
            draw(display.screen, [Text(), Text(f"$ ledger {line}", "command", is_verbatim=True)], "")
            display.show([played])
    return display.show([structs.replace(reply, outcome=demonstration.finish(stage.campaign))])
