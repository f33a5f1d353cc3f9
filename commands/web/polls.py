"""A bot as a witness. It keeps a request open, which is answered with the next announcement."""

import asyncio
from collections.abc import Awaitable

from commands.files.links import Link, Links
from commands.web.witnesses import PATIENCE_SECONDS, Candidate, Witnesses
from ledger.dice.witnessing import Announcement

POLL_SECONDS = 25


class Poller:
    """One for each link. It stays a candidate for a moment between its requests."""

    def __init__(self, link: Link, witnesses: Witnesses, links: Links) -> None:
        self._links, self._link_key = links, links.key_of(link.token)
        self._witnesses, self._loop = witnesses, asyncio.get_running_loop()
        self.candidate = Candidate(link, lambda told: self._loop.call_soon_threadsafe(self._take, told))
        self._mail: Announcement | None = None
        self._open: asyncio.Future[None] | None = None
        self._leaving: asyncio.TimerHandle | None = None

    def _take(self, announcement: Announcement | None) -> None:
        if not self._links.has(self._link_key):
            self._leave()
            self._end()
        elif announcement:
            self._mail = announcement
            self._end()
        elif self._open and not self._open.done():
            self._witnesses.hear(self.candidate)

    def end_soon(self) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._end)

    def _end(self) -> None:
        if self._open and not self._open.done():
            self._open.set_result(None)

    async def next_announcement(self, hanging_up: Awaitable[object]) -> Announcement | None:
        """A newer request takes the place of one that is still open."""
        self._end()
        if self._leaving:
            self._leaving.cancel()
        self._open = opened = self._loop.create_future()
        self._witnesses.add(self.candidate)
        self._witnesses.hear(self.candidate)
        hung_up = asyncio.ensure_future(hanging_up)
        try:
            if not self._mail:
                ends: list[asyncio.Future[object] | asyncio.Future[None]] = [opened, hung_up]
                await asyncio.wait(ends, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            if self._open is not opened:
                return None
            mail, self._mail = self._mail, None
            return mail
        finally:
            if self._open is opened:
                self._open = None
                self._leaving = self._loop.call_later(0 if hung_up.done() else PATIENCE_SECONDS, self._leave)
            hung_up.cancel()

    def _leave(self) -> None:
        self._mail = None
        self._witnesses.remove(self.candidate)
