"""An evening needs nothing but the prompt: keys, lists and advice."""

from typing import Literal, get_args, get_origin

import pytest
from msgspec import structs

from commands.interpreter.key_help import required_keys, section_examples
from commands.interpreter.lines import split_line
from ledger.importers.columns import typed_row
from ledger.language.catalogues import lookup
from ledger.language.voice import LANGUAGES, Voice
from ledger.names import split_list
from ledger.tabletop.sections import groups, keys_of, sections
from tests.game import process


def play(game, *lines, language="en"):
    return process("-c", str(game.path), "--lang", language, "play", input="\n".join(lines))


@pytest.mark.parametrize("section", sections())
def test_every_key_is_explained_and_taken_as_the_help_spells_it(section):
    for key in keys_of(section):
        assert lookup(f"key.{section}.{key}") or lookup(f"key.{key}"), key
        assert typed_row(section, [f"{Voice('ja').key(key)}=1"]) == {key: "1"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_work_and_fail_without_a_required_key(starter, language):
    voice = Voice(language)
    for section in sections():
        for line in section_examples(voice, section):
            words = split_line(line)
            for key in required_keys(section):
                lacking = [word for word in words[3:] if key not in typed_row(section, [word])]
                assert process("-c", str(starter.path), *words[:3], *lacking).returncode == 1, (line, key)
            starter(line)


@pytest.mark.parametrize("section", ["spell", "place", "player"])
def test_the_keywords_that_are_listed_are_all_that_a_key_takes(starter, section):
    [field] = [each for each in structs.fields(groups()[section][0]) if get_origin(each.type) is Literal]
    english, japanese = map(split_list, lookup(f"key.{section}.{field.encode_name}"))
    assert english == list(get_args(field.type))
    for keyword, word in zip(english, japanese, strict=True):
        starter(f"add {section} Foo {field.encode_name}={word}")
        assert starter.campaign.state().records[section]["Foo"][field.encode_name] == keyword


def test_help_lists_keys_and_fields(starter):
    assert "kind*" in play(starter, "help add").stdout
    assert "everyone=yes" in play(starter, "help add spell").stdout
    assert "装備部位" in play(starter, "ヘルプ 追加 アイテム", language="ja").stdout
    assert "base_hp" in play(starter, "help adjust").stdout


def test_a_wrong_key_or_keyword_is_answered_with_the_right_ones(starter):
    kinds = "attack, heal, cure, buff, debuff, ailment, other"
    errors = play(starter, "add spell Foo", "add spell Foo kind=blast", "add spell Foo kind=attack aoe=yes").stderr
    assert errors.count(kinds) == 2 and "cures, everyone" in errors and "type: help add spell" in errors
    assert "選べるもの：攻撃、回復、治癒、" in play(starter, "追加 魔法 雷 種類=爆発", language="ja").stderr


def test_the_first_help_fits_a_screen_and_has_only_this_campaigns_games(adventure, war):
    first = play(adventure, "help").stdout
    assert first.count("\n") < 21 and "attack" in first and "siege" not in first
    assert "siege" in play(adventure, "help all").stdout
    assert "siege" in (other := play(war, "help").stdout) and "bestiary" not in other


def test_a_section_is_listed_unless_something_has_its_name(starter):
    starter("add item 'Places of Note' price=3")
    assert starter("show places")["rows"]["Millbrook"]["kind"] == "town"
    assert starter("show 登録ロール") == starter("show rolls") and "Weather" in starter("show tables")["rows"]
    for word, command in {"items": "shop", "魔法": "spells", "species": "bestiary"}.items():
        assert starter(f"show {word}") == starter(command)
    starter("add item Tables price=3")
    assert starter("show tables")["price"] == 3


@pytest.mark.parametrize(
    ("typed", "rule"), [("strong attacks", "A25"), ("The shrine", "A34"), ("strong", "A25"), ("shri", "A34")]
)
def test_a_rule_is_found_by_part_of_its_title(starter, typed, rule):
    assert starter(f"show {typed}")["rule"] == rule


def test_a_named_enemy_is_shown_by_its_name(starter):
    starter("encounter start --enemy Jackal:4 --dice 6,1", "name e1 Old Gristle")
    shown = starter("show Old Gristle")
    assert (shown["name"], shown["called"], shown["species"], shown["rank"]) == ("e1", "Old Gristle", "Jackal", 1)
    assert play(starter, "show Old Gristle").stdout.count("Old Gristle e1") >= 2


def test_advice_at_the_prompt_is_as_it_is_typed_there(starter):
    errors = play(starter, "atack Hana", "buy Hana Zzz", "buy").stderr
    assert "encounter attack?" in errors and "To add it: add item Zzz" in errors and "See: help buy" in errors
    assert '--note "for the inn"' in play(starter, "charge 5 for the inn").stderr
    assert "type ledger status" in play(starter, "note type ledger status").stdout


@pytest.mark.parametrize(
    ("table", "count"),
    [("name,hp\nZed,30", 1), ("name,hp,hp_per_level\nZed,30,2", 0), ("name,max_hp\nZed,30", 0), ("name,hp\nHana,9", 0)],
)
def test_an_import_says_once_that_newcomers_will_not_grow(starter, folder, table, count):
    (folder / "pcs.csv").write_text(table)
    done = play(starter, "import pcs.csv", "import pcs.csv")
    assert "#2" in done.stdout and (done.stdout + done.stderr).count("will not rise with level") == count


def test_the_japanese_prompt_advises_in_its_own_words_and_leaves_peoples_alone(starter):
    lines = (
        "購入 Hana 鬼の角",
        "購入 Hana Salve 二",
        "判定 Hana 体力 扉をこじ開ける",
        "メモ 'ledger undo --yes'",
        "表示 2",
    )
    done = play(starter, *lines, "1d6 --dice 2", "訂正 3 --出目 4", "ヘルプ 渡す", "監査", language="ja")
    for advice in ("：追加 アイテム 鬼の角 価格=…", "個数には整数を", "--理由 扉をこじ開ける", "参照：ヘルプ 購入"):
        assert advice in done.stderr
    for text in ("#2 メモ ", "--確定 を付けます", "渡す ハナ イセン 傷薬 --銀貨 20", "ヘルプ チェックポイント"):
        assert text in done.stdout
    assert "ledger undo --yes" in done.stdout and "ledger" not in done.stdout.replace("ledger undo --yes", "")


def test_the_common_options_are_one_step_away(starter):
    assert "--challenge" not in play(starter, "help give").stdout
    assert "--challenge" in play(starter, "help options").stdout
