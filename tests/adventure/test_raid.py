import pytest

from tests.game import events

FIGHT = ("encounter start --enemy Rat:1", "adjust e1 hp=0")
IDLE = ("encounter wait Ann --result failure", "encounter enemies --result failure")


@pytest.fixture
def raided(adventure):
    adventure("party Ann", "go Town", "wait --cycles 77 --dice 1,1")
    return adventure


@pytest.fixture
def hunting(raided):
    raided(*FIGHT, FIGHT[0], f"{FIGHT[1]} --dice 1,1", *FIGHT)
    return raided


def test_a38_checks_begin_on_the_twentieth_day_and_rise_each_day(adventure):
    assert adventure("go Town", "wait --cycles 76")["dice"] == []
    assert events(adventure(f"wait --cycles 5 --dice {'6,6,' * 5}"), "checked", "target") == [9, 9, 9, 9, 10]


@pytest.mark.parametrize("interruption", [["session start"], ["go Lane", "go Town"]])
def test_a38_the_stay_is_one_visit_within_one_session(adventure, interruption):
    assert adventure("go Town", "wait --cycles 76", *interruption, "wait --cycles 76")["dice"] == []


@pytest.mark.parametrize(("face", "species"), [(5, "Rat"), (6, "Hag")])
def test_a39_an_odd_die_is_rank_one_and_only_tameable_species_come(raided, face, species):
    raided(f"encounter start --dice {face},1,1,1,6,1")
    assert raided.sheet("e1", "species") == species


@pytest.mark.parametrize(("dice", "is_due"), [("3,4", False), ("3,3", True)])
def test_a39_a_second_fight_always_follows_and_a_third_on_a_failed_check(raided, dice, is_due):
    raided(*FIGHT)
    assert raided.status["encounter_due"]
    raided(FIGHT[0], f"{FIGHT[1]} --dice {dice}")
    assert raided.status["encounter_due"] == is_due


def test_a39_a_wipe_ends_the_raid_and_the_stay_starts_again(raided):
    raided(FIGHT[0], "adjust Ann hp=0")
    assert raided("wait --cycles 70")["dice"] == []
    raided.refuses("encounter hunt", "no_hunt")


@pytest.mark.parametrize(("turns", "cycle"), [(8, 2), (9, 3)])
def test_a5_a_raid_has_eight_turns_to_a_cycle(raided, turns, cycle):
    raided("encounter start --enemy Hag:1 --dice 6,1", *IDLE * (turns - 1), "encounter end")
    assert raided.status["clock"]["cycle"] == cycle


def test_a40_a_hunt_is_2d6_of_what_cannot_be_tamed(hunting):
    hunting.refuses("encounter hunt --species Rat", "wrong_species_for_hunt")
    result = hunting("encounter hunt --dice 1,1,1,2,2,3,3,4,6,1")
    assert (events(result, "appeared", "who"), events(result, "helper_came", "helper")) == (
        ["Pig e1", "Pig e2"],
        ["warrior"],
    )


def test_a40_the_hunt_is_open_for_four_cycles(hunting):
    hunting("wait --cycles 3", "encounter hunt", "undo", "wait")
    hunting.refuses("encounter hunt", "no_hunt")


def test_a41_the_warrior_strikes_the_strongest(hunting):
    hunting("encounter hunt --enemy Pig:1 --enemy Monk:1 --dice 1,6,1", f"{IDLE[0]} --dice 5")
    assert (hunting.sheet("e1", "hp"), hunting.sheet("e2", "hp")) == (5, 95)


def test_a41_the_healer_restores_the_weakest(hunting):
    hunting("party Ann Bo", "adjust Bo hp=1 mp=1", "encounter hunt --enemy Monk:1 --dice 5,6,1")
    hunting(IDLE[0], "encounter wait Bo --result failure --dice 3,4")
    assert hunting.sheet("Bo", "hp", "mp") == (8, 8)


def test_a41_the_mage_leaves_after_turn_eight_and_earns_nothing(hunting):
    hunting("encounter hunt --enemy Monk:1 --dice 3,6,1", *IDLE * 9)
    assert hunting.sheet("e1", "hp") == 100 - 8 * 4
    assert events(hunting("adjust e1 hp=0"), "xp_earned", "participants") == [1]
