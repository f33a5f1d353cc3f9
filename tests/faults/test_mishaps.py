import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ledger.files import data_folder
from ledger.refusal import Refusal
from ledger.tabletop.rolls import Note
from tests.game import process

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits or permissions")


def test_a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room(war):
    before, store = war.path.read_bytes(), war.campaign.store
    store.query(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    war.refuses(f"note {'x' * 9000}", "disk_full")
    assert war.path.read_bytes() == before
    store.query("PRAGMA max_page_count = 99999")
    assert war("roll 1d6")["entry"] == 2


def test_a_batch_that_fills_the_disk_says_that_all_of_it_is_lost(war):
    store = war.campaign.store
    store.query(f"PRAGMA max_page_count = {store.value('PRAGMA page_count') + 3}")
    with pytest.raises(Refusal, match="batch_lost"), war.campaign.batch():
        war.campaign.do(Note("fits"))
        with pytest.raises(Refusal, match="disk_full"):
            war.campaign.do(Note("x" * 19_000))
    assert war.status["entry"] == 1


@posix_only
@pytest.mark.parametrize(
    "words", [["note", "x" * 9000], ["run", "script.txt"], ["export", "-o", "out.html"], ["init", "other"]]
)
def test_a_file_that_cannot_grow_gives_a_message_and_prints_no_result(war, folder, words):
    import resource

    (folder / "script.txt").write_text("roll 1d6\n" * 50)
    before = war.path.read_bytes()
    done = process(
        "-c", str(war.path), *words, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
    )
    assert (done.returncode, done.stdout, war.path.read_bytes()) == (1, "", before)
    assert "space" in done.stderr
    assert not [*folder.glob("out*"), *folder.glob("**/*.part*"), *folder.glob("campaigns/*")]


@posix_only
def test_a_read_only_folder_can_be_read_but_not_written(war, folder):
    # Root may write anywhere, so the child first loads the program and then becomes a plain user.
    script = """
import os, sys
from commands.main import run
import commands.tabletop.dice, ledger.language.catalogues
ledger.language.catalogues.lookup("every catalogue"), run(["-c", "game0.ledger", "status"])
if os.geteuid() == 0:
    os.chroot("."), os.setuid(65534)
sys.exit(run(["-c", "game0.ledger", "status"]) * 10 + run(["-c", "game0.ledger", "note", "hello"]))
"""
    before = war.path.read_bytes()
    war.path.chmod(0o666)
    folder.chmod(0o555)
    try:
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=False)
    finally:
        folder.chmod(0o700)
    assert (done.returncode, war.path.read_bytes()) == (1, before)
    assert "read-only" in done.stderr


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM entries"])
def test_a_held_lock_changes_nothing(war, monkeypatch, hold):
    monkeypatch.setattr("ledger.log.store.LOCK_WAIT_SECONDS", 0.05)
    campaign = war.campaign
    with closing(sqlite3.connect(war.path, isolation_level=None)) as other:
        for statement in hold.split(";"):
            other.execute(statement).fetchall()
        with pytest.raises(Refusal, match="locked"):
            campaign.roll("1d6")
    assert war("roll 1d6")["entry"] == 2


@pytest.mark.parametrize(("line", "entries"), [("export", 1), ("roll 1d6", 2), ("run script.txt", 901)])
def test_a_closed_pipe_is_silent_and_the_work_is_finished(war, folder, line, entries):
    (folder / "script.txt").write_text("roll 1d6\nlog\n" * 3 + "roll 1d6\n" * 897)
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "commands", "-c", str(war.path), *line.split()]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, encoding="utf-8", check=False)
    os.close(writing)
    assert (done.returncode, done.stderr, war.status["entry"]) == (0, "", entries)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_gives_a_message_and_says_what_was_stored(war):
    command = [sys.executable, "-m", "commands", "-c", str(war.path), "roll", "1d6"]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, encoding="utf-8", check=False)
    assert (done.returncode, "Entry 2 was stored" in done.stderr) == (1, True)


@pytest.mark.parametrize("module", ["typer", "msgspec", "commands.interpreter.parsing", "commands.tabletop.dice"])
def test_ctrl_c_while_the_program_loads_gives_no_traceback(war, module):
    script = f"""
import sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupter())
from commands.main import main
main()
"""
    command = [sys.executable, "-c", script, "-c", str(war.path), "roll", "1d6"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, "Traceback" in done.stderr, war.status["entry"]) == (130, False, 1)


@pytest.mark.parametrize("work", [lambda campaign: campaign.roll("1d6"), lambda campaign: campaign.rebuild()])
def test_ctrl_c_just_as_the_lock_is_won_leaves_no_transaction_open(war, monkeypatch, work):
    store, begin = war.campaign.store, war.campaign.store.begin

    def interrupted():
        begin()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store, "begin", interrupted)
        work(war.campaign)
    assert not store.connection.in_transaction
    assert war("roll 1d6")["entry"] == 2


def test_a_backup_waits_no_longer_than_a_write(war, monkeypatch, folder):
    monkeypatch.setattr("ledger.log.store.LOCK_WAIT_SECONDS", 0.05)
    campaign = war.campaign
    with closing(sqlite3.connect(war.path, isolation_level=None)) as other, pytest.raises(Refusal, match="locked"):
        other.execute("BEGIN EXCLUSIVE")
        campaign.backup("copy.ledger")
    assert not (folder / "copy.ledger").exists()


def test_a_key_file_that_cannot_be_used_is_a_refusal_and_no_roll(war):
    for path in (data_folder() / "keys").iterdir():
        path.unlink()
        path.mkdir()
    war.refuses("roll 1d6", "file_error")
