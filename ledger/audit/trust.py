"""The outcomes in a log that rest on the GM's word, since no key or rule can confirm them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from msgspec import Struct

from ledger.corrections.losses import LossAccepted
from ledger.engine.event import tag_of
from ledger.engine.registry import games
from ledger.engine.trust import TrustKind
from ledger.log.entry import Changed, Dice, Entry
from ledger.log.merged import MERGE, brought_by
from ledger.tabletop.adjust import Adjusted
from ledger.tabletop.rulings import RulingSet

KINDS: tuple[TrustKind, ...] = get_args(TrustKind)
_BY_EVENT: dict[str, TrustKind] = {
    tag_of(Adjusted): "adjustment",
    tag_of(RulingSet): "ruling",
    tag_of(LossAccepted): "lost_entries",
}


class OnTrust(Struct, frozen=True, gc=False):
    entry: int
    kind: TrustKind


class Trust:
    """Is shown each entry in turn."""

    def __init__(self) -> None:
        self._kinds: dict[TrustKind, list[int]] = defaultdict(list)
        self._examiners = [game.examiner() for game in games()]

    def add(self, number: int, kind: TrustKind) -> None:
        self._kinds[kind].append(number)

    def sealed_draws(self) -> set[int]:
        return {*self._kinds["secret"], *self._kinds["typed_secret"]}

    def listed(self) -> list[OnTrust]:
        found = [OnTrust(number, kind) for kind in KINDS for number in dict.fromkeys(self._kinds[kind])]
        return sorted(found, key=lambda each: each.entry)

    def examine(self, entry: Entry, secret: Entry | None) -> None:
        if entry.key and not (entry.changes or entry.force) and entry.kind == "roll":
            return  # a bare roll, of which there may be a million
        kinds = set(self._in_move(entry, entry)) if entry.number > 1 else set()
        if (
            entry.sealed and not entry.reach and (secret is None or secret.draws)
        ):  # a players' copy cannot tell a roll from a note
            is_typed = secret and any(draw.origin == "typed" for draw in secret.draws)
            kinds.add("typed_secret" if is_typed else "secret")
        if entry.force or (entry.revisions and entry.request.get("force")):
            kinds.add("forced")
        kinds.update(self._in_merge(entry) if entry.kind == MERGE else ())
        for revision in entry.revisions:
            if revision.is_merged_by(entry.number):
                continue
            kinds.add("amendment")
            if revision.entry:
                is_new = revision.retyped or (revision is entry.revisions[0] and entry.request.get("command"))
                found = set(self._in_move(revision.entry, entry))
                kinds |= found if is_new else found & {"backdated_claim"}
        for kind in kinds:
            self.add(entry.number, kind)

    def _in_merge(self, merge: Entry) -> Iterator[TrustKind]:
        yield "merged"
        for revision in merge.revisions:
            if (move := revision.entry) and move.part and move.number == merge.number:
                yield from self._in_move(move, move)
                if move.sealed or move.force:
                    yield "secret" if move.sealed else "forced"
        if any(each.amended for each in brought_by(merge)):
            yield "amendment"

    def _in_move(self, move: Entry, written: Entry) -> Iterator[TrustKind]:
        for draw in move.draws:
            if draw.origin == "typed":
                yield "typed_dice" if isinstance(draw, Dice) else "typed_cards"
        yield from (_BY_EVENT[event["type"]] for event in move.events if event["type"] in _BY_EVENT)
        if move.changes and move.kind in ("import", "chat") and any(map(_sets_a_value, move.changes)):
            yield "adjustment"
        for examiner in self._examiners:
            yield from examiner.on_trust(move, written)


def _sets_a_value(change: Changed) -> bool:
    """Anything entered during a fight also renews the time since which it has waited."""
    return bool(change.before and change.before.keys() != {"since"})
