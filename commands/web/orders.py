"""A line from afar, and the seat that it is carried out in."""

from hashlib import sha256

import msgspec
from msgspec import Struct, structs

from commands.declaring.seat import OpenCampaigns, Seat
from commands.files.links import Link
from commands.interpreter.access import Forbidden
from commands.interpreter.execute import Reply, as_refusal, carry_out
from commands.interpreter.parsing import Invocation
from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id
from ledger.tabletop.players import Player


class Order(Struct, forbid_unknown_fields=True):
    line: str
    # The last entry that the sender saw.
    after: int | None = None
    # The sender's own name for it, the same on every retry.
    id: str | int | None = None

    def ticket(self, link: Link) -> str | None:
        """Stored in the entry, so it gives away neither the id nor the token."""
        return (
            None
            if self.id in (None, "")
            else sha256(msgspec.json.encode([link.role, link.name, self.id])).hexdigest()[:20]
        )


def far_seat(link: Link, language: str, path: str, order: Order, *, is_page: bool) -> Seat:
    return Seat(
        link.role,
        player=link.name,
        after=order.after,
        ticket=order.ticket(link),
        campaign_name=path,
        language=language,
        wants_json=True,  # no hints for a typist are wanted
        interface="page" if is_page else "command",
    )


def served(campaign: Campaign, expected_id: str) -> Draft:
    """A link is to one campaign, and not to whichever is put in its place."""
    state = campaign.state()
    if campaign_id(state) != expected_id:
        raise Refusal("another_campaign", path=str(campaign.store.path))
    return Draft.viewing(state)


def is_retired(draft: Draft, name: str | None) -> bool:
    player = draft.maybe(Player, name or "")
    return player is not None and player.status == "retired"


def carry_out_in(campaigns: OpenCampaigns, seat: Seat, invocation: Invocation, expected_id: str) -> Reply:
    """One who has retired only watches."""
    seat = structs.replace(seat, campaigns=campaigns)
    try:
        draft = served(seat.campaign, expected_id)
    except Exception as error:
        return Reply(as_refusal(error), [], seat, seat)
    if seat.role == "player" and is_retired(draft, seat.player):
        seat = structs.replace(seat, role="watcher", player=None)
        if invocation.command and invocation.command.role == "player":
            return Reply(Forbidden("has_retired"), [], seat, seat)
    return carry_out(seat, invocation)
