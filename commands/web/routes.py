"""The HTTP side: the page's empty frame, which holds nothing of any campaign, and the bots' three calls."""

import re
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route, WebSocketRoute

from commands.web.address import Address
from commands.web.answers import for_bot, refusal_for_bot
from commands.web.drawing import draw
from commands.web.gate import Gate
from commands.web.limits import MAX_BYTES
from commands.web.orders import Order
from commands.web.sockets import attend
from commands.web.table import Table
from ledger.language.voice import LANGUAGES, Voice
from ledger.refusal import Refusal

# Named here, since Windows' registry often has a wrong type for scripts.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def application(table: Table, address: Address, language: str) -> Starlette:
    """`language` is for one who asks for none."""

    def language_of(request: Request) -> str:
        asked = f"{request.query_params.get('lang', '')},{request.headers.get('accept-language', '')}".lower()
        weighted = re.findall(rf"(?:^|,) *({'|'.join(LANGUAGES)})\b[^,;]*(?:; *q=(0(?:\.\d+)?))?", asked)
        return str(max(weighted, key=lambda pair: float(pair[1] or 1))[0]) if weighted else language

    async def frame(request: Request) -> Response:
        return HTMLResponse(draw("frame.frame", Voice(language_of(request))))

    async def call(request: Request, line: str | None) -> Response:
        try:
            scheme, _, token = request.headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not (link := table.links.find(token.strip())):
                raise Refusal("no_seat")
            order = Order(line) if line else await _order_in(request)
            status, body = await table.do(link, language_of(request), order, for_bot)
        except Refusal as refusal:
            status, body = refusal_for_bot(refusal, language_of(request))
        headers = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}.get(status)
        return Response(body, status, headers, "application/json")

    assets = [file for file in (files("commands.web") / "static").iterdir() if file.name.rpartition(".")[2] in _TYPES]
    routes = [
        Route("/", frame),
        *(Route(f"/{file.name}", partial(_asset, file)) for file in assets),
        Route("/api/status", partial(call, line="status")),
        Route("/api/moves", partial(call, line="moves")),
        Route("/api/do", partial(call, line=None), methods=["POST"]),
        WebSocketRoute("/socket", partial(attend, table)),
    ]
    middleware = [Middleware(Gate, address), Middleware(GZipMiddleware, minimum_size=2000, compresslevel=6)]
    return Starlette(routes=routes, middleware=middleware, lifespan=table.running)


async def _asset(file: Traversable, request: Request) -> Response:
    return Response(file.read_bytes(), media_type=_TYPES[file.name.rpartition(".")[2]])


async def _order_in(request: Request) -> Order:
    body = b""
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_BYTES:
                raise Refusal("too_large", limit=MAX_BYTES)
        return msgspec.json.decode(body, type=Order)
    except (ValueError, RecursionError, ClientDisconnect) as error:
        raise Refusal("bad_order", reason=str(error)) from None
