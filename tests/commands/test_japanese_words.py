from collections import Counter

import pytest

from commands.interpreter.grammar import grammar_of
from commands.interpreter.help import examples
from commands.interpreter.index import all_commands, first_words
from commands.interpreter.japanese import command_in_japanese, line_in_japanese, words_of
from commands.interpreter.lines import split_line
from commands.interpreter.parsing import parse
from commands.interpreter.slips import may_be_secret
from ledger.names import sound
from tests.game import events, process

# Japanese writes these in Latin letters too.
UNTRANSLATED = {"--json", "--lan", "--url", "--gm", "--npcs"}
SIDES = {"攻撃側": "attack", "防衛側": "defence"}
COMMANDS = pytest.mark.parametrize("command", all_commands().values(), ids=lambda command: command.name)


def read(line):
    invocation = parse(split_line(line))
    return invocation.command and invocation.command.name, invocation.given


def test_every_command_has_a_word_and_every_word_a_command():
    assert {name.partition(" --")[0] for name in words_of()} == {*all_commands(), *first_words(), "help"}


def test_no_two_commands_of_a_group_share_a_word():
    claims = Counter(
        (name.split()[0] if " " in name else "", sound(word)) for name, words in words_of().items() for word in words
    )
    assert [claim for claim, count in claims.items() if count > 1] == []


@COMMANDS
def test_each_word_of_a_command_finds_it(command):
    *group, _ = command.name.split()
    starts = [f"{first}{gap}" for first in words_of()[group[0]] for gap in ("", "　")] if group else [""]
    for typed in (command_in_japanese(command.name), *(a + b for a in starts for b in words_of()[command.name])):
        assert read(f"{typed}　ーーヘルプ")[0] == read(f"ヘルプ　{typed}")[0] == command.name, typed


@COMMANDS
def test_each_option_has_words_of_its_own(command):
    flags = [flag for flag in grammar_of(command).by_flag if flag[1] == "-" and flag not in UNTRANSLATED]
    words = [sound(word) for flag in flags for word in words_of("OPTIONS")[flag]]
    assert len(words) == len(set(words))


@COMMANDS
def test_each_example_means_the_same_in_japanese(command):
    for example in (each.removeprefix("ledger ") for each in examples(command)):
        name, given = read(line_in_japanese(example))
        sides = {key: SIDES[value] for key, value in given.items() if isinstance(value, str) and value in SIDES}
        english = read(example)
        if "request" in given:  # the command within an amendment
            assert read(" ".join(given.pop("request"))) == read(" ".join(english[1].pop("request")))
        assert (name, given | sides) == english
        assert not line_in_japanese(example).split()[0].isascii()


def test_an_evening_with_the_ime_on(starter):
    starter("rename Hana 小鈴", "adjust 小鈴 reading=こすず", "add item 傷薬 price=5 hp=9")
    starter(
        "購入　こす　傷　２",
        "修正　ｐ１　銀貨ー＝１０　ＨＰー＝２０",
        "あいてむ　こす　傷薬",
        "判定　こす　体力　ーー補正　ー２　－－出目　３、４",
        "戦闘開始　ーー敵　Ｊａｃ：４０　ーー出目　６、１",
        "強攻撃　こす　え１　ーー出目＝３、３",
    )
    assert starter.sheet("小鈴", "silver", "items")[0] == 100 and starter.sheet("小鈴", "items")["傷薬"] == 1
    assert starter.campaign.history().entry(starter.status["entry"]).request["strong"] is True
    assert starter("取り消し", "状態")["encounter"]["turn"] == 1


@pytest.mark.parametrize("option", ["ーーシークレット", "--秘密", "－－ひみつ", "ーーしーくれっと", "ーー秘匿"])
def test_a_secret_in_japanese_is_sealed_and_kept_from_the_history(war, option):
    assert war(f"メモ　犯人は執事　{option}")["secret"] and may_be_secret(f"メモ　犯人は執事　{option}")
    war.refuses(f"メモ　犯人は執事{option}", "option_in_text")


@pytest.mark.parametrize("line", ["ロール　２ｄ６　ーー出目３、４", "２ｄ６　命中ーー出目　３、４"])
def test_dice_that_are_stuck_to_their_option_are_never_rolled_afresh(war, line):
    war.refuses(line, "option_in_text")


def test_a_dash_in_japanese_prose_stays_prose(war):
    text = "そしてーーカードを配る男が現れた"
    assert events(war(f"メモ　{text}"), "noted", "text") == [text]


def test_a_shell_may_leave_wide_spaces_in_the_command(starter):
    assert process("-c", str(starter.path), "購入　Hana　Salve").returncode == 0
    assert starter.sheet("Hana", "items")["Salve"] == 3


def test_a_slip_is_answered_in_japanese_words(starter):
    assert "取り消し" in starter.refuses("取消し", "no_such_command")


def test_japanese_help_shows_them(starter):
    assert "状態" in starter.text("help --lang ja") and "状態" not in starter.text("help")
    assert all(word in starter.text("攻撃 --help --lang ja") for word in ("強攻撃（", "--出目"))
