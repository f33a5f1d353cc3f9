"""Complaints, verdicts and revealed secrets. Each is `lasting`, and is `about` an earlier entry."""

from msgspec import to_builtins

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.log.entry import Fields, Secret, decode, seal
from ledger.names import required_text
from ledger.refusal import Refusal


class Revealed(Event):
    entry: int
    events: list[Fields]
    note: str | None


class Reveal(Request, tag="reveal"):
    is_move = False

    entry: int
    payload: str = ""

    def decide(self, draft: Draft) -> None:
        sealed = draft.history.entry(self.entry).sealed
        if not sealed:
            raise Refusal("not_secret", entry=self.entry)
        payload = self.payload.encode() or draft.history.payload(self.entry)
        if not payload:
            raise Refusal("secret_withheld", entry=self.entry)
        if seal(payload) != sealed:
            raise Refusal("damaged_entry", entry=self.entry)
        if any(later.kind == "reveal" for later in draft.history.about(self.entry)):
            raise Refusal("already_revealed", entry=self.entry)
        hidden = decode(payload, self.entry, Secret).entry
        self.payload, draft.entry.lasting, draft.entry.about = payload.decode(), True, self.entry
        draft.tell(Revealed(self.entry, to_builtins(hidden.events), hidden.note))

    def command_line(self) -> str:
        return f"reveal {self.entry}"


class Dispute(Record):
    """An open one, named by the number of the entry disputed."""

    kind = "dispute"

    complaint: str
    entry: int
    since: str

    @property
    def disputed(self) -> int:
        return int(self.name)


class DisputeOpened(Event):
    entry: int
    text: str


class DisputeResolved(Event):
    entry: int
    text: str


class OpenDispute(Request, tag="dispute open"):
    is_move = False
    argument_count = 2

    entry: int
    text: str

    def decide(self, draft: Draft) -> None:
        draft.history.require(self.entry)
        if draft.maybe(Dispute, str(self.entry)):
            raise Refusal("already_disputed", entry=self.entry)
        draft.entry.lasting, draft.entry.about = True, self.entry
        draft.add(Dispute(str(self.entry), required_text(self.text), draft.entry.number, draft.entry.time))
        draft.tell(DisputeOpened(self.entry, self.text))


class ResolveDispute(Request, tag="dispute resolve"):
    is_move = False
    argument_count = 2

    entry: int
    text: str

    def decide(self, draft: Draft) -> None:
        # People also give the number of the complaint, which is the one they were just shown.
        disputes = [each for each in draft.all(Dispute) if self.entry in (each.disputed, each.entry)]
        if not disputes:
            raise Refusal("not_disputed", entry=self.entry, open=draft.names(Dispute))
        dispute = draft.maybe(Dispute, str(self.entry)) or disputes[0]
        self.entry = draft.entry.about = dispute.disputed
        draft.entry.lasting = True
        draft.remove(dispute)
        draft.tell(DisputeResolved(self.entry, required_text(self.text)))
