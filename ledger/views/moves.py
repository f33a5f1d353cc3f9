"""What may be done now, as whole commands."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.moves import legal, refusal_of
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.language.blocks import Block, Suggestion, Text
from ledger.language.voice import Voice
from ledger.names import lookup, match
from ledger.tabletop.adjust import subject_names
from ledger.tabletop.players import Player, characters_of


class LegalMove(Struct):
    """`who` is None for a move of the GM's."""

    who: str | None
    request: Request

    @property
    def command(self) -> str:
        return self.request.command_line()


def characters(draft: Draft) -> list[str]:
    return subject_names(draft, "character")


def character_or_player(draft: Draft, typed: str) -> tuple[str, list[str]]:
    """The exact name, and the characters that it stands for. Where both have it, it stands for both."""
    everyone, players = characters(draft), draft.names(Player)
    who = draft.lookup(typed, [*everyone, *players]) or match(typed, [*everyone, *players], "character")
    played = characters_of(draft, player) if (player := lookup(who, players)) else []
    return who, [who, *played] if who in everyone and who not in played else played


def candidates(draft: Draft, who: str | None) -> Iterator[Request]:
    for game in games():
        yield from game.candidates(draft, who)
        yield from game.occasional(draft, who) if who else ()


def legal_moves(draft: Draft, whose: Sequence[str | None]) -> list[LegalMove]:
    """With those that the characters in `whose` may make only if all agree."""
    played = [who for who in whose if who]

    def of(who: str | None) -> Iterator[Request]:
        yield from candidates(draft, who)
        yield from (move for game in games() if who for move in game.shared_candidates(draft, who, played))

    return [LegalMove(who, request) for who in whose for request in legal(draft, of(who))]


def awaited_moves(draft: Draft) -> list[LegalMove]:
    """The GM's moves, and the characters' answers to what is waited for. One that several may make is listed once."""
    moves = {move.command: move for move in legal_moves(draft, [None])}
    for who, request in (answer for game in games() for answer in game.answers(draft)):
        command = request.command_line()
        if command not in moves and not refusal_of(draft.state, request, draft.entry):
            moves[command] = LegalMove(who, request)
    return list(moves.values())


class Moves(View):
    """Of one character or player, `who`, or else of everyone who is waited for."""

    who: str | None
    moves: list[LegalMove]
    entry: int

    @classmethod
    def of(cls, draft: Draft, typed: str | None) -> Moves:
        if typed is None:
            return cls(None, awaited_moves(draft), draft.state.entry)
        who, played = character_or_player(draft, typed)
        return cls(who, legal_moves(draft, played), draft.state.entry)

    def by_mover(self) -> dict[str | None, list[LegalMove]]:
        """In the order in which they are shown."""
        grouped: dict[str | None, list[LegalMove]] = {}
        for move in self.moves:
            grouped.setdefault(move.who, []).append(move)
        return grouped

    def blocks(self, voice: Voice) -> Iterator[Block]:
        for who, moves in self.by_mover().items():
            yield Text(voice.say("moves_title", who=who), "bold")
            yield from (Suggestion(voice.command(move.command)) for move in moves)
        if not self.moves:
            yield Text(voice.say("moves_none", who=self.who))

    def as_json(self) -> dict[str, object]:
        return {"moves": [{"command": move.command, "who": move.who} for move in self.moves], "entry": self.entry}
