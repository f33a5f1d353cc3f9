"""A real server on a free port of this machine, and the ways to call it."""

import gzip
import json
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

from websockets.sync.client import connect

from commands.declaring.handovers import Serve
from commands.web.server import Server

PATIENCE = 20


def table_process(game, command, *, heeding=None, **streams):
    """It is `heeding` that signal even if the tests were started with it ignored."""
    words = [sys.executable, "-m", "commands", "-c", str(game.path), *command.split(), "--json"]
    prepare = heeding and (lambda: signal.signal(heeding, signal.SIG_DFL))
    return subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=prepare, **streams)


class Served:
    """In this process, or with `apart` in one of its own, which can be killed."""

    def __init__(self, game, *, apart=False, url=None):
        self.game, self.port, self._is_apart, self._front = game, 0, apart, url
        self.start()

    def start(self):
        if self._is_apart:
            self._process = table_process(self.game, f"serve --port {self.port}")
            self.port = json.loads(self._process.stdout.readline())["port"]
        else:
            self._server = Server(Serve(str(self.game.path), self.port, False, self._front), self.game.seat)
            self.port = self._server.start().port
        self.url = f"http://127.0.0.1:{self.port}"

    def close(self, *, is_killed=True):
        if self._is_apart:
            (self._process.kill if is_killed else self._process.terminate)()
            self._process.communicate()
        else:
            self._server.close()

    def token(self, who):
        return self.game(f"invite {who}")["token"]

    def request(self, method, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def get(self, token, name):
        status, _, body = self.request("GET", f"/api/{name}", authorization=f"Bearer {token}")
        return status, json.loads(body)

    def do(self, token, line, **more):
        status, _, body = self.request(
            "POST", "/api/do", json.dumps({"line": line, **more}), authorization=f"Bearer {token}"
        )
        return status, json.loads(body)

    def socket(self, **options):
        return connect(f"ws://127.0.0.1:{self.port}/socket", proxy=None, **options)


class Listener:
    """What a page is sent, without a browser."""

    def __init__(self, socket, token, **hello):
        self.socket, self.heard, self.slots, self.story = socket, [], {}, {}
        self.send(token=token, **hello)
        self.welcome = self.until(lambda message: message.get("is_welcome"))

    def send(self, **fields):
        self.socket.send(json.dumps(fields))

    def until(self, is_awaited):
        while True:
            data = self.socket.recv(PATIENCE)
            self.heard.append(message := json.loads(data if data[:1] == b"{" else gzip.decompress(data)))
            self.slots |= message.get("slots", {})
            self.story |= dict(message.get("story", ()))
            if is_awaited(message):
                return message

    def reaches(self, entry):
        return self.until(lambda message: message.get("seen", [0])[0] >= entry)

    def do(self, line, **more):
        self.send(type="do", line=line, **more)
        return self.until(lambda message: "answer" in message)["answer"]
