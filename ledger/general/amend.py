"""Changing or dropping an old entry. The later ones are decided again, each with its own recorded dice."""

from collections.abc import Mapping, Sequence
from copy import copy

from ledger import times
from ledger.dice.chance import Chance, Live, Replayed, cards_of, faces_of
from ledger.general.requests import request_from
from ledger.log.entry import ANY_BATTLE, Entry, Fields, Revision
from ledger.log.state import differences, evolve, take_back
from ledger.model.decide import Spoiled, blank, decide, has_event
from ledger.model.holds import DiceHeld
from ledger.model.parts import Event, Request
from ledger.model.table import Table
from ledger.refusal import Refusal


class Amended(Event):
    entry: int


class Voided(Event):
    entry: int


class Inserted(Event):
    entry: int


class Rebase:
    """Winds a copy of the game back to just before one entry, then plays forward again."""

    def __init__(self, table: Table, number: int) -> None:
        history = table.history
        written = history.entry(number)
        if written.lasting:
            raise Refusal("lasting_entry", entry=number)
        timeline = history.timeline(number, number)
        # A missed post goes by the number of the amendment that put it in.
        inserted = timeline.revision(number)
        target = inserted.entry if inserted else timeline.current(written)
        if target is None or target.is_travel:
            raise Refusal("travel_entry" if written.is_travel else "entry_not_counted", entry=number)
        first = int(target.place[0])
        timeline = history.timeline(first)
        moves = history.counted(first, timeline=timeline)
        self._amended = {number for number, (_, revision) in timeline.revisions.items() if not revision.quiet}
        self.table, self.target = table, target
        self._later = [move for move in moves if not move.lasting and move.place > target.place]
        self._state = table.state.copy()
        for move in (*reversed(self._later), target):
            take_back(self._state.records, move.changes)
        self._revisions: list[Revision] = []

    def attempt(self, old: Entry, request: Request, chance: Chance, *, hold: bool = False) -> Entry:
        """`request` decided in the place and circumstances of `old`."""
        new = blank(old, self.table.entry.rules)
        new.ahead_of, new.sealed = old.ahead_of, old.sealed
        decide(self._state, request, chance, new, hold=hold or has_event(old, DiceHeld), serial=old.serial)
        if has_event(new, Spoiled) and not has_event(old, Spoiled):
            facts = dict(new.events[0]["refusal"])
            raise Refusal(facts.pop("type"), **facts)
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
        moves = self._later if first.number == self.target.number else [self.target, *self._later]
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
                conflicts.append({"entry": move.number, "command": move.kind, "refusal": refusal.as_event()})
        if conflicts:
            listed = [{"type": "conflict", **conflict} for conflict in conflicts]
            raise Refusal("conflicts", entry=self.target.number, conflicts=listed, first=conflicts[0]["entry"])
        self._record()

    def _replay(self, old: Entry, dice: list[int] | None, cards: list[str] | None) -> None:
        new = self.attempt(old, request_from(old.request), chance_for(old, dice, cards))
        self._apply(new)
        is_quiet = (new.draws, new.events) == (old.draws, old.events)
        if not is_quiet or new.changes != old.changes:
            was_amended = old.number in self._amended
            is_retyped = dice is not None or cards is not None
            self._revisions.append(Revision(old.number, new, is_retyped, is_quiet and not was_amended))

    def _apply(self, entry: Entry) -> None:
        evolve(self._state.records, entry.changes)
        self._state.serial = max(self._state.serial, entry.serial or 0)

    def _record(self) -> None:
        entry = self.table.entry
        entry.revisions, entry.reach = self._revisions, int(self.target.place[0])
        entry.changes = differences(self.table.state.records, self._state.records)
        filed = {move.number: move.battle for move in (self.target, *self._later)}
        if any(new.entry and new.entry.battle not in (None, filed.get(new.number)) for new in self._revisions):
            entry.battle = ANY_BATTLE
        if self._state.serial > self.table.state.serial:
            entry.serial = self._state.serial


def chance_for(old: Entry, dice: list[int] | None, cards: list[str] | None, *, any_purpose: bool = False) -> Chance:
    if dice is None and cards is None:
        return Replayed(old.draws, any_purpose=any_purpose)
    return Live(faces_of(old.draws) if dice is None else dice, cards_of(old.draws) if cards is None else cards)


class Correction(Request, kw_only=True):
    """How to settle conflicts: entries to drop, and new dice or cards by entry number."""

    is_move = False

    drop: list[int] = []
    dice_for: dict[str, list[int]] = {}
    cards_for: dict[str, list[str]] = {}

    def command_line(self) -> str:
        return f"{self.__struct_config__.tag} {self.entry}"  # type: ignore[attr-defined]


class Void(Correction, tag="void"):
    entry: int

    def decide(self, table: Table) -> None:
        table.tell(Voided(self.entry))
        Rebase(table, self.entry).run([], self.drop, self.dice_for, self.cards_for)


class Amend(Correction, tag="amend"):
    """`command` is a stored request. With `insert` it is a missed post, which goes in just before `entry`."""

    entry: int
    command: Fields | None = None
    dice: list[int] | None = None
    cards: list[str] | None = None
    when: str | None = None
    force: str | None = None
    hold: bool = False
    insert: bool = False

    def decide(self, table: Table) -> None:
        rebase = Rebase(table, self.entry)
        target = rebase.target
        if self.insert and not self.command:
            raise Refusal("insert_what")
        request = request_from(self.command or target.request)
        if not self.insert and target.sealed:
            raise Refusal("amend_secret", entry=self.entry)
        if not request.is_move or request.split(False)[1]:
            raise Refusal("cannot_amend_to")
        if self.insert:
            old = blank(table.entry, table.entry.rules)
            old.when, old.ahead_of = target.time, [*target.ahead_of, target.number]
        else:
            old = copy(target)
            old.note = old.note or (table.entry.note if self.command else None)  # the new command may need a reason
        self.when = self.when and times.parse(self.when)
        old.when, old.force = self.when or old.when, self.force or old.force
        chance = chance_for(old, self.dice, self.cards, any_purpose=True)
        if self.command and self.dice is None and self.cards is None:
            chance = _Optional(old)
        new = rebase.attempt(old, request, chance, hold=self.hold)
        if not self.insert and _outcome(new) == _outcome(target):
            raise Refusal("amends_nothing", entry=self.entry)
        table.tell(Inserted(self.entry) if self.insert else Amended(self.entry))
        is_retyped = self.dice is not None or self.cards is not None
        rebase.run([Revision(new.number, new, is_retyped)], self.drop, self.dice_for, self.cards_for)


class _Optional(Replayed):
    """The old dice for a corrected command, which may well need none of them."""

    def __init__(self, old: Entry) -> None:
        super().__init__(old.draws, any_purpose=True)

    def finish(self) -> None:
        if self.draws:
            super().finish()


def _outcome(entry: Entry) -> tuple[object, ...]:
    return entry.request, faces_of(entry.draws), cards_of(entry.draws), entry.events, entry.time
