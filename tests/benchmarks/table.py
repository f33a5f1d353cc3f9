"""Time the live table beside boardgame.io, in one run, and print its tables for docs/performance.md.

python -m tests.benchmarks.table [--sizes 1000 100000] [--rounds 101]      needs Node.js 26 and npm, on Linux
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import chdir, contextmanager
from itertools import cycle, islice
from pathlib import Path

from websockets.sync.client import connect

from tests.benchmarks.campaigns import generate
from tests.benchmarks.run import LEDGER, table
from tests.game import Game

HERE = Path(__file__).parent
HEROES = ("Hana", "Isen", "Kuro")
KNIGHTS = 30
# Made once, since making one loads the machine's certificates.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def running(*words):
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        try:
            yield process, next(json.loads(line)["port"] for line in process.stdout if line.startswith(b"{"))
        finally:
            process.kill()


def prepare(game):
    """A fight that nobody can win, and two duellists, among a dozen other battles. Returns the links."""
    for name, player in [*zip(HEROES, HEROES, strict=True), *((f"Knight{n}", f"Player{n}") for n in range(KNIGHTS))]:
        game(f"adjust {name} player={player}")
    if game.status["encounter"]:
        game("encounter end")
    for battle in {wait["battle"] for wait in game.status["waiting"] if re.search(r"'Knight[01]'", str(wait))} - {None}:
        game(f"{'duel' if game.battle('kind', battle) == 'duel' else 'siege'} cancel --battle {battle}")
    game("adjust Knight0 fate=fit", "adjust Knight1 fate=fit")
    game(
        *(f"adjust {name} base_hp=90000 hp=90000 mp=99" for name in HEROES),
        f"party {' '.join(HEROES)} --force benchmark",
    )
    game("encounter start --enemy Jackal:9 --enemy Jackal:9 --force benchmark")
    game(*(f"adjust {name} base_hp=90000 hp=90000" for name in ("e1", "e2")))
    seats = ["--gm", "Player0", "Player1", *HEROES, *(f"Player{n}" for n in range(2, KNIGHTS)), "--watch"]
    return [game(f"invite {who}")["token"] for who in seats]


def moves(peer_port, port, tokens, count, rounds, *, witnessed=True):
    """The GM, then the players, then watchers, in the two languages by turns."""
    seated = islice([*tokens, *tokens[-1:] * count], count)
    seats = [{"token": token, "language": language} for token, language in zip(seated, cycle(("ja", "en")))]
    settings = {"peer": f"127.0.0.1:{peer_port}", "ours": f"ws://127.0.0.1:{port}/socket", "seats": seats}
    settings |= {"rounds": rounds, "pause": 60 if count < 10 else 150, "witnessed": witnessed}
    printed = subprocess.check_output(["node", "table_screens.cjs", json.dumps(settings)])
    return {name: statistics.median(times) for name, times in json.loads(printed).items()}


def fetch(url, data=None, **headers):
    request = urllib.request.Request(url, data, {"Accept-Encoding": "gzip", **headers})
    with OPENER.open(request) as response:
        return len(response.read()) + len(response.headers.as_bytes())


def first_load(port, token):
    """Bytes as sent, with the headers: the frame, all that it loads, and the messages up to the story."""
    paths = ["?lang=ja", "page.js", "page.css"]
    size = sum(fetch(f"http://127.0.0.1:{port}/{path}") for path in paths)
    with connect(f"ws://127.0.0.1:{port}/socket", proxy=None) as socket:
        socket.send(json.dumps({"token": token, "language": "ja"}))
        socket.send(json.dumps({"type": "ping"}))
        while (message := socket.recv()) != b"{}":
            size += len(message)
    return size


def bot_call(port, token, path, body=None):
    times = []
    for _ in range(41):
        start = time.perf_counter()
        fetch(f"http://127.0.0.1:{port}/api/{path}", body, Authorization=f"Bearer {token}")
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times) * 1000:.1f} ms"


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000


def measure(size, peer_port, rounds):
    """Returns this size's rows of the two tables of moves, and its column of the last."""
    generate(f"{size}.ledger", size, seed=size + 1)
    game = Game(f"{size}.ledger")
    tokens, rows, witnessed_rows = prepare(game), [], []
    game.close()
    with running(LEDGER, "-c", f"{size}.ledger", "serve", "--port", "0", "--json") as (server, port):
        loads = [f"{first_load(port, token) / 1000:.1f} kB" for token in (tokens[3], tokens[0])]
        for count, goal in ((6, "2x"), (100, "1x")):
            ms, seen = (moves(peer_port, port, tokens, count, rounds, witnessed=each) for each in (False, True))
            slower = [f"{seen[name]:.1f} ms, {seen[name] / ms[name]:.2f}x" for name in ("duel", "fight", "roll", "gm")]
            witnessed_rows.append([f"{size:,}", str(count), *slower, f"{seen['duel'] / seen['peer']:.2f}x"])
            ours = [f"{ms[name]:.1f} ms, {ms[name] / ms['peer']:.2f}x" for name in ("duel", "fight", "roll")]
            later = [f"{ms[name]:.1f} ms" for name in ("board", "buttons", "settled")]
            rows.append([f"{size:,}", str(count), f"{ms['peer']:.1f} ms", *ours, goal, *later])
        moves(peer_port, port, tokens, 200, 10)
        memory = f"{peak_megabytes(server):.0f} MB"
        calls = [
            bot_call(port, tokens[3], *call) for call in (("do", b'{"line": "roll 2d6"}'), ("moves",), ("status",))
        ]
    return rows, witnessed_rows, [*loads, memory, *calls]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 100_000])
    parser.add_argument("--rounds", type=int, default=101)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ |= {"XDG_DATA_HOME": folder, "NODE_ENV": "production"}
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", ".", "boardgame.io@0.50.2", "ws"], check=True, stdout=sys.stderr
        )
        for script in HERE.glob("*.cjs"):
            shutil.copy(script, ".")
        with running("node", "table_peer.cjs") as (_, peer_port):
            measured = [measure(size, peer_port, options.rounds) for size in options.sizes]
    rows, witnessed_rows, columns = zip(*measured, strict=True)
    headers = ["Entries", "Screens", "boardgame.io", "A duel's attack", "A fight's attack", "A roll", "Goal"]
    table(
        "From a tap to the last screen",
        [*headers, "The fight's bars", "The next duellist's buttons", "Every page settled"],
        [row for some in rows for row in some],
    )
    table(
        "Witnessed, against the same move unwitnessed (goal 1.5x)",
        [*headers[:2], *headers[3:6], "The GM's roll", "The duel's attack, against boardgame.io"],
        [row for some in witnessed_rows for row in some],
    )
    names = [
        "First load, a player's (goal 33 kB)",
        "First load, the GM's",
        "Peak memory with 200 screens (goal 150 MB)",
    ]
    names += ["`POST /api/do`, a roll", "`GET /api/moves`", "`GET /api/status`"]
    table(
        "Weight, memory and bots",
        ["", *(f"{size:,} entries" for size in options.sizes)],
        list(zip(names, *columns, strict=True)),
    )


if __name__ == "__main__":
    main()
