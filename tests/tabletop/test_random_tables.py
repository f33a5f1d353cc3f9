"""Random tables, and the yield of `gather`."""

import pytest

from tests.commands.test_real_dice import play
from tests.game import events


def result_of(game, line):
    return events(game(line), "table_rolled", "result")


@pytest.mark.parametrize(
    ("keys", "dice", "result"),
    [
        ("dice=1d6 'rows=4-6: Rain, cold; 1-3: Sun'", "4", "Rain, cold"),
        ("ダイス=２Ｄ６ 内容=２～６：晴れ；７：雨、風；８〜１２：嵐", "3,4", "雨、風"),
        ("dice=d66 'rows=11-26: a; 31-65: b; 66: c'", "3,1", "b"),
        ("dice=d66a 'rows=11-16: a; 22-66: b'", "6,1", "a"),
        ("dice=1d100 'rows=01-95: a; 96-00: b'", "100", "b"),
        ("dice=1d6-3 'rows=-2--1: a; 0: b; 1-3: c'", "2", "a"),
        ("'rows=Sun; Rain; Note: snow'", "3", "Note: snow"),
        ("dice=2d2 'rows=a; b; c'", "1,2", "b"),
    ],
)
def test_the_dice_find_their_row(adventure, keys, dice, result):
    adventure(f"add table Sky {keys}")
    assert result_of(adventure, f"roll sky --dice {dice}") == [result]


@pytest.mark.parametrize(
    ("keys", "code", "cause"),
    [
        ("dice=1d6 'rows=1-2: a; 5-6: b'", "table_gap", "3-4"),
        ("dice=2d6 'rows=2-11: a'", "table_gap", "12"),
        ("dice=1d6 'rows=1-3: a; 3-6: b'", "table_overlap", "1-3 and 3-6 both hold 3"),
        ("dice=2d6 'rows=1-12: a'", "table_impossible", "has 1"),
        ("dice=d66 'rows=11-20: a; 21-66: b'", "table_impossible", "has 20"),
        ("dice=1d6 'rows=a; b'", "table_row_count", "2 rows"),
        ("dice=1d6 'rows=1-5: a; b'", "bad_table_row", '"b"'),
        ("dice=1d6 'rows=6-1: a'", "bad_table_row", "6-1"),
        ("'rows=1-5: a'", "table_needs_dice", "dice"),
        ("dice=1d6 rows=", "value_required", "rows"),
        ("'dice=1d6>3' 'rows=1-6: a'", "not_table_dice", "1d6>3"),
        ("dice=3b6 'rows=1-6: a'", "not_table_dice", "3b6"),
        ("dice=2d10000 'rows=2-20000: a'", "table_too_wide", "10000"),
        ("'rows={Blam}; b'", "near_miss", "Balm"),
        ("'rows={Balm×0}; b'", "out_of_range", "0"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(adventure, keys, code, cause):
    assert cause in adventure.refuses(f"add table Sky {keys}", code)


def test_other_dice_must_fit_the_rows_that_are_there(adventure):
    adventure("add table Sky dice=1d6 'rows=1-3: a; 4-6: b'")
    adventure.refuses("add table Sky dice=1d8", "table_gap")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.toml", '[[table]]\nname = "Sky"\ndice = "1d6"\nrows = { 1-5 = "Sun", 6 = "Rain; wind" }'),
        ("a.toml", '[[table]]\nname = "Sky"\ndice = "1d6"\nrows = ["1-5: Sun", "6: Rain; wind"]'),
        ("a.csv", 'name,dice,rows\nSky,1d6,"1-5:Sun\n6:Rain; wind"\n'),
    ],
)
def test_it_comes_from_a_file_once(adventure, folder, file, text):
    (folder / file).write_text(text)
    adventure(f"import {file}")
    assert adventure("show Sky")["rows"] == ["1-5: Sun", "6: Rain; wind"]
    assert adventure(f"import {file}")["entry"] is None


@pytest.fixture
def glade(adventure):
    adventure("add table Finds dice=1d6 'rows=1-2: Nothing; 3-5: {balm x2} and {Red}; 6: {Balm×1d6-1}'")
    adventure("add place Glade table=finds", "go Glade")
    return adventure


def test_a_roll_on_it_hands_out_nothing_and_may_be_secret(glade):
    assert result_of(glade, "roll Finds --for Bo --dice 3 --secret") == ["Balm×2 and Red"]
    assert "Balm" not in glade.sheet("Bo", "items") and "Balm" not in glade.text("show 5")


def test_each_cycle_has_its_check_then_each_gatherers_roll_and_counts(glade):
    glade("ruling group_checks best")
    result = glade("gather --cycles 3 --rest Cy --dice 6,6,3,1,6,6,6,1,6,4,1,1")
    assert [(each["who"], each["items"]) for each in events(result, "gathered")] == [
        ("Ann", {"Balm": 2, "Red": 1}),
        ("Bo", {"Balm": 3}),
    ]
    assert events(result, "table_rolled", "who") == ["Ann", "Bo"] * 2
    assert glade.sheet("Ann", "items") == {"Balm": 4, "Sword": 1, "Red": 2}
    assert (glade.status["clock"]["cycle"], glade.status["encounter_due"]) == (3, True)


def test_the_table_and_the_gatherers_may_be_chosen(glade):
    glade("add table Other rows={Gold}", "adjust Cy hp=0")
    assert events(glade("gather --result success --table other"), "gathered", "who") == ["Ann", "Bo"]
    assert events(glade("gather --result success --table other --for bo"), "gathered", "who") == ["Bo"]
    assert glade("gather --result success --table none")["dice"] == []
    glade.refuses("gather --for Cy", "is_down")
    glade.refuses("gather --for Bo --rest Bo", "rests_and_gathers")
    glade.refuses("gather --table none --for Bo", "no_yield_table")


def test_what_it_names_follows_a_renaming_and_cannot_be_removed(glade):
    glade("gather --result success --for Bo --table Finds --dice 3")
    glade("rename Balm Ointment", "rename Finds Herbs", "rename Bo Bob", "amend 5 --dice 6,2 --yes")
    assert glade.sheet("Bob", "items")["Ointment"] == 1
    assert events(glade("gather --result success --for Cy --dice 4"), "gathered", "items") == [
        {"Ointment": 2, "Red": 1}
    ]
    assert "Herbs" in glade.refuses("remove Red", "in_use")
    assert "Glade" in glade.refuses("remove Herbs", "in_use")


def test_with_real_dice_each_question_says_what_is_rolled(glade):
    assert play(glade, "players", "gather --result success --for Bo", "6", "3") == [
        "Bo: Finds 1d6\nRoll 1D6 for roll (Bo):",
        "How many Balm: 1d6-1\nRoll 1D6 for roll (Bo):",
    ]
    assert play(glade, "real", "roll 2d6+{body}>=9 Ann", "3 3")[0].startswith("Ann: 2d6+3>=9\n")
