"""Lines that people type at the table, taken as they were meant."""

import os
import re

import pytest
from msgspec import structs
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from commands.interpreter.execute import execute
from commands.interpreter.japanese import words_of
from commands.interpreter.numbers import Numbers
from commands.terminal.drawing import message
from commands.terminal.screen import Screen
from commands.terminal.status_line import StatusLine
from commands.terminal.tab import Words
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from tests.commands.test_drawing import Terminal

FIGHT = "encounter start --enemy Jackal:40 --dice 6,1"


def request(game, line):
    return execute(game.seat, line).stored_entry.request


def test_run_and_add_are_the_fights_own_during_one(starter, folder):
    starter(FIGHT)
    assert request(starter, "add Jackal:3x2")["type"] == request(starter, "追加　Jac：３")["type"] == "encounter add"
    assert request(starter, "run e2")["type"] == "encounter run"
    assert request(starter, "add item Jackal price=1")["type"] == "import"
    (folder / "e3").write_text("")
    assert execute(starter.seat, "run e3").stored_entry is None


@pytest.mark.parametrize("words", ["silver 5", "銀貨 5", "silver×5", "銀貨５枚", "5 silver", "Silver x5"])
def test_silver_is_given_and_found_as_items_are(starter, words):
    starter("add item 'Silver Ring' price=9")
    for line in (f"give Hana Isen {words}", f"loot Hana {words}"):
        stored = request(starter, line)
        assert (stored["silver"], stored.get("items", [])) == (5, [])


def test_an_item_called_silver_is_still_an_item(starter):
    assert request(starter, "loot Hana Salve 2 silver 7")["silver"] == 7
    starter("add item Silver price=9")
    assert "silver" not in request(starter, "loot Hana silver 5")


def test_a_numbered_remedy_asks_for_whom_when_another_needs_it_more(starter):
    starter("add character Teo hp=40 items=Salve", "party Teo Hana", FIGHT, "adjust Teo hp=20")

    def chosen(line):
        numbers = Numbers()
        assert "[3]Salve" in StatusLine(starter.seat, Voice(), numbers)()
        return numbers.line_for(starter.seat, line)

    assert chosen("3") == "encounter item Teo Salve"
    starter("adjust Hana hp=1")
    with pytest.raises(Refusal) as refused:
        chosen("3 --note quickly")
    assert "3 p2  Hana HP 1/" in Voice().refusal(refused.value)
    assert (chosen("3 p1"), chosen("1")) == ("encounter item Teo Salve p1", "encounter attack Teo")


def test_the_status_line_keeps_what_tells_names_apart(starter):
    names = ["Brother Aldous", "Wren Ashdown-Grey", "Wren Blackthorne", "Stormcaller-One1", "Stormcaller-One2"]
    starter(*(f"add character '{name}' hp=40" for name in names), "party " + " ".join(map(repr, names)))
    party = StatusLine(starter.seat, Voice(), Numbers())()
    assert all(part in party for part in ("Aldous", "Ashdown", "Blackth", "~1", "~2"))


def test_tab_completes_files(starter, folder):
    os.makedirs("my notes")
    for name in ("party.csv", "名簿.csv", "my notes/npcs.csv"):
        (folder / name).write_text("")
    words = Words(structs.replace(starter.seat, interface="prompt"))

    def offered(line):
        return [each.text for each in words.get_completions(Document(line), CompleteEvent())]

    assert offered("import party.c") == offered("export -o par") == ["party.csv "]
    assert offered("取り込み　名") == ["名簿.csv "]
    assert offered("import my") == ["'my notes/'"] and offered("import 'my notes/'n") == ["'my notes/npcs.csv' "]


def test_a_long_warning_breaks_between_words_and_keeps_its_command_whole():
    lines = message(Screen(Terminal(), Terminal()), Voice().say("memos_are_public")).splitlines()
    assert max(map(len, lines)) <= 80 and lines[-1] == "  ledger note TEXT --secret"


def test_an_extension_may_be_typed_with_the_ime_on(starter, folder):
    (folder / "名簿.csv").write_text("name,hp\nZed,30")
    (folder / "名簿．ｃｓｖ").write_text("name,hp\nYan,30")
    assert request(starter, "取り込み　名簿。ｃｓｖ")["world"]["character"][0]["name"] == "Zed"
    assert request(starter, "とりこみ　名簿．ｃｓｖ")["world"]["character"][0]["name"] == "Yan"
    assert execute(starter.seat, "書き出し　ーー出力　リプレイ。ｈｔｍｌ").exit_code == 0
    assert "<html" in (folder / "リプレイ.html").read_text("utf-8")


def test_counts_and_abilities_may_be_typed_as_they_are_said(starter):
    assert request(starter, "購入　Hana　Salve　２個")["count"] == request(starter, "sell Hana Salve x2")["count"] == 2
    assert request(starter, "はんてい　Hana　うん")["ability"] == "luck"


def test_every_command_can_be_typed_without_a_conversion():
    assert [
        name for name, words in words_of().items() if not any(re.fullmatch("[ぁ-ヿ]+", each) for each in words)
    ] == []


def test_a_speaker_who_may_be_short_for_a_character_is_pointed_out(starter):
    starter("add character 白雪 hp=9 reading=しらゆき")
    warned = [
        [each["name"] for each in execute(starter.seat, f"say {who} はい").warnings] for who in ("しら", "白雪", "店主")
    ]
    assert warned == [["白雪"], [], []]


def test_the_menu_gives_a_strong_attacks_cost_and_no_item_that_does_nothing(starter):
    starter("add item Horn price=1", "add character Teo hp=40 mp=30 items=Horn", "party Teo", FIGHT)
    assert "[2]strong(10-50MP) [3]wait" in StatusLine(starter.seat, Voice(), Numbers())()


@pytest.mark.parametrize("quoted", ["”粉屋からの　謝礼”", "“粉屋からの　謝礼”", "＂粉屋からの　謝礼＂"])
def test_an_imes_quotes_hold_a_value_together_and_stay_in_prose(starter, quoted):
    number = starter(f"報酬　１０　ーー理由　{quoted}　ーー頭割り")["entry"]
    assert starter(f"show {number}")["note"] == "粉屋からの　謝礼"
    for text in (quoted, f"彼は　{quoted}　と言った", quoted[:-1]):
        assert starter(f"メモ　{text}")["events"][0]["text"] == text
    assert starter(f"メモ　{quoted}　ーーシークレット")["secret"]


def test_a_table_is_typed_with_an_imes_quotes(starter):
    starter("追加　ランダム表　前兆　”内容＝１ー３：　鴉の群れ；　４ー６：　静寂”")
    assert starter("roll 前兆 --dice 5")["events"][0]["result"] == "静寂"


@pytest.mark.parametrize("line", ["undo 49", "encounter start --enemy Wisp:8 Jackal:2", "travel --note a b"])
def test_what_is_no_remark_is_not_taken_for_one(starter, line):
    assert "--note" not in starter.refuses(line, "words_left_over")


def test_the_advice_for_an_unquoted_reason_has_all_of_it(starter):
    assert "the mill's thanks" in starter.refuses("pay 9 --note the mill's thanks", "remark_as_name")
