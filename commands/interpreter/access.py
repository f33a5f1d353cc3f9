"""What a seat may do. Each command and option says who may use it, and this is the one place that holds them to it."""

from commands.declaring.seat import ROLES, Role, Seat
from commands.interpreter.grammar import grammar_of
from commands.interpreter.parsing import Invocation
from ledger.engine.decide import rehearse
from ledger.engine.draft import Draft
from ledger.engine.reasons import reason_and_refusal
from ledger.engine.registry import game_playing
from ledger.engine.request import Request
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.players import characters_of, has_retired
from ledger.tabletop.speech import Say
from ledger.views.moves import candidates, characters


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


def require_own_move(draft: Draft, player: str, request: Request) -> None:
    """A player speaks for their own characters alone, and makes the moves that a game says are theirs."""
    if has_retired(draft, player):
        raise Forbidden("has_retired")
    if request.split(False)[1]:  # as `S2d6` is, with no option to give it away
        raise Forbidden("not_for_this_seat", words="--secret")
    own, game = characters_of(draft, player), game_playing(request)
    if isinstance(request, Say) and not draft.lookup(request.who, own):
        raise Forbidden("not_your_move", names=own)
    if not game or game.is_variation(draft, own, request):
        return

    def in_full(move: Request) -> Request:
        return rehearse(draft.state, move, draft.entry, None)[0]

    def is_move_of(who: str) -> bool:
        alike = (move for move in candidates(draft, who) if type(move) is type(request))
        return game.is_variation(draft, [who], meant) or any(
            move == request or in_full(move) == meant for move in alike
        )

    meant = in_full(request)
    if not (game.is_variation(draft, own, meant) or any(map(is_move_of, own))):
        # A slip, such as a misspelt target, is better answered by the rule that it breaks.
        _, slip = reason_and_refusal(draft, request)
        named = [who for who in characters(draft) if fold(who) in fold(meant.command_line())]
        raise slip if slip and not any(map(is_move_of, named)) else Forbidden("not_your_move", names=own)
