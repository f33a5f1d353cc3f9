"""Entries that were written on this machine and have gone from the file, and going on without them."""

from msgspec import Struct, to_builtins

from ledger.dice.chance import cards_of, faces_of
from ledger.log.entry import Entry, decode
from ledger.log.recent import Row
from ledger.model.parts import Event, Request
from ledger.model.registry import command_of
from ledger.model.table import Table
from ledger.refusal import Refusal

LISTED = 10


class Lost(Struct, tag="lost_entry", forbid_unknown_fields=True):
    """Enough to type it again, and to know it in another copy. A secret stays sealed."""

    entry: int
    hash: str
    at: str
    command: str
    dice: list[int]
    cards: list[str]

    @classmethod
    def of(cls, row: Row) -> "Lost":
        entry = decode(row.body, row.number, Entry)
        draws = [] if entry.kind == "chat" else entry.draws
        return cls(row.number, row.hash.decode(), entry.at, command_of(entry), faces_of(draws), cards_of(draws))


class LossAccepted(Event):
    lost: list[Lost]


class AcceptLoss(Request, tag="missing"):
    """Go on without the entries that are missing. The campaign fills in `lost`."""

    is_move = False

    lost: list[Lost] = []

    def decide(self, table: Table) -> None:
        if not self.lost:
            raise Refusal("nothing_missing")
        table.entry.lasting = True
        table.tell(LossAccepted(self.lost))

    def command_line(self) -> str:
        return "missing --yes"


def accepting(request: Request, missing: list[Row]) -> AcceptLoss:
    """While entries are missing, this is the only thing that can be written."""
    if isinstance(request, AcceptLoss):
        return AcceptLoss([Lost.of(row) for row in missing])
    listed = to_builtins([Lost.of(row) for row in missing[:LISTED]])
    raise Refusal("entries_missing", count=len(missing), lost=listed, more=len(missing) - len(listed))
