"""Campaigns as a release wrote them. They never change, and every later release must open them to the same state."""

import json
import os
import shutil
from pathlib import Path

import pytest
from msgspec import to_builtins

from ledger import api
from ledger.campaign import Campaign
from ledger.engine.registry import event_types, request_types
from ledger.log import snapshots
from ledger.log.state import State
from ledger.version import RULES
from tests.formats.samples import ccfolia_log
from tests.game import Game, assert_is_told, events, process

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
FROZEN = sorted(FIXTURES.glob("*.sqlite"))


@pytest.mark.parametrize("fixture", FROZEN, ids=lambda path: path.stem)
def test_it_opens_to_the_same_state_audits_tells_its_story_and_plays_on(fixture):
    expected = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
    game, replayed = Game(shutil.copy(fixture, "frozen.ledger")), State()
    snapshots.catch_up(game.campaign.store, replayed, expected["entry"])
    assert to_builtins(game.campaign.state().copy()) == to_builtins(replayed) == expected
    assert game.audit().ok
    for entry in game.campaign.history().written():
        for event in entry.events:
            assert_is_told(event)
        assert game.text(f"show {entry.number} --secrets --lang ja")
    for form in ("md", "html", "sqlite", "jsonl"):
        assert game(f"export --format {form} -o out --secrets --overwrite")["secrets"]
    assert game("roll 1d6")["entry"] > expected["entry"]
    game.close()


def test_a_log_and_receipts_that_a_page_saved_still_agree_and_the_log_plays_on():
    log, receipts = FIXTURES / "witnessed.jsonl", FIXTURES / "witnessed-receipts.json"
    api.restore(log, "restored.ledger").close()
    game = Game("restored.ledger")
    game("undo", "undo", "amend 6 --dice 1,1 --yes", "roll 1d6")
    for source in (str(log), game.campaign):
        report = api.audit(source, receipts=[receipts])
        assert (report.ok, report.receipts.confirmed, report.receipts.breaches) == (True, 3, [])
    game.close()


@pytest.fixture
def under_way():
    """See its script. Entry 2 is a roll, and the last is 23."""
    game = Game(shutil.copy(FIXTURES / "rules-1-under-way.sqlite", "old.ledger"))
    yield game
    assert game.audit().ok
    game.close()


def test_only_what_the_mended_rules_decide_otherwise_is_unconfirmed(under_way):
    # Two jobs in one word, a journey from town, cards in solo play, and a beaten declarer's other siege.
    assert under_way.audit().findings["unconfirmed"].entries == [4, 8, 10, 16, 17]


def test_a_campaign_under_way_keeps_its_rulings(under_way, starter):
    assert (under_way.status["rulings"]["ban_scope"], starter.status["rulings"]["ban_scope"]) == ("territory", "target")


@pytest.mark.parametrize("line", ["amend 2 --dice 6", "void 2", "amend 3 loot Hana --silver 9"])
def test_amending_one_entry_leaves_those_of_older_rules_as_they_were(under_way, line):
    before = under_way.status
    after = under_way(f"{line} --yes", "status")
    after["characters"]["Hana"]["silver"] = before["characters"]["Hana"]["silver"]
    assert after | {"entry": 23} == before


def test_an_amendment_does_reach_the_older_entries_that_it_bears_on(under_way):
    under_way("void 13 --yes")
    assert events(under_way("show 14"), "struck", "total") == [10]


def test_what_was_under_way_goes_on_by_the_mended_rules(under_way, folder):
    assert events(under_way("siege bout --dice 31"), "bout_fought", "defender") == ["Beryl"]
    under_way.refuses("duel start Asta Falk", "judgement_pending")
    under_way.refuses("siege reinforce Corin --when 2026-11-03T20:00+09:00", "dated_too_early")
    assert under_way("siege close", "heal Asta --healer Mio --dice 40 --bonus")["events"][-1]["total"] == 65
    under_way("encounter attack Hana --dice 1,1", "encounter attack Biscuit --dice 1,1")
    assert under_way("encounter enemies")["cards"] == []
    talk = [("main", "GM", "Night falls."), ("info", "GM", "The heir lives."), ("info", "GM", "It is Kuro.")]
    (folder / "later.html").write_text(ccfolia_log(talk), "utf-8")
    under_way("import later.html")
    assert "It is Kuro" not in under_way.text("export")


@pytest.mark.parametrize("fixture", FROZEN, ids=lambda path: path.stem)
def test_a_release_that_adds_fields_plays_undoes_amends_and_audits_it(fixture, folder):
    """With a copy of the program, changed as docs/architecture.md says."""
    for package in ("ledger", "commands", "campaigns"):
        shutil.copytree(ROOT / package, folder / "next" / package)
    for file, old, new in (
        (
            "games/war/sheets.py",
            "    treatments: Count = 0\n",
            "    treatments: Count = 0\n    motto: str = 'nobody'\n",
        ),
        ("games/war/sheets.py", '"bans", "treatments")', '"bans", "treatments", "motto")'),
        (
            "games/war/battles.py",
            "    has_sortied: bool = False\n",
            "    has_sortied: bool = False\n    morale: int = 3\n",
        ),
        ("games/war/combat.py", "    hits_to_fall: int\n", "    hits_to_fall: int\n    is_witnessed: bool = False\n"),
        ("games/war/views/status.py", "    fate: Fate\n", "    fate: Fate\n    motto: str\n"),
        ("corrections/undo.py", "2 * snapshots.KEEP_EVERY", "6"),
        ("version.py", f"RULES = {RULES}", f"RULES = {RULES + 1}"),
    ):
        path = folder / "next" / "ledger" / file
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    game = Game(shutil.copy(fixture, "old.ledger"))
    before, unconfirmed = game.status, game.audit().findings.get("unconfirmed")
    game.close()
    last, pc = before["entry"], next(name for name, sheet in before["characters"].items() if sheet["fate"])
    lines = [f"adjust {pc} treatments=7", "undo", f"adjust {pc} motto=Mika", f"adjust {pc} treatments+=1"]
    lines += [f"amend {last + 3} adjust {pc} motto=Ryo --yes", "status", "note a", "note b", f"rewind {last}"]
    done = process(
        *["-c", "old.ledger", "--json", "run", "-"],
        input="\n".join([*lines, "status", "audit"]),
        env=os.environ | {"PYTHONPATH": str(folder / "next")},
    )
    assert done.returncode == 0, done.stderr
    first, *_, amended, _, _, _, rewound, audit = map(json.loads, done.stdout.splitlines())
    assert [change["after"] for change in first["changes"]] == [{"treatments": 7}]
    assert (amended["characters"][pc]["motto"], rewound["characters"][pc]["motto"]) == ("Ryo", "nobody")
    assert (audit["ok"], audit["findings"].get("unconfirmed")) == (True, to_builtins(unconfirmed))


def test_between_them_they_hold_every_kind_of_event_and_command():
    events, commands = set(), set()
    for fixture in FROZEN:
        with Campaign(shutil.copy(fixture, "frozen.ledger")) as campaign:
            history = campaign.history()
            entries = [part for entry in history.written() for part in (entry, history.secret(entry)) if part]
        events |= {event["type"] for entry in entries for event in entry.events}
        commands |= {entry.kind for entry in entries}
    assert set(event_types()) - events == set()
    assert set(request_types()) - commands == set()
