"""Posts as an admin types them in: their times, their held dice, and the same one twice."""

import pytest

from tests.game import events

POST = "--source https://forum.example/t/1#2"


def at(hour):
    return f"--when 2026-03-02T{hour}+09:00"


@pytest.fixture
def fort(war):
    """Entry 4 is Ada's declaration."""
    war(f"siege fort Port --attacker Ada {at('10:00')}", f"siege defend Ben {at('11:00')}")
    war(f"siege declare Ada {at('13:00')}")
    return war


@pytest.fixture
def mustered(war):
    war("siege outpost Isle Reef --attacker Ada --defender Ben", "siege muster attack --dice 3,1,2,3")
    war("siege muster defence --dice 3,1,2,3")
    return war


@pytest.mark.parametrize("when", [at("12:00"), "--when 2026-03-02T03:59Z"])
def test_w20_a_die_posted_before_the_declaration_goes_in_before_it(fort, when):
    assert "amend 4 --insert" in fort.refuses(f"siege attack Ada {when}", "dated_too_early")
    fort(f"amend 4 --insert siege attack Ada --dice 30 {when} --yes")
    assert events(fort("show 5"), "struck", "total") == [30]
    assert fort("siege attack Ben")["entry"] == 6 and "skipped_keys" not in fort.audit().findings


def test_nothing_is_dated_before_its_battle_opened(fort):
    assert "amend 2 --when" in fort.refuses(f"siege attack Ada {at('09:00')}", "dated_before_opening")


def test_an_amendment_cannot_put_a_battle_out_of_order_either(fort):
    fort(f"siege attack Ada --dice 30 {at('14:00')}")
    fort.refuses(f"amend 5 {at('12:00')} --yes", "dated_too_early")
    fort.refuses(f"amend 4 {at('15:00')}", "dated_too_late")
    fort.refuses(f"amend 5 --insert siege declare Ben {at('15:00')} --yes", "dated_too_late")
    assert fort(f"amend 4 {at('14:00')} --yes")["entry"] == 6


def test_only_typed_times_of_the_same_battle_that_still_count_are_compared(fort):
    fort("siege attack Ada --dice 2", "amend 5 --insert siege declare Ben --yes")
    fort(f"duel start Abe Bea {at('20:00')}", f"siege attack Ben --dice 2 {at('18:00')}", "undo")
    assert fort(f"siege attack Ben --dice 2 {at('13:00')}")["entry"] == 10


@pytest.mark.parametrize("dice", [",31", "、31", '" ,31"', "64,,31", "，３１"])
def test_an_empty_place_among_the_dice_is_refused(mustered, dice):
    mustered.refuses(f"siege bout --dice {dice} --hold", "empty_place")


def test_a_held_bout_keeps_both_picks_unless_the_defenders_is_given_anew(mustered):
    mustered("siege bout --attack R3 --defence B2 --dice 64, --hold")
    (bout,) = events(mustered("siege bout --dice 31"), "bout_fought")
    assert (bout["attacker"], bout["attack_face"], bout["defender"]) == ("R3", 64, "B2")
    assert events(mustered("undo", "siege bout --defence B3 --dice 31"), "bout_fought", "defender") == ["B3"]


def test_other_held_commands_keep_their_options_too(war):
    war("duel start Ada Ben --hits 3 --dice 9 --hold", "duel start Ada Ben --dice 1")
    assert war.battle("hits_to_fall") == 3
    war("siege outpost Isle Reef --attacker Ali --defender Ben", "siege muster attack --knight Mech --dice 2 --hold")
    assert events(war("siege muster attack --dice 4"), "unit_drawn", "members") == [["Mech", "R4"]]
    war("adjust Ben fate=awaiting_treatment", "heal Ben --healer Bea --healer Bob --no-bonus --dice 60 --hold")
    assert events(war("heal Ben --dice 5"), "treated", "total") == [65]


def test_dice_held_for_other_defenders_lapse(war):
    war("siege fort Port --attacker Ada", "siege defend Ben,Bea --dice 9 --hold")
    assert events(war("siege defend Bob"), "hold_lapsed", "entry") == [3]


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("siege bout --dice 64,31", "siege bout --battle b1 --dice ６４、３１"),
        ("siege bout --dice 64 --hold", "siege bout --dice 64 --hold"),
        ("roll 1d100+5 --dice 64", "roll 1D100 + 5 --dice 64"),
        ("draw --cards H7", "draw --cards ♥7"),
        ("adjust R1 defeats+=1", "adjust R1 defeats+=1"),
        ("roll 1d100 --dice 64", "amend 5 --insert roll 1d100 --dice 64 --yes"),
    ],
)
def test_a_post_counts_once(mustered, first, again):
    mustered(f"{first} {POST}")
    assert "Entry 5" in mustered.refuses(f"{again} {POST}", "posted_twice")
    assert mustered(f"{again} {POST} --force 'it has two such rolls'")["entry"] == 6


def test_a_post_that_ended_one_battle_does_not_go_on_to_the_next(war):
    war("duel start Ada Ben --dice 9,1", f"duel attack Ada --dice 99 {POST}", "duel start Ada Bea --dice 9,1")
    war.refuses(f"duel attack Ada --dice 99 {POST}", "posted_twice")


def test_one_post_may_hold_other_rolls_and_an_undone_one_may_be_typed_again(war):
    war(f"roll 1d100 --dice 64 {POST}")
    assert war(f"roll 1d100 --dice 65 {POST}")["notices"][0]["entries"] == [2]
    assert war("undo", f"roll 1d100 --dice 65 {POST}")["notices"][0]["entries"] == [2]
    assert war(f"roll 1d100 {POST}", f"roll 1d100 {POST}")["entry"] == 7


def test_nor_does_a_misread_post_count_again_after_its_amendment(war):
    war(f"roll 1d100 --dice 71 {POST}", "amend 2 --dice 17 --yes")
    for face in (71, 17):
        war.refuses(f"roll 1d100 --dice {face} {POST}", "posted_twice")
