import sys
from contextlib import ExitStack
from pathlib import Path
from time import monotonic
from typing import Annotated

from commands.declare import argument, command
from commands.desk import Desk, Failed
from commands.dispatch import carry_out, read, refuse
from commands.lines import split_line
from commands.parsing import Invocation
from ledger.campaign import Campaign
from ledger.importers.text import MAX_LOG_MB, decoded, read_limited, read_text, require_at_most
from ledger.refusal import Refusal

# A group of lines shares one commit. It holds the lock no longer than this, so that other writers get their turn.
GROUP_SECONDS = 0.25
MAX_LINES = 2_000_000


@command("run", writes=False)
def run(
    desk: Desk,
    file: Annotated[str, argument("FILE", "The script, or - for standard input.", "スクリプト。- なら標準入力。")],
) -> None:
    """Play the commands in a file, line by line. A # that stands alone begins a comment. A refusal ends it, and the
    lines before that stay.

    一行に一つのコマンドを書いたスクリプトを実行します。単独の # から後はコメントです。
    拒否された行で止まり、それまでの行は記録に残ります。

    run evening.txt
    """
    if desk.interface == "run":
        raise Refusal("nested_interface", command="run")
    text = (
        decoded(read_limited(sys.stdin.buffer, "-", MAX_LOG_MB), "-")
        if file == "-"
        else read_text(Path(file), MAX_LOG_MB)
    )
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    require_at_most(text.count("\n"), MAX_LINES, "lines", file)
    outer, desk.interface = (desk.interface, desk.ask), "run"
    desk.ask, group = None, _Group(desk)
    try:
        for number, line in enumerate(text.split("\n"), 1):
            try:
                if words := split_line(line, has_comments=True):
                    invocation = read(words)
                    group.admit(invocation)
                    carry_out(desk, invocation)
            except (Refusal, Failed) as problem:
                try:
                    group.commit()
                finally:
                    code = problem.code if isinstance(problem, Failed) else refuse(desk, problem, desk.voice)
                desk.warn(desk.say("script_stopped", line=number, text=line.strip()[:200]))
                raise Failed(code) from None
    finally:
        desk.interface, desk.ask = outer
        group.commit()


class _Group:
    """Consecutive writes to one campaign. Their output waits until they are committed."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._batch = desk, ExitStack()
        self._campaign: Campaign | None = None
        self._deadline = 0.0

    def admit(self, invocation: Invocation) -> None:
        command, common = invocation.command, invocation.common
        joins = (
            command and command.writes and command.name != "init" and "campaign" not in common and "help" not in common
        )
        if not joins or monotonic() > self._deadline:
            self.commit()
        if joins and self._campaign is None:
            self._batch.enter_context(self._desk.campaign.batch())
            self._campaign, self._deadline = self._desk.campaign, monotonic() + GROUP_SECONDS
            self._desk.held_back, self._stored = [], self._desk.last_written

    def commit(self) -> None:
        if self._campaign is None:
            return
        desk = self._desk
        output, desk.held_back, self._campaign = desk.held_back or [], None, None
        written, desk.last_written = desk.last_written, self._stored
        self._batch.close()
        desk.last_written = written
        for text, is_error in output:
            desk.emit(text, is_error=is_error)
        desk.flush()
