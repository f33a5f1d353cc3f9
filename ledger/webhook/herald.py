"""Sending the live table's results. It reads the log from a thread of its own, so no move waits for it."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from msgspec import to_builtins

from ledger.campaign import Campaign
from ledger.log.entry import Fields
from ledger.log.state import State
from ledger.news.marks import latest, moved
from ledger.news.results import results_after
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id
from ledger.webhook.outbox import Outbox
from ledger.webhook.sending import send_next

LOOK_SECONDS = 0.5
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 2, 120
_PARTING_SECONDS = 3


class Herald:
    def __init__(self, path: Path, state: State, language: str) -> None:
        self._path, self._opening, self._language = path, state.copy(), language
        self._closing = Event()
        self._thread = Thread(target=self._run, daemon=True)
        self._warnings: deque[Fields] = deque()
        self._warned: list[Fields] = []
        self._retry_at = self._retry_after = 0.0

    def start(self) -> None:
        """Before the first move. What was entered while no table was open is the bulletin's to tell."""
        with self._warning(), Outbox(self._opening) as outbox:
            if outbox.channel().address:
                with outbox.editing() as channel:
                    if not channel.is_served:
                        channel.results, channel.is_served = moved(channel.results, self._opening), True
        self._thread.start()

    def close(self) -> None:
        """After the last move. What cannot be sent at once stays in the outbox."""
        if not self._thread.is_alive():
            return
        with self._warning(), Outbox(self._opening) as outbox:
            if outbox.channel().address:
                with Campaign(self._path) as campaign:
                    self._queue_results(outbox, campaign)
                with outbox.editing() as channel:
                    channel.is_served = False
        self._closing.set()
        self._thread.join(_PARTING_SECONDS)
        with self._warning(), Outbox(self._opening) as outbox:
            if unsent := outbox.count():
                self._warn({"type": "webhook_unsent", "count": unsent})

    def warnings(self) -> list[Fields]:
        """Those that have not been asked for yet."""
        return [self._warnings.popleft() for _ in range(len(self._warnings))]

    def _run(self) -> None:
        while not self._closing.is_set():
            with self._warning(), Outbox(self._opening) as outbox:
                if outbox.channel().address:  # it may be set, or cleared, while the table is open
                    self._follow(outbox)
            self._closing.wait(LOOK_SECONDS)

    def _follow(self, outbox: Outbox) -> None:
        with Campaign(self._path) as campaign:
            while outbox.channel().address:
                is_last_round = self._closing.is_set()
                if not is_last_round:
                    with self._warning():
                        self._queue_results(outbox, campaign)
                if outbox.become_sender():
                    self._send(outbox)
                if is_last_round:
                    return
                self._closing.wait(LOOK_SECONDS)

    def _queue_results(self, outbox: Outbox, campaign: Campaign) -> None:
        state = campaign.state()
        if campaign_id(state) != campaign_id(self._opening):
            raise Refusal("another_campaign", path=str(self._path))
        if latest(outbox.channel().results, campaign.store).entry >= state.entry:
            return
        with outbox.editing() as channel:
            since = latest(channel.results, campaign.store).entry
            if not channel.address or since >= state.entry:  # another table got there first
                return
            if since:  # or else the file is one that the channel knows nothing of, and all of it is old
                outbox.add(results_after(campaign, state, since, self._language, channel.users))
            channel.results, channel.is_served = moved(channel.results, state), True

    def _send(self, outbox: Outbox) -> None:
        channel = outbox.channel()
        if channel.trouble and time.monotonic() < self._retry_at:
            return
        while send_next(outbox):
            self._retry_after = 0
        trouble = outbox.channel().trouble
        if trouble != channel.trouble:  # what goes wrong afresh is told afresh
            self._warned = []
        if trouble and trouble.how == "unreachable":
            self._retry_after = min(max(self._retry_after * 2, FIRST_RETRY_SECONDS), LAST_RETRY_SECONDS)
            self._retry_at = time.monotonic() + self._retry_after
        if trouble and trouble.how != "limited":
            self._warn(to_builtins(trouble))

    @contextmanager
    def _warning(self) -> Iterator[None]:
        """Nothing that goes wrong here may stop the table."""
        try:
            yield
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else Refusal("unexpected", reason=repr(error))
            self._warn({"type": "webhook_stalled", "cause": refusal.as_event()})

    def _warn(self, warning: Fields) -> None:
        if warning not in self._warned:
            self._warned.append(warning)
            self._warnings.append(warning)
