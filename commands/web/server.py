"""Running the table. It has a thread of its own, so that the prompt can have the terminal."""

import gc
import sys
import time
from collections.abc import Callable
from threading import Thread

import uvicorn

from commands.declaring.handovers import Serve
from commands.declaring.seat import Seat
from commands.files.invitations import Invitation, TableOpen
from commands.files.links import Links
from commands.web.address import Address
from commands.web.limits import MAX_BYTES
from commands.web.routes import application
from commands.web.table import Table
from ledger.refusal import Refusal
from ledger.webhook.herald import Herald

# Python's own 5 ms would be paid at each of a move's system calls, while another thread makes a long export.
_THREAD_SWITCH_SECONDS = 0.0005
_GARBAGE_THRESHOLD = 2000


class Server:
    def __init__(self, wanted: Serve, seat: Seat) -> None:
        campaign = seat.campaigns.named(wanted.campaign_name)
        self._links, self._address = Links(campaign.state()), Address(wanted)
        self._typed_name, self._campaign = seat.campaign_name, campaign
        self._table = Table(str(campaign.store.location), self._links)
        self.herald = Herald(campaign.store.location, campaign.state(), seat.language)
        config = uvicorn.Config(
            application(self._table, self._address, seat.language),
            ws="websockets-sansio",
            ws_max_size=MAX_BYTES,
            ws_per_message_deflate=False,  # it would compress each message again for every screen
            lifespan="on",
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self._uvicorn.run, args=([self._address.listener],), daemon=True)

    def start(self) -> TableOpen:
        watch = self._links.grant("watcher", None)
        self._links.remember_address(self._address.url)
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self.herald.start()
        self._thread.start()
        while not self._uvicorn.started:
            self._pause(0.005)
        self._campaign.announcer = self._table.witnesses.announce  # for the prompt's rolls
        # A short command puts off collecting garbage. Here that would save it up for one long pause in play.
        gc.freeze()
        gc.set_threshold(_GARBAGE_THRESHOLD)
        return TableOpen(Invitation(self._address.url, watch, []), self._address.port, self._typed_name)

    @property
    def is_prompt_writing(self) -> bool:
        return self._campaign.is_writing

    def wait(self, meanwhile: Callable[[], None]) -> None:
        """Until Ctrl-C, which Windows does not deliver to a thread that is joining another."""
        while True:
            self._pause(0.5)
            meanwhile()

    def close(self) -> None:
        self._campaign.announcer = None
        if self._thread.is_alive():
            self._table.wind_down()
            self._uvicorn.should_exit = True
            self._thread.join(5)
        self._address.listener.close()
        self.herald.close()

    def _pause(self, seconds: float) -> None:
        if not self._thread.is_alive():
            raise Refusal("server_stopped")
        time.sleep(seconds)
