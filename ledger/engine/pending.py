"""What a game waits for: from whom, since when, and the command that answers it."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import structs

from ledger.engine.event import Fact
from ledger.engine.holds import Hold
from ledger.language.blocks import Block, Suggestion, Text
from ledger.language.panels import Moment, Part
from ledger.language.voice import Voice


class Pending(Fact, kw_only=True):
    """Its sentence names commands only where `command` is given, since a page has buttons for them."""

    # Whether anyone who is able may answer, and `who` is at most their faction.
    is_open_call: ClassVar[bool] = False
    # Whether it stays open until the GM ends it, if nobody answers.
    is_closed_by_gm: ClassVar[bool] = False

    command: str
    who: list[str] = []
    since: str | None = None
    deadline: str | None = None
    battle: str | None = None
    # The battle's.
    title: Fact | None = None
    # Of `who`, each whose player is resting or retired.
    absent: list[Fact] = []

    @property
    def is_pressing(self) -> bool:
        """Whether it is the turn of those whom it concerns, and not only their chance."""
        return not self.is_open_call

    @property
    def on_turn(self) -> list[str]:
        """Those who are called on by name."""
        return [] if self.is_open_call else self.who

    @property
    def onlookers(self) -> list[str]:
        """Those who have no move meanwhile, though its outcome is theirs."""
        return []

    def lines(self, voice: Voice) -> list[str]:
        awaited = voice.event(self) + voice.say("waiting_since", since=self.since)
        return [*([voice.event(self.title)] if self.title else []), awaited, *map(voice.event, self.absent)]

    def sentence(self, voice: Voice) -> Text:
        """For the live page, as are its `moments`."""
        return Text(voice.event(structs.replace(self, command="")), "bold")

    def moments(self, voice: Voice) -> list[Moment]:
        moments = []
        for key, time in (("moment_since", self.since), ("moment_deadline", self.deadline)):
            before, _, after = voice.say(key).partition("…")
            moments += [Moment(before, time, after)] if time else []
        return moments

    def parts(self, voice: Voice) -> list[Part]:
        return [self.sentence(voice), *self.moments(voice)]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        for depth, line in enumerate(self.lines(voice), 1):
            yield Text("  " * min(depth, 2) + line)
        yield Suggestion(voice.command(self.command), indent=4)


class WaitsDice(Pending):
    sides: int
    purpose: str
    entry: int

    @classmethod
    def of(cls, hold: Hold) -> WaitsDice:
        who, command = [hold.who] if hold.who else [], f"{hold.command} --dice N"
        return cls(hold.sides, hold.purpose, hold.entry, command=command, who=who, since=hold.since, battle=hold.battle)
