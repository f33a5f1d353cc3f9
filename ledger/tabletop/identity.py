"""What makes the record checkable: the campaign's identity, its commitments and its seals."""

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.log.entry import Key
from ledger.log.state import State
from ledger.refusal import Refusal


class Founding(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    format: int
    commitment: str


class Identity(Record):
    kind = "campaign"

    id: str
    title: str


def campaign_id(state: State) -> str:
    try:
        return str(state.records[Identity.kind][""]["id"])
    except KeyError:
        raise Refusal("damaged_entry", entry=1) from None


class Recommitted(Event):
    commitment: str


class Recommit(Request, tag="commitment"):
    is_move = False
    argument_count = 1

    commitment: str

    def decide(self, draft: Draft) -> None:
        draft.entry.lasting, draft.entry.key = True, Key(0, self.commitment)
        draft.tell(Recommitted(self.commitment))
