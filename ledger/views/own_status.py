"""What concerns one character or one player."""

from collections.abc import Iterator

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.view import View
from ledger.language.blocks import Block, Heading, Text
from ledger.language.voice import Voice
from ledger.tabletop.players import Player, player_of
from ledger.views.moves import LegalMove, character_or_player, legal_moves
from ledger.views.status import Status
from ledger.views.waiting import waiting_on


class OwnStatus(View):
    """`whole` is narrowed to their characters, and to what waits on them."""

    who: str
    player: Player | None
    whole: Status

    @classmethod
    def of(cls, draft: Draft, whole: Status, typed: str) -> OwnStatus:
        who, played = character_or_player(draft, typed)
        parts = [
            structs.replace(
                part, characters={name: part.characters[name] for name in played if name in part.characters}
            )
            for part in whole.games
        ]
        waits = waiting_on(draft, whole.waiting, played)
        moves = legal_moves(draft, played) if waits else []
        own = structs.replace(whole, waiting=[_with_own_answer(wait, moves) for wait in waits], games=parts)
        return cls(who, draft.maybe(Player, who) or player_of(draft, who), own)

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.say("status_title", **structs.asdict(self.whole)), "bold")
        if player := self.player:
            yield Text(voice.say("player_is", player=player.name, status=player.status))
        yield Heading(voice.say("heading_waiting_on" if self.whole.waiting else "nothing_waits_on", who=self.who))
        for wait in self.whole.waiting:
            yield from wait.blocks(voice)
        for cast in (part.cast(voice) for part in self.whole.games):
            if cast.rows:
                yield from (Text(), cast)

    def as_json(self) -> dict[str, object]:
        return self.whole.as_json() | {"who": self.who}


def _with_own_answer(wait: Pending, moves: list[LegalMove]) -> Pending:
    """Where several may answer, the command that is suggested is one of these."""
    words = wait.command.split()[:2]
    alike = (move for move in moves if move.command.split()[:2] == words)
    answer = next((move for move in alike if getattr(move.request, "battle", wait.battle) == wait.battle), None)
    return structs.replace(wait, command=answer.command) if answer and not isinstance(wait, WaitsDice) else wait
