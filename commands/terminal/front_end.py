"""Giving lines to the interpreter and showing its replies: one line, a script, or an evening at the prompt."""

import os
import sys

from msgspec import structs

from commands.declaring.call import CompletionScript, Demonstration, Leave, Prompt, Script
from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply, as_refusal, execute
from commands.terminal.drawing import draw
from commands.terminal.replies import show, show_warnings
from commands.terminal.screen import Screen
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.views.written import Written


def local_language() -> str:
    names = ("LEDGER_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((os.environ[name] for name in names if os.environ.get(name)), "")
    if not setting and sys.platform == "win32":
        import locale

        setting = locale.getlocale()[0] or ""  # "Japanese_Japan"
    return "ja" if setting.lower().startswith("ja") else "en"


class FrontEnd:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        # For saying what was stored, should the output fail.
        self.last_written: int | None = None
        self._program = "ledger "

    def gms_seat(self) -> Seat:
        return Seat("gm", is_local=True, language=local_language(), progress=self.screen.progress)

    def answer(self, seat: Seat, line: str | list[str]) -> Reply:
        """Returns the reply that was shown last."""
        try:
            return self._show([execute(seat, line)])
        finally:
            self.screen.end_progress()

    def _show(self, replies: list[Reply]) -> Reply:
        for reply in replies:
            if isinstance(reply.outcome, Written) and not reply.outcome.is_preview:
                self.last_written = reply.outcome.result.entry.number
        for reply in replies:
            try:
                shown = self._act_on(reply)
            except OSError:
                raise
            except Exception as error:  # an export or a script can be refused half way
                shown = self._act_on(structs.replace(reply, outcome=as_refusal(error), warnings=[]))
        return shown

    def _act_on(self, reply: Reply) -> Reply:
        match reply.outcome:
            case Prompt() as prompt:
                self._prompt(reply, prompt)
            case Demonstration() as demonstration:
                return self._demonstrate(reply, demonstration)
            case Script() as script:
                return self._run(reply, script)
            case CompletionScript(shell):
                from commands.terminal.shell_completion import set_up_script

                self.screen.write(set_up_script(shell))
            case Leave():
                pass
            case _:
                show(self.screen, reply, self._program)
        return reply

    def _run(self, reply: Reply, script: Script) -> Reply:
        """A campaign that the script moves to stays in use afterwards."""
        from commands.interpreter.scripts import execute_script
        from commands.terminal.readers import script_lines

        last = reply
        for replies in execute_script(reply.seat, script_lines(script.file)):
            last = self._show(replies)
            self.screen.flush()
            if last.exit_code:
                break
        has_moved = last is not reply and last.next_seat.campaign_name != reply.seat.campaign_name
        name = (last if has_moved else reply).next_seat.campaign_name
        return structs.replace(last, next_seat=structs.replace(reply.next_seat, campaign_name=name))

    def _demonstrate(self, reply: Reply, demonstration: Demonstration) -> Reply:
        stage = structs.replace(reply.seat, campaign_name=demonstration.campaign_name, interface="script")
        for line in demonstration.lines:
            played = execute(stage, line)
            if played.exit_code:
                return self._show([structs.replace(played, next_seat=reply.next_seat)])
            if not stage.wants_json:
                draw(self.screen, [Text(), Text(f"$ ledger {line}", "command", is_verbatim=True)], "")
                self._show([played])
        return self._show([structs.replace(reply, outcome=demonstration.finish(stage.campaign))])

    def _prompt(self, reply: Reply, prompt: Prompt) -> None:
        from commands.terminal.readers import Reader

        screen, voice = self.screen, Voice(reply.seat.language)
        seat = structs.replace(reply.seat, interface="prompt", **structs.asdict(prompt))
        reader, self._program = Reader(screen, voice), ""
        if sys.stdin.isatty() and screen.is_terminal:
            from commands.terminal.keyboard import Keyboard

            reader = Keyboard(screen, voice, seat)
            draw(screen, [Text(voice.say("play_welcome"), "dim")], "")
        show_warnings(screen, reply)
        seat = structs.replace(seat, ask=reader.ask)
        while not screen.is_unread:
            try:
                if line := reader.next_line(seat).strip():
                    reply = self.answer(seat, line)
                    seat = reply.next_seat
            except KeyboardInterrupt:
                screen.write_error(voice.say("play_interrupted") + "\n")
            except EOFError:
                return
            if isinstance(reply.outcome, Leave):
                return
            screen.flush()
