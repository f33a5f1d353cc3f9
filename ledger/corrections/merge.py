"""Taking in what another copy has done since the two parted. `ledger/merging/` works out what that is."""

from collections.abc import Iterator

from msgspec import Struct, structs

from ledger.corrections.conflicts import command_with_dice, in_passing
from ledger.corrections.merge_report import (
    AlikeInBoth,
    BattlesRenumbered,
    CameOutOtherwise,
    EnteredInBoth,
    LeftBehind,
    Merged,
    Overwrote,
    comes_out_otherwise,
    overwrites,
)
from ledger.corrections.rebase import HERE, Arrival, Rebase, counting
from ledger.corrections.replaying import in_present_names, with_its_dice
from ledger.corrections.settling import Correction
from ledger.dice.replay import results_of
from ledger.engine.draft import Draft
from ledger.engine.registry import command_of
from ledger.engine.renamings import Renaming, renamings_before, renamings_in
from ledger.engine.request import Request, quote
from ledger.log.entry import ANY_BATTLE, Entry, Label, Revision, as_label, seal
from ledger.log.history import History
from ledger.log.merged import MERGE, Brought
from ledger.log.state import State
from ledger.refusal import Refusal


class Change(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What the other copy has since made of a move that both have. With no `amended`, it no longer counts there."""

    here: Label
    there: Label
    amended: Entry | None = None
    ahead_of: list[int] = []
    # This copy has corrected it too, in another way.
    is_contested: bool = False
    # The copies had split this post's dice among entries differently, so neither's correction fits the other.
    is_piece: bool = False
    # How many of that copy's renamings came before it.
    renamings: int = 0


class MergedSecrets(Request, tag="secret merge"):
    """Each payload by its seal."""

    is_move = False
    payloads: dict[str, str]

    def decide(self, draft: Draft) -> None:
        """They are only kept."""


class Merge(Correction, tag=MERGE):
    file: str
    # The last entry here when it was worked out, and the last that both copies share.
    onto: int
    parted: int
    # The other copy's last entry, and each of its entries that was new here, by number and hash.
    head: str
    taken: list[str]
    moves: list[Brought] = []
    changes: list[Change] = []
    # Moves here that go earlier, as they stand there, each with its new `ahead_of`.
    moved: dict[str, list[int]] = {}
    # Its battles' ids, where they differ here.
    battles: dict[str, str] = {}
    # Those in force there, which say what the names in its moves mean.
    renamings: list[Renaming] = []
    # Entries that a sync dropped from this file, and that the other copy has.
    puts_back: list[int] = []
    payloads: dict[str, str] = {}

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        super().split(as_secret)
        return structs.replace(self, payloads={}), MergedSecrets(self.payloads) if self.payloads else None

    def decide(self, draft: Draft) -> None:
        if draft.state.entry != self.onto:
            raise Refusal("stale_move", after=self.onto, entry=draft.state.entry)
        entry, new = draft.entry, [each for each in self.moves if each.twin is None]
        _require_sound(draft, [each.move for each in new])
        arrivals = [self._change(draft, each) for each in self.changes]
        arrivals += [self._arrival(draft, each) for each in new if not each.is_struck]
        places = [entry.place, *(each.move.place for each in arrivals), *self._own_places(draft.history)]
        rebase = Rebase(draft, min([*places, *map(tuple, self.moved.values())]))
        rebase.take_in(self, arrivals, self.moved)
        entry.battle = ANY_BATTLE
        # An id is spent even if its battle was dropped, since that may yet be put back.
        serials = [move.serial or 0 for each in new for move in (each.move, each.amended) if move]
        serial = max([entry.serial or 0, *serials])
        entry.serial = serial if serial > draft.state.serial else None
        self._tell(draft, new, renamings_in(rebase.state))

    def command_line(self) -> str:
        return " ".join([MERGE, *([quote(self.file)] if self.file else []), *self.settling_words()])

    def called(self, revisions: list[Revision]) -> list[str]:
        theirs = {each.move.label: each.there for each in self.moves} | {each.here: each.there for each in self.changes}
        return [str(theirs.get(each.label, f"{HERE}{each.label}")) for each in revisions]

    def _own_places(self, history: History) -> Iterator[tuple[float, ...]]:
        """Of this copy's moves that are to be dropped, or given other dice."""
        for word in self.settled:
            if (own := word.removeprefix(HERE)) != word:
                yield counting(history, as_label(own)).place

    def _arrival(self, draft: Draft, brought: Brought) -> Arrival:
        move = _in_place_of(brought.move, brought.amended) if brought.amended else brought.move

        def decided(state: State, dice: list[int] | None, cards: list[str] | None) -> Revision:
            if brought.rival and f"{HERE}{brought.rival}" not in self.drop:
                raise _entered_otherwise(counting(draft.history, brought.rival), brought)
            return self._decided(draft, brought.move, brought, state, dice, cards)

        return Arrival(move, brought.there, decided, renamings=self.renamings[: brought.renamings])

    def _change(self, draft: Draft, change: Change) -> Arrival:
        written = structs.replace(as_written(draft.history, change.here), ahead_of=change.ahead_of)

        def decided(state: State, dice: list[int] | None, cards: list[str] | None) -> Revision:
            if change.is_piece:
                theirs = change.amended and command_with_dice(change.amended)
                raise Refusal("corrected_in_pieces", here=change.here, there=change.there, command=theirs)
            if change.is_contested and f"{HERE}{change.here}" not in self.drop:
                raise Refusal("corrected_in_both", here=change.here, there=change.there)
            if change.amended is None:
                return Revision(written.number, part=written.part)
            return self._decided(draft, written, change, state, dice, cards)

        return Arrival(written, change.there, decided, is_change=True)

    def _decided(
        self,
        draft: Draft,
        written: Entry,
        theirs: Brought | Change,
        state: State,
        dice: list[int] | None,
        cards: list[str] | None,
    ) -> Revision:
        """Only the dice that it was first written with can be its key's. Any others are typed."""
        amended = theirs.amended
        move = _in_place_of(written, amended) if amended else written
        if amended and amended.draws and results_of(amended.draws) != results_of(written.draws):
            faces, drawn = results_of(amended.draws)
            dice, cards = dice or faces, cards or drawn
        move = in_present_names(move, self.renamings[: theirs.renamings], renamings_in(state))
        new = with_its_dice(state, move, draft.entry.rules, dice, cards, any_purpose=bool(amended))
        return Revision(new.number, new, dice is not None or cards is not None, part=new.part)

    def _tell(self, draft: Draft, new: list[Brought], renamings: list[Renaming]) -> None:
        decided = {each.label: each.entry for each in draft.entry.revisions}
        counted = [(each, now) for each in new if (now := decided.get(each.move.label))]
        dropped = [each for each in new if not (each.is_struck or decided.get(each.move.label))]
        changes = sum(each.here in decided for each in self.changes)
        draft.tell(Merged(self.file, self.parted, len(counted), changes, len(new) - len(counted), len(self.moved)))

        def as_it_was(brought: Brought, now: Entry) -> Entry:
            then = self.renamings[: brought.renamings]
            return in_present_names(brought.amended or brought.move, then, renamings_before(renamings, now.place))

        compared = [(as_it_was(each, now), now) for each, now in counted]
        remarks = (
            BattlesRenumbered([f"{there} → {here}" for there, here in self.battles.items()]),
            EnteredInBoth([f"#{each.there} = #{each.twin}" for each in self.moves if each.twin]),
            AlikeInBoth([f"#{each.there} = #{each.lookalike}" for each, _ in counted if each.lookalike]),
            LeftBehind([f"#{each.there} {command_of(each.amended or each.move)}" for each in dropped]),
            Overwrote([now.label for there, now in compared if overwrites(there, now)]),
            CameOutOtherwise([now.label for there, now in compared if comes_out_otherwise(there, now)]),
        )
        draft.events += [remark for remark in remarks if any(structs.astuple(remark))]


def _entered_otherwise(ours: Entry, theirs: Brought) -> Refusal:
    if ours.kind != "chat":
        command, move = command_with_dice(ours), in_passing(ours)
        return Refusal("entered_otherwise", here=ours.label, there=theirs.there, command=command, move=move)
    own, others = (len(each.request["messages"]) for each in (ours, theirs.move))
    return Refusal("chat_in_both", here=ours.label, there=theirs.there, own=own, others=others)


def as_written(history: History, label: Label) -> Entry:
    entry = history.move(label)
    return entry.missed_post or entry


def _in_place_of(written: Entry, amended: Entry) -> Entry:
    kept = {field: getattr(written, field) for field in ("number", "part", "ahead_of", "sealed", "witness")}
    return structs.replace(amended, draws=written.draws if amended.draws else [], **kept)


def _require_sound(draft: Draft, moves: list[Entry]) -> None:
    """A move cannot pass for an older one, nor a revelation for what was never sealed."""
    own = {move.label: move for move in moves}
    for move in moves:
        is_sound = move.number == draft.entry.number and bool(move.part)
        if is_sound and move.kind == "reveal":
            secret = own.get(move.request["entry"]) or draft.history.move(move.request["entry"])
            is_sound = secret.sealed == seal(move.request["payload"].encode())
        if not is_sound:
            raise Refusal("damaged_entry", entry=draft.entry.number)
