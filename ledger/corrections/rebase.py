"""Deciding the entries after a correction again, each with its own recorded dice."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ledger.dice.chance import Chance, Live, cards_of, faces_of
from ledger.dice.replay import Replayed
from ledger.engine.decide import Spoiled, blank, decide
from ledger.engine.draft import Draft
from ledger.engine.event import events_of, has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import request_from
from ledger.engine.request import Request
from ledger.engine.upgrades import current_entry, differences, record_difference
from ledger.log.entry import ANY_BATTLE, Changed, Entry, Revision
from ledger.log.state import State, evolve, take_back
from ledger.refusal import Refusal


class Rebase:
    """Winds a copy of the game back to just before one entry, then plays forward again."""

    def __init__(self, draft: Draft, number: int) -> None:
        history = draft.history
        written = history.entry(number)
        if written.lasting:
            raise Refusal("lasting_entry", entry=number)
        timeline = history.timeline(number, number)
        # A missed post goes by the number of the amendment that put it in.
        inserted = timeline.revision(number)
        target = inserted.entry if inserted else timeline.current(written)
        if target is None or target.is_correction:
            raise Refusal("correction_entry" if written.is_correction else "entry_not_counted", entry=number)
        first = int(target.place[0])
        timeline = history.timeline(first)
        moves = history.counted(first, timeline=timeline)
        self._amended = {number for number, (_, revision) in timeline.revisions.items() if not revision.quiet}
        self.draft, self.target = draft, target
        self._later = [move for move in moves if not move.lasting and move.place > target.place]
        self._state = draft.state.copy()
        for move in (*reversed(self._later), target):
            take_back(self._state.records, move.changes)
        self._unamended = self._state.copy()  # plays forward too, as things were written
        self._revisions: list[Revision] = []

    def attempt(
        self, old: Entry, request: Request, chance: Chance, *, hold: bool = False, state: State | None = None
    ) -> Entry:
        """`request` decided in the place and circumstances of `old`."""
        new = blank(old, self.draft.entry.rules)
        new.ahead_of, new.sealed = old.ahead_of, old.sealed
        decide(state or self._state, request, chance, new, hold=hold or has_event(old, DiceHeld), serial=old.serial)
        if has_event(new, Spoiled) and not has_event(old, Spoiled):
            raise Refusal.from_event(events_of(new, Spoiled)[0].refusal)
        return new

    def run(
        self,
        replacing: list[Revision],
        drop: Sequence[int],
        dice: Mapping[str, list[int]] | None = None,
        cards: Mapping[str, list[str]] | None = None,
    ) -> None:
        """Put `replacing` in the target's place, or ahead of it if it has another number, and go on from there."""
        dice, cards = dice or {}, cards or {}
        self._revisions = replacing[:] or [Revision(self.target.number)]
        first = self._revisions[0]
        moves = self._later
        if first.number == self.target.number:
            evolve(self._unamended.records, self.target.changes)
        else:
            moves = [self.target, *moves]
        if stray := {*drop, *map(int, dice), *map(int, cards)} - {move.number for move in moves}:
            raise Refusal("not_a_later_entry", entries=sorted(stray), entry=self.target.number)
        if first.entry:
            self._apply(first.entry)
        conflicts = []
        for move in moves:
            try:
                if move.number in drop:
                    self._revisions.append(Revision(move.number))
                else:
                    self._replay(move, dice.get(str(move.number)), cards.get(str(move.number)))
            except Refusal as refusal:
                if refusal.code == "newer_command":
                    raise
                conflicts.append({"entry": move.number, "command": move.kind, "refusal": refusal.as_event()})
            evolve(self._unamended.records, move.changes)
        if conflicts:
            listed = [{"type": "conflict", **conflict} for conflict in conflicts]
            raise Refusal("conflicts", entry=self.target.number, conflicts=listed, first=conflicts[0]["entry"])
        self._record()

    def _replay(self, old: Entry, dice: list[int] | None, cards: list[str] | None) -> None:
        request, is_retyped = request_from(old.request), dice is not None or cards is not None
        if old.rules < self.draft.entry.rules and not is_retyped and self._is_unaffected(old, request):
            self._apply(old)  # mending a rule never changes the past
            return
        new = self.attempt(old, request, chance_for(old, dice, cards))
        if (new.events, new.changes) != (old.events, old.changes):
            old, new = (current_entry(each, self._state.records) for each in (old, new))
        self._apply(new)
        is_quiet = (new.draws, new.events) == (old.draws, old.events)
        if not is_quiet or new.changes != old.changes:
            self._revisions.append(Revision(old.number, new, is_retyped, is_quiet and old.number not in self._amended))

    def _is_unaffected(self, old: Entry, request: Request) -> bool:
        """Whether the correction makes no difference to an entry, whatever today's rules would make of it."""
        forced, outcomes = replace(old, force=old.force or "as it was played"), list[object]()
        for state in (self._unamended, self._state):
            try:
                new = self.attempt(forced, request, Replayed(old.draws), state=state)
                outcomes.append(current_entry(new, state.records))
            except Refusal as refusal:
                outcomes.append(refusal.as_event())
        return outcomes[0] == outcomes[1] and not any(map(self._has_moved, old.changes))

    def _has_moved(self, change: Changed) -> bool:
        """Whether the correction has altered a value that this change starts from."""
        moved = record_difference(change.kind, change.name, self._unamended.records, self._state.records)
        return bool(moved and (not (moved.after and change.after) or moved.after.keys() & change.after.keys()))

    def _apply(self, entry: Entry) -> None:
        evolve(self._state.records, entry.changes)
        self._state.serial = max(self._state.serial, entry.serial or 0)

    def _record(self) -> None:
        entry = self.draft.entry
        entry.revisions, entry.reach = self._revisions, int(self.target.place[0])
        entry.changes = differences(self.draft.state.records, self._state.records)
        filed = {move.number: move.battle for move in (self.target, *self._later)}
        if any(new.entry and new.entry.battle not in (None, filed.get(new.number)) for new in self._revisions):
            entry.battle = ANY_BATTLE
        if self._state.serial > self.draft.state.serial:
            entry.serial = self._state.serial


def chance_for(old: Entry, dice: list[int] | None, cards: list[str] | None, *, any_purpose: bool = False) -> Chance:
    if dice is None and cards is None:
        return Replayed(old.draws, any_purpose=any_purpose)
    return Live(faces_of(old.draws) if dice is None else dice, cards_of(old.draws) if cards is None else cards)
