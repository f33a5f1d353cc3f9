"""The messages for one socket. Posting never waits, so a slow page holds up nobody."""

import asyncio
from collections import deque

from starlette.types import Send

# Why a page was sent away. Unless it has no seat, it comes back by itself.
GONE, NO_SEAT, TOO_SLOW, TOO_MANY, TROUBLED = 1001, 4401, 4408, 4429, 4503
MAX_BEHIND_BYTES = 2_000_000


class Outbox:
    def __init__(self, send: Send) -> None:
        self._send = send
        self.ending: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._waiting: deque[bytes] = deque()
        self._behind = 0
        self._draining: asyncio.Task[None] | None = None

    def post(self, message: bytes) -> None:
        """A page that falls far behind is dropped, and catches up when it returns."""
        if self.ending.done():
            return
        if self._behind > MAX_BEHIND_BYTES:
            self.end(TOO_SLOW)
        elif self._draining:
            self._waiting.append(message)
            self._behind += len(message)
        else:
            # A socket nearly always takes a message at once, and waking a task for each was a quarter of a broadcast.
            task = asyncio.Task(self._drain(message), loop=self.ending.get_loop(), eager_start=True)
            self._draining = None if task.done() else task

    def end(self, code: int) -> None:
        self._waiting.clear()
        if self._draining:
            self._draining.cancel()
        if not self.ending.done():
            self.ending.set_result(code)

    async def _deliver(self, message: bytes) -> None:
        try:
            await self._send({"type": "websocket.send", "bytes": message})
        except OSError, RuntimeError:  # ASGI's and uvicorn's words for a closed socket
            self.end(GONE)

    async def _drain(self, first: bytes) -> None:
        await self._deliver(first)
        while self._waiting:
            self._behind -= len(self._waiting[0])
            await self._deliver(self._waiting.popleft())
        self._draining = None
