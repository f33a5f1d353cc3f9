"""Asking the table for each die and card."""

from commands.declaring.seat import Seat
from ledger.dice.chance import SHORTAGES, parse_cards
from ledger.engine.options import Options, parse_dice
from ledger.engine.request import Request
from ledger.refusal import Refusal


def with_real_dice(seat: Seat, request: Request, options: Options) -> Options:
    """Previews hold no lock, so other processes can write while the table rolls."""
    dice, cards = parse_dice(options.get("dice") or ""), parse_cards(options.get("cards") or "")
    shortage = _shortage(seat, request, options | {"dice": dice, "cards": cards})
    slip = None
    while shortage:
        if seat.ask is None:
            raise shortage
        answer = seat.ask(shortage, slip)
        try:
            if shortage.code == "needs_dice":
                more = dice + parse_dice(answer), cards
            else:
                more = dice, cards + parse_cards(answer)
            shortage = _shortage(seat, request, options | {"dice": more[0], "cards": more[1]})
            (dice, cards), slip = more, None
        except Refusal as refusal:
            slip = refusal  # only the last answer was wrong, so it is asked for again
    return options | {"dice": dice, "cards": cards}


def _shortage(seat: Seat, request: Request, options: Options) -> Refusal | None:
    try:
        seat.campaign.preview(request, **options)
    except Refusal as refusal:
        if refusal.code not in SHORTAGES:
            raise
        return refusal
    return None
