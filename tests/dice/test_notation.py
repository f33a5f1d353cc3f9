import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.dice.chance import Live
from ledger.dice.notation import parse
from ledger.refusal import Refusal
from tests.game import assert_is_told


def roll(text, *faces):
    chance = Live(faces)
    outcome = parse(text).command.roll(chance, "")
    chance.finish()
    return outcome


@pytest.mark.parametrize(
    ("typed", "faces", "text"),
    [
        ("d8", [7], "(1D8) ＞ 7"),
        ("3d+2*-2", [1, 2, 6], "(3D6+2*-2) ＞ 9[1,2,6]+2*-2 ＞ 5"),
        ("1d4+-1>=1+1", [3], "(1D4-1>=2) ＞ 3[3]-1 ＞ 2 ＞ 成功"),
        ("2d8>=?", [1, 2], "(2D8>=?) ＞ 3[1,2] ＞ 3"),
        ("4d8dl", [5, 1, 8, 2], "(4D8DL1) ＞ 15[1,2,5,8] ＞ 15"),
        ("2d12min", [9, 4], "(2D12KL1) ＞ 4[4,9] ＞ 4"),
        ("1d8/2c", [7], "(1D8/2U) ＞ 7[7]/2U ＞ 4"),
        ("-1d8/2r", [7], "(-1D8/2R) ＞ -7[7]/2R ＞ -4"),
        ("c7/2u", [], "c(7/2C) ＞ 4"),
        ("d66a", [4, 3], "(D66A) ＞ 34"),
        ("1b4+2b8<3", [2, 3, 1], "(1B4+2B8<3) ＞ 2,3,1 ＞ 成功数2"),
        ("2r8[8]>=5", [8, 5, 4], "(2R8[8]>=5) ＞ 8,5 + 4 ＞ 成功数2"),
        ("2u8[8]-1", [8, 2, 3], "(2U8[8]-1) ＞ 10[8,2],3-1 ＞ 9/12(最大/合計)"),
        ("2tz3", [3, 3], "(2TZ3) ＞ 3,3 ＞ [1]×0, [2]×0, [3]×2"),
        ("choice2[Left, Right, Up]", [3, 1], "(choice2[Left,Right,Up]) ＞ Up, Left"),
        ("ｃｈｏｉｃｅ［赤、青］", [2], "(choice[赤,青]) ＞ 青"),
        ("x2 1d4", [1, 2], "#1\n(1D4) ＞ 1\n\n#2\n(1D4) ＞ 2"),
    ],
)
def test_results_read_as_bcdice_prints_them(typed, faces, text):
    assert roll(typed, *faces).text == text


@pytest.mark.parametrize(
    "typed",
    ["2d6*2>=8", "２Ｄ６×２≧８", "2d6 * 2 >= 8", "2d6times2ge8", "2d6 times 2 ge 8", "2D6＊2　＞＝8", "2d6*2=>8"],
)
def test_one_roll_however_it_is_typed(typed):
    assert roll(typed, 1, 3).text == "(2D6*2>=8) ＞ 4[1,3]*2 ＞ 8 ＞ 成功"


@pytest.mark.parametrize("comment", ["3 more steps", "d20 is next", "（ｽﾆｰｸ）", "le mot juste", "@Mika", "【攻撃】 +1"])
def test_a_comment_is_kept_as_typed_and_never_rolled(comment):
    assert (parse(f"1d6 {comment}").comment, roll(f"1d6 {comment}", 2).total) == (comment, 2)


def test_dropped_dice_are_shown():
    assert roll("4d6kh2", 6, 1, 4, 2).dropped == [1, 2]


