"""Discord's "Execute Webhook" call. No error that leaves this file holds the address, which is a secret."""

import re
from collections.abc import Iterable
from email.message import Message
from http.client import HTTPException
from typing import Literal
from urllib.error import HTTPError, URLError
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

import msgspec
from msgspec import Struct

from ledger.names import narrow
from ledger.refusal import Refusal
from ledger.version import __version__

TIMEOUT_SECONDS = 10
_MAX_ANSWER = 65_536
_MAX_PAUSE_SECONDS = 86_400
_SUPPRESS_EMBEDS = 4

_ID = "[0-9]{1,20}"
_ADDRESS = re.compile(
    r"(?:https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com"
    r"|(?P<loopback>https?://(?:127\.0\.0\.1|localhost|\[::1\])(?::(?P<port>[0-9]{1,5}))?))"
    rf"/api(?:/v[0-9]{{1,2}})?/webhooks/{_ID}/[A-Za-z0-9_-]{{1,200}}"
)


class Address(Struct, frozen=True):
    url: str
    thread: str | None
    is_loopback: bool

    @classmethod
    def parse(cls, typed: str) -> Address:
        url, _, query = typed.strip().partition("?")
        found = _ADDRESS.fullmatch(url.removesuffix("/"))
        options = re.fullmatch(f"(?:wait=[a-z]+&?)?(?:thread_id=({_ID}))?(?:&wait=[a-z]+)?", query)
        if not (found and options) or int(found["port"] or 0) > 65_535:
            raise Refusal("bad_webhook")
        return cls(found[0], options[1], bool(found["loopback"]))

    def __repr__(self) -> str:
        return "Address(…)"


def user_id(typed: str) -> str:
    """As Discord's "Copy User ID" gives it, or as a mention."""
    found = re.fullmatch("(?:<@!?)?([0-9]{17,20})>?", narrow(typed).strip())
    if not found:
        raise Refusal("bad_discord_id", typed=typed[:50])
    return found[1]


class Trouble(Struct, tag="webhook_trouble", frozen=True):
    """`limited` and `unreachable` pass by themselves. `refused` and `dead` need the GM."""

    how: Literal["limited", "unreachable", "refused", "dead"]
    reason: str = ""

    @property
    def needs_the_gm(self) -> bool:
        return self.how in ("refused", "dead")


class Answer(Struct):
    trouble: Trouble | None = None
    # How long Discord asks to be left alone, whether or not it took this message.
    pause: float = 0


class _Complaint(Struct):
    code: int | None = None
    retry_after: float | None = None


class _StayPut(HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def post(address: Address, text: str, users: Iterable[str]) -> Answer:
    """Nobody but `users` is pinged, whatever the text says."""
    message = {"content": text, "allowed_mentions": {"parse": [], "users": list(users)}, "flags": _SUPPRESS_EMBEDS}
    request = Request(
        # Without `wait`, a message that Discord fails to save is answered as a success.
        f"{address.url}?wait=true" + (f"&thread_id={address.thread}" if address.thread else ""),
        msgspec.json.encode(message),
        {"Content-Type": "application/json", "User-Agent": f"DiscordBot (campaign-ledger, {__version__})"},
    )
    opener = build_opener(_StayPut, ProxyHandler({} if address.is_loopback else None))
    try:
        try:
            with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                return Answer(None, _until_refilled(response.headers))
        except HTTPError as error:
            with error:
                return _turned_down(error.code, error.headers, error.read(_MAX_ANSWER))
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        return Answer(Trouble("unreachable", getattr(cause, "strerror", None) or type(cause).__name__))


def _turned_down(status: int, headers: Message, body: bytes) -> Answer:
    try:
        complaint = msgspec.json.decode(body, type=_Complaint)
    except ValueError, RecursionError:  # a proxy answers in HTML
        complaint = _Complaint()
    reason = f"HTTP {status}" + (f", code {complaint.code}" if complaint.code else "")
    pause = _seconds(complaint.retry_after) or _seconds(headers.get("Retry-After")) or _until_refilled(headers)
    if status == 429:
        return Answer(Trouble("limited", reason), pause or 5)
    if status >= 500 or status == 408:
        return Answer(Trouble("unreachable", reason), pause)
    return Answer(Trouble("dead" if status in (401, 404) else "refused", reason), pause)


def _until_refilled(headers: Message) -> float:
    return _seconds(headers.get("X-RateLimit-Reset-After")) if headers.get("X-RateLimit-Remaining") == "0" else 0


def _seconds(given: str | float | None) -> float:
    try:
        seconds = float(given or 0)
    except ValueError:
        return 0
    return min(seconds, _MAX_PAUSE_SECONDS) if seconds > 0 else 0
