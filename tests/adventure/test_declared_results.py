import pytest

from tests.game import events


@pytest.fixture
def in_town(adventure):
    adventure("go Town", "encounter start --enemy Rat:1 --dice 6,1")
    return adventure


def test_it_is_not_for_the_other_characters_checks_in_the_aftermath(in_town):
    result = in_town("adjust Cy hp=0", "encounter attack Ann --result success --dice 6,6,1,1")
    assert (events(result, "check_declared", "who"), events(result, "left_party", "who")) == (["Ann"], ["Bo"])


def test_a_result_for_the_enemies_does_not_keep_the_party_together(adventure):
    adventure("party Ann Bo", "go Town", "adjust Bo hp=1", "encounter start --enemy Rat:1 --dice 6,1")
    adventure("encounter flee Ann --result success", "encounter wait Bo --result failure")
    result = adventure("encounter enemies --result success --cards H,H --dice 1,1")
    assert events(result, "left_party", "who") == ["Ann"]


@pytest.mark.parametrize(("result", "mp", "hp"), [("success", 40, 876), ("failure", 20, 900)])
def test_it_decides_a_strong_attack_which_counts_as_a_try(adventure, result, mp, hp):
    adventure("encounter start --enemy Titan:1 --dice 6,1")
    assert adventure(f"encounter attack Ann --strong --result {result}")["dice"] == []
    assert (adventure.sheet("Ann", "mp"), adventure.sheet("e1", "hp")) == (mp, hp)
    assert adventure("odds strong Ann")["rows"][0]["target"] == 9


@pytest.mark.parametrize("how", ["Bo --healer Bo --spell Mend", "Bo --healer Ann --item Balm", "Cy --time"])
def test_it_is_refused_where_there_is_no_check(adventure, how):
    adventure("adjust Cy hp=0", "adjust Bo hp=9")
    adventure.refuses(f"heal {how} --result failure", "nothing_to_declare")


def test_it_is_refused_for_a_treatment(war):
    war("adjust Ben fate=awaiting_treatment")
    war.refuses("heal Ben --healer Bea --result success", "nothing_to_declare")
