"""Complaints, verdicts and revealed secrets. Each is `lasting`, and is `about` an earlier entry."""

from msgspec import to_builtins

from ledger.log.entry import Fields, Secret, decode, seal
from ledger.model.parts import Event, Record, Request
from ledger.model.table import Table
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

    def decide(self, table: Table) -> None:
        sealed = table.history.entry(self.entry).sealed
        if not sealed:
            raise Refusal("not_secret", entry=self.entry)
        payload = self.payload.encode() or table.history.payload(self.entry)
        if not payload:
            raise Refusal("secret_withheld", entry=self.entry)
        if seal(payload) != sealed:
            raise Refusal("damaged_entry", entry=self.entry)
        if any(later.kind == "reveal" for later in table.history.about(self.entry)):
            raise Refusal("already_revealed", entry=self.entry)
        hidden = decode(payload, self.entry, Secret).entry
        self.payload, table.entry.lasting, table.entry.about = payload.decode(), True, self.entry
        table.tell(Revealed(self.entry, to_builtins(hidden.events), hidden.note))

    def command_line(self) -> str:
        return f"reveal {self.entry}"


class Dispute(Record):
    """An open one, named by the number of the entry disputed."""

    kind = "dispute"

    complaint: str
    entry: int
    since: str


class DisputeOpened(Event):
    entry: int
    text: str


class DisputeResolved(Event):
    entry: int
    text: str


class OpenDispute(Request, tag="dispute open"):
    is_move = False
    positional = 2

    entry: int
    text: str

    def decide(self, table: Table) -> None:
        table.history.require(self.entry)
        if table.maybe(Dispute, str(self.entry)):
            raise Refusal("already_disputed", entry=self.entry)
        table.entry.lasting, table.entry.about = True, self.entry
        table.add(Dispute(str(self.entry), required_text(self.text), table.entry.number, table.entry.time))
        table.tell(DisputeOpened(self.entry, self.text))


class ResolveDispute(Request, tag="dispute resolve"):
    is_move = False
    positional = 2

    entry: int
    text: str

    def decide(self, table: Table) -> None:
        # People also give the number of the complaint, which is the one they were just shown.
        disputes = [each for each in table.all(Dispute) if self.entry in (int(each.name), each.entry)]
        if not disputes:
            raise Refusal("not_disputed", entry=self.entry, open=table.names(Dispute))
        dispute = table.maybe(Dispute, str(self.entry)) or disputes[0]
        self.entry = table.entry.about = int(dispute.name)
        table.entry.lasting = True
        table.remove(dispute)
        table.tell(DisputeResolved(self.entry, required_text(self.text)))
