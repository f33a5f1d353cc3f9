"""What may be done now, as whole commands."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.moves import legal
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.language.blocks import Block, Suggestion, Text
from ledger.language.voice import Voice
from ledger.names import match
from ledger.tabletop.adjust import subject_names
from ledger.views.waiting import waiting


class LegalMove(Struct):
    """`who` is None for a move of the GM's."""

    who: str | None
    request: Request

    @property
    def command(self) -> str:
        return self.request.command_line()


def characters(draft: Draft) -> list[str]:
    return list(dict.fromkeys(subject_names(draft, "character")))


def candidates(draft: Draft, who: str | None) -> Iterator[Request]:
    return (request for game in games() for request in game.candidates(draft, who))


def movers(draft: Draft, typed: str | None) -> list[str | None]:
    """The character named. With no name, the GM and each character who is waited for."""
    if typed is not None:
        return [match(typed, characters(draft), "character")]
    awaited = {name for wait in waiting(draft) for name in wait.who}
    return [None, *(name for name in characters(draft) if name in awaited)]


def legal_moves(draft: Draft, whose: Iterable[str | None]) -> list[LegalMove]:
    return [LegalMove(who, request) for who in whose for request in legal(draft, candidates(draft, who))]


class Moves(View):
    whose: list[str | None]
    moves: list[LegalMove]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        for who in self.whose:
            commands = [move.command for move in self.moves if move.who == who]
            if commands:
                yield Text(voice.say("moves_title", who=who), "bold")
                yield from (Suggestion(voice.command(command)) for command in commands)
        if not self.moves:
            yield Text(voice.say("moves_none", who=self.whose[0] if len(self.whose) == 1 else None))

    def as_json(self) -> dict[str, object]:
        return {"moves": [{"command": move.command, "who": move.who} for move in self.moves]}
