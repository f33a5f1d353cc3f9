"""Which entries count, after every undo, redo, rewind and amendment."""

from bisect import bisect_left
from collections.abc import Iterable

from ledger.log.entry import Entry, Label, Revision


class Timeline:
    """Undo, redo and rewind each return to just after an earlier entry, which strikes out all between.

    Read from the newest, that also strikes out the corrections between, so an undone undo needs no special case.
    """

    def __init__(self, corrections_newest_first: Iterable[Entry]) -> None:
        self.revisions: dict[Label, tuple[int, Revision]] = {}
        self._starts: list[int] = []
        self._ends: list[int] = []
        for correction in corrections_newest_first:
            if self._starts and correction.number > self._starts[-1]:
                continue
            if correction.back_to is not None:
                self._starts.append(correction.back_to)
                self._ends.append(correction.number)
            for revision in correction.revisions:
                self.revisions.setdefault(revision.label, (correction.number, revision))
        self._starts.reverse()
        self._ends.reverse()
        self.revised = [revision.entry for _, revision in self.revisions.values() if revision.entry]
        self.revised.sort(key=lambda entry: entry.place)
        self._by_battle: dict[str | None, list[Entry]] = {}
        for entry in self.revised:
            self._by_battle.setdefault(entry.battle, []).append(entry)

    def revision(self, label: Label) -> Revision | None:
        return self.revisions[label][1] if label in self.revisions else None

    def revised_in(self, battle: str) -> list[Entry]:
        return self._by_battle.get(battle, [])

    def undone_by(self, number: int) -> int | None:
        index = bisect_left(self._starts, number) - 1
        return self._ends[index] if index >= 0 and number < self._ends[index] else None

    def current(self, entry: Entry) -> Entry | None:
        """The form in which `entry` counts now, if it does."""
        if entry.part:  # a merged move counts only through a revision
            revision = self.revision(entry.label)
            return revision.entry if revision else None
        if entry.lasting:
            return entry
        if entry.number in self.revisions and not entry.is_correction:
            return self.revisions[entry.number][1].entry
        return None if self.undone_by(entry.number) else entry
