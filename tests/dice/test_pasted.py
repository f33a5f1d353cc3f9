"""Results are taken as they were posted."""

import random
import subprocess
import sys

import pytest
from msgspec import structs

from commands.interpreter.execute import execute
from ledger.dice.chance import Live, faces_of
from ledger.dice.notation import parse
from ledger.engine.options import parse_dice
from ledger.refusal import Refusal


def read(text):
    return " ".join(f"{int(face)}/{face.sides}" if hasattr(face, "sides") else str(face) for face in parse_dice(text))


@pytest.mark.parametrize(
    "text",
    [
        *("(1D100) ＞ 64", "(1D100) > 64", "(1d100)→64", "1d100=64", "d100 = 64", "1D100:64", "【1D100：64】"),
        *("[1d100:64]", "1d100 → 64", "1d100 -> 64", "1d100＞64", "dice1d100=64 (64)", "1D100[64]", "1d100 (64)"),
        *("（１Ｄ１００）　＞　６４", "１ｄ１００＝６４", "1d100=64でした", "**(1D100)** ＞ `64`", "(1D100)\n＞ 64"),
        *("1d100 攻撃 (1D100) ＞ 64", "1d100 2回目 (1D100) ＞ 64", "S1d100 (1D100) ＞ 64 うーん、、、"),
        *("(1D100+25) ＞ 64[64]+25 ＞ 89", "1d100+25=64+25=89", "dice1d100+25=64 (89)", "【1D100+25：89(64+25)】"),
        *("(1D100-70) ＞ 64[64]-70 ＞ -6", "1d100 + 25 強襲 (1D100+25) ＞ 64[64]+25 ＞ 89", "(1D100) ＞ 64 +25 = 89"),
        *("(1D100<=50) ＞ 64 ＞ 失敗", "1d100>50 (1D100>50) ＞ 64 ＞ 成功", "1d100=50 (1D100=50) ＞ 64 ＞ 失敗"),
        *("1d100 > 50 (1D100>50) ＞ 64 ＞ 成功", "CCB<=50 目星 (1D100<=50) ＞ 64 ＞ 失敗", "(1D100) ＞ 64 次は1D10"),
        *("#12 R2 (1D100) ＞ 64", ">>12 (1D100) ＞ 64 >>13", "No. 12 [3] Aya (1D100) ＞ 64 12/1 21:30"),
        "12 名前：アヤ◆2D6abc9 2026/12/01(火) 21:30:15.12 ID:3d4F1x0\n攻撃！ 【1D100:64】",
        *("1d100の結果：64", "Result: 1d100 (64)\nTotal: 64", "round 2 (1D100) ＞ 64 残りHP 12"),
        "12 アヤ 2026年12月1日 21時30分 dice1d100=64 (64)",
        "Aya — Dec 1, 2026 9:30 PM\n1d100\nBCDice — Today at 9:31 PM\n(1D100) ＞ 64 https://x.example/2d6=3",
    ],
)
def test_one_die_however_it_was_posted(text):
    assert read(text) == "64/100"


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        *[(text, "3 4") for text in ("7[3,4]", "[3, 4]", "7[3,4]+2 ＞ 9", "7(3,4)", "７［３，４］")],
        *[
            (text, "3/6 4/6")
            for text in (
                *("DiceBot : (2D6) ＞ 7[3,4] ＞ 7", "dice2d6=3 4 (7)", "2d6=3,4", "2d6: 3+4=7", "【2D6:7(3+4)】"),
                *("2d6 = [3, 4] = 7", "2D6[3,4]", "(D66) ＞ 34", "(2D6+1>=7) ＞ 7[3,4]+1 ＞ 8 ＞ 成功"),
                *(
                    "x2 1d6 #1\n(1D6) ＞ 3\n\n#2\n(1D6) ＞ 4",
                    "(1D6) ＞ 3(1D6) ＞ 4",
                    "1d6=3 / 1d6=4",
                    "2d6=3,4 (合計:7)",
                ),
            )
        ],
        ("(4D10) ＞ 22[3,9,4,6] ＞ 22", "3/10 9/10 4/10 6/10"),
        ("4b10 (4B10>=5) ＞ 3,9,4,6 ＞ 成功数2", "3/10 9/10 4/10 6/10"),
        ("(1D100+1D10) ＞ 44[44]+5[5] ＞ 49", "44/100 5/10"),
        ("3, (1D10) ＞ 5, 7 8\n9", "3 5/10 7 8 9"),
        ("70 (1D100) ＞ 30,31", "70 30/100 31"),
        ("70, Bram 1d100=30 7[3,4]", "70 30/100 3 4"),
        (["(1D100) ＞ 70", 30], "70/100 30"),
    ],
)
def test_several_dice_keep_their_order(text, faces):
    assert read(text) == faces


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "total_only") for text in ("(2D6) ＞ 7", "2d6=7", "1d100+25=89", "(2D6) ＞ 4,3", "2d6=4 3")],
        *[(text, "total_only") for text in ("(1D100+1D10) ＞ 49", "89(64+25)", "2d6+3=4+3", "(2D6) ＞ 7 ＞ 7")],
        *[(text, "result_disagrees") for text in ("8[3,4]", "(2D6) ＞ 7[3,4] ＞ 8", "(3D6) ＞ 7[3,4] ＞ 7")],
        *[(text, "result_disagrees") for text in ("dice1d100=64 (65)", "(1D100+25) ＞ 64[64]+20 ＞ 84")],
        *[(text, "result_disagrees") for text in ("dice1d100+25=89 (89)", "(1D6+1D4) ＞ 3[3]+2[2] ＞ 6")],
        *[(text, "no_result") for text in ("1d100", "1d100>50", "1d100=6.5", "1d10は7 (1D100) ＞ 64")],
        *[(text, "stray_number") for text in ("Aya 70 Bram (1D100) ＞ 30", "1d100 70 (1D100) ＞ 30")],
        *[(text, "empty_place") for text in (",(1D100) ＞ 31", "1d6=3,,1d6=4")],
        ("Aya 64", "not_a_number"),
        ("(1D6) ＞ 4" * 3000, "text_too_long"),
    ],
    ids=lambda value: value[:40],
)
def test_nothing_is_guessed(war, text, code):
    war.refuses(f"roll 2d6 --dice '{text}'", code)


