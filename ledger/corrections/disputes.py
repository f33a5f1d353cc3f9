"""Complaints, verdicts and revealed secrets. Each is `lasting`, and is `about` an earlier entry."""

from msgspec import to_builtins

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.log.entry import Fields, Label, Secret, as_label, decode, number_of, seal
from ledger.names import required_text
from ledger.refusal import Refusal


class Revealed(Event):
    entry: Label
    events: list[Fields]
    note: str | None


class Reveal(Request, tag="reveal"):
    is_move = False

    entry: Label
    payload: str = ""

    def decide(self, draft: Draft) -> None:
        payload = self.payload.encode() if draft.entry.part else self._unsealed(draft)  # a merge checks its own
        hidden = decode(payload, number_of(self.entry), Secret).entry
        self.payload, draft.entry.lasting, draft.entry.about = payload.decode(), True, number_of(self.entry)
        draft.tell(Revealed(self.entry, to_builtins(hidden.events), hidden.note))

    def _unsealed(self, draft: Draft) -> bytes:
        move = draft.history.move(self.entry)
        if not move.sealed or move.is_correction:
            raise Refusal("not_secret", entry=self.entry)
        payload = self.payload.encode() or draft.history.payload(move)
        if not payload:
            raise Refusal("secret_withheld", entry=self.entry)
        if seal(payload) != move.sealed:
            raise Refusal("damaged_entry", entry=move.number)
        if any(later.kind == "reveal" for later in draft.history.about(self.entry)):
            raise Refusal("already_revealed", entry=self.entry)
        return payload

    def command_line(self) -> str:
        return f"reveal {self.entry}"


class Dispute(Record):
    """An open one, named by the number of the entry disputed."""

    kind = "dispute"

    complaint: str
    entry: Label
    since: str

    @property
    def disputed(self) -> Label:
        return as_label(self.name)


class DisputeOpened(Event):
    entry: Label
    text: str


class DisputeResolved(Event):
    entry: Label
    text: str


class OpenDispute(Request, tag="dispute open"):
    is_move = False
    argument_count = 2

    entry: Label
    text: str

    def decide(self, draft: Draft) -> None:
        if not draft.entry.part:
            draft.history.move(self.entry)
        if draft.maybe(Dispute, str(self.entry)):
            raise Refusal("already_disputed", entry=self.entry)
        draft.entry.lasting, draft.entry.about = True, number_of(self.entry)
        draft.add(Dispute(str(self.entry), required_text(self.text), draft.entry.label, draft.entry.time))
        draft.tell(DisputeOpened(self.entry, self.text))


class ResolveDispute(Request, tag="dispute resolve"):
    is_move = False
    argument_count = 2

    entry: Label
    text: str

    def decide(self, draft: Draft) -> None:
        # People also give the number of the complaint, which is the one they were just shown.
        disputes = [each for each in draft.all(Dispute) if self.entry in (each.disputed, each.entry)]
        if not disputes:
            raise Refusal("not_disputed", entry=self.entry, open=draft.names(Dispute))
        dispute = draft.maybe(Dispute, str(self.entry)) or disputes[0]
        self.entry = dispute.disputed
        draft.entry.lasting, draft.entry.about = True, number_of(self.entry)
        draft.remove(dispute)
        draft.tell(DisputeResolved(self.entry, required_text(self.text)))
