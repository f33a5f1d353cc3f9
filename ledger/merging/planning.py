"""Working out what a merge is to take from another copy."""

import os
from bisect import bisect_left
from contextlib import suppress
from functools import cached_property
from itertools import count

from msgspec import structs

from ledger.audit.checks import Progress, audit
from ledger.campaign import Campaign
from ledger.corrections.merge import Change, Merge, as_written
from ledger.dice.keyring import Keyring, NoKey
from ledger.engine.mentions import Respelling
from ledger.engine.registry import mentions
from ledger.engine.renamings import FormerNames, renamings_in
from ledger.exporters.jsonl import opened
from ledger.log import snapshots
from ledger.log.entry import Entry, Fields, Label
from ledger.log.history import History
from ledger.log.merged import Brought
from ledger.log.state import State
from ledger.log.store import Store
from ledger.merging.copies import Copy, Known, last_shared, substance
from ledger.merging.dropped import before_the_loss
from ledger.merging.ordering import Place, place_among
from ledger.merging.twins import Twins
from ledger.refusal import Refusal

# These set values outright, so their changes are kept, to tell whether they overwrite this copy's.
_SETTERS = ("adjust", "import", "ruling")


def plan_merge(
    campaign: Campaign, file: str | os.PathLike[str] | None = None, progress: Progress | None = None
) -> Merge | None:
    """None if the other copy has nothing new. With no `file`, that copy is this one before a sync dropped entries."""
    with before_the_loss(campaign) if file is None else opened(file) as other:
        return _plan(campaign, other, "" if file is None else os.fspath(file), progress)


def _plan(campaign: Campaign, other: Store, file: str, progress: Progress | None) -> Merge | None:
    state = campaign.state()
    ours, theirs = History(campaign.store, state.entry), History(other, other.last_number())
    parted = last_shared(ours, theirs)
    if not parted:
        raise Refusal("not_the_same_campaign", path=file)
    if parted == theirs.last:
        return None
    _require_sound(other, file, progress)
    merge = _Planner(Copy(ours, parted), Copy(theirs, parted), state).merge(os.path.basename(file))
    _spend_revealed(state.commitment, merge)
    merge.puts_back = [row.number for row in campaign.missing() if other.hash_of(row.number) == row.hash]
    return merge if merge.moves or merge.changes or merge.payloads or merge.puts_back else None


def _spend_revealed(commitment: str, merge: Merge) -> None:
    """Where both machines hold one chain, a key that the other has revealed gives away every earlier one."""
    keys = [each.move.key for each in merge.moves if each.move.key and each.commitment == commitment]
    if keys:
        with suppress(NoKey):
            Keyring(commitment, reserve=0).spend(max(keys, key=lambda key: key.number))


def _require_sound(other: Store, file: str, progress: Progress | None) -> None:
    """Or its faults would become this log's."""
    verdicts = audit(other, progress=progress).verdicts
    for check in ("file", "chain", "dice", "rules"):
        if verdicts[check].status == "failed":
            raise Refusal("copy_fails_audit", path=file, problem=verdicts[check].problem)


