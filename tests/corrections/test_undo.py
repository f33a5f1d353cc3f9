import pytest

from ledger.corrections.undo import Rewind
from tests.game import events


def silver(game, *lines):
    game(*lines)
    return game.sheet("Ann", "silver")


@pytest.fixture
def three(adventure):
    adventure("adjust Ann silver=2", "adjust Ann silver=3", "adjust Ann silver=4")
    return adventure


def test_undo_goes_further_back_each_time_and_redo_retraces_it(three):
    assert [silver(three, line) for line in ("undo", "undo", "undo")] == [3, 2, 200]
    three.refuses("undo", "nothing_to_undo")
    assert [silver(three, line) for line in ("redo", "redo", "undo", "redo", "redo")] == [2, 3, 2, 3, 4]
    three.refuses("redo", "nothing_to_redo")


def test_new_play_ends_redo(three):
    three("undo", "note 'another way'")
    three.refuses("redo", "nothing_to_redo")


def test_a_rewind_can_be_undone_and_may_return_to_an_undone_entry(three):
    assert [silver(three, line) for line in ("rewind 2", "undo", "rewind 1", "rewind 3")] == [2, 4, 200, 3]
    assert [line["counts"] for line in three("log")["entries"]][:4] == [True, True, True, False]
    three.refuses("rewind 99", "no_such_entry")


def test_the_game_rewinds_whole(adventure):
    before = adventure.status
    adventure(
        "ruling decks 1",
        "session start",
        "travel --dice 2",
        "add item Rope",
        "encounter start",
        "encounter auto",
        "rewind 1",
    )
    assert adventure.status == before | {"entry": 8}


def test_battle_ids_and_disputes_only_move_forward(war):
    war("duel start Ada Ben", "dispute open 2 'wrong order'", "rewind 1")
    assert war("duel start Ada Ben")["battle"] == "b2"
    assert [wait["type"] for wait in war.status["waiting"]] == ["waits_attack", "waits_verdict"]
    war.refuses("show b1", "battle_not_counted")


def test_undone_entries_are_struck_out_and_never_hidden(three):
    three("undo")
    assert "~~The GM adjusts Ann: silver to 4.~~" in three.text("log")
    assert three("show 4")["standing"] == "undone"


def test_undo_in_one_battle_leaves_the_others(war):
    war(
        "duel start Ada Ben --dice 2,1",
        "duel start Zed Una --dice 2,1",
        "duel attack Ada --dice 60",
        "duel attack Zed --dice 60",
    )
    assert events(war("undo --battle b1"), "undone", "entry") == [4]
    assert (war.battle("hits")["Ben"], war.battle("hits", "b2")["Una"]) == (0, 1)
    war("redo")
    assert war.battle("hits")["Ben"] == 1


def test_a_far_rewind_by_snapshot_writes_what_a_walk_back_would(three, monkeypatch):
    three("dispute open 2 old", "encounter start", "dispute resolve 2 done", "dispute open 3 new")
    walked = three.campaign.preview(Rewind(5)).entry.changes
    monkeypatch.setattr("ledger.corrections.undo._WALKING_DISTANCE", 0)
    assert three.campaign.do(Rewind(5)).entry.changes == walked != []
    assert [wait["entry"] for wait in three.status["waiting"]] == [3]
