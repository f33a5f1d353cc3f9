"""Discord's "Execute Webhook" and its rate limits, as its documentation gives them, on this machine."""

import json
import re
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Condition, Event, Thread
from urllib.parse import parse_qs, urlsplit

TOKEN = "s3cr3t-T0KEN_of-the-fake"
PATH = f"/api/webhooks/123456789012345678/{TOKEN}"
PATIENCE = 20


def limited(seconds):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": False}
    return 429, {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": "user"}, body


def used_up(seconds):
    return 200, {"X-RateLimit-Limit": "5", "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": str(seconds)}, {}


UNKNOWN = 404, {}, {"message": "Unknown Webhook", "code": 10015}
BAD_TOKEN = 401, {}, {"message": "Invalid Webhook Token", "code": 50027}
DOWN = 502, {}, "<html>Bad gateway</html>"


class FakeDiscord:
    """It gives `answers` in turn, and then `usual`. `faults` are the ways in which a caller broke the rules."""

    def __init__(self):
        self.answers, self.usual = deque(), (200, {}, {})
        self.messages, self.faults, self.calls = [], [], 0
        self.is_answering = Event()
        self.is_answering.set()
        self._changed, self._closed_until = Condition(), 0
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                status, headers, body = fake._answer(self)
                data = (body if isinstance(body, str) else json.dumps(body)).encode()
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(data)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            def do_GET(self):
                fake.faults.append("followed a redirect")
                self.send_error(405)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.is_answering.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def texts(self):
        return [message["content"] for message in self.messages]

    def until(self, is_so):
        with self._changed:
            assert self._changed.wait_for(is_so, PATIENCE), self.texts

    def hears(self, text):
        """The first message that holds it."""
        self.until(lambda: any(text in each for each in self.texts))
        return next(message for message in self.messages if text in message["content"])

    def _answer(self, request):
        message = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        address = urlsplit(request.path)
        query = parse_qs(address.query)
        with self._changed:
            self.calls += 1
            self._changed.notify_all()
        self.is_answering.wait(PATIENCE)
        rules = {
            "path": address.path == PATH,
            "wait": query.get("wait") == ["true"],
            "agent": re.match(r"DiscordBot \(\S+, \S+\)", request.headers["User-Agent"]),
            "type": request.headers["Content-Type"] == "application/json",
            "length": 0 < len(message["content"].strip().encode("utf-16-le")) <= 4000,
            "called during a rate limit": time.time() >= self._closed_until,
        }
        with self._changed:
            self.faults += [rule for rule, is_kept in rules.items() if not is_kept]
            status, headers, body = self.answers.popleft() if self.answers else self.usual
            pause = body["retry_after"] if status == 429 else float(headers.get("X-RateLimit-Reset-After", 0))
            self._closed_until = time.time() + pause if pause else 0
            if status == 200:
                self.messages.append(message | {"pinged": _pinged(message), "thread": query.get("thread_id")})
            self._changed.notify_all()
        return status, headers, body


def _pinged(message):
    allowed, text = message.get("allowed_mentions", {"parse": ["users"]}), message["content"]
    users = re.findall(r"<@!?(\d+)>", text)
    return [user for user in users if "users" in allowed.get("parse", ()) or user in allowed.get("users", ())]
