"""What a seat may do. Each command and option says who may use it, and this is the one place that holds them to it."""

from commands.declaring.seat import ROLES, Role, Seat
from commands.interpreter.grammar import grammar_of
from commands.interpreter.parsing import Invocation
from ledger.engine.request import Request
from ledger.refusal import Refusal


class Forbidden(Refusal):
    """It is not this seat's to do."""


def require_allowed(seat: Seat, invocation: Invocation) -> None:
    command = invocation.command
    if command and "help" not in invocation.given:
        _require(seat, command.name, command.role, touches_files=command.touches_files)
    for name in invocation.given:
        parameter = grammar_of(command).by_name[name]
        _require(seat, parameter.label, parameter.role, touches_files=parameter.touches_files)


def _require(seat: Seat, what: str, role: Role, *, touches_files: bool) -> None:
    if ROLES.index(seat.role) < ROLES.index(role):
        raise Forbidden("not_for_this_seat", words=what)
    if touches_files and not seat.is_local:
        raise Forbidden("only_at_the_machine", words=what)


def require_own_move(seat: Seat, request: Request) -> None:
    """Of a game's moves, a player makes only those that it puts forward for their own characters."""
    from ledger.engine.decide import rehearse
    from ledger.engine.draft import Draft
    from ledger.engine.moves import refusal_of
    from ledger.engine.registry import games
    from ledger.views.moves import candidates

    if request.split(False)[1]:  # as `S2d6` is, with no option to give it away
        raise Forbidden("not_for_this_seat", words="--secret")
    if not any(type(request) in game.classes.requests for game in games()):
        return
    draft = Draft.viewing(seat.campaign.state())

    def in_full(move: Request) -> Request:
        return rehearse(draft.state, move, draft.entry, None)[0]

    own = (move for who in seat.characters for move in candidates(draft, who) if type(move) is type(request))
    if in_full(request) not in map(in_full, own):
        raise refusal_of(draft.state, request, draft.entry) or Forbidden("not_your_move", names=list(seat.characters))
