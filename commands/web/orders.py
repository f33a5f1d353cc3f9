"""A line from afar, and the seat that it is carried out in."""

from functools import partial
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from commands.declaring.seat import OpenCampaigns, Role, Seat
from commands.files.links import Link, Links
from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.log.state import State
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id
from ledger.tabletop.players import has_retired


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
        ticket=order.ticket(link),
        campaign_name=path,
        language=language,
        wants_json=True,  # no hints for a typist are wanted
        interface="page" if is_page else "command",
    )


class _Served(Campaign):
    """A link is to one campaign, and not to whichever is put in its place."""

    def __init__(self, expected_id: str, path: Path) -> None:
        super().__init__(path)
        self._expected_id = expected_id

    def state(self, at: int | None = None) -> State:
        state = super().state(at)
        if campaign_id(state) != self._expected_id:
            raise Refusal("another_campaign", path=str(self.store.path))
        return state


def served_campaigns(links: Links) -> OpenCampaigns:
    return OpenCampaigns(partial(_Served, links.campaign_id))


def role_now(draft: Draft, link: Link) -> Role:
    link = link.as_of(draft.state)
    return "watcher" if link.role == "player" and has_retired(draft, link.name or "") else link.role
