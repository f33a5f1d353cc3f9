"""Deciding the entries after a correction again, each with its own recorded dice."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ledger.corrections.conflicts import Conflicts
from ledger.corrections.merge_report import comes_out_otherwise
from ledger.corrections.replaying import attempt, in_present_names, with_its_dice
from ledger.corrections.settling import Correction
from ledger.dice.replay import Replayed
from ledger.engine.draft import Draft
from ledger.engine.registry import request_from
from ledger.engine.renamings import Renaming, renamings_before, renamings_in
from ledger.engine.upgrades import current_entry, differences, record_difference
from ledger.log.entry import ANY_BATTLE, Changed, Entry, Label, Revision, number_of
from ledger.log.history import History
from ledger.log.state import State, evolve, take_back
from ledger.refusal import Refusal

# In a merge, plain numbers are the other copy's, and this goes before ours.
HERE = "here:"
Place = tuple[float, ...]


class Arrival(Struct):
    """A move from another copy. It replaces any that has its label."""

    move: Entry
    # What `--drop` and the conflicts call it.
    called: Label
    # Decides it on a state, with any new dice and cards.
    decide: Callable[[State, list[int] | None, list[str] | None], Revision]
    # Whether it is a correction of a move that is here already, so that dropping it leaves that as it is.
    is_change: bool = False
    # The other copy's renamings before it.
    renamings: Sequence[Renaming] = ()


def counting(history: History, label: Label) -> Entry:
    """The move that a correction may aim at."""
    written = history.move(label)
    if written.lasting:
        raise Refusal("lasting_entry", entry=label)
    timeline = history.timeline(number_of(label), number_of(label))
    # A missed post goes by the number of the amendment that put it in.
    inserted = timeline.revision(label)
    target = inserted.entry if inserted else timeline.current(written)
    if target is None or target.is_correction:
        raise Refusal("correction_entry" if written.is_correction else "entry_not_counted", entry=label)
    return target


class Rebase:
    """Winds a copy of the game back to just before a place, then plays forward again."""

    def __init__(self, draft: Draft, start: Place) -> None:
        self._draft, self._first = draft, int(start[0])
        timeline = draft.history.timeline(self._first)
        moves = draft.history.counted(self._first, timeline=timeline)
        self._moves = [move for move in moves if not move.lasting and move.place >= start]
        self._amended = {
            label for label, (by, each) in timeline.revisions.items() if not (each.quiet or each.is_merged_by(by))
        }
        self.state = draft.state.copy()
        for move in reversed(self._moves):
            take_back(self.state.records, move.changes)
        self._unamended = self.state.copy()  # plays forward too, as things were written
        self._revisions: list[Revision] = []
        self._conflicts = Conflicts()
        self._settling = Correction()
        self._renamings = renamings_in(draft.state)
        self._moved_from: dict[Label, Place] = {}

    def correct(self, settling: Correction, first: Revision) -> None:
        """`first` stands in place of the move that it starts from, or ahead of it if it has another label."""
        target = self._moves[0]
        later = {str(move.label) for move in self._moves if move.label != first.label}
        if stray := settling.settled - later:
            raise Refusal("not_a_later_entry", entries=sorted(stray), entry=target.label)
        self._settling = settling
        self._revise(first, target)
        for move in self._moves:
            self._play(move, move.label, is_replaced=move.label == first.label)
        self._record(target.label)

    def take_in(self, settling: Correction, arrivals: Sequence[Arrival], moved: Mapping[str, list[int]]) -> None:
        known = {*(f"{HERE}{move.label}" for move in self._moves), *(str(each.called) for each in arrivals)}
        if stray := settling.settled - known:
            raise Refusal("not_being_merged", entries=sorted(stray))
        self._settling, replaced = settling, set[Label]()
        self._moved_from = {move.label: move.place for move in self._moves if str(move.label) in moved}
        own = (replace(move, ahead_of=moved.get(str(move.label), move.ahead_of)) for move in self._moves)
        steps = [*((each.move, each) for each in arrivals), *((move, None) for move in own)]
        for move, arrival in sorted(steps, key=lambda step: step[0].place):
            if arrival is None:
                self._play(move, f"{HERE}{move.label}", is_replaced=move.label in replaced)
            elif self._arrive(arrival):
                replaced.add(move.label)
        self._record(None)

    def _arrive(self, arrival: Arrival) -> bool:
        """Returns whether it has taken its place."""

        def decided(dice: list[int] | None, cards: list[str] | None) -> None:
            revision = arrival.decide(self.state, dice, cards)
            if (new := revision.entry) and new.battle and not arrival.is_change:
                there = in_present_names(arrival.move, arrival.renamings, renamings_in(self.state))
                if comes_out_otherwise(there, new):
                    self._conflicts.note_departure(arrival.called, new)
            self._revise(revision, arrival.move if arrival.is_change else None)

        is_taken = self._settle(arrival.move, arrival.called, decided)
        if not (is_taken or arrival.is_change):
            self._revisions.append(_without(arrival.move))
        return is_taken

    def _play(self, move: Entry, called: Label, *, is_replaced: bool) -> None:
        if not (is_replaced or self._settle(move, called, lambda dice, cards: self._replay(move, dice, cards))):
            self._revisions.append(_without(move))
        evolve(self._unamended.records, move.changes)

    def _settle(self, move: Entry, called: Label, decide: Callable[[list[int] | None, list[str] | None], None]) -> bool:
        """Returns whether it still counts."""
        settling, key = self._settling, str(called)
        if key in map(str, settling.drop) or (settling.afresh and move.battle in self._conflicts.battles):
            return False
        try:
            decide(settling.dice_for.get(key), settling.cards_for.get(key))
        except Refusal as refusal:
            if refusal.code == "newer_command":
                raise
            self._conflicts.add(called, move, refusal)
            return False
        return True

    def _revise(self, revision: Revision, old: Entry | None) -> None:
        self._revisions.append(revision)
        if old and revision.entry and revision.label != old.label:
            self._conflicts.note_insertion(revision.label, revision.entry)
        elif old:
            self._conflicts.note_change(revision.label, old, revision.entry)
        if revision.entry:
            self._apply(revision.entry)

    def _replay(self, old: Entry, dice: list[int] | None, cards: list[str] | None) -> None:
        is_retyped, rules = dice is not None or cards is not None, self._draft.entry.rules
        has_moved = old.label in self._moved_from
        if old.rules < rules and not (is_retyped or has_moved) and self._is_unaffected(old):
            self._apply(old)  # mending a rule never changes the past
            return
        respelled = self._respelled(old)
        new = with_its_dice(self.state, respelled, rules, dice, cards)
        is_only_respelled = respelled is not old and (new.draws, new.events) == (respelled.draws, respelled.events)
        if (new.events, new.changes) != (old.events, old.changes):
            old, new = (current_entry(each, self.state.records) for each in (old, new))
        is_quiet = (new.draws, new.events) == (old.draws, old.events)
        if is_quiet and new.changes == old.changes and not has_moved:
            self._apply(new)
            return
        is_quiet |= is_only_respelled
        is_unseen = is_quiet and old.label not in self._amended
        self._revise(Revision(old.number, new, is_retyped, is_unseen, old.part), None if is_quiet else old)

    def _respelled(self, move: Entry) -> Entry:
        """Where the correction has taken back a renaming, or brought one in, the moves after it follow."""
        place = self._moved_from.get(move.label, move.place)
        return in_present_names(move, renamings_before(self._renamings, place), renamings_in(self.state))

    def _is_unaffected(self, old: Entry) -> bool:
        """Whether the correction makes no difference to an entry, whatever today's rules would make of it."""
        forced, outcomes = replace(old, force=old.force or "as it was played"), list[object]()
        request = request_from(old.request)
        for state in (self._unamended, self.state):
            try:
                new = attempt(state, forced, request, Replayed(old.draws), self._draft.entry.rules)
                outcomes.append(current_entry(new, state.records))
            except Refusal as refusal:
                outcomes.append(refusal.as_event())
        return outcomes[0] == outcomes[1] and not any(map(self._has_moved, old.changes))

    def _has_moved(self, change: Changed) -> bool:
        """Whether the correction has altered a value that this change starts from."""
        moved = record_difference(change.kind, change.name, self._unamended.records, self.state.records)
        return bool(moved and (not (moved.after and change.after) or moved.after.keys() & change.after.keys()))

    def _apply(self, entry: Entry) -> None:
        evolve(self.state.records, entry.changes)
        self.state.serial = max(self.state.serial, entry.serial or 0)

    def _record(self, target: Label | None) -> None:
        if not self._settling.afresh:
            self._conflicts.require_none(target)
        entry, now = self._draft.entry, self._draft.state
        entry.revisions, entry.reach = self._revisions, self._first
        entry.changes = differences(now.records, self.state.records)
        filed = {move.label: move.battle for move in self._moves}
        if any(new.entry and new.entry.battle not in (None, filed.get(new.label)) for new in self._revisions):
            entry.battle = ANY_BATTLE
        if self.state.serial > now.serial:
            entry.serial = self.state.serial


def _without(move: Entry) -> Revision:
    return Revision(move.number, part=move.part)
