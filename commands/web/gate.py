"""What every request passes: is it for us, and from our own page? And what every answer carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from commands.interpreter.access import Forbidden
from commands.web.address import Address
from commands.web.answers import refusal_for_bot
from ledger.language.voice import LANGUAGES, Voice

_POLICY = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
}
_HEADERS = {
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Gate:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_part = scope["path"] in ("/page.js", "/page.css")  # the page's own policy governs these
                MutableHeaders(scope=message).update(_HEADERS if is_part else _HEADERS | _POLICY)
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await (self._app if self._is_ours(scope) else WebSocketClose())(scope, receive, send)
        elif self._is_ours(scope):
            await self._app(scope, receive, send_with_headers)
        else:
            await _turned_away(scope["path"])(scope, receive, send_with_headers)

    def _is_ours(self, scope: Scope) -> bool:
        """A bot sends no `Origin`. The script loads under any, so that it can say why nothing else does."""
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), None if scope["path"].endswith(".js") else headers.get("origin")
        return self._address.is_our_host(host) and (origin is None or self._address.is_our_origin(origin, host))


def _turned_away(path: str) -> Response:
    refusal = Forbidden("foreign_address")
    if path.startswith("/api/"):
        status, body = refusal_for_bot(refusal, LANGUAGES[0], "watcher")
        return Response(body, status, media_type="application/json")
    return PlainTextResponse("\n\n".join(Voice(language).refusal(refusal) for language in LANGUAGES), 403)
