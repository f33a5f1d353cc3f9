"""The file as it was before a sync dropped entries from it, rebuilt from this machine's own copy of them."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from ledger.campaign import Campaign
from ledger.log.entry import Entry, decode, link
from ledger.log.recent import Recent
from ledger.log.store import Store
from ledger.refusal import Refusal


@contextmanager
def before_the_loss(campaign: Campaign) -> Iterator[Store]:
    """With those that are missing, or else those that were last gone without."""
    with closing(Recent(campaign.store.location)) as recent:
        rows = campaign.missing() or recent.last_given_up()
    if not rows:
        raise Refusal("merge_what")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "dropped.ledger"
        scratch.touch()
        with closing(Store(scratch, new=True)) as store:
            store.begin()
            previous = b""
            shared = campaign.store.rows("hash, body, secret", 1, rows[0].number - 1)
            for number, digest, body, secret in chain(shared, rows):
                if link(previous, body) != digest:
                    raise Refusal("too_much_missing", entry=number)
                store.append(decode(body, number, Entry), digest, body, secret)
                previous = digest
            store.commit()
            yield store
