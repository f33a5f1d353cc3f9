import json
import random
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from ledger.audit.checks import audit
from ledger.campaign import Campaign
from ledger.files import data_folder

VICTIM = str(Path(__file__).with_name("victim.py"))


def each_kill(*words):
    """Yields what was printed, for a kill at each step in turn, until the command gets through."""
    for step in count():
        done = subprocess.run(
            [sys.executable, VICTIM, str(step), "--json", *words], capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode in (0, 99), done.stderr
        yield [json.loads(line) for line in done.stdout.splitlines()]
        if done.returncode == 0:
            assert step > 3
            return


def assert_sound(path, printed):
    with Campaign(path) as campaign:
        assert audit(campaign.store).ok
        for result in printed:
            assert campaign.history().entry(result["entry"]).events == result["events"]
        return campaign.state().entry


@pytest.mark.parametrize("has_key", [True, False])
def test_a_kill_at_each_step_of_a_write_leaves_the_old_state_or_the_new(war, has_key):
    last = 1
    if not has_key:
        shutil.rmtree(data_folder())
    for printed in each_kill("-c", str(war.path), "roll", "200d100"):
        before, last = last, assert_sound(war.path, printed)
        assert last - before in (0, 1 if has_key or before > 1 else 2)
    assert last > 1


@pytest.mark.parametrize("words", [["init", "new", "--world", "empty"], ["restore", "log.jsonl", "new"]])
def test_a_killed_init_or_restore_leaves_a_whole_campaign_or_none(war, folder, words):
    war("roll 1d6", "export -o log.jsonl")
    for _ in each_kill(*words):
        for path in folder.glob("campaigns/*.ledger"):
            assert assert_sound(path, []) == (1 if words[0] == "init" else 2)
            with Campaign(path) as campaign:
                assert campaign.roll("1d6").notices == []  # its key file is whole too
            path.unlink()


@pytest.mark.parametrize("name", ["out.md", "out.db"])
def test_a_killed_export_leaves_the_old_file_or_the_new(war, folder, name):
    war(f"export -o whole-{name}")
    (folder / name).write_bytes(b"old")
    whole = len((folder / f"whole-{name}").read_bytes())
    sizes = {
        len((folder / name).read_bytes()) for _ in each_kill("-c", str(war.path), "export", "-o", name, "--overwrite")
    }
    assert sizes == {3, whole}


def test_kills_at_random_times_lose_no_printed_entry_and_reuse_no_key(war, folder):
    rng = random.Random(8)
    (folder / "script.txt").write_text("roll 3d6\n" * 200_000)
    for _ in range(4):
        words = [sys.executable, "-m", "commands", "--json", "-c", str(war.path), "run", "script.txt"]
        with subprocess.Popen(words, stdout=subprocess.PIPE) as child:
            first = child.stdout.readline()
            child.stdout.read(rng.randrange(2_000_000))
            time.sleep(rng.random() / 10)
            child.kill()
            lines = [first, *child.stdout.read().split(b"\n")[1:-1]]
        assert_sound(war.path, map(json.loads, lines))
