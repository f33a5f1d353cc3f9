"""One open page, and the messages on their way to it."""

import asyncio
import gzip
from collections import deque
from collections.abc import Mapping

import msgspec
from starlette.types import Send

from commands.files.links import Link
from commands.web.limits import Allowance
from commands.web.witnesses import Candidate
from ledger.dice.witnessing import Announcement

# Why a page was sent away. Unless it has no seat, it comes back by itself.
NO_SEAT, TOO_SLOW, TOO_MANY, TROUBLED = 4401, 4408, 4429, 4503
MAX_BEHIND_BYTES = 2_000_000
_WORTH_COMPRESSING = 6000

Message = str | bytes


def packed(fields: Mapping[str, object]) -> Message:
    """JSON as text, or as gzip where it is long. It is packed once, however many screens it goes to."""
    encoded = msgspec.json.encode(fields)
    return encoded.decode() if len(encoded) < _WORTH_COMPRESSING else gzip.compress(encoded, 6, mtime=0)


class Screen:
    def __init__(self, link: Link, link_key: str, language: str, folds: list[str]) -> None:
        self.link, self.link_key, self.language = link, link_key, language
        # These two belong to the stage's thread, and the rest to the event loop.
        self.folds = folds
        self.shown: dict[str, object] = {}
        self.allowance = Allowance()
        self._loop = asyncio.get_running_loop()
        self.candidate = Candidate(link.name or "", self._tell)
        self.ending: asyncio.Future[int] = self._loop.create_future()
        self._outbox: deque[Message] = deque()
        self._behind = 0
        self._has_mail = asyncio.Event()

    def _tell(self, announcement: Announcement | None) -> None:
        fields = {"announcement": announcement} if announcement else {"is_roll_call": True}
        self._loop.call_soon_threadsafe(self.post, packed(fields))

    def post(self, message: Message) -> None:
        """It never waits. A page that falls far behind is dropped, and catches up when it returns."""
        if self._behind > MAX_BEHIND_BYTES:
            self.end(TOO_SLOW)
        elif not self.ending.done():
            self._outbox.append(message)
            self._behind += len(message)
            self._has_mail.set()

    def end(self, code: int) -> None:
        self._outbox.clear()
        if not self.ending.done():
            self.ending.set_result(code)

    async def deliver(self, send: Send) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            while self._outbox:
                message = self._outbox.popleft()
                self._behind -= len(message)
                await send({"type": "websocket.send", "text" if isinstance(message, str) else "bytes": message})