class _Planner:
    def __init__(self, here: Copy, there: Copy, state: State) -> None:
        self._here, self._there, self._serial = here, there, state.serial
        self._number = here.history.last + 1
        self._renamings = renamings_in(snapshots.replayed(there.history.store, there.history.last))
        self._payloads: dict[str, str] = {}
        self._spelling = Respelling(mentions(), FormerNames(state).swap)
        # What their battles and moves are called here.
        self._battles: dict[str, str] = {}
        self._labels: dict[Label, Label] = {}
        own = (each.move for each in here.moves(here.parted + 1) if not there.counterpart(here, each.move.label))
        unshared = sorted(filter(None, map(here.current, own)), key=lambda move: move.place)
        self._twins = Twins(list(map(self._spelling.entry, unshared)))

    def merge(self, file: str) -> Merge:
        here, there, last = self._here, self._there, self._there.history.last
        brought = list(filter(None, map(self._bring, there.moves(there.parted + 1))))
        self._put_in_order([each for each in brought if each.twin is None])
        ids = [*map(there.id_of, range(there.parted + 1, last + 1)), *sorted(there.taken)]
        taken = [each for each in ids if not here.knows(each)]
        merge = Merge(file, here.history.last, here.parted, there.id_of(last), taken, brought, self._changes())
        used = {each.move.battle for each in brought if not each.is_struck}
        merge.battles = {theirs: ours for theirs, ours in self._battles.items() if theirs != ours and ours in used}
        merge.payloads = self._payloads
        merge.renamings = self._renamings if brought or merge.changes else []
        return merge

    def _bring(self, known: Known) -> Brought | None:
        """None if it is here already."""
        move, now = known.move, self._there.current(known.move)
        if label := self._here.counterpart(self._there, move.label):
            self._match(move, now, label)
            if (
                move.sealed
                and isinstance(label, str)
                and not self._here.history.payload(self._here.history.move(label))
            ):
                self._take_secret(move)  # it came from a players' export
            return None
        if move.lasting and not self._subject_of(move):
            return None
        compared = self._compared(now) if now else None
        twin = self._twins.of(compared) if compared else None
        if twin and twin.battle and now and now.serial and now.battle:
            self._battles[now.battle] = twin.battle
        placed = self._stub(move)
        placed.number, placed.part, placed.ahead_of = self._number, [move.number, *move.part], []
        self._labels[move.label] = twin.label if twin else placed.label
        brought = Brought(
            known.id, placed, known.commitment, is_struck=now is None, renamings=self._renamings_before(move)
        )
        if now and substance(now) != substance(move):
            brought.amended = self._stub(now)
        elif now:
            placed.events = now.events  # as a correction before it has left them
        if twin:
            brought.twin, brought.covers, brought.is_piece = twin.label, twin.covers, twin.is_piece
        else:
            brought.lookalike = self._twins.lookalike(compared) if compared else None
            self._take_secret(move)
        return brought

    def _take_secret(self, move: Entry) -> None:
        if move.sealed and (payload := self._there.history.payload(move)):
            self._payloads[move.sealed] = payload.decode()

    def _renamings_before(self, move: Entry) -> int:
        return bisect_left(self._renamings, move.place, key=lambda each: each.place)

    def _subject_of(self, remark: Entry) -> Label | None:
        """Of a dispute, a verdict or a revelation. What is said of a correction of theirs is said of the merge."""
        label = remark.request["entry"]
        return self._label(label) or (self._number if isinstance(label, int) else None)

    @cached_property
    def _rooms(self) -> dict[int, int]:
        """Each copy numbers its chat rooms for itself, and one room's public tabs must not become another's."""
        here, there = self._here, self._there
        ours = {chat.label: chat.request.get("room", 0) for chat in here.chats()}
        theirs = [(chat.request.get("room", 0), here.counterpart(there, chat.label)) for chat in there.chats()]
        rooms = {room: ours[label] for room, label in theirs if label in ours}
        unknown = dict.fromkeys(room for room, _ in theirs if room not in rooms)
        return rooms | dict(zip(unknown, count(max(ours.values(), default=0) + 1), strict=False))

    def _compared(self, move: Entry) -> Entry:
        """With this copy's names, and its id for a battle that both have."""
        battle = move.battle and self._battles.get(move.battle, move.battle)
        return self._spelling.entry(structs.replace(move, request=self._request(move), battle=battle))

    def _put_in_order(self, new: list[Brought]) -> None:
        here, there = self._here, self._there
        placed = {each.there: each.move for each in new}
        first = min((int(as_written(there.history, label).place[0]) for label in placed), default=there.history.last)
        theirs = (each.move for each in there.moves(min(first, there.parted + 1)))
        steps: list[Entry | Place] = []
        for move in sorted(theirs, key=lambda move: move.place):
            if move.label in placed:
                steps.append(placed[move.label])
            elif (label := self._label(move.label)) and there.current(move) and not move.lasting:
                steps.append(as_written(here.history, label).place)
        place_among(steps)

    def _match(self, move: Entry, now: Entry | None, label: Label) -> None:
        self._labels[move.label] = label
        if opening := next((each for each in (now, move) if each and each.serial), None):
            written = as_written(self._here.history, label)
            ours = self._here.current(written) or written
            if opening.battle and ours.serial and ours.battle:
                self._battles[opening.battle] = ours.battle

    def _stub(self, move: Entry) -> Entry:
        request = self._request(move)
        if move.serial and move.battle and move.battle not in self._battles:
            self._serial = max(self._serial + 1, move.serial)  # it keeps its id, unless that is spent here
            self._battles[move.battle] = f"b{self._serial}"
        battle = move.battle and self._battles.get(move.battle, move.battle)
        serial = int(battle[1:]) if battle and move.serial else None
        changes = move.changes if move.kind in _SETTERS else []
        return structs.replace(move, request=request, battle=battle, serial=serial, changes=changes, ticket=None)

    def _request(self, move: Entry) -> Fields:
        request = dict(move.request)
        if battle := request.get("battle"):
            request["battle"] = self._battles.get(battle, battle)
        if move.lasting:
            request["entry"] = self._subject_of(move)
        elif move.kind == "chat":
            request["room"] = self._rooms[request.get("room", 0)]
        return request

    def _label(self, theirs: Label) -> Label | None:
        return self._labels.get(theirs) or self._here.counterpart(self._there, theirs)

    def _changes(self) -> list[Change]:
        here, there = self._here, self._there
        theirs = there.corrected(here)
        ours, changes = here.corrected(there) if theirs else {}, dict[Label, Change]()
        for label, now in theirs.items():
            if own := here.counterpart(there, label):
                written = as_written(here.history, own)
                if now:
                    self._match(now, now, own)
                amended = self._stub(now) if now else None
                if not written.lasting and substance(amended) != substance(here.current(written)):
                    is_in_pieces = not (here.pieces | there.pieces).isdisjoint(there.ids_of(label))
                    renamings = self._renamings_before(now) if now else 0
                    changes[own] = Change(own, label, amended, own in ours or is_in_pieces, renamings)
        return list(changes.values())
