"""Where the table listens, and under which names it may be asked for."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from commands.declaring.handovers import Serve
from commands.files.invitations import LOOPBACK
from commands.files.links import DEFAULT_PORT
from ledger.refusal import Refusal, within

# Reserved for documentation. Connecting a datagram socket to it sends nothing, and picks the outgoing interface.
_ELSEWHERE = ("192.0.2.1", 9)
_USUAL_PORTS = {"http": 80, "https": 443}


class Address:
    def __init__(self, wanted: Serve) -> None:
        self._front = None if wanted.url is None else _front(wanted.url)
        self._is_on_lan = wanted.is_on_lan
        self._names = {*LOOPBACK, *([self._front.hostname] if self._front else ())}
        if wanted.is_on_lan:
            self._names |= {(name := socket.gethostname().lower()), f"{name}.local"}
        self.listener = _listen(DEFAULT_PORT if wanted.port is None else wanted.port, is_on_lan=wanted.is_on_lan)
        self.port: int = self.listener.getsockname()[1]
        own = f"http://{_own_address() if wanted.is_on_lan else '127.0.0.1'}:{self.port}"
        self.url = self._front.geturl() if self._front else own

    def is_our_host(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot make a page of its own a number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or (self._is_on_lan and bool(ip_address(name)))
        except ValueError:
            return False

    def is_our_origin(self, origin: str, host: str) -> bool:
        """A proxy may have put its own `Host` in place of the browser's."""
        front = self._front and f"{self._front.scheme}://{self._front.netloc}"
        return origin.lower() in (front, f"http://{host.lower()}")


def _front(typed: str) -> SplitResult:
    """As a browser will spell it."""
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        if url.scheme in _USUAL_PORTS and url.hostname and not (url.query or url.fragment or "@" in url.netloc):
            host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            if url.geturl().isprintable() and " " not in url.geturl():
                return url._replace(netloc=host + port, path=url.path.rstrip("/"))
    raise Refusal("bad_url", typed=typed)


def _listen(port: int, *, is_on_lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(
            ("" if is_on_lan else "127.0.0.1", within("port", port, 0, 65535)), backlog=1024
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port_taken", port=port) from None
        raise Refusal("cannot_listen", port=port, reason=error.strerror) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio sets it only on sockets of its own making
    return listener


def _own_address() -> str:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network with no way out, such as a phone's own hotspot
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"
