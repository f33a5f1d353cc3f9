"""What a terminal of 80 by 24 shows of a fight, and that no width breaks a name."""

import re
from typing import get_args

import pytest
from rich.cells import cell_len

from commands.terminal.front_end import answer
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from ledger.games.adventure.enemies import Attraction
from ledger.language.catalogues import lookup
from ledger.language.voice import LANGUAGES
from tests.commands.test_drawing import Terminal

# The line that was typed, the next prompt, and a status line of four rows.
AROUND_A_REPLY = 6
PARTY = ["鴉丸", "小鈴", "ヴォルク", "エルザ・ローゼン"]
ENEMIES = ["さまよう鬼火", "さまよう鬼火", "沼地の大毒蛇", "さまよう鬼火"]
PHASE = "encounter enemies --cards H2,S3,D4,C5,H7,S8,D9,C10 --dice 6,5,6,5,6,5,6,5"


@pytest.fixture(autouse=True)
def plain(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")


def shown(game, line, language="en"):
    output = Terminal()
    assert answer(Display(Screen(output, output)), game.seat, f"--lang {language} {line}").exit_code == 0
    return output.getvalue().splitlines()


def rows_taken(lines):
    return sum(max(1, -(-cell_len(line) // 80)) for line in lines)


@pytest.fixture
def fight(adventure):
    """Four casters are about to act, and 小鈴 will fall."""
    adventure(
        *(f"add character {name} hp=120 mp=100 power=5" for name in PARTY),
        f"party {' '.join(PARTY)}",
        "add spell 火炎の礫 kind=attack cost=12 base=14",
        "add spell 蝕みの毒霧 kind=ailment cost=10 stat=hp amount=-3",
        "add species さまよう鬼火 rank=2 hp=100 mp=120 abilities=magic:3 spells=火炎の礫",
        "add species 沼地の大毒蛇 rank=2 hp=100 mp=120 abilities=magic:3 spells=蝕みの毒霧",
        "adjust 小鈴 hp=10",
        f"encounter start {' '.join(f'--enemy {name}:12' for name in ENEMIES)} --dice 1,6",
    )
    return adventure


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_enemy_phase_of_four_fits_a_screen_and_show_has_the_rest(fight, language):
    lines = shown(fight, PHASE, language)
    assert rows_taken(lines) + AROUND_A_REPLY <= 24 and max(map(cell_len, lines)) <= 80
    reply, number = "\n".join(lines), fight.status["entry"]
    assert reply.count("HP 120 → 104") == 2 and "HP 10 → 0" in reply and reply.count("[6,5]+3 = 14") == 4
    assert {"en": "小鈴 is down.", "ja": "小鈴は戦闘不能。"}[language] in reply and {"en": "show", "ja": "表示"}[
        language
    ] + f" {number}" in reply
    whole = fight.text(f"--lang {language} show {number}")
    assert whole.count({"en": "(火炎の礫 14 + level bonus 2)", "ja": "（火炎の礫 14 + レベル補正 2）"}[language]) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_does_one_in_which_every_spell_hits_everyone(fight, language):
    fight("add spell 火炎の礫 everyone=yes", "adjust e3 spells=火炎の礫")
    lines = shown(fight, PHASE, language)
    assert rows_taken(lines) + AROUND_A_REPLY <= 24
    assert "\n".join(lines).count("72 → 56") == 3 and "小鈴 10 → 0" in "".join(lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_does_the_status_of_that_fight(fight, language):
    fight(
        PHASE,
        "adjust エルザ・ローゼン effects=蝕みの毒霧",
        "adjust e1 effects=Sap",
        "encounter attack 鴉丸 e1 --dice 6,6",
    )
    lines = shown(fight, "status", language)
    assert rows_taken(lines) + AROUND_A_REPLY <= 24 and max(map(cell_len, lines)) <= 80


def test_a_short_telling_keeps_rests_ticks_and_every_reason_for_a_target(fight):
    fight("adjust e2 mp=3", "adjust e4 effects=Venom", "encounter target e1 ヴォルク")
    lines = [line.strip() for line in fight.text(PHASE.removesuffix(",5")).splitlines()]
    assert lines[1] == "さまよう鬼火 e1 casts 火炎の礫 on ヴォルク (the GM's choice). MP 120 → 108."
    assert lines[3:5] == ["さまよう鬼火 e2 rests: 1D6[6].", "さまよう鬼火 e2 recovers. MP 3 → 9."]
    assert lines[9] == "さまよう鬼火 e4 takes 3 (Venom 3). HP 100 → 97."
    assert all(lookup(f"short_aim.{how}") for how in get_args(Attraction) if how != "alone")


def test_a_short_phase_is_told_in_full(adventure):
    adventure("encounter start --enemy Rat:1 --dice 1,6")
    assert "Ann takes 4 (power 4). HP 50 → 46." in adventure.text("encounter enemies --cards H2,H3,S4,S5 --dice 6,6")


RENAMED = {
    "Hana": "Tom the Elder of Bree",
    "Isen": "アレクサンドラ・フォン・ローゼン",
    "Kuro": "山田 太郎",
    "Jackal": "Great Grey Dire Jackal",
    "Venom": "七つの夜をこえる毒",
    "Ember": "Breath of the Old Forge",
    "Salve": "Salve, extra strong",
    "Fernhollow": "The Hollow under the Ferns",
    "Empire": "神聖アウレリア大帝国 東方軍",
    "Greymoor": "Greymoor upon the Water",
    "Ironvale": "くろがねの谷の鉱山都市",
    "Beacon": "The Old North Beacon",
    "Asta": "Asta of the Nine Rivers",
    "Alder": "ハンノキの森のアルダー",
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("columns", [80, 60])
def test_no_table_or_story_breaks_a_name(starter, monkeypatch, language, columns):
    starter("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    lines = ["status", "map", "roster", "roster Empire", "shop", "spells", "bestiary", "log"]
    lines += [f"show {name}" for name in ("Isen", "Salve", "Ember", "Jackal", "Fernhollow", "Empire", "Ironvale")]
    starter(*(f"rename {old} '{new}'" for old, new in RENAMED.items()))

    def check(line):
        monkeypatch.setenv("COLUMNS", "1000")
        wide = "\n".join(shown(starter, line, language))
        monkeypatch.setenv("COLUMNS", str(columns))
        narrow = shown(starter, line, language)
        counts = {name: wide.count(name) for name in RENAMED.values()}
        assert any(counts.values()) and {name: "\n".join(narrow).count(name) for name in counts} == counts, line
        assert [each for each in narrow if cell_len(each) > columns and not re.search("ledger |#", each)] == []

    for line in lines:
        check(line)
    starter("encounter start --enemy Jackal:3 --enemy Wisp:9 --dice 1,6", "adjust Isen effects=Venom,Sap")
    starter("encounter enemies --cards H2,S3,H7,S8,D9 --dice 6,5,6,5")
    for line in ("status", "log", f"show {starter.status['entry']}"):
        check(line)
