"""Campaigns as a release wrote them. They never change, and every later release must open them to the same state."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec import to_builtins

from ledger.campaign import Campaign
from ledger.general.requests import request_types
from ledger.log import snapshots
from ledger.log.state import State
from tests.game import Game, assert_is_told
from tests.narration.test_catalogues import event_types

FROZEN = sorted((Path(__file__).parent / "fixtures").glob("*.sqlite"))


@pytest.mark.parametrize("fixture", FROZEN, ids=lambda path: path.stem)
def test_it_opens_to_the_same_state_audits_tells_its_story_and_plays_on(fixture):
    expected = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
    game, replayed = Game(shutil.copy(fixture, "frozen.ledger")), State()
    snapshots.catch_up(game.campaign.store, replayed, expected["entry"])
    assert to_builtins(game.campaign.state()) == to_builtins(replayed) == expected
    assert game.audit().ok
    for entry in game.campaign.history().written():
        for event in entry.events:
            assert_is_told(event)
        assert game.text(f"show {entry.number} --secrets --lang ja")
    for form in ("md", "html", "sqlite", "jsonl"):
        assert game(f"export --format {form} -o out")["secrets"]
    assert game("roll 1d6")["entry"] > expected["entry"]
    game.desk.close()


def test_between_them_they_hold_every_kind_of_event_and_command():
    events, commands = set(), set()
    for fixture in FROZEN:
        with Campaign(shutil.copy(fixture, "frozen.ledger")) as campaign:
            history = campaign.history()
            entries = [part for entry in history.written() for part in (entry, history.secret(entry)) if part]
        events |= {event["type"] for entry in entries for event in entry.events}
        commands |= {entry.kind for entry in entries}
    assert {shape.__struct_config__.tag for shape in event_types()} - events == set()
    assert set(request_types()) - commands == set()
