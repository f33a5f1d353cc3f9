"""One open page, and the form of what is sent to it."""

import asyncio
import gzip
from collections.abc import Mapping
from time import time

import msgspec

from commands.files.links import Link
from commands.web.limits import Allowance
from commands.web.outbox import Outbox
from commands.web.witnesses import Candidate
from ledger.dice.witnessing import Announcement

_WORTH_COMPRESSING = 6000
_LATE_SECONDS = 1


def packed(fields: Mapping[str, object]) -> bytes:
    """JSON, or its gzip where it is long. It is packed once, however many screens it goes to."""
    encoded = msgspec.json.encode(fields)
    return encoded if len(encoded) < _WORTH_COMPRESSING else gzip.compress(encoded, mtime=0)


class Screen:
    def __init__(self, link: Link, link_key: str, language: str, folds: list[str], outbox: Outbox) -> None:
        self.link, self.link_key, self.language = link, link_key, language
        # These two belong to the stage's thread, and the rest to the event loop.
        self.folds = folds
        self.shown: dict[str, object] = {}
        self.outbox, self.allowance = outbox, Allowance()
        self._loop = asyncio.get_running_loop()
        self.candidate = Candidate(link, self._tell)
        self._clock_lag = 0.0

    def set_clock(self, clock: float | None) -> None:
        self._clock_lag = time() - (clock or 0) / 1000

    def is_late(self, clock: float | None) -> bool:
        """Whether what the page sent at `clock` was held up, so that it is no sign that the page is still there."""
        return clock is not None and time() - clock / 1000 - self._clock_lag > _LATE_SECONDS

    def _tell(self, announcement: Announcement | None) -> None:
        fields = {"announcement": announcement} if announcement else {"is_roll_call": True}
        self._loop.call_soon_threadsafe(self.outbox.post, packed(fields))
