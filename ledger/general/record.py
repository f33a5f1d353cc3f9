"""What makes the record checkable: the campaign's identity, its commitments and its seals."""

from msgspec import Struct

from ledger.log.entry import Key
from ledger.log.state import State
from ledger.model.parts import Event, Record, Request
from ledger.model.table import Table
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
    positional = 1

    commitment: str

    def decide(self, table: Table) -> None:
        table.entry.lasting, table.entry.key = True, Key(0, self.commitment)
        table.tell(Recommitted(self.commitment))


class SecretSealed(Event):
    pass


class Sealed(Request, tag="secret"):
    """All that the chain shows of a secret roll or note, beside its hash."""

    is_move = False

    def decide(self, table: Table) -> None:
        table.tell(SecretSealed())


class Sealable(Request):
    """A command that changes nothing in the game, and so may be hidden."""

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        return (Sealed(), self) if as_secret else (self, None)
