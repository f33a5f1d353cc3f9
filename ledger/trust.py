"""The outcomes in a log that rest on the GM's word, since no key or rule can confirm them."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from ledger import times
from ledger.log.entry import Dice, Entry, Fields

# In the order in which they are listed. docs/disputes.md explains each.
KINDS = (
    *("typed_dice", "typed_cards", "declared_result", "typed_secret", "secret", "adjustment", "ruling"),
    *("decided", "backdated_claim", "forced", "amendment", "undone_draw", "other_keys", "lost_entries", "unconfirmed"),
)
_BY_EVENT = {
    "check_declared": "declared_result",
    "adjusted": "adjustment",
    "ruling_set": "ruling",
    "loss_accepted": "lost_entries",
    **dict.fromkeys(("conceded", "declared_lost", "encounter_waived"), "decided"),
}
_ENDED_BY_WORD = ("called_off", "agreed", "cancelled")


class OnTrust(Struct, frozen=True, gc=False):
    entry: int
    kind: str


class Trust:
    """Is shown each entry in turn."""

    def __init__(self) -> None:
        self._kinds: dict[str, list[int]] = defaultdict(list)
        # For each fort battle, when it could first be claimed, counting from when it was really written.
        self._claimable: dict[str, str] = {}

    def add(self, number: int, kind: str) -> None:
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
        if entry.sealed and (secret is None or secret.draws):  # a players' copy cannot tell a roll from a note
            is_typed = secret and any(draw.origin == "typed" for draw in secret.draws)
            kinds.add("typed_secret" if is_typed else "secret")
        if entry.force or (entry.revisions and entry.request.get("force")):
            kinds.add("forced")
        for revision in entry.revisions:
            kinds.add("amendment")
            if revision.entry:
                is_new = revision.retyped or (revision is entry.revisions[0] and entry.request.get("command"))
                found = set(self._in_move(revision.entry, entry))
                kinds |= found if is_new else found & {"backdated_claim"}
        for kind in kinds:
            self.add(entry.number, kind)

    def _in_move(self, move: Entry, written: Entry) -> Iterator[str]:
        for draw in move.draws:
            if draw.origin == "typed":
                yield "typed_dice" if isinstance(draw, Dice) else "typed_cards"
        for event in move.events:
            kind = event.get("type")
            if kind in _BY_EVENT:
                yield _BY_EVENT[kind]
            elif kind in ("fight_ended", "battle_closed", "fort_attacked"):
                yield from self._in_battle(event, move, written)
        if move.changes and move.kind in ("import", "chat") and any(change.before for change in move.changes):
            yield "adjustment"
        if move.request.get("target") is not None and move.kind == "check":
            yield "ruling"

    def _in_battle(self, event: Fields, move: Entry, written: Entry) -> Iterator[str]:
        if event["type"] == "fort_attacked":
            wait = times.hours_between(move.time, event["deadline"])
            self._claimable.setdefault(event["battle"], times.add_hours(written.at, wait))
        elif event["how"] in _ENDED_BY_WORD:
            yield "decided"
        elif event["how"] == "claimed":
            claimable = self._claimable.get(event["battle"])
            is_early = claimable is None or times.is_before(written.at, claimable)
            if is_early and not times.is_before(move.time, event["record"]["deadline"]):
                yield "backdated_claim"
