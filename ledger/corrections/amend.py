"""Changing or dropping an old entry. The later ones are decided again, each with its own recorded dice."""

from copy import copy

from msgspec import structs

from ledger import times
from ledger.corrections.rebase import Rebase, chance_for
from ledger.dice.chance import Chance, cards_of, faces_of
from ledger.dice.replay import Replayed
from ledger.engine.decide import blank
from ledger.engine.draft import Draft
from ledger.engine.event import Event, tag_of
from ledger.engine.registry import request_from
from ledger.engine.request import Request, option_words
from ledger.log.entry import Entry, Fields, Revision
from ledger.refusal import Refusal


class Amended(Event):
    entry: int


class Voided(Event):
    entry: int


class Inserted(Event):
    entry: int


class Correction(Request, kw_only=True):
    """How to settle conflicts: entries to drop, and new dice or cards by entry number."""

    is_move = False

    drop: list[int] = []
    dice_for: dict[str, list[int]] = {}
    cards_for: dict[str, list[str]] = {}

    def command_line(self) -> str:
        fields = structs.asdict(self)
        words = [tag_of(type(self)), str(fields.pop("entry"))]
        if command := fields.pop("command", None):
            words.append(request_from(command).command_line())
        words += [f"--drop {number}" for number in fields.pop("drop")]
        for key in ("dice_for", "cards_for"):
            for number, draws in fields.pop(key).items():
                words += option_words({key: f"{number}={','.join(map(str, draws))}"})
        return " ".join([*words, *option_words(fields)])


class Void(Correction, tag="void"):
    entry: int

    def decide(self, draft: Draft) -> None:
        draft.tell(Voided(self.entry))
        Rebase(draft, self.entry).run([], self.drop, self.dice_for, self.cards_for)


class Amend(Correction, tag="amend"):
    """`command` is a stored request. With `insert` it is a missed post, which goes in just before `entry`."""

    entry: int
    command: Fields | None = None
    dice: list[int] | None = None
    cards: list[str] | None = None
    when: str | None = None
    force: str | None = None
    hold: bool = False
    insert: bool = False

    def decide(self, draft: Draft) -> None:
        rebase = Rebase(draft, self.entry)
        target = rebase.target
        request, old = self._request(target), self._circumstances(target, draft.entry)
        is_retyped = self.dice is not None or self.cards is not None
        if self.command and not is_retyped:
            chance: Chance = _Optional(old)
        else:
            chance = chance_for(old, self.dice, self.cards, any_purpose=True)
        new = rebase.attempt(old, request, chance, hold=self.hold)
        if not self.insert and _outcome(new) == _outcome(target):
            raise Refusal("amends_nothing", entry=self.entry)
        draft.tell(Inserted(self.entry) if self.insert else Amended(self.entry))
        rebase.run([Revision(new.number, new, is_retyped)], self.drop, self.dice_for, self.cards_for)

    def _request(self, target: Entry) -> Request:
        if self.insert and not self.command:
            raise Refusal("insert_what")
        request = request_from(self.command or target.request)
        if not self.insert and target.sealed:
            raise Refusal("amend_secret", entry=self.entry)
        if not request.is_move or request.split(False)[1]:
            raise Refusal("cannot_amend_to")
        return request

    def _circumstances(self, target: Entry, amendment: Entry) -> Entry:
        """The entry whose place, time and dice the new one takes."""
        if self.insert:
            old = blank(amendment, amendment.rules)
            old.when, old.ahead_of = target.time, [*target.ahead_of, target.number]
        else:
            old = copy(target)
            old.note = old.note or (amendment.note if self.command else None)  # the new command may need a reason
        self.when = self.when and times.parse(self.when)
        old.when, old.force = self.when or old.when, self.force or old.force
        return old


class _Optional(Replayed):
    """The old dice for a corrected command, which may well need none of them."""

    def __init__(self, old: Entry) -> None:
        super().__init__(old.draws, any_purpose=True)

    def finish(self) -> None:
        if self.draws:
            super().finish()


def _outcome(entry: Entry) -> tuple[object, ...]:
    return entry.request, faces_of(entry.draws), cards_of(entry.draws), entry.events, entry.time
