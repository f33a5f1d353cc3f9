"""Moves that the rules take only with a reason in `--note`, which a page asks for."""

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.moves import refusal_of
from ledger.engine.request import Request
from ledger.refusal import Refusal


def reason_and_refusal(draft: Draft, move: Request) -> tuple[bool, Refusal | None]:
    """Whether it needs a reason, and what would refuse it even with one."""
    refusal = refusal_of(draft.state, move, draft.entry)
    if refusal and refusal.code.endswith("_needs_reason"):
        return True, refusal_of(draft.state, move, structs.replace(draft.entry, note="a reason"))
    return False, refusal
