"""Working out what a merge is to take from another copy."""

import os
from bisect import bisect_left
from contextlib import suppress

from msgspec import structs

from ledger.audit.checks import Progress, audit_after
from ledger.campaign import Campaign
from ledger.corrections.merge import Change, Merge, as_written
from ledger.dice.keyring import Keyring, NoKey
from ledger.engine.renamings import renamings_in
from ledger.exporters.jsonl import opened
from ledger.log.entry import Entry, Label
from ledger.log.history import History
from ledger.log.merged import Brought
from ledger.log.state import State
from ledger.log.store import Store
from ledger.merging.copies import Copy, Known, last_shared, substance
from ledger.merging.dropped import before_the_loss
from ledger.merging.ordering import Step, place_among
from ledger.merging.translation import Translation
from ledger.merging.twins import Twins
from ledger.refusal import Refusal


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
    their_state = _audited_state(other, parted, file, progress)
    here, there = Copy(ours, state, parted), Copy(theirs, their_state, parted)
    merge = _Planner(here, there).merge(os.path.basename(file))
    _spend_revealed(state.commitment, merge)
    merge.puts_back = [row.number for row in campaign.missing() if other.hash_of(row.number) == row.hash]
    has_news = merge.moves or merge.changes or merge.payloads or merge.puts_back
    return merge if has_news or (merge.moved and _makes_a_difference(campaign, merge)) else None


def _makes_a_difference(campaign: Campaign, merge: Merge) -> bool:
    """Of one that only changes the order."""
    entry = campaign.preview(structs.replace(merge, afresh=True)).entry
    return bool(entry.changes) or not all(each.quiet for each in entry.revisions)


def _spend_revealed(commitment: str, merge: Merge) -> None:
    """Where both machines hold one chain, a key that the other has revealed gives away every earlier one."""
    keys = [each.move.key for each in merge.moves if each.move.key and each.commitment == commitment]
    if keys:
        with suppress(NoKey):
            Keyring(commitment, reserve=0).spend(max(keys, key=lambda key: key.number))


def _audited_state(other: Store, parted: int, file: str, progress: Progress | None) -> State:
    """It must be sound, or its faults would become this log's."""
    verdicts, state = audit_after(other, parted, progress)
    for check in ("file", "chain", "dice", "rules"):
        if verdicts[check].status == "failed":
            raise Refusal("copy_fails_audit", path=file, problem=verdicts[check].problem)
    return state


