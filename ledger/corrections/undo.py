"""Undo, redo and rewind. Each appends an entry that returns the game to just after an earlier one."""

from collections.abc import Iterator

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.event import Event, events_of
from ledger.engine.request import Request
from ledger.engine.upgrades import differences
from ledger.log import snapshots
from ledger.log.entry import Entry, Fields, Label
from ledger.log.history import History
from ledger.log.state import Records, take_back
from ledger.refusal import Refusal
lazy from ledger.corrections.amend import drop
lazy from ledger.corrections.settling import Correction

_RECALLED_EVENTS = 3
# Further back than this, a snapshot is nearer than the present.
_WALKING_DISTANCE = 2 * snapshots.KEEP_EVERY


class Undone(Event):
    entry: Label
    command: str
    events: list[Fields]


class Redone(Undone):
    pass


class Rewound(Event):
    entry: int


def _records_after(draft: Draft, number: int) -> Records:
    """The game after entry `number`, beside the disputes as they are now."""
    history, then = draft.history, draft.state.copy().records
    if history.last - number > _WALKING_DISTANCE:
        disputes = {kind: named for kind, named in then.items() if kind == Dispute.kind}
        then = snapshots.load(history.store, number).records
        then.pop(Dispute.kind, None)
        return {**then, **disputes}
    for step in history.steps_back_to(number):
        if not step.lasting:
            take_back(then, step.changes)
    return then


def _go_back(draft: Draft, number: int) -> None:
    history, then = draft.history, _records_after(draft, number)
    draft.entry.back_to, draft.entry.reach = number, history.lowest_reach(number + 1)
    draft.entry.changes = differences(draft.state.records, then)


def _trail(history: History) -> Iterator[Entry]:
    """The newest entry that an undo could concern, then the same at the point that each jump went back to."""
    number = history.last
    while number > 1:
        entry = history.entry(number)
        if not entry.lasting:
            yield entry
        number = number - 1 if entry.back_to is None else min(entry.back_to, number - 1)


def last_move(history: History) -> Entry | None:
    return next((entry for entry in _trail(history) if entry.kind not in ("undo", "redo") or entry.revisions), None)


def recall(shape: type[Undone], entry: Entry) -> Undone:
    return shape(entry.label, entry.kind, entry.events[:_RECALLED_EVENTS])


class Undo(Request, tag="undo"):
    is_move = False

    battle: str | None = None

    def decide(self, draft: Draft) -> None:
        move = last_move(draft.history)
        if self.battle:
            self.battle = draft.battle_id(self.battle)
            moves = draft.history.battle(self.battle)
            if not moves:
                raise Refusal("nothing_to_undo")
            if move is None or move.is_correction or move.number != moves[-1].number:
                draft.tell(recall(Undone, moves[-1]))
                drop(draft, moves[-1].label, Correction())
                return
        if move is None:
            raise Refusal("nothing_to_undo")
        _go_back(draft, move.number - 1)
        draft.tell(recall(Undone, move))


class Redo(Request, tag="redo"):
    is_move = False

    def decide(self, draft: Draft) -> None:
        undo = next((entry for entry in _trail(draft.history) if entry.kind != "redo"), None)
        if undo is None or undo.kind != "undo":
            raise Refusal("nothing_to_redo")
        _go_back(draft, undo.number - 1)
        undone = events_of(undo, Undone)[0]
        draft.tell(Redone(undone.entry, undone.command, undone.events))


class Rewind(Request, tag="rewind"):
    is_move = False
    argument_count = 1

    entry: int

    def decide(self, draft: Draft) -> None:
        draft.history.require(self.entry)
        if self.entry == draft.state.entry:
            raise Refusal("already_there", entry=self.entry)
        _go_back(draft, self.entry)
        draft.tell(Rewound(self.entry))
