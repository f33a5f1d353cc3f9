"""Japanese output holds no English. A new command needs a line in one of the scripts beside this file."""

import io
import re
from html import unescape
from pathlib import Path

import pytest
from msgspec import structs

from commands.declaring.common import EVERYWHERE, WRITING
from commands.declaring.seat import Seat
from commands.interpreter.execute import read_line
from commands.interpreter.help import description, parameter_rows
from commands.interpreter.index import all_commands
from commands.terminal.front_end import answer
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from ledger.campaign import Campaign
from ledger.importers.worlds import find_world
from ledger.language.catalogues import catalogues
from ledger.language.voice import Voice, template_parts
from ledger.refusal import Refusal
from tests.language.english import english_in

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.txt"))
# These take over the terminal, or print for a program.
UNSCRIPTED = {"play", "run", "serve", "quit", "completion", "ccfolia", "checkpoint", "demo"}
JAPANESE = {key: texts[1] for catalogue in catalogues() for key, texts in catalogue.SENTENCES.items()}
# Values that are typed in English, in the sentences that list them.
LISTS_VALUES = {"expects_yes_no", "bad_card", "bad_choice", "page_other_language"}
OPTIONS_VALUES = re.compile(
    r"(?<!\.)\b(siege order|en|ja|H7,S,joker|starter|adventure|war|empty|attack|defence"
    r"|csv|md|wiki|html|jsonl|sqlite|roll|siege|here|off"
    r"|bash|zsh|fish|powershell)\b",
    re.ASCII,
)
# For the authors of bots, about the fields of their JSON.
FOR_PROGRAMS = {"bad_after", "bad_answer", "bad_order", "not_awaited"}
# Facts that hold a keyword of ours, which only a style puts into Japanese.
KEYWORDS = {"purpose", "fate", "side", "status", "group", "ability", "helper", "origin", "origins", "was"}
# Our jargon, and second words for one thing.
AVOIDED = [
    "封印",
    "職能",
    "入力待ち",
    "写し",
    "コミットメント",
    "行動順",
    "ロイヤル",
    "敗北数",
    "フェイズ",
    "マージ",
    "年代記",
]


def lines_of(script):
    return [line for line in script.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def shown(seat, line):
    output = io.StringIO()
    reply = answer(Display(Screen(output, output)), seat, line)
    # A chart's source, and the title of `show N`, which is the entry's command as it would be typed.
    text = re.sub(r"(?s)```mermaid.*?```|\A#\d+ [a-z][^\n]*(?=\n.*に.*入力)", "", output.getvalue())
    if "<!DOCTYPE html>" in text:
        text = unescape(re.sub(r"(?s)<(style|script).*?</\1>|<.*?>", "\n", text))
    return reply, re.sub(r"\\(?=\W)|\]\(#.*?\)|</?[a-z]+\b[^>\n]*>", "", text)


def assert_is_japanese(text):
    assert not (found := english_in(text)), "\n".join(found)


@pytest.fixture
def seat(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    Campaign.create(folder / "卓.ledger", find_world("starter", "ja")).close()
    seat = Seat("gm", is_local=True, language="ja", campaign_name="卓.ledger", interface="script")
    yield seat
    seat.campaigns.close()


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_an_evening_in_japanese(seat, script):
    texts = []
    for line in lines_of(script):
        last = seat.campaign.history().last
        typed = re.sub(r"@(-\d+)?", lambda at, last=last: str(last + int(at[1] or 0)), line.removeprefix("! "))
        reply, text = shown(seat, typed)
        print(f"> {typed}\n{text}", end="")
        assert isinstance(reply.outcome, Refusal) == line.startswith("!"), f"{line}\n{text}"
        assert getattr(reply.outcome, "code", None) != "unexpected", text
        seat = reply.next_seat
        texts.append(text)
    assert_is_japanese("".join(texts))


def test_the_demo(seat):
    echoed = re.compile(r"^[$>] .*", re.MULTILINE)
    assert_is_japanese(
        echoed.sub("", shown(structs.replace(seat, interface="command"), "demo")[1]).replace("demo", "デモ")
    )


def test_every_command_is_in_a_script():
    seat = Seat("gm", is_local=True)
    read = [
        read_line(seat, line.removeprefix("! ").replace("@-", "").replace("@", "1"))
        for script in SCRIPTS
        for line in lines_of(script)
    ]
    played = {each.command.name for each in read if getattr(each, "command", None)}
    assert all_commands().keys() - played - UNSCRIPTED == set()


def test_the_help():
    voice, commands = Voice("ja"), all_commands().values()
    parameters = [*EVERYWHERE, *WRITING, *(each for command in commands for each in command.parameters())]
    assert_is_japanese("\n".join(description(command, voice) for command in commands))
    assert_is_japanese(OPTIONS_VALUES.sub("", "\n".join(text for _, text in parameter_rows(parameters, voice))))
    placeholders = {word for each in parameters for word in re.findall("[A-Z]+", each.metavar or "")}
    assert_is_japanese("\n".join(map(voice.placeholder, placeholders)))


def test_no_sentence_holds_english():
    texts = {key: re.sub(r"\{.*?\}", "1", text.replace("«", "").replace("»", "")) for key, text in JAPANESE.items()}
    assert_is_japanese("\n".join(text for key, text in texts.items() if key not in LISTS_VALUES | FOR_PROGRAMS))


def test_no_sentence_shows_a_keyword_as_it_is_stored():
    def bare(text):
        spoken = re.sub(r"ledger [^\n。、]*", "", text)
        return KEYWORDS & {field for _, pieces in template_parts(spoken) for field in pieces[1::2]}

    assert {key: bare(text) for key, text in JAPANESE.items() if bare(text)} == {}


def test_one_word_for_one_thing():
    assert [(key, word) for key, text in JAPANESE.items() for word in AVOIDED if word in text] == []


@pytest.mark.parametrize(
    "text",
    [
        "WHO を指定してください。",
        "記録41（encounter item）を取り消し",
        "ハナ：fate 健在",
        "（adjust、12/2(水) 20:00）",
        "GMがハナを修正：xp+=25。",
    ],
)
def test_the_check_sees_english(text):
    assert english_in(text)
