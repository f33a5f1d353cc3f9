"""Time the smaller commands and the bookkeeping through each interface, and print their table of docs/performance.md.

python -m tests.benchmarks.bookkeeping [--sizes 1000 100000]
"""

import argparse
import io
import os
import shutil
import statistics
import tempfile
from functools import partial
from pathlib import Path

from msgspec import structs

from commands.terminal.front_end import answer, gms_seat
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from tests.benchmarks.campaigns import generate, play_on
from tests.benchmarks.run import ROOT, ledger, process, seconds, table

APART = 200
# What is timed, how often, and what makes ready for the next time.
JOBS = {
    "`check Hana body`": ("check Hana body", 5, []),
    "the same in Japanese, by a short name": ("判定 Han 体力", 5, []),
    "a named roll": ("roll Climb --for Hana", 5, []),
    "`pay`": ("pay 1", 5, []),
    "`bestiary`": ("bestiary", 5, []),
    "`show Salve`": ("show Salve", 5, []),
    "`show A27`": ("show A27", 5, []),
    "`rename`": ("rename Asta Astrid", 5, ["undo"]),
    "`bulletin`, of one new entry": ("bulletin", 5, ["roll 2d6"]),
    "`roster --npcs`, 2,000 rows of CSV": ("roster --npcs -o npcs.csv --overwrite", 5, []),
    f"`merge`, of {APART} entries": ("merge other.ledger --yes", 1, ["undo"]),
}


def _timed(do, line, repeats, afterwards):
    times = []
    for _ in range(repeats):
        times.append(do(line))
        for each in afterwards:
            do(each)
    return f"{statistics.median(times) * 1000:,.0f} ms"


def measure(size):
    file = f"{size}.ledger"
    generate(file, size, seed=size)
    play_on(shutil.copy(file, Path(f"{size}-other.ledger")), size + APART, seed=size + 1)
    shutil.move(f"{size}-other.ledger", "other.ledger")
    process(ledger(file, "bulletin"))
    screen = Screen(io.StringIO(), errors := io.StringIO())
    seat = structs.replace(gms_seat(screen), campaign_name=file, interface="prompt")
    interfaces = (
        lambda line: process(ledger(file, line)),
        lambda line: seconds(partial(answer, Display(screen), seat, line)),
    )
    cells = [[_timed(do, *job) for do in interfaces] for job in JOBS.values()]
    seat.campaigns.close()
    assert not errors.getvalue(), errors.getvalue()
    return cells


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 100_000])
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"XDG_DATA_HOME": folder, "LOCALAPPDATA": folder}
        columns = list(map(measure, sizes))
        os.chdir(ROOT)
    headers = [f"{size:,} entries, {way}" for size in sizes for way in ("whole process", "at the prompt")]
    rows = [[name, *(cell for column in columns for cell in column[row])] for row, name in enumerate(JOBS)]
    table("Other commands", ["Command", *headers], rows)


if __name__ == "__main__":
    main()
