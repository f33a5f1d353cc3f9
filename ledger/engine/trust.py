"""The ways in which an outcome can rest on the GM's word, since no key or rule can confirm it."""

from collections.abc import Iterable
from typing import Literal

from ledger.log.entry import Entry

# In the order in which they are listed. docs/disputes.md explains each.
TrustKind = Literal[
    "typed_dice", "typed_cards", "declared_result", "typed_secret", "secret", "adjustment", "ruling", "decided",
    "backdated_claim", "forced", "amendment", "undone_draw", "other_keys", "lost_entries", "merged",
    "unconfirmed",
]  # fmt: skip


class Examiner:
    """Is shown each move in turn, with the entry that wrote it: the move itself, or an amendment."""

    def on_trust(self, move: Entry, written: Entry) -> Iterable[TrustKind]:
        return ()
