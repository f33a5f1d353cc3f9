"""Stretches of the story, for a page that has some of it already."""

from commands.web.drawing import draw
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.timeline import Timeline
from ledger.tabletop.reading import renames
from ledger.views.lines import line_of
from ledger.views.telling import Telling

PAGE = 10
# A page that has missed more than this begins again from the latest, and has the rest on demand.
MAX_MISSED = 300

# An entry's number and its hash.
Bookmark = tuple[int, str]


class Stretch:
    def __init__(self, entries: list[Entry], timeline: Timeline, *, is_fresh: bool = False) -> None:
        """With `is_fresh`, a page drops what it had."""
        self.entries, self.is_fresh = entries, is_fresh
        self._lines = [line_of(entry, timeline) for entry in entries]
        self._drawn: dict[tuple[object, ...], list[tuple[int, str]]] = {}

    @classmethod
    def between(cls, history: History, first: int, last: int, *, is_fresh: bool = False) -> Stretch:
        entries = list(history.up_to(last).written(max(1, first)))
        return cls(entries, history.timeline(max(1, first), last), is_fresh=is_fresh)

    @classmethod
    def after(cls, history: History, seen: Bookmark | None) -> Stretch:
        """What came after `seen`, and any earlier entries that a correction among them has changed."""
        last = history.last
        if seen and 0 <= last - seen[0] <= MAX_MISSED and history.store.hash_of(seen[0]) == seen[1].encode():
            first = history.lowest_reach(seen[0] + 1)
            if last - first < MAX_MISSED:
                stretch = cls.between(history, first, last)
                if not any(renames(entry) for entry in stretch.entries if entry.number > seen[0]):
                    return stretch
        return cls.between(history, last - PAGE + 1, last, is_fresh=True)

    @classmethod
    def before(cls, history: History, number: int) -> Stretch:
        last = max(1, min(number - 1, history.last))
        return cls.between(history, last - 2 * PAGE + 1, last)

    def drawn(self, voice: Voice) -> list[tuple[int, str]]:
        key = voice.language, voice.veiled
        if key not in self._drawn:
            self._drawn[key] = [
                (line.entry.number, draw("story.entry", voice, Telling.of(voice, line), line is self._lines[-1]))
                for line in self._lines
            ]
        return self._drawn[key]
