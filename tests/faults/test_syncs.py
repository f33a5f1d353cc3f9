"""A sync, or a person, puts another file in the campaign's place."""

import os
import shutil
import stat
from pathlib import Path

import pytest

from ledger import api
from ledger.files import data_folder
from ledger.log.recent import Recent
from ledger.refusal import Refusal
from tests.game import Failed, Game, events, process

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def copied_in_the_same_tick(source, target):
    before = os.stat(target)
    shutil.copyfile(source, target)
    os.utime(target, ns=(before.st_atime_ns, before.st_mtime_ns))


REPLACE = [shutil.copyfile, copied_in_the_same_tick, pytest.param(os.replace, marks=posix_only)]


def notes(campaign):
    return [line.entry.request["text"] for line in api.log(campaign, api.Filter(kind="note"))]


def write_elsewhere(game, *lines):
    """To a copy, whose path is returned."""
    other = Game(shutil.copy(game.path, "other.ledger"))
    other(*lines)
    other.close()
    return other.path


@pytest.mark.parametrize("replace", REPLACE)
def test_an_open_campaign_reads_backs_up_and_plays_on_in_the_new_file(war, replace):
    war("note one", "log")
    replace(write_elsewhere(war, "note two"), war.path)
    war("backup copy.ledger", "note three")
    with api.Campaign("copy.ledger") as copy:
        assert (notes(copy), notes(war.campaign)) == (["one", "two"], ["one", "two", "three"])


@pytest.fixture(params=REPLACE)
def synced(war, request):
    """As many writes on each side, so that SQLite sees no change. Entries 2 and 3 were ours."""
    other = write_elsewhere(war, "note theirs", "note also")
    war("roll 1d100 mine --dice 64", "note traitor --secret", "log")
    shutil.copy(war.path, "ours.ledger")
    request.param(other, war.path)
    return war


def test_nothing_is_written_until_the_loss_is_seen_and_accepted_on_the_record(synced):
    for line in ("roll 1d6", "undo", "note x --force anyway"):
        refusal = synced.refuses(line, "entries_missing")
        assert '#2 roll "1d100 mine" --dice 64' in refusal and "traitor" not in refusal
    assert [each["entry"] for each in synced("missing")["lost"]] == [2, 3]
    report = synced.audit()
    assert (report.ok, report.first_bad_entry) == (False, 2)
    assert synced("missing --secrets")["lost"][1]["command"] == "note traitor --secret"
    assert events(synced("missing --yes --secrets"), "loss_accepted", "lost")[0][1]["command"] == "secret"
    synced("note after", "undo", "undo")
    assert (synced("show 4")["counts"], notes(synced.campaign)) == (True, ["theirs", "also", "after"])
    assert (4, "lost_entries") in [(each.entry, each.kind) for each in synced.audit().on_trust]
    synced.refuses("missing --yes", "nothing_missing")
    assert b"traitor" in Recent(synced.path).path.read_bytes()


def test_the_commands_that_are_listed_put_the_same_game_back(war):
    older = war.path.read_bytes()
    war('add character "D\'Arcy Jr" faction=Red jobs=priest,engineer', "draw 2", "note 'a b' --secret --by Mod")
    war("siege fort Port --attacker Ada --when 2026-03-02T10:00Z --source http://x/#1 --note 'at dawn'")
    war("siege defend Ben,Bea --dice 9 --hold", "amend 6 --dice 8 --yes", "amend 6 --insert siege declare Ada --yes")
    before = war.status
    war.path.write_bytes(older)
    commands = [each["command"] for each in war("missing --secrets")["lost"]]
    assert commands[3].endswith("--when 2026-03-02T10:00:00+00:00 --source 'http://x/#1' --note 'at dawn'")
    assert commands[5:] == ["amend 6 --dice 8", "amend 6 siege declare Ada --insert"]
    war("missing --yes", *commands[:5], "amend 7 --dice 8 --yes", "amend 7 siege declare Ada --insert --yes")
    assert war.status["characters"] == before["characters"] and war.battle("bonuses") == {"Ada": 25}
    assert war("show 5 --secrets")["events"][-1]["text"] == "a b"


