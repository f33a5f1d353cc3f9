"""What an audit finds that is no fault, but that a player would want to know."""

from array import array
from collections import defaultdict

from msgspec import Struct

from ledger.audit.trust import OnTrust, Trust
from ledger.dice.chance import cards_of, faces_of
from ledger.dice.replay import results_of
from ledger.engine.decide import Spoiled
from ledger.engine.event import has_event
from ledger.engine.trust import TrustKind
from ledger.log.entry import Cards, Entry, Fields
from ledger.log.merged import Brought
from ledger.log.timeline import Timeline
from ledger.names import fold, invisible_in
from ledger.refusal import Refusal

LISTED = 1000
_ON_TRUST: dict[str, TrustKind] = {
    "unconfirmed": "unconfirmed",
    "newer": "unconfirmed",
    "skipped_keys": "other_keys",
    "commitments": "other_keys",
    "reused_keys": "other_keys",
}


class Finding(Struct):
    """Lists the latest entries concerned."""

    count: int
    entries: list[int]


class Findings:
    """Is shown each entry in turn."""

    def __init__(self) -> None:
        # `witnessed` joins these only if any die was, so a campaign that is played without a table reads as it did.
        self.dice = {"verified": 0, "declared": 0, "abandoned": 0}
        self._dice_by_entry = array("I", [0])
        self._with_cards: set[int] = set()
        self._found: dict[str, array[int]] = defaultdict(lambda: array("I"))
        self._overrides: list[Fields] = []
        self._challenges: set[str] = set()
        self._trust = Trust()
        # By its identity, each merged move that has dice or cards, as often as it was merged.
        self._merged: dict[str, list[Entry]] = {}

    @property
    def has_unconfirmed(self) -> bool:
        return "unconfirmed" in self._found or "newer" in self._found

    @property
    def overrides(self) -> list[Fields]:
        return self._overrides[-LISTED:]

    def listed(self) -> dict[str, Finding]:
        return {name: Finding(len(found), list(found[-LISTED:])) for name, found in self._found.items()}

    def on_trust(self) -> list[OnTrust]:
        return self._trust.listed()

    def add(self, finding: str, number: int) -> None:
        self._found[finding].append(number)
        if finding in _ON_TRUST:
            self._trust.add(number, _ON_TRUST[finding])

    def next_entry(self) -> None:
        self._dice_by_entry.append(0)

    def count(self, entry: Entry, verified: int, declared: int) -> None:
        self._add_up(entry, verified, declared)
        self._dice_by_entry[-1] = verified + declared
        for draw in entry.draws:
            if isinstance(draw, Cards):
                self._with_cards.add(entry.number)

    def count_merged(self, brought: Brought, verified: int, declared: int) -> bool:
        """Returns whether its dice are new. A merge that is undone and made again brings the same ones."""
        if not brought.move.draws:
            return False
        moves = self._merged.setdefault(brought.id, [])
        if is_new := all(move.draws != brought.move.draws for move in moves):
            self._add_up(brought.move, verified, declared)
        moves.append(brought.move)
        return is_new

    def _add_up(self, entry: Entry, verified: int, declared: int) -> None:
        self.dice["verified"] += verified
        if entry.witness:
            self.dice["witnessed"] = self.dice.get("witnessed", 0) + verified
        self._declare(entry.number, declared)

    def _declare(self, number: int, count: int) -> None:
        if count:
            self.dice["declared"] += count
            self._once("declared", number)

    def _once(self, finding: str, number: int) -> None:
        if self._found[finding][-1:] != array("I", [number]):
            self._found[finding].append(number)

    def note(self, entry: Entry, secret: Entry | None) -> None:
        number = entry.number
        try:
            self._trust.examine(entry, secret)
        except Refusal, LookupError, TypeError, ValueError, ArithmeticError:  # a forged entry can hold anything
            self._trust.add(number, "unconfirmed")
        if entry.challenge and entry.dice_key and not entry.witness:
            self._note_challenge(number, entry.challenge)
        if entry.sealed:
            self._found["sealed" if secret else "withheld"].append(number)
        if entry.key and has_event(entry, Spoiled):
            self._found["spoiled"].append(number)
        if entry.force:
            self._overrides.append({"entry": number, "reason": entry.force})
        if entry.revisions:
            if not all(each.is_merged_by(number) for each in entry.revisions):
                self._found["amendments"].append(number)
            if reason := entry.request.get("force"):
                self._overrides.append({"entry": number, "reason": reason})
            retyped = [revision.entry for revision in entry.revisions if revision.entry and revision.retyped]
            self._declare(number, sum(len(faces_of(new.draws)) for new in retyped))

    def _note_challenge(self, number: int, challenge: str) -> None:
        if hidden := invisible_in(challenge):
            self._found["hidden_challenges"].append(number)
        plain = fold(challenge.translate(dict.fromkeys(map(ord, hidden)))).replace(" ", "")
        if plain in self._challenges:
            self._found["reused_challenges"].append(number)
        self._challenges.add(plain)

    def count_abandoned(self, timeline: Timeline, only: int | None) -> None:
        sealed, counting = self._trust.sealed_draws(), 0
        for number, count in enumerate(self._dice_by_entry):
            has_draws = count or number in self._with_cards
            if (revision := timeline.revision(number)) and only in (None, number):
                draws = revision.entry.draws if revision.entry else []
                kept = len(faces_of(draws))
                is_abandoned = kept < count or revision.retyped or (number in self._with_cards and not cards_of(draws))
                is_undone = not revision.entry
            else:
                is_undone = is_abandoned = bool((has_draws or number in sealed) and timeline.undone_by(number))
                kept = 0 if is_undone else count
            counting += kept
            if has_draws and is_abandoned:
                self._found["abandoned"].append(number)
            if (has_draws and is_abandoned) or (is_undone and number in sealed):
                self._trust.add(number, "undone_draw")
        counting += sum(self._still_counting(timeline, moves) for moves in self._merged.values())
        self.dice["abandoned"] = max(0, self.dice["verified"] + self.dice["declared"] - counting)

    def _still_counting(self, timeline: Timeline, moves: list[Entry]) -> int:
        """Of one move's dice, under whichever label it now counts."""
        revision = next((each for move in moves if (each := timeline.revision(move.label)) and each.entry), None)
        draws = revision.entry.draws if revision and revision.entry else []
        if results_of(draws) != results_of(moves[-1].draws):
            self._once("abandoned", moves[-1].number)
            self._trust.add(moves[-1].number, "undone_draw")
        return len(faces_of(draws))
