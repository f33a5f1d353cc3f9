"""Every address that is served. The page's empty frame, script and style hold nothing of any campaign."""

import re
from functools import partial
from pathlib import Path

from rcssmin import cssmin
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from commands.web.address import Address
from commands.web.calls import Calls
from commands.web.drawing import draw
from commands.web.gate import Gate
from commands.web.minifying import small_frame, small_script
from commands.web.sockets import attend
from commands.web.table import Table
from ledger.exporters import scripts
from ledger.language.voice import Voice

_STATIC = Path(__file__).parent / "static"


def application(table: Table, address: Address, language: str) -> ASGIApp:
    """`language` is for one who asks for none."""
    calls = Calls(table, language)

    async def frame(request: Request) -> Response:
        voice = Voice(calls.language_of(request))
        return HTMLResponse(small_frame(draw("frame.frame", voice, scripts.sentences(voice, "stamp_"))))

    script = scripts.joined(_STATIC / "page.js")
    assets = {
        "/page.js": (f"/*! Licences: licences.txt */{small_script(script)}", "text/javascript"),
        "/licences.txt": ("\n".join(re.findall(r"/\*!(.*?)\*/", script, re.DOTALL)), "text/plain"),
        "/page.css": (cssmin((_STATIC / "page.css").read_text("utf-8")), "text/css"),
    }
    routes = [
        Route("/", frame),
        *(Route(path, partial(_asset, *asset)) for path, asset in assets.items()),
        *calls.routes(),
    ]
    pages = Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware, minimum_size=2000)],
        lifespan=table.running,
    )

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        """A socket goes round Starlette's layers, which each message to each screen would pay for."""
        is_socket = scope["type"] == "websocket" and scope["path"] == "/socket"
        await (attend(table, scope, receive, send) if is_socket else pages(scope, receive, send))

    return Gate(dispatch, address)


async def _asset(text: str, media_type: str, request: Request) -> Response:
    return Response(text, media_type=media_type)
