"""What an argument may be completed with, and so what a short name may stand for."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from commands.declaring.command import Completer, Unfinished
from ledger import campaign_folder
from ledger.engine.draft import Draft
from ledger.names import fold, lookup
lazy from ledger.engine.moves import legal
lazy from ledger.tabletop.adjust import subject_names
lazy from ledger.views.moves import candidates
lazy from ledger.views.waiting import waiting


class Keywords(Struct, frozen=True):
    words: str

    def __call__(self, cursor: Unfinished) -> list[str]:
        return self.words.split()


class NamesOf(Struct, frozen=True):
    kinds: tuple[str, ...]

    def __call__(self, cursor: Unfinished) -> list[str]:
        records = draft_at(cursor).state.records
        return [name for kind in self.kinds for name in records.get(kind, ())]


class LegalOr(Struct, frozen=True):
    otherwise: Completer

    def legal(self, cursor: Unfinished) -> list[str]:
        return list(_in_legal_moves(cursor))

    def __call__(self, cursor: Unfinished) -> Iterable[str]:
        return self.legal(cursor) or self.otherwise(cursor)


def draft_at(cursor: Unfinished) -> Draft:
    return Draft.viewing(cursor.state or cursor.seat.campaign.state())


def one_of(words: str) -> Completer:
    return Keywords(words)


def names_of(*kinds: str) -> Completer:
    return NamesOf(kinds)


def campaigns(cursor: Unfinished) -> Iterable[str]:
    return campaign_folder.names()


def characters(cursor: Unfinished) -> Iterable[str]:
    return subject_names(draft_at(cursor), "character")


def subjects(cursor: Unfinished) -> Iterable[str]:
    return [*subject_names(draft_at(cursor)), *battles(cursor)]


def battles(cursor: Unfinished) -> Iterable[str]:
    return [wait.battle for wait in waiting(draft_at(cursor)) if wait.battle]


def legal_or(otherwise: Completer) -> Completer:
    """What the legal moves of this command have there. If none has anything, `otherwise`."""
    return LegalOr(otherwise)


def _in_legal_moves(cursor: Unfinished) -> Iterator[str]:
    def values(request: object, field: str) -> list[str]:
        value = getattr(request, field, None)
        return value if isinstance(value, list) else [str(value)] if value else []

    draft, everyone = draft_at(cursor), list(characters(cursor))
    who = lookup(cursor.earlier.get("who", ""), everyone)
    fitting = (
        request
        for mover in ([who] if who else [None, *everyone])
        for request in candidates(draft, mover)
        if values(request, cursor.parameter)
        and request.command_line().startswith(f"{cursor.command} ")
        and all(fold(word) in map(fold, values(request, name)) for name, word in cursor.earlier.items())
    )
    return (value for request in legal(draft, fitting) for value in values(request, cursor.parameter))
