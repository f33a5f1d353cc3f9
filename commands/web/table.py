"""The way from the event loop, which only carries messages, to the threads that do the work."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from time import monotonic

from msgspec import structs

from commands.declaring.seat import Seat
from commands.files.links import Link, Links
from commands.interpreter.execute import Reply, as_refusal, carry_out, read_line
from commands.interpreter.grammar import grammar_of
from commands.interpreter.parsing import Invocation
from commands.web import drawing
from commands.web.limits import MAX_LETTERS, MAX_SCREENS, MAX_SCREENS_OF_A_LINK, Allowance
from commands.web.orders import Order, far_seat, role_now, served_campaigns
from commands.web.polls import Poller
from commands.web.post import Post
from commands.web.screen import Screen
from commands.web.stage import Stage
from commands.web.trials import try_out
from commands.web.witnesses import PATIENCE_SECONDS, Witnesses
from ledger.campaign import Campaign
from ledger.dice.witnessing import Announcer
from ledger.engine.draft import Draft
from ledger.refusal import Refusal

# How often the file is looked at, for what other processes write.
WATCH_SECONDS = 0.05
READERS = 4
# After a restart, every open page is back within this time. A tap that waited for the restart waits for a witness too.
RETURN_SECONDS = 5


class Table:
    stage: Stage

    def __init__(self, path: str, links: Links) -> None:
        self.links, self._path = links, path
        # A question may take seconds on a long log, so it has a thread and a connection apart from play's.
        self._stage_thread, self._readers = ThreadPoolExecutor(1), ThreadPoolExecutor(READERS)
        # A link has one line at a time in each lane, so that it cannot fill a queue ahead of the others.
        self._lanes: dict[tuple[Link, str], asyncio.Lock] = defaultdict(asyncio.Lock)
        self.witnesses = Witnesses()
        self._pollers: dict[Link, Poller] = {}
        self._allowances: dict[Link, Allowance] = defaultdict(Allowance)
        self._screens = Counter[Link]()
        self._has_news = asyncio.Event()
        self._is_closing, self._opened_at = False, monotonic()

    @asynccontextmanager
    async def running(self, app: object) -> AsyncIterator[None]:
        drawing.prepare()
        self.stage = await self.on_stage(Stage, self._path, self.links, Post(asyncio.get_running_loop()))
        watching = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watching.cancel()
            await self.on_stage(self.stage.close)
            self._stage_thread.shutdown()
            self._readers.shutdown(wait=False, cancel_futures=True)

    async def on_stage[*Arguments, T](self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._stage_thread, work, *arguments)

    async def _watch(self) -> None:
        while True:
            if not self.stage.has_chores:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_news.wait(), WATCH_SECONDS if self._screens else None)
            self._has_news.clear()
            await self.on_stage(self.stage.refresh)
            next_look = monotonic() + WATCH_SECONDS
            while self.stage.has_chores and monotonic() < next_look:
                with suppress(Exception):  # one chore's trouble must not stop the pages being kept up to date
                    await self.on_stage(self.stage.do_chores)

    @asynccontextmanager
    async def seating(self, screen: Screen) -> AsyncIterator[None]:
        link = screen.link
        if self._screens.total() >= MAX_SCREENS or self._screens[link] >= MAX_SCREENS_OF_A_LINK[link.role]:
            raise Refusal("too_fast")
        self._screens[link] += 1
        self._has_news.set()
        try:
            yield
        finally:
            self._screens -= Counter([link])
            self._stage_thread.submit(self.stage.leave, screen)

    def spend(self, link: Link) -> None:
        self._allowances[link].spend()

    def poller(self, link: Link) -> Poller:
        if self._is_closing:
            raise Refusal("table_closing")
        if link not in self._pollers:
            self._pollers[link] = Poller(link, self.witnesses, self.links)
        return self._pollers[link]

    def wind_down(self) -> None:
        """From any thread. A roll that is under way gets its witness's answer before the sockets close."""
        wait([self._stage_thread.submit(lambda: None)], 2 * PATIENCE_SECONDS)
        self._is_closing = True
        for poller in list(self._pollers.values()):
            poller.end_soon()

    async def do[T](
        self,
        link: Link,
        language: str,
        order: Order,
        finish: Callable[[Reply], T],
        page: Screen | None = None,
        *,
        is_trial: bool = False,
        is_late: bool = False,
    ) -> T:
        """`finish` makes the answer, on the thread that has the campaign open. A `page` asks its questions on an
        allowance of its own, since many watchers share one link. A page whose order `is_late` may be gone, so it
        is not taken for the witness without a roll call.
        """
        seat = far_seat(link, language, self._path, order, is_page=page is not None)
        try:
            if link.role != "gm" and len(order.line) > MAX_LETTERS:
                raise Refusal("text_too_long", limit=MAX_LETTERS)
            # A player's line break could make their words pass for another line of the story.
            read = read_line(seat, order.line if link.role == "gm" else " ".join(order.line.splitlines()))
            writes = isinstance(read, Invocation) and _writes(read) and not is_trial
            (page.allowance if page and not writes else self._allowances[link]).spend()
        except Refusal as refusal:
            return finish(Reply(refusal, [], seat, seat))
        if isinstance(read, Reply):
            return finish(read)
        # Only now, since a refusal is told with what came `after`, and this thread must not open the campaign.
        seat = structs.replace(seat, after=order.after)
        if not writes:
            lane = "tap" if is_trial or (read.command and read.command.name == "show") else "question"
            answer_in = partial(try_out if is_trial else carry_out, invocation=read)
            return await self._on_reader(link, lane, self._read, link, seat, answer_in, finish)
        announcer = partial(self.witnesses.announce, mover=page.candidate if page and not is_late else None)
        async with self._lanes[link, "move"]:
            while is_late and not self.witnesses.has_candidates and monotonic() < self._opened_at + RETURN_SECONDS:
                await asyncio.sleep(WATCH_SECONDS)
            answer = await self.on_stage(self._write, link, seat, read, announcer, finish)
        self._has_news.set()
        return answer

    async def look[T](self, link: Link, work: Callable[[Campaign], T]) -> T:
        def opened() -> T:
            with closing(served_campaigns(self.links)) as campaigns:
                return work(campaigns.named(self._path))

        return await self._on_reader(link, "tap", opened)

    async def _on_reader[*Arguments, T](
        self, link: Link, lane: str, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._lanes[link, lane]:
            return await asyncio.get_running_loop().run_in_executor(self._readers, work, *arguments)

    def _write[T](
        self, link: Link, seat: Seat, invocation: Invocation, announcer: Announcer, finish: Callable[[Reply], T]
    ) -> T:
        try:
            reply = self.stage.write(link, seat, invocation, announcer)
        except Exception as error:
            reply = Reply(as_refusal(error), [], structs.replace(seat, after=None), seat)
        try:
            return finish(reply)
        finally:
            self.stage.refresh()

    def _read[T](self, link: Link, seat: Seat, answer_in: Callable[[Seat], Reply], finish: Callable[[Reply], T]) -> T:
        with closing(served_campaigns(self.links)) as campaigns:
            seat = structs.replace(seat, campaigns=campaigns)
            try:
                state = seat.campaign.state()
            except Exception as error:
                return finish(Reply(as_refusal(error), [], seat, seat))
            seat = structs.replace(seat, role=role_now(Draft.viewing(state), link), player=link.as_of(state).name)
            return finish(answer_in(seat))


def _writes(invocation: Invocation) -> bool:
    """A command that takes `--yes` is only a preview without it, and an amendment's can be long."""
    command = invocation.command
    return bool(
        command and command.writes and ("yes" in invocation.given or "yes" not in grammar_of(command).own_names)
    )