def test_putting_the_right_file_back_is_enough(synced):
    lines = "status\nlog\ncheckpoint\nbulletin\nexport\nbackup copy.ledger"
    assert process("-c", str(synced.path), "run", "-", input=lines).stderr.count("ledger missing") == 6
    shutil.copyfile("ours.ledger", synced.path)
    assert synced("roll 1d6")["entry"] == 4


def test_an_older_copy_or_another_campaign_is_noticed_after_a_script_too(new_game, adventure):
    war = new_game("war", is_audited=False)
    older = war.path.read_bytes()
    process("-c", str(war.path), "run", "-", input="roll 1d6\n" * 1200)
    for data in (older, adventure.path.read_bytes()):
        war.path.write_bytes(data)
        assert "(1000)" in war.refuses("roll 1d6", "entries_missing")
        with pytest.raises(Failed):
            war("audit")


@pytest.mark.parametrize(
    "line", ["restore copy.ledger mine", "init mine", "-c copy.ledger backup campaigns/mine.ledger"]
)
def test_a_campaign_put_there_on_purpose_is_no_loss(line):
    process("run", "-", input="init mine --world empty\nbackup copy.ledger\nroll 1d6\n", check=True)
    os.remove("campaigns/mine.ledger")
    process(*line.split(), check=True)
    assert process("roll", "1d6").returncode == 0


@pytest.mark.parametrize("replace", [shutil.copy2, pytest.param(os.replace, marks=posix_only)])
def test_a_batch_is_not_committed_into_a_file_that_replaced_its_own(war, replace):
    other = write_elsewhere(war, "note theirs")
    with pytest.raises(Refusal, match="replaced_meanwhile"), war.campaign.batch():
        war.campaign.do(api.Note("ours"))
        replace(other, war.path)
    assert (notes(war.campaign), war("roll 1d6")["entry"]) == (["theirs"], 3)


@posix_only
def test_a_file_that_goes_away_is_refused_until_it_is_back(war):
    war("note one")
    os.rename(war.path, "away")
    for _ in range(2):
        with pytest.raises(Refusal, match="cannot_open"):
            war("note lost")
    os.rename("away", war.path)
    assert war("note two")["entry"] == 3


def test_a_damaged_or_unwritable_memory_never_stops_play(war):
    war("note one")
    Recent(war.path).path.write_bytes(b"junk" * 4000)
    assert war("note two")["notices"] == []
    war.campaign.close()
    shutil.rmtree(data_folder() / "recent")
    (data_folder() / "recent").touch()
    war.seat = Game(war.path).seat
    assert [notice["type"] for notice in war("note three")["notices"]] == ["not_remembered"]


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("init new", "campaigns/new.ledger"),
        ("restore game0.ledger new", "campaigns/new.ledger"),
        ("backup copy.ledger", "copy.ledger"),
        ("export -o tables.db", "tables.db"),
    ],
)
def test_no_database_is_made_beside_a_leftover_journal(war, line, file):
    os.mkdir("campaigns")
    Path(f"{file}-journal").write_bytes(b"from a crash")
    war.refuses(line, "leftover_journal")
    assert (os.path.exists(file), Path(f"{file}-journal").read_bytes()) == (False, b"from a crash")


@posix_only
def test_files_that_hold_secrets_are_the_owners_alone(war):
    def mode(path):
        return stat.S_IMODE(os.stat(path).st_mode)

    war.path.chmod(0o644)
    war("note x --secret", "backup copy.ledger", "export --secrets -o all.md", "export --secrets -o all.db")
    war("export --secrets -o all.jsonl", "restore all.jsonl again", "init new")
    files = ["copy.ledger", "all.md", "all.db", "all.jsonl", "campaigns/again.ledger", "campaigns/new.ledger"]
    assert {mode(file) for file in (*files, war.path, Recent(war.path).path)} == {0o600}
