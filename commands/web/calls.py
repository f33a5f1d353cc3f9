"""The calls under /api, for bots. A page uses one of them, for the log."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from commands.files.links import Link
from commands.interpreter.access import Forbidden
from commands.web.answers import for_bot, refusal_for_bot
from commands.web.limits import MAX_BYTES
from commands.web.log_lines import stretch_after
from commands.web.orders import Order
from commands.web.table import Table
from commands.web.witnesses import Answer
from ledger.language.voice import LANGUAGES
from ledger.log.entry import encode
from ledger.refusal import Refusal

Call = Callable[[Request, Link], Awaitable[Response]]


class Calls:
    def __init__(self, table: Table, language: str) -> None:
        self._table, self._language = table, language

    def routes(self) -> list[Route]:
        calls: list[tuple[str, str, Call]] = [
            ("GET", "status", partial(self._do, line="status")),
            ("GET", "moves", partial(self._do, line="moves")),
            ("POST", "do", self._do),
            ("GET", "log", self._log),
            ("GET", "witness", self._await_announcement),
            ("POST", "witness", self._answer),
        ]
        return [Route(f"/api/{name}", partial(self._seated, call), methods=[method]) for method, name, call in calls]

    def language_of(self, request: Request) -> str:
        asked = f"{request.query_params.get('lang', '')},{request.headers.get('accept-language', '')}".lower()
        weighted = re.findall(rf"(?:^|,) *({'|'.join(LANGUAGES)})\b[^,;]*(?:; *q=(0(?:\.\d+)?))?", asked)
        return str(max(weighted, key=lambda pair: float(pair[1] or 1))[0]) if weighted else self._language

    async def _seated(self, call: Call, request: Request) -> Response:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        link = self._table.links.find(token.strip()) if scheme.lower() == "bearer" else None
        try:
            if link is None:
                raise Refusal("no_seat")
            return await call(request, link)
        except (Refusal, asyncio.CancelledError) as error:  # uvicorn cancels what is left as it closes
            refusal = error if isinstance(error, Refusal) else Refusal("table_closing")
            return _json(*refusal_for_bot(refusal, self.language_of(request), link.role if link else "watcher"))

    async def _do(self, request: Request, link: Link, line: str | None = None) -> Response:
        order = Order(line) if line else await _body(request, Order, "bad_order")
        return _json(*await self._table.do(link, self.language_of(request), order, for_bot))

    async def _log(self, request: Request, link: Link) -> Response:
        self._table.spend(link)
        if not re.fullmatch("[0-9]{1,12}", after := request.query_params.get("after", "0")):
            raise Refusal("bad_after")
        is_zipped = "gzip" in request.headers.get("accept-encoding", "")  # here, since it would stall the event loop
        body = await self._table.look(link, partial(stretch_after, int(after), is_zipped=is_zipped))
        return Response(body, 200, {"content-encoding": "gzip"} if is_zipped else None, "application/jsonl")

    async def _await_announcement(self, request: Request, link: Link) -> Response:
        _require_player(link)
        announcement = await self._table.poller(link).next_announcement(_hanging_up(request))
        if announcement:
            return _json(200, encode(announcement))
        self._table.spend(link)  # only for nothing, since the table itself sets the pace of announcements
        return Response(status_code=204)

    async def _answer(self, request: Request, link: Link) -> Response:
        _require_player(link)
        answer = await _body(request, Answer, "bad_answer")
        if self._table.witnesses.hear(self._table.poller(link).candidate, answer):
            return Response(status_code=204)
        self._table.spend(link)
        raise Refusal("not_awaited")


def _require_player(link: Link) -> None:
    if link.role != "player":
        raise Forbidden("only_players_witness")


def _json(status: int, body: bytes) -> Response:
    headers = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}.get(status)
    return Response(body, status, headers, "application/json")


async def _hanging_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _body[T](request: Request, shape: type[T], refusal: str) -> T:
    body = b""
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_BYTES:
                raise Refusal("too_large", limit=MAX_BYTES)
        return msgspec.json.decode(body, type=shape)
    except (ValueError, RecursionError, ClientDisconnect) as error:
        raise Refusal(refusal, reason=str(error)) from None
