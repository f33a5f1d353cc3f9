"""Entries that were written on this machine and have gone from the file, and going on without them."""

from msgspec import Struct, to_builtins

from ledger.corrections.merge import Merge
from ledger.dice.chance import cards_of, faces_of
from ledger.engine.draft import Draft
from ledger.engine.event import Event, has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import command_of
from ledger.engine.request import Request, option_words
from ledger.log.entry import Entry, Secret, decode
from ledger.log.recent import Row
from ledger.refusal import Refusal

LISTED = 10


class Lost(Struct, tag="lost_entry", forbid_unknown_fields=True):
    """Enough to type it again, and to know it in another copy. A secret stays sealed."""

    entry: int
    hash: str
    at: str
    command: str

    @classmethod
    def of(cls, row: Row, *, with_secret: bool = False) -> Lost:
        entry = decode(row.body, row.number, Entry)
        parts = [command_of(entry), *_options(entry)]
        if with_secret and row.secret and entry.kind == "secret":
            hidden = decode(row.secret, row.number, Secret).entry
            parts = [command_of(hidden), "--secret", *_options(hidden), *parts[1:]]
        return cls(row.number, row.hash.decode(), entry.at, " ".join(parts))


def _options(entry: Entry) -> list[str]:
    draws = [] if entry.kind == "chat" else entry.draws
    given = {"dice": faces_of(draws), "cards": cards_of(draws), "hold": has_event(entry, DiceHeld)}
    return option_words(given | {key: getattr(entry, key) for key in ("when", "source", "by", "note", "force")})


class LossAccepted(Event):
    lost: list[Lost]


class AcceptLoss(Request, tag="missing"):
    """Go on without the entries that are missing. The campaign fills in `lost`."""

    is_move = False

    lost: list[Lost] = []

    def decide(self, draft: Draft) -> None:
        if not self.lost:
            raise Refusal("nothing_missing")
        draft.entry.lasting = True
        draft.tell(LossAccepted(self.lost))

    def command_line(self) -> str:
        return "missing --yes"


def accepting(request: Request, missing: list[Row]) -> Request:
    """While entries are missing, only this can be written, or a merge that puts them all back."""
    if isinstance(request, Merge) and request.puts_back == [row.number for row in missing]:
        return request
    if isinstance(request, AcceptLoss):
        return AcceptLoss([Lost.of(row) for row in missing])
    raise entries_missing(missing)


def entries_missing(missing: list[Row]) -> Refusal:
    listed = to_builtins([Lost.of(row) for row in missing[:LISTED]])
    return Refusal("entries_missing", count=len(missing), lost=listed, more=len(missing) - len(listed))
