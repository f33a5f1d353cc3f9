"""Time ledger beside its peers, in one run, and print the tables of docs/performance.md.

python -m tests.benchmarks.run [--sizes 1000 100000 1000000] [--repeats 21]
"""

import argparse
import compileall
import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import count
from pathlib import Path

import icepool
from msgspec import structs

from commands.terminal.front_end import answer, gms_seat
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from ledger.audit.checks import audit
from ledger.campaign import Campaign
from ledger.dice.odds import odds
from ledger.files import data_folder
from ledger.log import snapshots
from ledger.log.state import State
from tests.benchmarks import peer
from tests.benchmarks.campaigns import expressions, generate

ROOT = Path(__file__).resolve().parents[2]
LEDGER = str(Path(sys.executable).with_name("ledger"))
PEER = [sys.executable, "-c", "from tests.benchmarks.peer import main; main()", "peer.db"]
BATCH = 50_000


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def process(words):
    return seconds(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))


def ledger(file, line):
    return [LEDGER, "-c", file, *line.split()]


def table(title, headers, rows):
    lines = [headers, ["---"] * len(headers), *rows]
    print(f"\n### {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def batches():
    """Returns the peer's seconds to replay one event."""
    rolls, samples = expressions(BATCH, seed=7), []
    Path("rolls.txt").write_text("".join(f"roll {text} try {number}\n" for number, text in enumerate(rolls)))
    for _ in range(3):
        for stale in [*Path().glob("peer.db*"), *Path().glob("batch*.ledger")]:
            stale.unlink()
        samples.append(_one_batch(rolls))
    theirs, replay, api, script = map(statistics.median, zip(*samples, strict=True))
    rows = [("the peer", theirs, ""), ("the Python API", api, "0.5x"), ("`ledger run`, whole process", script, "2x")]
    cells = [[name, f"{took:.2f} s", f"{took / theirs:.2f}x", goal] for name, took, goal in rows]
    table(f"{BATCH:,} rolls", ["Through", "Time", "Against the peer", "Goal"], cells)
    return replay / BATCH


def _one_batch(rolls):
    app = peer.application("peer.db")
    theirs = seconds(lambda: peer.roll(app, peer.Table(), rolls))
    bare = peer.application("peer.db", snapshots=False)
    replay = seconds(lambda: bare.repository.get(peer.TABLE))
    app.take_snapshot(peer.TABLE)
    app.close(), bare.close()
    with Campaign.create("batch.ledger") as campaign:

        def roll_all():
            with campaign.batch():
                for text in rolls:
                    campaign.roll(text)

        api = seconds(roll_all)
    Campaign.create("batch-run.ledger").close()
    return theirs, replay, api, process(ledger("batch-run.ledger", "run rolls.txt"))


def _everyday(file):
    """The undo takes the attack back, so the round can be repeated."""
    with Campaign(file) as campaign:
        middle = campaign.state().entry // 2
        battle = next(each for each in count(campaign.state().serial // 2) if campaign.history().battle(f"b{each}"))
    process(ledger(file, "duel start Asta Berit --dice 90,10 --force benchmark"))
    with Campaign(file) as campaign:
        duel = campaign.state().serial
    return {
        "`roll 2d6+3`": "roll 2d6+3",
        "`duel attack`": f"duel attack Asta --battle b{duel} --force benchmark",
        "`undo`": "undo",
        "`status`": "status",
        "`log`": "log",
        "`show N`": f"show {middle}",
        "`show BATTLE`": f"show b{battle}",
    }


def everyday(files, repeats):
    """Interleaved, so that a busy moment on the machine falls on every command alike. Returns the peer's time."""
    lines = {file: _everyday(file) for file in files}
    theirs, ours = [], {(name, file): [] for file in files for name in lines[file]}
    for _ in range(repeats):
        theirs.append(process(PEER))
        for name, file in ours:
            ours[name, file].append(process(ledger(file, lines[file][name])))
    one_roll, rows = statistics.median(theirs), []
    for name in lines[files[0]]:
        times = [statistics.median(ours[name, file]) for file in files]
        ratios = [f"{max(times) / one_roll:.2f}x", "0.5x" if "roll" in name else "1x", f"{times[-1] / times[0]:.2f}x"]
        rows.append([name, *(f"{took * 1000:.0f} ms" for took in times), *ratios])
    headers = ["Command", *map(_size, files), "Worst against the peer", "Goal", "Largest against smallest"]
    table(f"Whole processes (the peer's one roll: {one_roll * 1000:.0f} ms)", headers, rows)
    return one_roll


def other_rolls(file, repeats):
    """To a terminal, and with none of typer's answers kept."""
    roll, (reader, terminal) = ledger(file, "roll 2d6+3"), os.openpty()
    coloured = partial(subprocess.run, roll, check=True, stdout=terminal, env=os.environ | {"TERM": "xterm"})
    theirs, in_colour, first = [], [], []
    for _ in range(repeats):
        theirs.append(process(PEER))
        shutil.rmtree(data_folder() / "shapes")
        first.append(process(roll))
        in_colour.append(seconds(coloured))
        os.read(reader, 4096)
    cases = {"to a terminal, in colour": in_colour, "the first line of its shape on a machine": first}
    times = {name: statistics.median(each) for name, each in cases.items()}
    rows = [[name, f"{took * 1000:.0f} ms", f"{took / statistics.median(theirs):.2f}x"] for name, took in times.items()]
    table("The same roll otherwise", ["Case", "Time", "Against the peer's one roll"], rows)


def _size(file):
    return f"{int(Path(file).stem):,} entries"


def looking_back(file, one_roll, repeats):
    with Campaign(file) as campaign:
        last = campaign.state().entry
        roll = next(
            move.number
            for move in campaign.history().counted(last - 1100)
            if move.request.get("expression", "").startswith("2d6")
        )
    lines = {
        "`status --at`, half way": f"status --at {last // 2 + 500}",
        "`why Alder defeats`": "why Alder defeats",
        "`why Hana hp`, changed thousands of times": "why Hana hp",
        f"`amend`, {last - roll:,} back": f"amend {roll} roll 1d6 --dice 1 --yes",
        "`rewind`, 1,000 back": f"rewind {last - 1000}",
        "`rewind`, half way": f"rewind {last // 2}",
    }
    rows = []
    for name, line in lines.items():
        times = []
        for _ in range(repeats):
            times.append(process(ledger(file, line)))
            if line.startswith(("amend", "rewind")):
                process(ledger(file, "undo"))
        took = statistics.median(times)
        rows.append([name, f"{took * 1000:.0f} ms", f"{took / one_roll:.2f}x", "3x"])
    table(f"Looking back, at {_size(file)}", ["Command", "Time", "Against the peer's one roll", "Goal"], rows)


def replays(files, peer_event):
    rows = []
    for file in files:
        with Campaign(file) as campaign:
            history = campaign.history()
            events = sum(len(entry.events) + len(entry.changes) for entry in history.written())
            rebuild = seconds(lambda history=history: snapshots.catch_up(history.store, State(), history.last))
            check = seconds(lambda history=history: audit(history.store).ok or sys.exit("the audit failed"))
        cells = [f"{took:.2f} s, {took / events / peer_event:.2f}x" for took in (rebuild, check)]
        rows.append([_size(file) if Path(file).stem.isdigit() else f"{BATCH:,} bare rolls", f"{events:,}", *cells])
    headers = ["Campaign", "Events", "Rebuild with no snapshot (goal 0.33x)", "Full audit (goal 2x)"]
    table(f"Replays, event for event (the peer: {peer_event * 1e6:.1f} µs an event)", headers, rows)


def _time_and_memory(words):
    # Through a small parent, since a child's peak starts from that of the process that forked it.
    script = "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True)"
    script += "; print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    start = time.perf_counter()
    kilobytes = int(subprocess.check_output([sys.executable, "-c", script, *words]))
    return f"{time.perf_counter() - start:.1f} s, {kilobytes / 1000:.0f} MB"


def whole_log(files):
    lines = [
        "audit",
        "export -o out.md",
        "export -o out.html",
        "export -o out.db",
        "export -o out.jsonl",
        "restore out.jsonl copy",
    ]
    cells = {line: [] for line in lines}
    for file in files:
        for line in lines:
            cells[line].append(_time_and_memory(ledger(file, line)))
        shutil.rmtree("campaigns")
        os.remove("out.jsonl")  # another campaign's log is not replaced
    sizes = ["the campaign file", *(f"{os.path.getsize(file) / 1e6:.0f} MB" for file in files)]
    table(
        "The whole log: time and peak memory (goal: linear, under 200 MB)",
        ["Command", *map(_size, files)],
        [*([f"`{line}`", *row] for line, row in cells.items()), sizes],
    )


def at_the_prompt(files, repeats):
    rows = {line: [] for line in ("2d6+3>=9", "check Hana body", "undo", "log", "status")}
    for file in files:
        screen = Screen(io.StringIO(), io.StringIO())
        seat = structs.replace(gms_seat(screen), campaign_name=file, interface="prompt")
        for line, cells in rows.items():
            times = [seconds(partial(answer, Display(screen), seat, line)) for _ in range(repeats)]
            cells.append(f"{statistics.median(times) * 1000:.1f} ms")
        seat.campaigns.close()
    table(
        "One line of `ledger play` (goal: 10 ms)",
        ["Line", *map(_size, files)],
        [[f"`{line}`", *cells] for line, cells in rows.items()],
    )


def distributions():
    rows = []
    for text, theirs in (("100d6", "100 @ icepool.d6"), ("20d20kh10", "icepool.d20.highest(20, 10)")):
        # A new process each time, because icepool keeps what it has worked out.
        script = f"import icepool, time; start = time.perf_counter(); {theirs}; print(time.perf_counter() - start)"
        slow = statistics.median(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(5))
        fast = statistics.median(seconds(lambda text=text: odds(text)) for _ in range(5))
        assert odds(text)[0] == dict(eval(theirs, {"icepool": icepool}).items())
        rows.append([f"`{text}`", f"{fast * 1000:.2f} ms", f"{slow * 1000:.1f} ms", f"{slow / fast:.0f}x"])
    table("Exact odds, checked equal", ["Expression", "ledger", "icepool", "Faster by (goal 5x)"], rows)


def chat_log():
    line = "<p><span> [main]</span><span>Hana</span> :<span>2d6+{0} try {1} (2D6+{0}) ＞ 9[5,4]+{0} ＞ {2}</span></p>\n"
    Path("log.html").write_text("".join(line.format(n % 9, n, 9 + n % 9) for n in range(BATCH)), "utf-8")
    Campaign.create("chat.ledger").close()
    rows = [
        [name, _time_and_memory(ledger("chat.ledger", "import log.html"))]
        for name in ("first time", "again, adding nothing")
    ]
    table(f"Importing a CCFOLIA log of {BATCH:,} rolls", ["Run", "Time and peak memory"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 100_000, 1_000_000])
    parser.add_argument("--repeats", type=int, default=21)
    options = parser.parse_args()
    for package in ("ledger", "commands", "tests/benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"XDG_DATA_HOME": folder, "LOCALAPPDATA": folder, "PYTHONPATH": str(ROOT)}
        files = [f"{size}.ledger" for size in options.sizes]
        for file, size in zip(files, options.sizes, strict=True):
            generate(file, size, seed=size)
        peer_event = batches()
        one_roll = everyday(files, options.repeats)
        other_rolls(files[0], options.repeats)
        looking_back(files[len(files) // 2], one_roll, 5)
        at_the_prompt(files, options.repeats)
        replays(["batch.ledger", *files[1:]], peer_event)
        whole_log(files)
        distributions()
        chat_log()
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
