"""Lines that people type at the table, taken as they were meant."""

import os

import pytest
from msgspec import structs
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from commands.interpreter.execute import execute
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
