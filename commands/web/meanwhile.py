"""What came between a tap and its refusal: who got there first, and with what."""

from msgspec import Struct

from commands.interpreter.lines import split_line
from commands.web.story import MAX_MISSED
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.refusal import Refusal
from ledger.views.lines import line_of
from ledger.views.telling import Telling

MAX_TOLD = 3


class Meanwhile(Struct):
    # Each entry with its gist.
    told: list[tuple[Entry, list[Text]]]
    # How many more there are, between the first and the rest.
    left_out: int

    @classmethod
    def of(cls, history: History, voice: Voice, refusal: Refusal, line: str, after: int) -> Meanwhile:
        """The entries that made it stale, and any others that changed what it names. The rest is no reason."""
        first = max(1, after + 1, history.last - MAX_MISSED)
        causes, words = refusal.facts.get("unseen", ()), split_line(line)[1:]
        entries = [each for each in history.written(first) if each.number in causes or _touches(each, words)]
        chosen = entries[:1] + entries[1:][1 - MAX_TOLD :]
        told = [(each, Telling.of(voice, line_of(each, history.timeline(first))).gist) for each in chosen]
        return cls(told, len(entries) - len(chosen))


def _touches(entry: Entry, words: list[str]) -> bool:
    named = [*(change.name for change in entry.changes), *entry.request.values()] if entry.changes else []
    return any(word in named for word in words)
