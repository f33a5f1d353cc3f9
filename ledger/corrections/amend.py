"""Changing or dropping an old entry. The later ones are decided again, each with its own recorded dice."""

from copy import copy

from msgspec import structs

from ledger import times
from ledger.corrections.rebase import Rebase, counting
from ledger.corrections.replaying import attempt, chance_for, in_present_names
from ledger.corrections.settling import Correction
from ledger.dice.chance import Chance
from ledger.dice.replay import Replayed, results_of
from ledger.engine.decide import blank
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.registry import request_from
from ledger.engine.renamings import renamings_before, renamings_in
from ledger.engine.request import Request, option_words
from ledger.log.entry import Entry, Fields, Label, Revision
from ledger.refusal import Refusal


class Amended(Event):
    entry: Label


class Voided(Event):
    entry: Label


class Inserted(Event):
    entry: Label


def drop(draft: Draft, label: Label, settling: Correction) -> None:
    target = counting(draft.history, label)
    Rebase(draft, target.place).correct(settling, Revision(target.number, part=target.part))


class Void(Correction, tag="void"):
    entry: Label

    def decide(self, draft: Draft) -> None:
        draft.tell(Voided(self.entry))
        drop(draft, self.entry, self)

    def command_line(self) -> str:
        return " ".join([f"void {self.entry}", *self.settling_words()])


class Amend(Correction, tag="amend"):
    """`command` is a stored request. With `insert` it is a missed post, which goes in just before `entry`."""

    entry: Label
    command: Fields | None = None
    dice: list[int] | None = None
    cards: list[str] | None = None
    when: str | None = None
    force: str | None = None
    hold: bool = False
    insert: bool = False

    def decide(self, draft: Draft) -> None:
        target = counting(draft.history, self.entry)
        request, old = self._request(draft, target), self._circumstances(target, draft.entry)
        is_retyped = self.dice is not None or self.cards is not None
        if self.command and not is_retyped:
            chance: Chance = _Optional(old)
        else:
            chance = chance_for(old, self.dice, self.cards, any_purpose=True)
        rebase = Rebase(draft, target.place)
        new = attempt(rebase.state, old, request, chance, draft.entry.rules, hold=self.hold)
        if not self.insert and _outcome(new) == _outcome(target):
            raise Refusal("amends_nothing", entry=self.entry)
        draft.tell(Inserted(self.entry) if self.insert else Amended(self.entry))
        rebase.correct(self, Revision(new.number, new, is_retyped, part=new.part))

    def command_line(self) -> str:
        own = {key: getattr(self, key) for key in ("dice", "cards", "when", "force", "hold", "insert")}
        command = [request_from(self.command).command_line()] if self.command else []
        return " ".join([f"amend {self.entry}", *command, *self.settling_words(), *option_words(own)])

    def _request(self, draft: Draft, target: Entry) -> Request:
        if self.insert and not self.command:
            raise Refusal("insert_what")
        # It is typed with today's names, and decided among those of its own time.
        today = renamings_in(draft.state)
        then = renamings_before(today, target.place)
        typed = self.command and in_present_names(structs.replace(target, request=self.command), today, then).request
        request = request_from(typed or target.request)
        if not self.insert and target.sealed:
            raise Refusal("amend_secret", entry=self.entry)
        if not request.is_move or request.split(False)[1]:
            raise Refusal("cannot_amend_to")
        return request

    def _circumstances(self, target: Entry, amendment: Entry) -> Entry:
        """The entry whose place, time and dice the new one takes."""
        if self.insert:
            old = blank(amendment, amendment.rules)
            old.when, old.ahead_of = target.time, target.position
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
    return entry.request, results_of(entry.draws), entry.events, entry.time
