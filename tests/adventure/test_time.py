import pytest

from tests.game import events


@pytest.mark.parametrize(("dice", "passed"), [("3,3", True), ("3,2", False)])
def test_a1_a_check_is_2d6_and_the_ability_against_nine(adventure, dice, passed):
    assert events(adventure(f"check Ann 体力 --dice {dice}"), "checked", "passed") == [passed]


def test_a1_the_target_is_a_ruling_and_a_missing_ability_is_zero(adventure):
    assert events(adventure("ruling check_target 7", "check Cy luck --dice 3,4"), "checked", "total") == [7]
    assert events(adventure("check Cy luck --dice 3,4"), "checked", "passed") == [True]


def test_a1_the_gm_may_declare_a_result(adventure):
    result = adventure("check Cy luck --result 成功")
    assert (result["dice"], events(result, "check_declared", "passed")) == ([], [True])


def test_a2_maxima_grow_with_level(adventure):
    adventure("add character Di level=4 hp=10 mp=5 hp_per_level=3 mp_per_level=2", "adjust Di hp=999 mp-=999")
    assert adventure.sheet("Di", "hp", "max_mp", "mp", "down") == (19, 11, 0, True)


@pytest.mark.parametrize(("cycles", "clock"), [(3, {"day": 1, "cycle": 4}), (4, {"day": 2, "cycle": 1})])
def test_a3_a_day_has_four_cycles(adventure, cycles, clock):
    adventure(f"wait --cycles {cycles}")
    assert adventure.status["clock"] == clock


def test_a4_rest_restores_ten_a_cycle_but_not_to_the_fallen(adventure):
    adventure("adjust Ann hp=5 mp=45", "adjust Bo hp=0", "rest --cycles 2")
    assert (adventure.sheet("Ann", "hp", "mp"), adventure.sheet("Bo", "hp")) == ((25, 50), 0)


def test_a4_some_rest_while_others_gather(adventure):
    adventure("adjust Ann hp=5", "adjust Bo hp=5", "go Glade", "gather --rest Bo --dice 6,6")
    assert (adventure.sheet("Ann", "hp"), adventure.sheet("Bo", "hp")) == (5, 15)


@pytest.mark.parametrize(("turns", "cycle"), [(4, 2), (5, 3)])
def test_a5_a_fight_takes_a_cycle_for_every_four_turns_begun(adventure, turns, cycle):
    adventure("party Ann", "encounter start --enemy Titan:1 --dice 6,1")
    for _ in range(turns - 1):
        adventure("encounter wait Ann --result failure", "encounter enemies --result failure")
    assert adventure.status["clock"]["cycle"] == 1
    adventure("encounter end")
    assert adventure.status["clock"]["cycle"] == cycle


def test_a6_a_day_of_travel_is_rolled_once(adventure):
    adventure("travel --days 3 --to Town --dice 5,2")
    assert (adventure.status["clock"]["day"], adventure.status["encounter_due"], adventure.status["place"]) == (
        2,
        True,
        "Lane",
    )
    adventure("encounter end")
    assert events(adventure("travel --dice 1"), "travel_rolled", "day") == [3]
    assert (adventure.status["clock"], adventure.status["place"]) == ({"day": 4, "cycle": 1}, "Town")


@pytest.mark.parametrize(("dice", "is_due"), [("4,4", False), ("4,3", True)])
def test_a7_a_site_checks_the_best_lowest_ability_even_at_rest(adventure, dice, is_due):
    result = adventure("go Glade", f"rest --dice {dice}")
    assert events(result, "checked", "ability") == ["magic"]
    assert adventure.status["encounter_due"] == is_due


def test_a7_under_everyone_any_failure_fails(adventure):
    result = adventure("ruling group_checks everyone", "go Glade", "gather --dice 6,6,1,1,6,6")
    assert events(result, "checked", "who") == ["Ann", "Bo", "Cy"]
    assert adventure.status["encounter_due"]


def test_a7_gathering_needs_a_site(adventure):
    assert "Glade" in adventure.refuses("gather", "not_a_site")


def test_a8_a_due_encounter_stops_the_clock_and_the_cycle_is_not_spent(adventure):
    adventure("adjust Ann hp=1", "go Glade", "rest --cycles 5 --dice 6,6,1,1")
    assert (adventure.status["clock"]["cycle"], adventure.sheet("Ann", "hp")) == (2, 11)
    for line in ("rest", "travel", "go Town", "wait"):
        adventure.refuses(line, "encounter_is_due")


def test_a8_a_waived_encounter_is_not_checked_again(adventure):
    assert adventure("go Glade", "gather --dice 1,1", "encounter end", "gather")["dice"] == []
