"""One of two copies of a campaign, read for a merge: which moves it has, and what it has made of them."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct, convert

from ledger.corrections.merge import Change, as_written
from ledger.dice.replay import results_of
from ledger.engine.mentions import Respelling
from ledger.engine.registry import mentions
from ledger.engine.renamings import FormerNames
from ledger.log.entry import Entry, Label
from ledger.log.history import History
from ledger.log.merged import MERGE, Brought, brought_by
from ledger.log.state import State
from ledger.log.timeline import Timeline
from ledger.tabletop.retelling import with_subject

_DIGITS = 16
# These say nothing about the game, only about the file that they are in.
_OF_THE_FILE = ("init", "commitment", "missing")

# Moves by label, each as it stands, or None if it does not count.
Standings = dict[Label, Entry | None]


class Known(Struct):
    """A move as it was first written, with the identity that it has in every copy."""

    id: str
    move: Entry
    commitment: str = ""


def substance(move: Entry | None) -> object:
    """What a correction can change on purpose."""
    return move and (move.request, results_of(move.draws), move.when, move.force)


def last_shared(one: History, other: History) -> int:
    numbers = range(1, min(one.last, other.last) + 1)
    return bisect_right(numbers, False, key=lambda number: one.store.hash_of(number) != other.store.hash_of(number))


class Copy:
    def __init__(self, history: History, state: State, parted: int) -> None:
        self.history, self.state, self.parted = history, state, parted
        self._swap = FormerNames(state).swap
        self._timeline = history.timeline()
        merges = history.merges()
        # A merge that was undone brought nothing, unless both copies hold it: then undoing it is a correction.
        self._merges = {
            merge.number: merge
            for merge in merges
            if merge.number <= parted or not self._timeline.undone_by(merge.number)
        }
        self.taken: set[str] = {each for merge in self._merges.values() for each in merge.request["taken"]}
        # For what came from elsewhere: its label here by its identity, and each label's identities.
        self._labels: dict[str, Label] = {}
        self._identities: dict[Label, list[str]] = {}
        # The identities of posts that the copies entered in different pieces.
        self.pieces: set[str] = set()
        for merge in merges:
            for each in brought_by(merge):
                if merge.number in self._merges:
                    self._note(each)
                elif not each.twin:  # a dispute outlasts the merge that brought its subject
                    self._identities[each.move.label] = [each.id]

    def _note(self, brought: Brought) -> None:
        self._labels[brought.id] = brought.twin or brought.move.label
        for label in brought.covers if brought.twin else [brought.move.label]:
            self._identities.setdefault(label, []).append(brought.id)
        if brought.is_piece:
            self.pieces.add(brought.id)

    def respelled(self, move: Entry) -> Entry:
        """With the names that this copy now uses."""
        return with_subject(Respelling(mentions(), self._swap).entry(move), self._swap)

    def id_of(self, number: int) -> str:
        return f"{number}-{(self.history.store.hash_of(number) or b'').decode()[:_DIGITS]}"

    def ids_of(self, label: Label) -> list[str]:
        return [*([self.id_of(label)] if isinstance(label, int) else []), *self._identities.get(label, ())]

    def _label_of(self, identity: str) -> Label | None:
        number = int(identity.partition("-")[0])
        return number if self.id_of(number) == identity else self._labels.get(identity)

    def knows(self, identity: str) -> bool:
        return identity in self.taken or self._label_of(identity) is not None

    def counterpart(self, other: Copy, label: Label) -> Label | None:
        """The label here of one of the other's moves."""
        if isinstance(label, int) and label <= self.parted:
            return label
        return next(filter(None, map(self._label_of, other.ids_of(label))), None)

    @cached_property
    def _commitments(self) -> list[tuple[int, str]]:
        entries = self.history.written(holding=["commitment"])
        return [(entry.number, entry.key.value) for entry in entries if entry.key and not entry.key.number]

    def moves(self, first: int) -> Iterator[Known]:
        """Every move written from entry `first` on, whether or not it counts."""
        for entry in self.history.written(first):
            if entry.number in self._merges:
                yield from (Known(each.id, each.move, each.commitment) for each in brought_by(entry) if not each.twin)
            elif missed := entry.missed_post:
                yield Known(self.id_of(entry.number), missed)
            elif not (entry.is_correction or entry.kind in _OF_THE_FILE):
                chains = [value for number, value in self._commitments if number < entry.number] if entry.key else [""]
                yield Known(self.id_of(entry.number), entry, chains[-1])

    def chats(self) -> Iterator[Entry]:
        return (move for move in self.history.with_parts(holding=["chat_imported"]) if move.kind == "chat")

    def current(self, move: Entry, timeline: Timeline | None = None) -> Entry | None:
        timeline = timeline or self._timeline
        if revision := timeline.revision(move.label):
            return revision.entry
        return None if move.ahead_of else timeline.current(move)

    def standing(self, label: Label) -> Entry:
        """As it counts, or failing that as it was written."""
        written = as_written(self.history, label)
        return self.current(written) or written

    def corrected(self, other: Copy) -> Standings:
        """The moves that it has corrected since the other last heard from it.

        A move is corrected if it differs from how the other last knew it to stand here. That is how it stood just
        before `news`, the first entry that the other has not taken in, or as a later merge from the other left it.
        """
        numbers = range(self.parted + 1, self.history.last + 1)
        news = next((number for number in numbers if not other.knows(self.id_of(number))), None)
        if news is None:
            return {}
        earlier = self.history.up_to(news - 1).corrections()
        then = Timeline(each for each in earlier if each.kind != MERGE or each.number in self._merges)
        learnt: Standings = {}
        for merge in self._merges.values():
            if merge.number >= news or (merge.number > self.parted and then.undone_by(merge.number)):
                learnt |= _taken_by(merge, is_known=other.knows(merge.request["head"]))
        first, found = min([self.history.lowest_reach(news), *(entry.number for entry in learnt.values() if entry)]), {}
        for each in self.moves(first):
            move = each.move
            if move.part and self._labels[each.id] != move.label:
                continue  # it was merged again, under another label
            before = learnt.get(move.label, self.current(move, then) if move.number < news else move)
            if self._differ(now := self.current(move), before):
                found[move.label] = now
        return found

    def _differ(self, one: Entry | None, other: Entry | None) -> bool:
        """A name that only followed a renaming was nobody's correction."""
        if substance(one) == substance(other):
            return False
        return not (one and other) or substance(self.respelled(one)) != substance(self.respelled(other))


def _taken_by(merge: Entry, *, is_known: bool) -> Standings:
    """How each move stood in the copy that it came from, since catching up with that is no correction.

    Unless that copy `is_known`, it is a third one, whose corrections are news.
    """
    if not is_known:
        return {each.move.label: each.move for each in brought_by(merge)}
    taken: Standings = {
        each.move.label: None if each.is_struck else each.amended or each.move for each in brought_by(merge)
    }
    changes = convert(merge.request.get("changes", []), list[Change])
    taken |= {each.here: each.amended for each in changes if not each.is_piece}
    for each in merge.revisions:  # deciding it may have loosened a choice, as of a troop
        if (
            (before := taken.get(each.label))
            and each.entry
            and results_of(each.entry.draws) == results_of(before.draws)
        ):
            taken[each.label] = each.entry
    return taken
