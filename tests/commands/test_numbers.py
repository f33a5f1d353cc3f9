import re

import pytest
from msgspec import structs

from commands.interpreter.completion import completions
from commands.interpreter.execute import execute
from commands.interpreter.japanese import line_in_japanese
from commands.interpreter.numbers import Numbers
from commands.terminal.status_line import StatusLine
from ledger import api
from ledger.language.fitting import cells
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from tests.game import process

FIGHT = "encounter start --enemy Jackal:40 --enemy Wisp:40 --dice 6,1"


def play(game, *lines, language="en"):
    return process("-c", str(game.path), "--lang", language, "play", input="\n".join(lines))


def requests(game, since):
    return [entry.request for entry in game.campaign.history().written(since + 1)]


def foot(game, numbers=None, language="en"):
    return StatusLine(game.seat, Voice(language), numbers or Numbers())


def test_a_list_is_numbered_and_lasts_while_the_members_take_their_turns(starter):
    starter(FIGHT)
    listed = [move["command"] for move in starter("moves")["moves"]]
    hana, kuro = (listed.index(line) + 1 for line in ("encounter attack Hana e2", "encounter wait Kuro"))
    done = play(
        starter, "moves", f"{hana} --dice 3,3", "1d6", f"{kuro}".translate({48 + n: 0xFF10 + n for n in range(10)})
    )
    assert f"{kuro:>4} encounter wait Kuro\n" in done.stdout and done.stderr == ""
    assert [(each["type"], each.get("who"), each.get("target")) for each in requests(starter, 2)] == [
        ("encounter attack", "Hana", "e2"),
        ("roll", None, None),
        ("encounter wait", "Kuro", None),
    ]


@pytest.mark.parametrize(
    ("before", "between"),
    [
        ([FIGHT], ["attack Hana --dice 3,3", "wait Isen", "wait Kuro", "enemies"]),
        ([FIGHT], ["encounter end", FIGHT]),
        ([FIGHT], ["1 --dice 3,3"]),
        (["adjust Hana hp=5"], ["1"]),
        ([], ["init other", "use other"]),
    ],
)
def test_a_stale_number_does_nothing(starter, before, between):
    starter("note start", *before)
    done = play(starter, "moves Hana", *between, "status --json", "1", "status --json")
    first, second = (line for line in done.stdout.splitlines() if line.startswith("{"))
    assert first == second and "Play has moved on since 1" in done.stderr


def test_a_number_that_was_never_shown_does_nothing(starter):
    starter(FIGHT)
    done = play(starter, "1", "moves --json", "1", "moves Hana", "99")
    assert (done.stderr.count("No moves are numbered"), done.stderr.count("No move has the number 99")) == (2, 1)
    assert starter.status["entry"] == 2


@pytest.mark.parametrize("line", ["2 * 1d6", "1 + 1d6", "2 - 1d6", "2 -1d6", "１ ＋ １ｄ６", "2d6", "2 d6"])
def test_a_roll_is_no_number(starter, line):
    assert Numbers().line_for(starter.seat, line) is None


def test_the_menu_is_the_next_members_and_takes_a_target(starter):
    starter(FIGHT, "attack Hana --dice 3,3")
    numbers = Numbers()
    assert "Isen: [1]attack [2]strong(10-50MP) [3]Ember" in foot(starter, numbers)()
    entry = execute(starter.seat, numbers.line_for(starter.seat, "３　２")).stored_entry
    assert entry.request == {"type": "encounter cast", "who": "Isen", "spell": "Ember", "target": "e2"}


def test_the_menu_never_follows_anothers_move(starter):
    starter(FIGHT)
    numbers = Numbers()
    shown = foot(starter, numbers)
    shown(), starter("wait Isen")
    assert "Hana: [1]attack" in shown() and numbers.line_for(starter.seat, "1") == "encounter attack Hana"
    starter("wait Hana")
    assert "[1]" not in shown() and "Enter: new numbers" in shown()
    with pytest.raises(Refusal, match="stale_number"):
        numbers.line_for(starter.seat, "1")


def test_the_menu_takes_over_from_a_list_only_after_saying_so(starter):
    starter(FIGHT)
    numbers = Numbers()
    numbers.note_list(starter.seat, 2, {1: api.moves(starter.campaign, "Hana")[0].request})
    assert "[1]" not in foot(starter, numbers)()
    starter("wait Hana")
    assert "Isen: [1]" in foot(starter, numbers)()
    with pytest.raises(Refusal, match="list_gave_way"):
        numbers.line_for(starter.seat, "1")
    assert numbers.line_for(starter.seat, "1") == "encounter attack Isen"