@pytest.mark.parametrize("typed", ["s2d6", "Sx2 1d6", "x2 s1d6", "schoice[a,b]", "sc1+1"])
def test_an_s_makes_it_secret(typed):
    assert parse(typed).is_secret


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[
            ("7", "no_dice"),
            ("2d6+", "expression_cut_short"),
            ("2d6 + STR", "bad_expression"),
            ("2d6攻撃", "bad_expression"),
        ],
        *[
            (words, "dice_missing")
            for words in ("崖のぼり", "「崖のぼり」", "崖のぼり 2d6", "攻撃2d6", "ジャンプー", "x2 崖")
        ],
        *[(words, "dice_missing") for words in ("climbing", "stealth check", "bluff 1d20", "dodge", "run!", "s")],
        *[("201d6", "dice_count"), ("0d6", "dice_count"), ("1d10001", "dice_sides"), ("x51 200d6", "too_many_dice")],
        *[("1d6/(2-2)", "division_by_zero"), ("(1d6)d6", "dice_not_allowed"), ("2d6>=1d6", "dice_not_allowed")],
        *[("3r6", "threshold_required"), ("3u6[1]", "endless_roll"), ("200u1000[2]", "too_many_dice")],
        *[("(" * 31 + "1d6" + ")" * 31, "too_nested"), ("1d6" + "+1" * 200, "expression_too_long")],
        *[("x101 1d6", "repeat_count"), ("x2 x2 1d6", "repeat_nested"), ("choice[a]", "bad_choice")],
        *[("4d6 kh3", "stray_keep"), ("1d6+" + "9" * 19, "not_a_number")],
    ],
)
def test_what_cannot_be_rolled_is_refused_before_any_die(typed, code):
    with pytest.raises(Refusal) as caught:
        parse(typed)
    assert caught.value.code == code
    assert_is_told(caught.value.as_event())


@pytest.mark.parametrize("typed", ["200d10000", "x50 200d6", "(" * 30 + "1d6" + ")" * 30, "1d6" + "+1" * 198])
def test_the_limits_themselves_are_allowed(typed):
    assert parse(typed).command.roll(Live(generator=lambda size: 1), "").text


@pytest.mark.parametrize(
    ("typed", "ours"),
    [("4d6k3", "4D6KH3"), ("3d6!", "3U6[6]"), ("4d6d1", "4D6DL1"), ("4d6x10", "4D6*10"), ("d%", "D100")],
)
def test_another_tools_form_is_refused_with_our_spelling(typed, ours):
    with pytest.raises(Refusal) as caught:
        parse(typed)
    assert ours in caught.value.facts["spellings"]
    assert parse(ours)


_PIECES = [
    *"0123669dDbBrRuUcCfs+-*/()[]<>=@?, x!%",
    "kh",
    "dl",
    "max",
    "ty",
    "choice",
    "rep",
    "１",
    "×",
    "ß",
    "㍿",
    "²",
    "٣",
    "¨",
]


@settings(max_examples=3000)
@given(st.lists(st.sampled_from(_PIECES), max_size=14).map("".join) | st.text(max_size=20))
def test_any_text_gives_a_result_or_a_refusal(text):
    rng = random.Random(0)
    try:
        assert parse(text).command.roll(Live(generator=lambda size: rng.randint(1, size)), "").text
    except Refusal as refusal:
        assert_is_told(refusal.as_event())


@pytest.mark.parametrize("typed", ["2d6 —1", "2d6—1", "2d6 ― 1", "2d6 −1", "2d6 \u200b-1", "2d6 —1d1"])
def test_any_dash_before_a_number_is_a_minus(typed):
    assert (parse(typed).comment, roll(typed, 3, 4, *[1] * typed.endswith("d1")).total) == ("", 6)


@pytest.mark.parametrize(
    "rest", ["& 2d8+5", "＆２ｄ８", "and d8", ", 2d8", "2d8+5 slash", "d8", "x2", "^2", "plus 3", "と1d6"]
)
def test_more_of_the_roll_is_never_taken_for_a_comment(rest):
    with pytest.raises(Refusal, match="dice_in_comment"):
        parse(f"1d20+6 {rest}")


@pytest.mark.parametrize("comment", ["— attack", "――突き", "then 2 more", "with 2d6 to come", "#2", "x-ray 2"])
def test_a_comment_may_still_begin_with_a_dash_or_hold_numbers(comment):
    assert parse(f"1d6 {comment}").comment == comment
