"""What a game waits for: from whom, since when, and the command that answers it."""

from collections.abc import Iterator

from ledger.engine.event import Fact
from ledger.engine.holds import Hold
from ledger.language.blocks import Block, Suggestion, Text
from ledger.language.voice import Voice


class Pending(Fact, kw_only=True):
    command: str
    who: list[str] = []
    since: str | None = None
    deadline: str | None = None
    battle: str | None = None
    # The battle's.
    title: Fact | None = None

    def lines(self, voice: Voice) -> list[str]:
        awaited = voice.event(self) + voice.say("waiting_since", since=self.since)
        return [voice.event(self.title), awaited] if self.title else [awaited]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        for depth, line in enumerate(self.lines(voice), 1):
            yield Text("  " * depth + line)
        yield Suggestion(voice.command(self.command), indent=4)


class WaitsDice(Pending):
    sides: int
    purpose: str
    entry: int

    @classmethod
    def of(cls, hold: Hold) -> "WaitsDice":
        who, command = [hold.who] if hold.who else [], f"{hold.command} --dice N"
        return cls(hold.sides, hold.purpose, hold.entry, command=command, who=who, since=hold.since, battle=hold.battle)
