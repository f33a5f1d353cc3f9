import sqlite3
from contextlib import closing

import pytest

from ledger.campaign import Campaign
from ledger.refusal import Refusal
from ledger.tabletop.rolls import Note
from tests.game import assert_is_told, forge, tamper


def cut(path):
    path.write_bytes(path.read_bytes()[:9000])


def scramble(path):
    path.write_bytes(path.read_bytes().replace(b'"Vale"', b'"Vile"'))


def foreign(path):
    path.unlink()
    tamper(path, "CREATE TABLE entries (number)")


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda path: path.write_text("name,faction\n" * 20), "not_a_campaign"),
        (lambda path: path.write_bytes(b""), "not_a_campaign"),
        (foreign, "not_a_campaign"),
        (cut, "damaged_file"),
        (scramble, "damaged_entry"),
        (lambda path: tamper(path, "DELETE FROM entries"), "damaged_entry"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer_file"),
        (lambda path: forge(path, 1, lambda entry: entry.update(rules=99)), "newer_file"),
        (
            lambda path: tamper(path, "CREATE TRIGGER eat BEFORE INSERT ON entries BEGIN SELECT RAISE(IGNORE); END"),
            "foreign_trigger",
        ),
    ],
)
def test_a_damaged_foreign_or_newer_file_is_refused_and_left_as_it_was(new_game, spoil, code):
    path = new_game("war", is_audited=False).path
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal) as caught, Campaign(path) as campaign:
        campaign.roll("1d6")
    assert (caught.value.code, path.read_bytes()) == (code, before)
    assert_is_told(caught.value.as_event())


def test_a_mistyped_path_creates_nothing(folder):
    with pytest.raises(Refusal):
        Campaign("typo.ledger")
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("statement", ["UPDATE entries SET body = ''", "DELETE FROM entries"])
def test_a_slip_in_a_sql_shell_is_stopped(war, statement):
    with closing(sqlite3.connect(war.path)) as connection, pytest.raises(sqlite3.IntegrityError):
        connection.execute(statement)


def test_a_path_may_hold_any_character(folder):
    with Campaign.create(folder / "卓 #1 100%" / "夜.ledger") as campaign:
        assert campaign.roll("1d6").entry.number == 2


def test_a_large_batch_goes_to_the_file_rather_than_to_memory_and_still_commits(war):
    with war.campaign.batch():
        for count in range(1, 601):
            war.campaign.do(Note("x" * 19_000))
            if count == 50:
                assert war.path.stat().st_size < 500_000
        assert war.path.stat().st_size > 5_000_000
    assert war.status["entry"] == 601
