"""`--for`: each side's die alone, in either order."""

import pytest

from tests.game import events


@pytest.fixture
def outpost(starter):
    starter("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    starter("siege muster attack --dice 1,1,2,3,4", "siege muster defence --dice 1,1,2,3")
    return starter


def awaited(game):
    return game.status["waiting"][0]["who"]


@pytest.mark.parametrize("order", [("attack", "defence"), ("defence", "attack")])
def test_a_bout_is_fought_when_the_second_die_comes(outpost, order):
    first, second = (f"siege bout --for {side} --dice {64 if side == 'attack' else 31}" for side in order)
    assert events(outpost(first), "bout_fought") == []
    assert awaited(outpost) == ["Berit" if order[0] == "attack" else "Asta"]
    outpost.refuses(first, "no_die_to_roll")
    (bout,) = events(outpost(second), "bout_fought")
    assert (bout["how"], bout["attack_face"], bout["defence_face"], awaited(outpost)) == (
        "attack",
        64,
        31,
        ["Asta", "Berit"],
    )


def test_a_generated_die_is_that_sides_alone_and_is_never_rolled_again(outpost):
    (die,) = outpost("siege bout --for defence")["dice"]
    outpost.refuses("siege bout --for defence", "no_die_to_roll")
    assert events(outpost("siege auto"), "bout_fought", "defence_face")[0] == die["face"]


def test_without_for_the_missing_die_is_rolled(outpost):
    outpost("siege bout --for defence --dice 31")
    outpost.refuses("siege bout --dice 64,20", "dice_left_over")
    assert events(outpost("siege bout --dice 64"), "bout_fought", "how") == ["attack"]


def test_after_a_tie_nobody_rolls_for_the_other(outpost):
    assert events(
        outpost("siege bout --for defence --dice 50", "siege bout --for attack --dice 50"), "bout_fought", "how"
    ) == ["tie"]
    assert (awaited(outpost), len(outpost.battle("left")["defence"])) == (["Asta", "Berit"], 3)


def test_a_troop_is_fixed_once_its_die_is_in(outpost):
    outpost("siege bout --for attack --attack Clover --dice 64")
    outpost.refuses("siege bout --attack Dill", "has_rolled_for")
    assert (
        events(outpost("siege bout --for defence --defence Coral --dice 1"), "bout_fought")[0]["attacker"] == "Clover"
    )


def test_a_held_die_and_the_other_sides_own_make_a_bout(outpost):
    outpost("siege bout --dice 64 --hold")
    outpost.refuses("siege bout --for attack", "no_die_to_roll")
    assert [wait["type"] for wait in outpost("status Berit")["waiting"]] == ["waits_dice"]
    assert outpost("status Asta")["waiting"] == []
    assert events(outpost("siege bout --for defence --dice 31"), "bout_fought", "attack_face") == [64]


def test_the_first_die_can_be_amended_or_undone(outpost):
    first = outpost("siege bout --for defence --dice 31")["entry"]
    second = outpost("siege bout --for attack --dice 64")["entry"]
    outpost(f"amend {first} --dice 81 --yes")
    assert events(outpost(f"show {second}"), "bout_fought", "how") == ["defence"]
    outpost(f"rewind {first - 1}")
    assert awaited(outpost) == ["Asta", "Berit"]


def test_the_side_that_has_not_rolled_picks_the_battle(outpost):
    outpost("siege outpost Greymoor Causeway --attacker Edda --defender Sayo")
    outpost(
        "siege muster attack --dice 1,1,2", "siege muster defence --dice 1,1,2", "siege bout --for attack --battle b1"
    )
    assert outpost("siege bout --for attack")["battle"] == "b2"


def test_duellists_roll_in_either_order(starter):
    assert starter("duel start Asta Berit --hits 3 --for Berit --dice 70")["battle"] == "b1"
    starter.refuses("duel attack Berit", "order_not_set")
    starter.refuses("duel start Asta Berit --for Berit", "no_die_to_roll")
    starter.refuses("duel start Asta Berit --for Corin", "not_in_battle")
    starter.refuses("duel start Asta Berit --hits 2 --for Asta", "duel_awaits_dice")
    starter("duel start berit asta --for asta --dice 30")
    assert (starter.battle("next"), starter.battle("hits_to_fall")) == ("Berit", 3)


def test_only_those_who_tie_roll_again(starter):
    duel = "duel start Asta Berit Corin"
    starter(
        f"{duel} --apart",
        f"{duel} --for Corin --dice 40",
        f"{duel} --for Asta --dice 40",
        f"{duel} --for Berit --dice 9",
    )
    assert awaited(starter) == ["Asta", "Corin"]
    assert events(starter(f"{duel} --for Corin --dice 2", f"{duel} --dice 1"), "order_set", "names") == [
        ["Corin", "Asta", "Berit"]
    ]


def test_one_who_concedes_is_not_waited_for(starter):
    duel = "duel start Asta Berit Corin"
    starter(f"{duel} --for Asta --dice 10", f"{duel} --for Corin --dice 20")
    assert events(starter("duel concede Berit"), "order_set", "names") == [["Corin", "Asta"]]
    starter("duel start Edda Falk --apart", "duel concede Edda")
    assert starter.battle("winner", "b2") == ["Falk"]


def test_the_simple_die_is_the_first_nameds(starter):
    starter("duel start Asta Berit --simple --apart")
    starter.refuses("duel start Asta Berit --for Berit", "no_die_to_roll")
    starter("duel start Asta Berit --for Asta --dice 49")
    assert starter.battle("winner") == ["Berit"]


def test_a_held_opening_die_is_kept(starter):
    starter("duel start Asta Berit --dice 70 --hold")
    starter.refuses("duel start Asta Berit --for Asta", "no_die_to_roll")
    starter("duel start Asta Berit --for Berit --dice 30")
    assert starter.battle("next") == "Asta"


def test_the_same_two_troops_roll_again_after_a_tie(outpost):
    outpost("siege bout --for defence --dice 50", "siege bout --for attack --dice 50")
    outpost.refuses("siege bout --for defence --defence Coral", "winner_stays_on")
    outpost("siege bout --dice 2,1", "siege bout --for defence --defence Coral")
