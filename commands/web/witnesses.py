"""Finding a witness for a roll, and waiting for its answer. The asking is done by whichever thread is writing."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from time import monotonic

from msgspec import Struct

from commands.files.links import Link
from commands.web.orders import role_now
from ledger.dice.witnessing import Announcement, Bits, Device, Testimony
from ledger.engine.draft import Draft
from ledger.log.entry import Fields, Witness
from ledger.log.state import State

PATIENCE_SECONDS = 2.0
# How long the likeliest page has to say that it is there, before all the others are asked too.
_HEAD_START_SECONDS = 0.15
# Each thread has its own, so the prompt is never told about a page's roll.
_last_miss: ContextVar[Fields | None] = ContextVar("last_miss", default=None)


def take_miss() -> Fields | None:
    """Why this thread's last roll went unwitnessed, as a warning. It is given once."""
    miss = _last_miss.get()
    _last_miss.set(None)
    return miss


class Answer(Struct, tag="answer"):
    """To the announcement of this entry and key."""

    entry: int
    key: int
    device: Device
    bits: Bits


class Candidate:
    """A player's page or bot that offers to witness."""

    def __init__(self, link: Link, tell: Callable[[Announcement | None], object]) -> None:
        """`tell` is safe on any thread. With None, it asks whether they are there."""
        self.link, self.tell = link, tell
        self.heard_at = monotonic()
        # It has not spoken since it was last asked something, so nobody waits for it again.
        self.is_silent = False

    def name_in(self, state: State) -> str:
        return self.link.as_of(state).name or ""


class _Question:
    def __init__(self, announcement: Announcement | None) -> None:
        self.announcement = announcement
        self.asked: set[Candidate] = set()
        self._replies: SimpleQueue[tuple[Candidate, Answer | None] | None] = SimpleQueue()

    def ask(self, candidates: list[Candidate]) -> None:
        self.asked |= set(candidates)
        for candidate in candidates:
            candidate.is_silent = True
            candidate.tell(self.announcement)

    def hear(self, candidate: Candidate, answer: Answer | None) -> bool:
        told = self.announcement
        is_reply = candidate in self.asked and (
            not told or (answer is not None and (answer.entry, answer.key) == (told.entry, told.key))
        )
        if is_reply:
            self._replies.put((candidate, answer))
        return is_reply

    def lose(self, candidate: Candidate) -> None:
        if self.asked == {candidate}:
            self._replies.put(None)
        self.asked.discard(candidate)

    def reply(self, seconds: float) -> tuple[Candidate, Answer | None] | None:
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            # Ctrl-C at the prompt must not drop a roll that a player has been told of.
            with suppress(Empty, *([KeyboardInterrupt] if self.announcement else [])):
                return self._replies.get(timeout=left)
        return None


class Witnesses:
    """The campaign's lock lets only one roll ask at a time."""

    def __init__(self) -> None:
        self._candidates: set[Candidate] = set()
        self._question: _Question | None = None

    @property
    def has_candidates(self) -> bool:
        return bool(self._candidates)

    def add(self, candidate: Candidate) -> None:
        self._candidates.add(candidate)

    def remove(self, candidate: Candidate) -> None:
        self._candidates.discard(candidate)
        if question := self._question:
            question.lose(candidate)

    def hear(self, candidate: Candidate, answer: Answer | None = None, *, is_reply: bool = True) -> bool:
        """Anything that it says shows that it is there. Returns whether a roll was waiting for this."""
        candidate.heard_at, candidate.is_silent = monotonic(), False
        question = self._question
        return is_reply and question is not None and question.hear(candidate, answer)

    def announce(self, announcement: Announcement, state: State, mover: Candidate | None = None) -> Testimony | None:
        """Only one is ever told, or the table could choose among their answers."""
        try:
            is_present = mover in self._candidates and mover and not mover.is_silent
            witness = mover if is_present else self._call_the_roll(Draft.viewing(state))
            if witness is None:
                names = sorted({each.name_in(state) for each in self._players(Draft.viewing(state))})
                _last_miss.set(
                    {"type": "no_witness_answered", "names": names} if names else {"type": "no_witness_here"}
                )
                return None
            self._question = question = _Question(announcement)
            question.ask([witness])
            _, answer = (witness in self._candidates and question.reply(PATIENCE_SECONDS)) or (None, None)
            name = witness.name_in(state)
            _last_miss.set(None if answer else {"type": "no_witness_answered", "names": [name]})
            return (Witness(name, answer.device), answer.bits) if answer else None
        finally:
            self._question = None

    def _players(self, draft: Draft) -> list[Candidate]:
        return [each for each in list(self._candidates) if role_now(draft, each.link) == "player"]

    def _call_the_roll(self, draft: Draft) -> Candidate | None:
        """A phone can fall asleep without a word. Saying that it is there gives away no randomness."""
        present = [each for each in self._players(draft) if not each.is_silent]
        if not present:
            return None
        first, *others = sorted(present, key=lambda each: -each.heard_at)
        self._question = question = _Question(None)
        question.ask([first])
        deadline = monotonic() + _HEAD_START_SECONDS + PATIENCE_SECONDS
        if not (reply := question.reply(_HEAD_START_SECONDS)):
            question.ask(others)
            while question.asked and not reply and (left := deadline - monotonic()) > 0:
                reply = question.reply(left)  # word that the first has gone may come after the others are asked
        return reply[0] if reply else None
