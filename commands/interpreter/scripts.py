"""Carrying out many lines. Consecutive writes share a commit, and nobody sees a reply before its entry is stored."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from time import monotonic

from msgspec import structs

from commands.declaring.handovers import Leave
from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply, carry_out, read_line
from commands.interpreter.lines import split_line
from commands.interpreter.parsing import Invocation
from commands.interpreter.slips import holds_webhook
from ledger.refusal import Refusal

# A group holds the lock no longer than this, so that other writers get their turn.
GROUP_SECONDS = 0.25


def execute_script(seat: Seat, lines: Iterable[str]) -> Iterator[list[Reply]]:
    """The replies to each group of lines. The first line that fails is the last."""
    seat, group = structs.replace(seat, interface="script", dice="auto", ask=None), _Group()
    try:
        for number, line in enumerate(lines, 1):
            try:
                if not (words := split_line(line, has_comments=True)):
                    continue
                read = read_line(seat, words)
                can_share = _can_share_a_commit(read)
                if not (can_share and group.has_time_left):
                    yield from group.commit()
                if can_share:
                    group.begin(seat)
                reply = read if isinstance(read, Reply) else carry_out(seat, read)
            except Refusal as refusal:
                reply = Reply(refusal, [], seat, seat)
            if isinstance(reply.outcome, Leave):
                return
            group.replies.append(reply)
            seat = reply.next_seat
            if reply.exit_code:
                shown = "…" if holds_webhook(line) else line.strip()[:200]
                reply.warnings.append({"type": "script_stopped", "line": number, "text": shown})
                return
    finally:  # also at Ctrl-C, since the dice of the lines before it have been drawn
        yield from group.commit()


def _can_share_a_commit(read: Invocation | Reply) -> bool:
    if not (isinstance(read, Invocation) and read.command):
        return False
    return read.command.writes and not read.command.touches_files and read.given.keys().isdisjoint(("campaign", "help"))


class _Group:
    """Replies that are not yet shown, and the batch, if any, that their entries are in."""

    def __init__(self) -> None:
        self.replies: list[Reply] = []
        self._batch = ExitStack()
        self._deadline = 0.0

    @property
    def has_time_left(self) -> bool:
        return monotonic() < self._deadline

    def begin(self, seat: Seat) -> None:
        if not self._deadline:
            self._batch.enter_context(seat.campaign.batch())
            self._deadline = monotonic() + GROUP_SECONDS

    def commit(self) -> Iterator[list[Reply]]:
        """If the commit is refused, the replies to what it would have stored are never seen."""
        replies, self.replies, self._deadline = self.replies, [], 0.0
        try:
            self._batch.close()
        except Refusal as refusal:
            if not (replies and replies[-1].exit_code):
                raise
            del replies[:-1]  # the last says what went wrong first
            replies[0].warnings.insert(0, refusal.as_event())
        if replies:
            yield replies
