"""`siege defend --apart`: each PC rolls their own die for the order."""

import shutil

import pytest

from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.views import board
from tests.game import Game, events
from tests.test_frozen_campaigns import FIXTURES
from tests.war.test_own_dice import awaited


@pytest.fixture
def fort(war):
    war("siege fort Port --attacker Ada,Abe,Ali", "siege defend Ben --apart")
    return war


def rolls(**faces):
    return [f"siege order --for {who} --dice {face}" for who, face in faces.items()]


def order(result):
    (names,) = events(result, "order_set", "names")
    return names


def test_the_fort_waits_for_each_die_in_any_order(fort):
    assert (awaited(fort), fort("show 3")["dice"]) == (["Ada", "Abe", "Ali"], [])
    fort(*rolls(Ali=70))
    assert fort.status["waiting"][0]["command"] == "siege order --for Ada --battle b1"
    assert [move["command"] for move in fort("moves")["moves"] if "order" in move["command"]] == [
        "siege order --battle b1",
        "siege order --for Ada --battle b1",
        "siege order --for Abe --battle b1",
    ]
    fort.refuses("siege attack Ali", "order_not_set")
    fort.refuses("siege order --for Ali", "no_die_to_roll")
    fort.refuses("siege order --for Ben", "no_die_to_roll")
    fort.refuses("siege order --for Bea", "not_in_battle")
    assert order(fort(*rolls(Ada=10, Abe=90))) == ["Abe", "Ali", "Ada", "Ben"]
    fort.refuses("siege order", "order_is_set")


def test_the_board_shows_who_has_rolled_and_who_is_waited_for(fort):
    fort(*rolls(Abe=42))
    draft = Draft.viewing(fort.campaign.state())
    sides = [part.figures for part in board.spots(draft)["b1"].draw(Voice()).parts[:3:2]]
    assert [[(each.state, [tag.text for tag in each.tags]) for each in side] for side in sides] == [
        [("active", []), ("", ["rolled 42"]), ("active", [])],
        [("", [])],
    ]


def test_those_who_tie_each_roll_again(fort):
    assert len(fort(*rolls(Ada=40, Abe=9, Ali=40))["dice"]) == 1
    assert awaited(fort) == ["Ada", "Ali"]
    assert order(fort(*rolls(Ali=2), "siege order --dice 1")) == ["Ali", "Ada", "Abe", "Ben"]


def test_each_side_is_ordered_by_itself_and_the_attack_goes_first(war):
    war("siege fort Port --attacker Ada,Abe")
    war.refuses("siege order", "no_defender_yet")
    war("siege defend Ben,Bea --apart", *rolls(Bea=99, Ben=50, Ada=1))
    assert order(war(*rolls(Abe=50))) == ["Abe", "Ada", "Bea", "Ben"]


@pytest.mark.parametrize(
    ("attackers", "terms", "names"), [("Ada", "", ["Ada", "Ben"]), ("Ada,Abe", "--simple", ["Ada", "Abe", "Ben"])]
)
def test_where_no_die_is_needed_nothing_is_waited_for(war, attackers, terms, names):
    assert order(war(f"siege fort Port --attacker {attackers}", f"siege defend Ben --apart {terms}")) == names


def test_a_declaration_adds_nothing_to_the_order(fort):
    assert order(fort("siege declare Ada", *rolls(Ada=50, Abe=60, Ali=1))) == ["Abe", "Ada", "Ali", "Ben"]
    assert fort.battle("bonuses") == {"Ada": 25}


def test_one_who_concedes_is_not_waited_for(fort):
    assert order(fort(*rolls(Ada=10, Ali=20), "siege concede Abe")) == ["Ali", "Ada", "Ben"]


def test_the_dice_that_are_in_stand_for_a_reinforcement(fort):
    fort(*rolls(Ada=10), "siege concede Ben")
    fort.refuses("siege order --for Abe", "awaits_reinforcement")
    fort("siege reinforce Bea")
    assert awaited(fort) == ["Abe", "Ali"]
    assert order(fort(*rolls(Abe=5, Ali=20))) == ["Ali", "Ada", "Abe", "Bea"]


def test_an_attacker_who_reinforces_goes_ahead_of_defenders_who_are_still_rolling(war):
    war("siege fort Port --attacker Ada", "siege defend Ben,Bea --apart", "siege concede Ada", "siege reinforce Abe")
    assert order(war(*rolls(Ben=1, Bea=2))) == ["Abe", "Bea", "Ben"]


def test_a_die_held_with_the_defence_is_kept(war):
    war("siege fort Port --attacker Ada,Abe", "siege defend Ben --dice 70 --hold", "siege defend Ben --apart")
    assert awaited(war) == ["Abe"]
    assert order(war(*rolls(Abe=69))) == ["Ada", "Abe", "Ben"]


def test_a_held_die_is_neither_rolled_again_nor_lost_to_a_concession(fort):
    fort("siege order --dice 70 --hold")
    fort.refuses("siege order --for Ada", "no_die_to_roll")
    fort.refuses("siege concede Ali", "dice_are_held")
    assert order(fort(*rolls(Ali=5), "siege concede Abe")) == ["Ada", "Ali", "Ben"]


def test_nor_is_a_duels(war):
    war("duel start Ada Abe Ben --apart", "duel start Ada Abe Ben --dice 70 --hold")
    war.refuses("duel concede Ada", "dice_are_held")


def test_a_die_can_be_amended_or_undone(fort):
    fort(*rolls(Ada=10, Abe=20, Ali=30), "amend 4 --dice 90 --yes")
    assert fort.battle("next") == "Ada"
    fort("undo", "undo")
    assert awaited(fort) == ["Ali"]


def test_the_fighter_picks_the_fort(fort):
    fort("siege fort Seat --attacker Amy,Mech", "siege defend Bea --apart")
    assert fort("siege order --for mech")["battle"] == "b2"


def test_a_fort_stored_before_it_had_ranks_plays_on():
    game = Game(shutil.copy(FIXTURES / "rules-1-under-way.sqlite", "old.ledger"))
    game.refuses("siege order", "awaits_reinforcement")
    assert order(game("siege reinforce Corin"))[0] == "Corin"
    game.close()