class _Planner:
    def __init__(self, here: Copy, there: Copy) -> None:
        self._here, self._there = here, there
        self._terms = Translation(here, there)
        self._renamings = renamings_in(there.state)
        self._payloads: dict[str, str] = {}
        own = (each.move for each in here.moves(here.parted + 1) if not there.counterpart(here, each.move.label))
        unshared = sorted(filter(None, map(here.current, own)), key=lambda move: move.place)
        self._twins = Twins(list(map(here.respelled, unshared)))
        self._unshared = unshared
        # Their moves that count and have no twin, each in this copy's terms.
        self._untwinned: list[tuple[Brought, Entry]] = []

    def merge(self, file: str) -> Merge:
        here, there, last = self._here, self._there, self._there.history.last
        brought = []
        for known in there.moves(there.parted + 1):
            if label := here.counterpart(there, known.move.label):
                self._recognise(known.move, label)
            elif not known.move.lasting or self._terms.subject_of(known.move):
                brought.append(self._bring(known))
        moved = self._put_in_order([each for each in brought if each.twin is None])
        ids = [*map(there.id_of, range(there.parted + 1, last + 1)), *sorted(there.taken)]
        taken = [each for each in ids if not here.knows(each)]
        merge = Merge(file, here.history.last, here.parted, there.id_of(last), taken, brought, self._changes(moved))
        self._find_rivals({each.here for each in merge.changes})
        used = {each.move.battle for each in brought if not each.is_struck}
        merge.battles = {old: new for old, new in self._terms.battles.items() if old != new and new in used}
        merge.moved, merge.renamings, merge.payloads = moved, self._renamings, self._payloads
        return merge

    def _recognise(self, move: Entry, label: Label) -> None:
        history = self._here.history
        self._terms.labels[move.label] = label
        for form in filter(None, (move, self._there.current(move))):
            self._terms.learn_battle(form, label)
        if move.sealed and isinstance(label, str) and not history.payload(history.move(label)):
            self._take_secret(move)  # it came from a players' export

    def _bring(self, known: Known) -> Brought:
        terms, move, now = self._terms, known.move, self._there.current(known.move)
        compared = self._here.respelled(terms.as_known(now)) if now else None
        twin = self._twins.take(compared) if compared else None
        if twin and twin.battle and now and now.serial and now.battle:
            terms.battles[now.battle] = twin.battle
        placed = structs.replace(terms.adopt(move), number=terms.number, part=[move.number, *move.part], ahead_of=[])
        terms.labels[move.label] = twin.label if twin else placed.label
        brought = Brought(known.id, placed, known.commitment, is_struck=now is None)
        brought.renamings = self._renamings_before(now or move)
        if now and substance(now) != substance(move):
            brought.amended = terms.adopt(now)
        elif now:
            placed.events = now.events  # as a correction before it has left them
        if twin:
            brought.twin, brought.covers, brought.is_piece = twin.label, twin.covers, twin.is_piece
        else:
            self._untwinned += [(brought, compared)] if compared else []
            self._take_secret(move)
        return brought

    def _find_rivals(self, corrected: set[Label]) -> None:
        for brought, move in self._untwinned:
            brought.rival = next((label for label in self._twins.rivals(move) if label not in corrected), None)
            brought.lookalike = self._twins.lookalike(move)

    def _take_secret(self, move: Entry) -> None:
        if move.sealed and (payload := self._there.history.payload(move)):
            self._payloads[move.sealed] = payload.decode()

    def _renamings_before(self, move: Entry) -> int:
        return bisect_left(self._renamings, move.place, key=lambda each: each.place)

    def _put_in_order(self, new: list[Brought]) -> dict[str, list[int]]:
        here, there = self._here, self._there
        placed = {each.there: each.move for each in new}
        first = min([there.parted + 1, *(int(there.standing(label).place[0]) for label in placed)])
        theirs = (there.current(each.move) or each.move for each in there.moves(first))
        steps: dict[Label, Step] = {}
        for move in sorted(theirs, key=lambda move: move.place):
            if move.label in placed:
                steps[placed[move.label].label] = Step(placed[move.label])
            elif (label := self._terms.label(move.label)) and there.current(move):
                ours = None if move.lasting else here.current(as_written(here.history, label))
                if ours:
                    steps[label] = Step(ours, min([*there.ids_of(move.label), *here.ids_of(label)]))
        own = [move for move in self._unshared if move.label not in steps and not move.lasting]
        return {str(move.label): move.ahead_of for move in place_among(list(steps.values()), own)}

    def _changes(self, moved: dict[str, list[int]]) -> list[Change]:
        here, there = self._here, self._there
        theirs, pieces = there.corrected(here), here.pieces | there.pieces
        ours, changes = here.corrected(there) if theirs else {}, dict[Label, Change]()
        given_up = [label for label, now in ours.items() if not now and self._counts_there(label)]
        for label, now in theirs.items():
            if not (own := here.counterpart(there, label)):
                continue
            written = as_written(here.history, own)
            change = Change(own, label, ahead_of=moved.get(str(own), here.standing(own).ahead_of))
            if now:
                self._terms.learn_battle(now, own)
                change.amended, change.renamings = self._terms.adopt(now), self._renamings_before(now)
            # Each admin may have kept one of two doubles, and not the same one.
            is_last = not now and any(_are_rivals(written, here.standing(each)) for each in given_up)
            change.is_contested = own in ours or is_last
            change.is_piece = not pieces.isdisjoint(there.ids_of(label))
            if not written.lasting and substance(change.amended) != substance(here.current(written)):
                changes[own] = change
        return list(changes.values())

    def _counts_there(self, ours: Label) -> bool:
        label = self._there.counterpart(self._here, ours)
        return bool(label and self._there.current(as_written(self._there.history, label)))


def _are_rivals(one: Entry, other: Entry) -> bool:
    """Whether they are the two copies' versions of one post."""
    is_apart = (one.number if one.part else 0) != (other.number if other.part else 0)
    return is_apart and one.kind == other.kind and one.request == other.request