def test_a_list_of_the_wars_moves_does_not_hide_the_menu(starter):
    starter(FIGHT)
    numbers = Numbers()
    numbers.note_list(starter.seat, 2, {1: api.moves(starter.campaign, "Asta")[0].request})
    assert "Hana: [1]" in foot(starter, numbers)()


def test_after_the_fight_there_is_no_menu(starter):
    numbers = Numbers()
    starter(FIGHT), foot(starter, numbers)(), starter("encounter end"), foot(starter, numbers)()
    with pytest.raises(Refusal, match="nothing_numbered"):
        numbers.line_for(starter.seat, "1")


def test_the_foot_has_everyones_hp_and_mp_and_who_is_still_to_act(starter):
    assert foot(starter)().split("\n")[0] == "Hana HP56/56 MP36/36 | Isen HP40/40 MP60/60 | Kuro HP48/48 MP48/48"
    starter(FIGHT, "flee Isen --dice 6,6", "adjust Kuro hp=0", "adjust e2 hp=7", "name e2 Spark")
    party, enemies, *_ = foot(starter)().split("\n")
    assert [part.split()[0] for part in party.split(" | ")] == ["*Hana", "~Isen", "!Kuro"]
    assert "e2 Spark HP7/" in enemies


@pytest.mark.parametrize(("count", "rows"), [(4, 1), (8, 2)])
def test_long_japanese_names_fit_80_columns(starter, count, rows):
    names = [f"{letter}レクサンドラ・フォン・ベルク" for letter in "アイウエオカキク"[:count]]
    starter(
        *(f"add character {name} hp={100 + n} mp={n + 20}" for n, name in enumerate(names)), f"party {' '.join(names)}"
    )
    starter(FIGHT)
    shown = foot(starter, language="ja")().split("\n")
    assert max(map(cells, shown)) < 80
    assert all(re.search(f"{100 + n}(/| MP){n + 20}", "".join(shown[:rows])) for n in range(count))


def test_in_japanese_the_prompt_suggests_what_an_ime_can_type(starter):
    done = play(starter, FIGHT, "行動 Hana", language="ja")
    assert "\n  攻撃 Hana e1\n" in done.stdout and "   3 強攻撃 Hana e1\n" in done.stdout


def test_so_does_a_refusals_advice(starter):
    errors = play(starter, "エネミー", "buy Hana --strong", "play", language="ja").stderr
    assert "\n戦闘開始 で" in errors and "ここでは --strong は" in errors and "ヘルプ 購入" in errors


@pytest.mark.parametrize(
    ("line", "shown"),
    [("heal Edda --healer Hob", "治療 Edda --治療者 Hob"), ("heal Hana --time", "回復 Hana --時間経過")],
)
def test_each_game_has_its_own_word_for_healing(line, shown):
    assert line_in_japanese(line) == shown


def test_each_of_the_wars_moves_means_the_same_in_japanese(starter):
    starter("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    for step in ("siege muster attack", "siege muster defence", "note over"):
        for move in (*api.moves(starter.campaign, "Asta"), *api.moves(starter.campaign, "Berit")):
            both = []
            for line in (move.command, line_in_japanese(move.command)):
                both.append(execute(starter.seat, line).stored_entry.request)
                starter("undo")
            assert both[0] == both[1]
        starter(step)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("こうげ", ["攻撃"]),
        ("せんと", ["戦闘"]),
        ("決闘 か", ["開始"]),
        ("攻撃 こす", ["小鈴"]),
        ("強攻撃 p1", ["小鈴"]),
        ("魔法 Is Em", ["Ember"]),
        ("攻撃 こ ーーで", ["--出目"]),
        ("戦闘開始 ーー敵 Jac", ["Jackal"]),
        ("購入 こ メ", ["メーデの特効薬"]),
        ("パーティ Kuro、こ", ["Kuro、小鈴"]),
    ],
)
def test_tab_follows_readings_short_names_and_japanese_words(starter, typed, expected):
    starter("rename Hana 小鈴", "adjust 小鈴 reading=こすず", FIGHT)
    *words, unfinished = typed.split(" ")
    found = completions(structs.replace(starter.seat, language="ja"), words, unfinished)
    assert found == expected
