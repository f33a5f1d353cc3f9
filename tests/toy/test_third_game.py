"""A copy of the program gains a game by two folders and one word, as docs/architecture.md says."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.game import process

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
EVENING = [
    "add butt Oak worth=5",
    "add character Robin arrows=2",
    "add character Hana arrows=1",
    "ruling bullseye 5",
    "shoot robin oak --dice 5",
    "shoot Hana Oak --dice 2",
]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    copy = tmp_path_factory.mktemp("program")
    for package in ("ledger", "commands", "campaigns"):
        shutil.copytree(ROOT / package, copy / package, ignore=shutil.ignore_patterns("*.ledger"))
    shutil.copytree(HERE / "library", copy / "ledger" / "games" / "archery")
    shutil.copytree(HERE / "commands", copy / "commands" / "games" / "archery")
    shutil.copy(HERE / "archery.toml", copy / "campaigns")
    games = copy / "ledger" / "game_list.py"
    games.write_text(games.read_text("utf-8").replace('"war"', '"war", "archery"'), "utf-8")
    return copy


@pytest.fixture
def ledger(program, new_game):
    """On a campaign that was begun before the game existed."""
    path = new_game("starter", is_audited=False).path

    def run(*words, code=0, lines=(), **env):
        env = os.environ | {"PYTHONPATH": str(program), "LEDGER_CAMPAIGN": str(path)} | env
        done = process(*words, input="\n".join(lines), env=env)
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    assert "#6 Robin hits Oak with a 5." in run("run", "-", lines=EVENING)
    return run


def answers(ledger, *lines):
    return [json.loads(line) for line in ledger("--json", "run", "-", lines=lines).splitlines()]


def test_it_is_played_amended_undone_and_audited(ledger):
    lines = ["amend 7 --dice 6 --yes", "why Hana points", "shoot Robin Oak", "undo", "status", "audit"]
    _, why, shot, _, status, audit = answers(ledger, *lines)
    assert [change["after"] for change in why["changes"]] == [0, 5]
    assert (len(shot["dice"]), status["rulings"]["bullseye"], audit["ok"]) == (1, "5", True)
    sheets = {name: (each["hp"], each["arrows"], each["points"]) for name, each in status["characters"].items()}
    assert (sheets["Robin"], sheets["Hana"], sheets["Asta"]) == ((None, 1, 5), (56, 0, 5), (None, None, None))


def test_it_has_moves_hints_refusals_help_and_completion(ledger):
    robin, hana = (each["moves"] for each in answers(ledger, "moves Robin", "moves Hana"))
    assert robin == [{"command": "shoot Robin Oak", "who": "Robin"}]
    assert hana and not any(move["command"].startswith("shoot") for move in hana)
    assert "Next: Hana to shoot.\n  ledger shoot Hana Oak" in ledger("adjust", "Hana", "arrows=1")
    assert "Hanaには矢がありません" in ledger("run", "-", "--lang", "ja", lines=["shoot Hana Oak"] * 2, code=1)
    assert "Archery\n  shoot       Shoot one arrow." in ledger("--help")
    assert ledger(_LEDGER_COMPLETE="complete_bash", COMP_WORDS="ledger shoot ", COMP_CWORD="2").split() == ["Robin"]


def test_it_is_in_every_view_import_and_export(ledger, folder):
    (folder / "butts.csv").write_text("name,worth\nElm,3\n", "utf-8")
    text = ledger("run", "-", lines=["import butts.csv", "status", "show Robin", "show 6", "stats", "bulletin"])
    for part in (
        "butt 1 (Elm)",
        "Robin  1       5",
        "points 0 → 5",
        "shot (Robin) 1D6[5]",
        "Robin, D6",
        "- Robin to shoot",
    ):
        assert part in text
    chronicle = ledger("export")
    assert "| Robin | 1 | 5 |" in chronicle
    assert (chronicle.count("Robin hits Oak"), chronicle.count("Hana misses Oak")) == (2, 1)
    ledger("export", "-o", "out.db")
    with closing(sqlite3.connect(folder / "out.db")) as database:
        joined = "SELECT who, face, points FROM shots JOIN characters ON name = who ORDER BY entry"
        assert database.execute(joined).fetchall() == [("Robin", 5, 5), ("Hana", 2, 0)]


def test_a_new_campaign_takes_its_starter_world_and_rulings_and_an_old_one_keeps_the_defaults(ledger):
    *_, old, _, new, audit = answers(ledger, "rewind 1", "ruling bullseye", "init fresh", "status", "audit")
    assert (old["rulings"]["bullseye"], new["rulings"]["bullseye"], audit["ok"]) == ("6", "4", True)
    assert (new["characters"]["Marian"]["arrows"], new["characters"]["Hana"]["hp"], new["rulings"]["decks"]) == (
        3,
        56,
        "1",
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "line"),
    [
        ("ledger/games/archery/rules.py", 'kind = "archer"', 'kind = "pc"', "init other"),
        ("ledger/games/archery/rules.py", 'tag="shoot"', 'tag="duel attack"', "status"),
        ("ledger/games/archery/rules.py", 'tag="shoot"', 'tag="note"', "audit"),
        ("ledger/games/archery/rules.py", '("arrows", "points")', '("arrows", "level")', "status"),
        ("ledger/games/archery/views.py", "= ArcherStatus\n", "= ArcherStatus\n    party: int = 0\n", "status --json"),
        ("commands/games/archery/__init__.py", '("shoot",)', '("draw",)', "--help"),
    ],
)
def test_a_name_that_is_taken_is_refused(ledger, program, folder, file, old, new, line):
    copy = shutil.copytree(program, folder / "clashing")
    (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new), "utf-8")
    assert "claim" in ledger(*line.split(), code=1, PYTHONPATH=str(copy))
