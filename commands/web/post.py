"""Messages on their way from the stage's thread to the screens."""

import asyncio
from threading import Event

from commands.web.screen import Screen

_PATIENCE_SECONDS = 0.05

# A number ends the screens' connections, with that code.
Parcel = tuple[list[Screen], bytes | int]


class Post:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def send(self, parcels: list[Parcel]) -> None:
        if parcels:
            self._loop.call_soon_threadsafe(_hand_out, parcels)

    def send_first(self, parcels: list[Parcel]) -> None:
        """This thread stands aside until they have gone out, since the two take turns at the interpreter."""
        self.send(parcels)
        have_gone = Event()
        self._loop.call_soon_threadsafe(have_gone.set)
        have_gone.wait(_PATIENCE_SECONDS)


def _hand_out(parcels: list[Parcel]) -> None:
    for screens, message in parcels:
        for screen in screens:
            if isinstance(message, int):
                screen.outbox.end(message)
            else:
                screen.outbox.post(message)
