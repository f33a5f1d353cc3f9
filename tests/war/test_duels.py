import pytest

from tests.game import events


def strike(game, who, face):
    return events(game(f"duel attack {who} --dice {face}"), "struck", "how")


@pytest.mark.parametrize(
    ("face", "how"),
    [
        (1, "fumble"),
        (2, "miss"),
        (20, "miss"),
        (21, "unbalanced"),
        (50, "unbalanced"),
        (51, "hit"),
        (94, "hit"),
        (95, "critical"),
        (100, "critical"),
    ],
)
def test_w1_the_attack_die(war, face, how):
    war("duel start Ada Ben --dice 2,1")
    assert strike(war, "Ada", face) == [how]
    assert war.battle("open") == (how != "critical")
    assert war.battle("hits") == {"Ada": 0, "Ben": int(face > 50)}


@pytest.mark.parametrize(("face", "hits"), [(20, 0), (21, 1)])
def test_w2_off_balance_lasts_one_attack_and_is_not_renewed(war, face, hits):
    war("duel start Ada Ben --hits 3 --dice 2,1", "duel attack Ada --dice 50", "duel attack Ben --dice 2")
    war(f"duel attack Ada --dice {face}", "duel attack Ben --dice 2")
    assert strike(war, "Ada", 21) == ["unbalanced"]
    assert war.battle("hits")["Ben"] == hits


@pytest.mark.parametrize(("terms", "hits"), [("", 2), ("--hits 1", 1), ("--hits 3", 3)])
def test_w3_out_after_the_hits_agreed(war, terms, hits):
    war(
        f"duel start Ada Ben {terms} --dice 2,1",
        *["duel attack Ada --dice 60", "duel attack Ben --dice 2"] * (hits - 1),
    )
    war.refuses("duel attack Ben", "out_of_turn")
    war("duel attack Ada --dice 60")
    assert war.battle("winner") == ["Ada"]
    war.refuses("duel attack Ben --battle b1", "battle_over")


def test_w4_a_tie_for_the_order_is_rolled_again(war):
    war("duel start Ada Ben --dice 40,40,7,8")
    assert war.battle("next") == "Ben"


def test_w5_only_the_tied_roll_again(war):
    result = war("duel start Ada Ben Zed Una --dice 10,50,10,50,1,2,4,3")
    assert events(result, "order_set", "names") == [["Una", "Ben", "Ada", "Zed"]]


def test_w5_those_who_are_out_are_skipped_and_the_last_side_wins(war):
    war("duel start Ada,Abe Ben Zed --dice 4,1,3,2")
    war.refuses("duel attack Ada", "which_target")
    war.refuses("duel attack Ada Abe", "which_target")
    war("duel attack Ada Ben --dice 95", "duel attack Zed Ada --dice 95")
    assert war.battle("next") == "Abe"
    war("duel attack Abe --dice 95")
    assert war.battle("winner") == ["Ada", "Abe"]


def test_w5_one_die_is_judged_for_each_target(war):
    war("duel start Ada Ben Zed --dice 3,2,1", "duel attack Ada Zed --dice 30")
    assert strike(war, "Ben Ada Zed", 30) == ["unbalanced", "hit_off_balance"]


@pytest.mark.parametrize(("face", "winner"), [(50, "Ada"), (49, "Ben")])
def test_w6_simple_dice(war, face, winner):
    war(f"duel start Ada Ben --simple --dice {face}")
    assert war.battle("winner") == [winner]


def test_w7_a_duel_may_be_settled_without_dice(war):
    war("duel start Ada Ben", "duel settle Ben", "duel settle Zed Una")
    assert (war.battle("winner"), war.battle("winner", "b2")) == (["Ben"], ["Zed"])


def test_a_duel_can_be_conceded_or_cancelled(war):
    war("duel start Ada Ben Zed --dice 3,2,1", "duel concede Ada")
    assert war.battle("next") == "Ben"
    war("duel cancel")
    assert (war.battle("open"), war.battle("winner")) == (False, None)


def test_the_battle_may_be_left_out_only_when_one_fits(war):
    war("duel start Ada Ben --dice 2,1", "duel start Ada Zed --dice 2,1", "duel start Una Abe --dice 2,1")
    assert "b1, b2" in war.refuses("duel attack Ada", "which_battle")
    assert [war(f"duel attack {words} --dice 2")["battle"] for words in ("Una", "Ada Zed", "Ada")] == ["b3", "b2", "b1"]


def test_bad_sides_are_refused(war):
    war.refuses("duel start Ada", "duel_needs_sides")
    war.refuses("duel start Ada,Ben ada", "named_twice")
    war.refuses("duel start Ada Ben --hits 0", "out_of_range")
    war("adjust Ben fate=lost")
    war.refuses("duel start Ada Ben", "is_lost")