@pytest.mark.parametrize(
    "expression",
    [
        "1d100",
        "3d6-2>=9",
        "(1d4+1)*2",
        "2d6+1d8",
        "1d100/10u",
        "5b6>=4",
        "2b6+1b8",
        "2r6>=5",
        "3u6[6]+1",
        "d66",
        "5ty6",
    ],
)
def test_whatever_our_roller_prints_is_read_back(expression):
    chance = random.Random(expression)
    for _ in range(40):
        live = Live(generator=lambda sides: chance.randint(1, sides))
        text = parse(expression).command.roll(live, "").text
        assert parse_dice(f"{expression} a comment {text}") == faces_of(live.draws), text


def test_a_result_for_another_die_is_refused_naming_both(war):
    war("duel start Ada Ben --dice 70,30")
    said = war.refuses('duel attack Ada --dice "(1D6) ＞ 4"', "wrong_die")
    assert "D6" in said and "D100" in said
    war.refuses("duel attack Ada --dice 1d100=4 1d100=5", "dice_left_over")


@pytest.mark.parametrize(
    "line",
    [
        "duel start Ada Ben --dice (1D100) ＞ 70 (1D100) ＞ 30 --note x",
        "duel start --dice 1d100 先攻 DiceBot : (1D100) ＞ 70, 30 Ada Ben",
        "duel start --dice dice2d100=70 30 (100) Ada Ben",
        "duel start --dice 70, 1d100 → 30 Ada Ben",
        "duel start --dice 70, 30 Ada Ben",
    ],
)
def test_a_result_needs_no_quotes_on_a_line(war, line):
    assert [die["face"] for die in war(line)["dice"]] == [70, 30]


def test_corrections_take_results_and_hold_them_to_their_dice(war):
    war(
        "duel start Ada Ben --dice 70,30", "duel attack Ada --dice 60", "duel attack Ben --dice 10", "roll 1d6 --dice 2"
    )
    war.refuses("amend 3 --dice (1D6) ＞ 4 --yes", "wrong_die")
    war.refuses("amend 5 --dice (1D100) ＞ 64", "wrong_die")
    war.refuses("amend 3 --dice 61 --dice-for 4=1d6=4 --yes", "wrong_die")
    war.refuses("amend 5 --insert roll 1d8 --dice 1d6=4 --yes", "wrong_die")
    war.refuses("void 4 --dice-for 5=1d8=4 --yes", "wrong_die")
    war("amend 3 --dice (1D100) ＞ 4 --dice-for 4=(1D100) ＞ 64 --yes")
    assert war("show 6")["request"] == {"type": "amend", "entry": 3, "dice": [4], "dice_for": {"4": [64]}}
    assert war.battle("hits") == {"Ada": 1, "Ben": 0}


def test_the_prompt_asks_again_after_a_result_for_another_die(war):
    answers, slips = iter(["(1D6) ＞ 3", "(1D8) ＞ 3", "(1D6) ＞ 4"]), []

    def ask(shortage, slip):
        slips.append(slip and slip.code)
        return next(answers)

    reply = execute(structs.replace(war.seat, dice="real", ask=ask), "roll 2d6")
    assert (reply.outcome.result.roll["total"], slips) == (7, [None, None, "wrong_die"])


def test_programs_paste_too(war):
    assert war.campaign.roll("2d6", dice="(2D6) ＞ 7[3,4] ＞ 7").roll["total"] == 7
    with pytest.raises(Refusal, match="wrong_die"):
        war.campaign.roll("2d8", dice="(2D6) ＞ 7[3,4] ＞ 7")


def test_bare_faces_load_nothing_that_reads_posts(war):
    words = [sys.executable, "-v", "-m", "commands", "-c", war.path, "roll", "2d6", "--dice", "3,5", "--note", "x"]
    loaded = subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stderr
    assert "ledger.dice.chance" in loaded
    assert not any(name in loaded for name in ("dice.pasted", "interpreter.unquoted", "typed_times"))


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("` 45 ` ⟵ [45] 1d100", "45/100"),
        ("` 9 ` ⟵ [3, 4] 2d6 + 2", "3/6 4/6"),
        ("Mika Request: `[1d100]` Roll: `[45]` Result: `45`", "45/100"),
        ("Roll: [45] Result: 45", "45"),
        ("【45】", "45"),
        ("[dice:45]", "45"),
        ("出目：45、出目は 7", "45 7"),
    ],
)
def test_other_bots_and_marked_faces(text, faces):
    assert read(text) == faces
