"""Checking a log from entry 1, trusting nothing that was derived from it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, Literal

from msgspec import Struct

from ledger.audit.checkpoint import Checkpoint
from ledger.audit.findings import Finding, Findings
from ledger.audit.merges import Chains
from ledger.audit.receipts import ReceiptCheck, Receipts, Shown, has_bits
from ledger.audit.trust import OnTrust
from ledger.dice.derivation import follows, gives
from ledger.dice.replay import Replayed
from ledger.engine.decide import blank, decide, decide_secret
from ledger.engine.event import has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import request_from, request_types
from ledger.engine.upgrades import current_entry
from ledger.log import snapshots
from ledger.log.entry import Dice, Entry, Fields, Secret, Step, decode, link, seal
from ledger.log.history import History
from ledger.log.merged import brought_by
from ledger.log.recent import Recent
from ledger.log.schema import FILING
from ledger.log.state import State
from ledger.log.store import Store
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id
from ledger.version import RULES

CHECKS = ("file", "chain", "checkpoint", "dice", "receipts", "rules", "snapshots")
Progress = Callable[[int, int], None]


class Verdict(Struct):
    status: Literal["passed", "failed", "unconfirmed", "unchecked"] = "passed"
    entry: int | None = None
    problem: Fields | None = None


class Report(Struct):
    ok: bool
    first_bad_entry: int | None
    entries: int
    verdicts: dict[str, Verdict]
    dice: dict[str, int]
    findings: dict[str, Finding]
    overrides: list[Fields]
    on_trust: list[OnTrust]
    receipts: Shown


def audit(
    store: Store,
    against: Sequence[str] = (),
    only: int | None = None,
    progress: Progress | None = None,
    receipts: Sequence[Receipts] = (),
) -> Report:
    """With `only`, the chain and keys are checked throughout, and the dice and rules of that one entry."""
    words = [*against, *(word for file in receipts for word in file.checkpoints)]
    return _Audit(store, [Checkpoint.parse(word) for word in words], only, receipts).run(progress)


def audit_after(store: Store, shared: int, progress: Progress | None = None) -> tuple[dict[str, Verdict], State]:
    """Of another copy, with the state that it reaches. The dice and rules of the shared entries are nothing new."""
    walk = _Audit(store, [], None, (), shared)
    return walk.run(progress).verdicts, walk.state


def _readable[T](body: bytes, number: int, shape: type[T]) -> T | None:
    try:
        return decode(body, number, shape)
    except Refusal:
        return None


def _agree(snapshot: State, state: State) -> bool:
    try:
        return snapshot == state
    except Refusal:
        return False


class _Audit:
    def __init__(
        self,
        store: Store,
        checkpoints: list[Checkpoint],
        only: int | None,
        receipts: Sequence[Receipts],
        after: int = 0,
    ) -> None:
        self.store, self.checkpoints, self.only, self.receipts = store, checkpoints, only, receipts
        self._after = after
        self.receipt_check = ReceiptCheck(receipts)
        self._furthest_seen = max([self.receipt_check.reach, *(checkpoint.entry for checkpoint in checkpoints)])
        request_types()  # a fault in the program's own lists must not be blamed on an entry
        self.state = State()
        self.verdicts = {check: Verdict() for check in CHECKS}
        self.findings, self._chains = Findings(), Chains()

    def fail(self, check: str, entry: int | None, problem: str, **facts: Any) -> None:
        if self.verdicts[check].status != "failed":
            self.verdicts[check] = Verdict("failed", entry, {"type": problem, "entry": entry, **facts})

    def run(self, progress: Progress | None) -> Report:
        last = self.store.last_number()
        if self.only is not None:
            History(self.store, last).require(self.only)
        try:
            self._check_file()
            self._walk(last, progress)
        except Refusal as refusal:
            if refusal.code != "damaged_file":
                raise
            self.fail("file", self.state.entry + 1, "audit_unreadable", reason=refusal.facts["reason"])
        is_whole = self.state.entry == last and last > 0
        self._check_reach()
        self._check_receipts(is_whole=is_whole)
        if self.findings.has_unconfirmed:
            self._qualify("rules", "unconfirmed")
        if is_whole:
            self._compare_with_recent()
            if self.verdicts["rules"].status != "failed":
                self.findings.count_abandoned(History(self.store, last).timeline(), self.only)
        else:
            self.fail("chain", self.state.entry + 1, "audit_missing")
            for check in ("dice", "rules", "snapshots"):
                self._qualify(check, "unchecked")
        return self._report(last)

    def _qualify(self, check: str, status: Literal["unconfirmed", "unchecked"]) -> None:
        if self.verdicts[check].status == "passed":
            self.verdicts[check].status = status

    def _check_reach(self) -> None:
        """That the sound part of the log runs as far as anyone has seen it."""
        if self._furthest_seen > self.state.entry:
            self.fail("checkpoint", self.state.entry + 1, "audit_cut", kept=self._furthest_seen)
        if not self.checkpoints:
            self._qualify("checkpoint", "unchecked")

    def _check_receipts(self, *, is_whole: bool) -> None:
        if is_whole and self._furthest_seen <= self.state.entry:  # or those that are left are for what was cut
            self.receipt_check.finish()
        if faults := self.receipt_check.shown.faults:
            self.fail("receipts", faults[0].entry, "audit_breach")
        if not (self.receipts and is_whole):
            self._qualify("receipts", "unchecked")

    def _require_own_receipts(self) -> None:
        """Another campaign's would make every entry look like cheating."""
        if any(file.campaign != campaign_id(self.state) for file in self.receipts):
            raise Refusal("receipts_of_another")

    def _report(self, last: int) -> Report:
        failed = [verdict for verdict in self.verdicts.values() if verdict.status == "failed"]
        first_bad = min((verdict.entry for verdict in failed if verdict.entry), default=None)
        notes = self.findings
        noted = notes.dice, notes.listed(), notes.overrides, notes.on_trust()
        return Report(not failed, first_bad, last, self.verdicts, *noted, self.receipt_check.shown)

    def _check_file(self) -> None:
        if (result := self.store.value("PRAGMA integrity_check(1)")) != b"ok":
            self.fail("file", None, "audit_unreadable", reason=result.decode(errors="replace"))
        if self.store.value("SELECT count(*) FROM entries WHERE number < 1"):
            self.fail("chain", 1, "audit_altered")
        if not self.store.is_guarded:
            self.findings.add("unguarded", 1)

    def _walk(self, last: int, progress: Progress | None) -> None:
        state, only, after = self.state, self.only, self._after
        stops = {checkpoint.entry for checkpoint in self.checkpoints}
        stops |= set(snapshots.numbers(self.store, last))
        for number, digest, body, payload, *columns in self.store.rows(
            f"hash, body, secret, {', '.join(FILING)}", 1, last
        ):
            entry = self._linked(number, digest, body, payload, columns)
            if entry is None:
                return
            self._check_key(entry)
            self.findings.next_entry()
            if number > after and (only is None or only == number):
                if entry.draws or entry.key or entry.witness:
                    self._check_dice(entry)
                if entry.reach:
                    self._check_merged_dice(entry)
                self._check_rules(entry, payload)
                secret = _readable(payload, number, Secret) if payload else None
                self.findings.note(entry, secret.entry if secret else None)
            if self.receipts:
                self.receipt_check.examine(state.hash, entry, is_key_sound=self.verdicts["dice"].status != "failed")
                self.receipt_check.pass_hash(digest.decode())
            state.advance(entry)
            state.hash = digest.decode()
            if number == 1:
                self._require_own_receipts()
            if number in stops:
                self._compare_with_kept()
            if progress and number % 1024 == 0:
                progress(number, last)

    def _linked(
        self, number: int, digest: bytes, body: bytes, payload: bytes | None, columns: list[Any]
    ) -> Entry | None:
        state = self.state
        if number != state.entry + 1:
            return None
        entry = _readable(body, number, Entry)
        if body == b"":
            self.fail("chain", number, "found_illegible")
        elif not isinstance(body, bytes) or link(state.hash.encode(), body) != digest:
            self.fail("chain", number, "audit_altered")
        elif (step := entry or _readable(body, number, Step)) and step.rules > RULES:
            raise Refusal("newer_file", path=str(self.store.path))
        elif entry is None or entry.number != number:
            self.fail("chain", number, "audit_malformed")
        elif columns != [value.encode() if isinstance(value, str) else value for value in entry.filing]:
            self.fail("chain", number, "audit_misfiled")
        elif payload is not None and (not isinstance(payload, bytes) or seal(payload) != entry.sealed):
            self.fail("chain", number, "audit_secret_altered")
        else:
            return entry
        return None

    def _check_key(self, entry: Entry) -> None:
        key, last = entry.key, self.state.key
        if key is None:
            return
        if key.number == 0 and entry.kind in ("init", "commitment"):
            if entry.number > 1:
                self.findings.add("commitments", entry.number)
        elif self.verdicts["dice"].status == "failed":
            pass  # one forged key after another could each cost a whole chain of hashes
        elif not follows(key, last):
            self.fail("dice", entry.number, "audit_foreign_key")
        elif self._chains.spend(self.state.commitment, key):
            self.findings.add("reused_keys", entry.number)
        elif key.number > last.number + 1:
            self.findings.add("skipped_keys", entry.number)

    def _check_dice(self, entry: Entry) -> None:
        if counts := self._sound_dice(entry):
            self.findings.count(entry, *counts)
        else:
            self.fail("dice", entry.number, "audit_wrong_face")

    def _check_merged_dice(self, entry: Entry) -> None:
        try:
            brought = [each for each in brought_by(entry) if each.twin is None]
        except Refusal:
            return  # the check of its rules says so
        for each in brought:
            key, counts = each.move.dice_key, self._sound_dice(each.move)
            if self.verdicts["dice"].status == "failed":
                return
            if not counts or (key and not self._chains.holds(each.commitment, key)):
                self.fail("dice", entry.number, "audit_foreign_key" if counts else "audit_wrong_face")
            elif self.findings.count_merged(each, *counts) and key and self._chains.spend(each.commitment, key):
                self.findings.add("reused_keys", entry.number)

    def _sound_dice(self, entry: Entry) -> tuple[int, int] | None:
        """How many came from its key, and how many were typed. None if any cannot be."""
        key = entry.dice_key
        try:
            is_right = not key or gives(campaign_id(self.state), key, entry.challenge, entry.draws)
        except Refusal, ValueError:
            is_right = False
        is_right &= not entry.witness or has_bits(entry)
        counts = {"key": 0, "typed": 0, "held": 0, "sealed": 0}
        for draw in entry.draws:
            is_right &= draw.origin != "sealed" and (draw.origin != "key" or key is not None)
            if isinstance(draw, Dice):
                is_right &= draw.origin == "key" or all(1 <= face <= draw.sides for face in draw.faces)
                counts[draw.origin] += len(draw.faces)
        return (counts["key"], counts["typed"]) if is_right else None

    def _check_rules(self, entry: Entry, payload: bytes | None) -> None:
        state = self.state
        if entry.rules < state.rules:
            self.fail("rules", entry.number, "audit_version_fell")
        if self.verdicts["rules"].status == "failed":
            return
        again = blank(entry, entry.rules)
        again.sealed, again.key = entry.sealed, entry.dice_key
        try:
            decide(
                state,
                request_from(entry.request),
                Replayed(entry.draws),
                again,
                self.store,
                hold=has_event(entry, DiceHeld),
            )
            is_same = self._is_same(again, entry) and (entry.number > 1 or entry.kind == "init")
            if payload:
                hidden = decode(payload, entry.number, Secret).entry
                request, chance = request_from(hidden.request), Replayed(hidden.draws)
                is_same &= self._is_same(decide_secret(state, request, chance, blank(hidden, hidden.rules)), hidden)
        except Refusal as refusal:
            if refusal.code in ("locked", "disk_error"):
                raise
            if refusal.code == "newer_command":
                self.findings.add("newer", entry.number)
                return
            is_same = False
        except LookupError, TypeError, ValueError, AttributeError, ArithmeticError:
            is_same = False  # a forged entry can hold anything
        if not is_same and entry.rules < RULES:
            self.findings.add("unconfirmed", entry.number)
        elif not is_same:
            self.fail("rules", entry.number, "audit_wrong_outcome")

    def _is_same(self, again: Entry, entry: Entry) -> bool:
        records = self.state.records
        return again == entry or current_entry(again, records) == current_entry(entry, records)

    def _compare_with_recent(self) -> None:
        """What this machine last wrote to the file is a checkpoint too."""
        with closing(Recent(self.store.location)) as recent:
            if missing := recent.missing(self.store):
                self.fail("checkpoint", missing[0].number, "audit_entries_missing", count=len(missing))

    def _compare_with_kept(self) -> None:
        state = self.state
        for kept in self.checkpoints:
            if kept.entry == state.entry and kept != (here := Checkpoint.of(state)):
                problem = "audit_rewritten" if kept.campaign == here.campaign else "audit_other_campaign"
                self.fail("checkpoint", None, problem, kept=kept.entry)
        snapshot = snapshots.nearest(self.store, state.entry)
        if snapshot.entry == state.entry and not _agree(snapshot, state):
            self.fail("snapshots", None, "audit_wrong_snapshot", kept=state.entry)
