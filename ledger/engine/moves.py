"""Which moves are legal. A game names the candidates, and its own rules judge them, so no rule is written twice."""

from collections.abc import Iterable, Iterator

from ledger.dice.chance import SHORTAGES, Live
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.request import Request
from ledger.log.entry import Entry
from ledger.log.state import State
from ledger.refusal import Refusal
from ledger.version import RULES


def refusal_of(state: State, request: Request, circumstances: Entry) -> Refusal | None:
    """None if it is legal. A rule checks first and draws last, so one that gets as far as its dice has accepted."""
    try:
        decide(state, request, Live(), blank(circumstances, RULES))
    except Refusal as refusal:
        return None if refusal.code in SHORTAGES else refusal
    return None


def legal(draft: Draft, candidates: Iterable[Request]) -> Iterator[Request]:
    """Those that the state as it is stored would accept."""
    return (request for request in candidates if not refusal_of(draft.state, request, draft.entry))


def hint(draft: Draft, candidates: Iterable[Request], *awaited: type[Request]) -> str:
    """The first legal one of the kinds awaited. If none is legal, the first, whose refusal will say why."""
    requests = [request for request in candidates if isinstance(request, awaited)]
    return next(legal(draft, requests), requests[0]).command_line()
