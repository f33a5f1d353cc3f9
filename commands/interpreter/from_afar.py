"""A write from any seat but the GM's own terminal."""

from commands.declaring.seat import Seat
from commands.interpreter.access import require_own_move
from commands.interpreter.staleness import require_current
from ledger.campaign import Result
from ledger.engine.draft import Draft
from ledger.engine.options import Options
from ledger.engine.request import Request


def write_from_afar(seat: Seat, request: Request, options: Options) -> Result:
    campaign = seat.campaign

    def check() -> None:
        if seat.after is not None:
            require_current(campaign, request, seat.after, is_tap=seat.interface == "page")
        if seat.role != "gm":
            require_own_move(Draft.viewing(campaign.state()), seat.player or "", request)

    return campaign.do(request, check, **options | {"by": options.get("by") or seat.player, "ticket": seat.ticket})
