"""Working out what a merge is to take from another copy."""

import os
from contextlib import suppress

from msgspec import structs

from ledger.audit.checks import Progress, audit
from ledger.campaign import Campaign
from ledger.corrections.merge import Change, Merge, as_written
from ledger.dice.keyring import Keyring, NoKey
from ledger.dice.replay import results_of
from ledger.exporters.jsonl import opened
from ledger.log.entry import Entry, Fields, Label
from ledger.log.history import History
from ledger.log.merged import Brought
from ledger.log.store import Store
from ledger.merging.copies import Copy, Known, last_shared, substance
from ledger.merging.dropped import before_the_loss
from ledger.refusal import Refusal

# Done alike in both copies, these are done once.
_SAME_EITHER_WAY = ("rename", "remove", "reveal", "dispute open", "dispute resolve", "session start")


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
    merge = _Planner(Copy(ours, parted), Copy(theirs, parted), state.serial).merge(os.path.basename(file))
    _spend_revealed(state.commitment, merge)
    merge.puts_back = [row.number for row in campaign.missing() if other.hash_of(row.number) == row.hash]
    return merge if merge.moves or merge.changes or merge.puts_back else None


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
    def __init__(self, here: Copy, there: Copy, serial: int) -> None:
        self._here, self._there, self._serial = here, there, serial
        self._number = here.history.last + 1
        # What their battles and moves are called here, and where those moves stand.
        self._battles: dict[str, str] = {}
        self._labels: dict[Label, Label] = {}
        self._places: dict[tuple[float, ...], list[int]] = {}
        self._unshared: dict[str, list[Entry]] = {}
        for each in here.moves(here.parted + 1):
            if not there.counterpart(here, each.move.label) and (now := here.current(each.move)):
                self._unshared.setdefault(now.kind, []).append(now)

    def merge(self, file: str) -> Merge:
        here, there, last = self._here, self._there, self._there.history.last
        brought = list(filter(None, map(self._bring, there.moves(there.parted + 1))))
        ids = [*map(there.id_of, range(there.parted + 1, last + 1)), *sorted(there.taken)]
        taken = [each for each in ids if not here.knows(each)]
        merge = Merge(file, here.history.last, here.parted, there.id_of(last), taken, brought, self._changes())
        used = {each.move.battle for each in brought if not each.is_struck}
        merge.battles = {theirs: ours for theirs, ours in self._battles.items() if theirs != ours and ours in used}
        for each in brought:
            if each.move.sealed and (payload := there.history.payload(there.history.move(each.there))):
                merge.payloads[each.move.sealed] = payload.decode()
        return merge

    def _bring(self, known: Known) -> Brought | None:
        """None if it is here already."""
        move, now = known.move, self._there.current(known.move)
        if label := self._here.counterpart(self._there, move.label):
            self._match(move, now, label)
            return None
        if twin := self._twin(now) if now else None:
            self._match(move, now, twin)
        placed = self._stub(move)
        placed.number, placed.part = self._number, [move.number, *move.part]
        placed.ahead_of = self._ahead_of(move) if move.ahead_of else []
        if not twin:
            self._labels[move.label], self._places[move.place] = placed.label, _place_of(placed)
        amended = self._stub(now) if now and substance(now) != substance(move) else None
        if now and not amended:
            placed.events = now.events  # as a correction before it has left them
        return Brought(known.id, placed, known.commitment, amended, now is None, twin)

    def _match(self, move: Entry, now: Entry | None, label: Label) -> None:
        self._labels[move.label] = label
        if opening := next((each for each in (now, move) if each and each.serial), None):
            written = as_written(self._here.history, label)
            ours = self._here.current(written) or written
            if opening.battle and ours.serial and ours.battle:
                self._battles[opening.battle] = ours.battle

    def _twin(self, move: Entry) -> Label | None:
        """The same post, entered here too. Generated dice are never anyone's post."""
        candidates, typed = self._unshared.get(move.kind, []), (self._request(move), results_of(move.draws))
        for ours in candidates:
            said = [
                one == other for one, other in ((ours.source, move.source), (ours.when, move.when)) if one and other
            ]
            is_evident = said or move.kind in _SAME_EITHER_WAY or (move.battle and not move.serial)
            if is_evident and all(said) and typed == (ours.request, results_of(ours.draws)):
                if move.sealed or any(draw.origin == "key" for draw in (*move.draws, *ours.draws)):
                    continue
                candidates.remove(ours)
                return ours.label
        return None

    def _ahead_of(self, move: Entry) -> list[int]:
        """A missed post goes before the same move as it did there."""
        place = (*move.ahead_of, float("inf"))
        if place not in self._places:
            anchor = next((each.move for each in self._there.moves(move.ahead_of[0]) if each.move.place == place), None)
            label = self._label(anchor.label) if anchor else None
            self._places[place] = _place_of(as_written(self._here.history, label)) if label else []
        return self._places[place]

    def _stub(self, move: Entry) -> Entry:
        request = self._request(move)
        if move.serial and move.battle and move.battle not in self._battles:
            self._serial = max(self._serial + 1, move.serial)  # it keeps its id, unless that is spent here
            self._battles[move.battle] = f"b{self._serial}"
        battle = move.battle and self._battles.get(move.battle, move.battle)
        serial = int(battle[1:]) if battle and move.serial else None
        return structs.replace(move, request=request, battle=battle, serial=serial, changes=[], ticket=None)

    def _request(self, move: Entry) -> Fields:
        request = dict(move.request)
        if battle := request.get("battle"):
            request["battle"] = self._battles.get(battle, battle)
        if move.lasting and "entry" in request:  # what is said of a correction of theirs is said of the merge
            request["entry"] = self._label(request["entry"]) or self._number
        return request

    def _label(self, theirs: Label) -> Label | None:
        return self._labels.get(theirs) or self._here.counterpart(self._there, theirs)

    def _changes(self) -> list[Change]:
        here, there = self._here, self._there
        theirs = there.corrected(here)
        ours, changes = here.corrected(there) if theirs else {}, []
        for label, now in theirs.items():
            if own := here.counterpart(there, label):
                written = as_written(here.history, own)
                if now:
                    self._match(now, now, own)
                amended = self._stub(now) if now else None
                if not written.lasting and substance(amended) != substance(here.current(written)):
                    changes.append(Change(own, label, amended, own in ours))
        return changes


def _place_of(move: Entry) -> list[int]:
    return [*map(int, move.place[:-1])]
