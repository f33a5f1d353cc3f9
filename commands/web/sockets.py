"""One page's WebSocket. Its first message says who it is, which keeps the token out of every address and log."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from commands.interpreter.lines import always_quoted
from commands.web.answers import for_page
from commands.web.limits import MAX_ERRANDS, MAX_OPEN_FOLDS
from commands.web.orders import Order
from commands.web.outbox import GONE, NO_SEAT, TOO_MANY, Outbox
from commands.web.screen import Screen, packed
from commands.web.story import Bookmark
from commands.web.table import Table
from commands.web.witnesses import Answer
from ledger.language.voice import LANGUAGES
from ledger.refusal import Refusal

GREETING_SECONDS = 10
_MISUNDERSTOOD = 1008

FoldKeys = Annotated[list[str], Meta(max_length=MAX_OPEN_FOLDS)]


class Hello(Struct):
    token: str
    language: str = LANGUAGES[0]
    seen: Bookmark | None = None
    folds: FoldKeys = []
    can_witness: bool = False
    # The page's own, in milliseconds.
    clock: float | None = None


class Do(Order, tag="do"):
    # Someone's own words, which end the line however they are spelled.
    text: str | None = None
    is_shown: bool = False
    # What its button says.
    label: str = ""
    # It is only put to the rules, and answered with its odds.
    is_trial: bool = False
    # When it was tapped, by the clock of `Hello`.
    clock: float | None = None


class Older(Struct, tag="older"):
    before: int


class Folds(Struct, tag="folds"):
    open: FoldKeys


class Ping(Struct, tag="ping"):
    pass


class Here(Struct, tag="here"):
    """In reply to a roll call."""


# These take their turn. The others are dealt with at once, since a move may be waiting for them.
Errand = Do | Older | Folds
_REQUESTS = msgspec.json.Decoder(Errand | Ping | Here | Answer)


async def attend(table: Table, scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    await socket.accept()
    try:
        code = await _seat(table, socket, send)
    except WebSocketDisconnect:
        return
    except ValueError, KeyError, RecursionError, TimeoutError:  # Starlette's KeyError is for a frame that is not text
        code = _MISUNDERSTOOD
    except Refusal:
        code = TOO_MANY
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it may have gone, or have stopped reading
        await asyncio.wait_for(socket.close(code), 1)


async def _seat(table: Table, socket: WebSocket, send: Send) -> int:
    """Returns why the page is sent away."""
    hello = msgspec.json.decode(await asyncio.wait_for(socket.receive_text(), GREETING_SECONDS), type=Hello)
    link = table.links.find(hello.token)
    if link is None or hello.language not in LANGUAGES:
        return _MISUNDERSTOOD if link else NO_SEAT
    screen = Screen(link, table.links.key_of(link.token), hello.language, hello.folds, Outbox(send))
    screen.set_clock(hello.clock)
    async with table.seating(screen):
        await table.on_stage(table.stage.join, screen, hello.seen)
        if hello.can_witness and link.role == "player":
            table.witnesses.add(screen.candidate)
        errands = asyncio.Queue[Errand](MAX_ERRANDS)
        loops = _listen(table, socket, screen, errands), _run(table, screen, errands)
        tasks = [asyncio.create_task(each) for each in loops]
        ends: list[asyncio.Future[Any]] = [screen.outbox.ending, *tasks]
        try:
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            table.witnesses.remove(screen.candidate)
            screen.outbox.end(GONE)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        return int(done.pop().result())  # a task ends only by raising


async def _listen(table: Table, socket: WebSocket, screen: Screen, errands: asyncio.Queue[Errand]) -> None:
    while True:
        request = _REQUESTS.decode(await socket.receive_text())
        # Only a reply counts as one. An order or a ping may have lain in a socket that its page has since given up.
        answer, is_reply = request if isinstance(request, Answer) else None, isinstance(request, Answer | Here)
        was_awaited = table.witnesses.hear(screen.candidate, answer, is_reply=is_reply)
        if isinstance(request, Errand):
            await errands.put(request)
        elif not was_awaited:
            screen.allowance.spend()
        if isinstance(request, Ping):
            screen.outbox.post(packed({}))


async def _run(table: Table, screen: Screen, errands: asyncio.Queue[Errand]) -> None:
    while True:
        errand = await errands.get()
        if isinstance(errand, Do):
            await _do(table, screen, errand)
            continue
        screen.allowance.spend()
        if isinstance(errand, Older):
            await table.on_stage(table.stage.older, screen, errand.before)
        else:
            await table.on_stage(table.stage.open_folds, screen, errand.open)


async def _do(table: Table, screen: Screen, order: Do) -> None:
    if not table.links.has(screen.link_key):
        screen.outbox.end(NO_SEAT)
        return
    if order.text is not None:
        order = structs.replace(order, line=f"{order.line} {always_quoted(order.text)}")
    is_late, label = screen.is_late(order.clock), order.line.strip() if order.is_shown else order.label
    finish = partial(
        for_page, line=order.line, is_shown=order.is_shown, is_trial=order.is_trial, label=label, is_late=is_late
    )
    answer = await table.do(
        screen.link, screen.language, order, finish, screen, is_trial=order.is_trial, is_late=is_late
    )
    screen.outbox.post(packed({"answer": answer | {"id": order.id}}))
