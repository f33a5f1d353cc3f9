"""A form's line is put to the rules before its page asks “are you sure?”, so that the question has the odds."""

from collections.abc import Iterator

from commands.declaring.seat import Seat
from commands.interpreter.access import require_own_move
from commands.interpreter.execute import Reply, as_refusal, request_in
from commands.interpreter.parsing import Invocation
from ledger.engine.decide import rehearse
from ledger.engine.draft import Draft
from ledger.engine.reasons import reason_and_refusal
from ledger.engine.registry import game_playing
from ledger.engine.view import View
from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice
from ledger.views.offers import dressed


class Prospects(View):
    details: list[str] = []
    outcomes: list[str] = []

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield from (Text(text, "bold") for text in self.details)
        yield from (Text(f"• {text}") for text in self.outcomes)


def try_out(seat: Seat, invocation: Invocation) -> Reply:
    """Nothing is rolled or written."""
    try:
        return Reply(_prospects(seat, invocation), [], seat, seat)
    except Exception as error:
        return Reply(as_refusal(error), [], seat, seat)


def _prospects(seat: Seat, invocation: Invocation) -> Prospects:
    move, draft = request_in(seat, invocation), Draft.viewing(seat.campaign.state())
    if not (move and (game := game_playing(move))):
        return Prospects()
    if seat.role != "gm":
        require_own_move(draft, seat.player or "", move)
    if refusal := reason_and_refusal(draft, move)[1]:
        raise refusal
    offer = dressed(draft, Voice(seat.language), game, rehearse(draft.state, move, draft.entry, None)[0])
    return Prospects(offer.details, offer.outcomes)
