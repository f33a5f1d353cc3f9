import json
import os

import pytest
from rich.cells import cell_len

from commands.interpreter.completion import completions
from commands.interpreter.help import examples
from commands.interpreter.index import commands_under, first_words
from commands.interpreter.lines import split_line
from commands.interpreter.parsing import parse
from ledger import times
from tests.game import process


def test_the_campaign_is_named_then_from_the_environment_then_chosen_and_never_guessed(folder):
    def campaign(*words, **env):
        done = process("--json", "status", *words, env=os.environ | env)
        return json.loads(done.stdout)["campaign"] if done.returncode == 0 else done.stderr

    assert "ledger init" in campaign()
    process("init", "one", "--world", "empty")
    assert campaign() == "one"
    process("init", "Two", "--world", "empty")
    assert "ledger use" in campaign()
    process("use", "two")
    assert [campaign(), campaign(LEDGER_CAMPAIGN="one"), campaign("-c", "two", LEDGER_CAMPAIGN="one")] == [
        "Two",
        "one",
        "Two",
    ]
    assert "Did you mean: one" in campaign("-c", "onne")
    assert (process("init", "ONE").returncode, process("init", "../up").returncode) == (1, 1)
    assert sorted(path.name for path in folder.glob("**/*.ledger")) == ["Two.ledger", "one.ledger"]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("rol 1d6", 2),
        ("roll", 2),
        ("roll 1d6 --dcie 1", 2),
        ("siege", 2),
        ("siege atack", 2),
        ("rewind x", 2),
        ("checkpoint extra", 2),
        ("roll 1d6 --note", 2),
        ("--lang fr status", 2),
        ("amend 1 17", 2),
        ("amend 1 atack Ada", 2),
        ("roll 1d0", 1),
        ("siege --help", 0),
        ("--version", 0),
    ],
)
def test_exit_codes(war, words, code):
    done = process("-c", str(war.path), *words.split())
    assert done.returncode == code
    assert (done.stdout + done.stderr).strip() and "Traceback" not in done.stderr and "unexpected" not in done.stderr


@pytest.mark.parametrize(
    "words", ["--lang ja siege bout", "siege --lang ja bout", "siege bout --lang=ja", "--lang ja nonsense"]
)
def test_common_options_work_anywhere_and_refusals_follow_the_language(war, words):
    assert "ありません" in process("-c", str(war.path), *words.split()).stderr


def test_the_locale_chooses_the_language_and_redirected_output_is_utf8(war):
    env = {key: value for key, value in os.environ.items() if key != "LEDGER_LANG"} | {
        "LANG": "ja_JP.SJIS",
        "PYTHONIOENCODING": "cp932",
    }
    assert process("-c", str(war.path), "draw", "--cards", "H7", env=env).stdout == "#2 ♥7を引いた。\n"


def test_json_is_the_same_in_either_language(war):
    war("duel start Ada Ben")
    assert all(
        war(f"{line} --lang en") == war(f"{line} --lang ja")
        for line in ("status", "show 2", "show b1", "log", "audit", "stats")
    )


def test_a_roll_loads_neither_rich_nor_a_game_nor_typer_twice(war):
    process("-c", str(war.path), "roll", "1d6")
    loaded = process("-c", str(war.path), "roll", "2d6", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "msgspec" in loaded
    assert not any(
        name in loaded
        for name in (
            " rich",
            "typer",
            "pydantic",
            "sqlite_utils",
            "ledger.games",
            "commands.games",
            "ledger.log.history",
            "prompt_toolkit",
            "charset",
        )
    )


@pytest.mark.parametrize("damage", [b"", b'["', b"\xff", b'["another question", [{"expression": 9}, []]]'])
def test_a_damaged_note_of_typers_answers_is_made_again(war, folder, damage):
    words = "-c", str(war.path), "roll", "1d6", "--dice", "4"
    process(*words, check=True)
    kept = list((folder / "data" / "campaign-ledger" / "shapes").iterdir())
    for path in kept:
        path.write_bytes(damage)
    assert kept and "(1D6) ＞ 4" in process(*words, check=True).stdout


def test_a_negative_expression_is_no_option(war):
    assert war("roll -1d6/2c --dice 3")["total"] == -1


@pytest.mark.parametrize(
    "typed",
    [
        "2026-03-02T21:00+09:00",
        "2026/3/2 21:00 JST",
        "2026年3月2日(月) 21時00分 +0900",
        "２０２６.０３.０２ １２:００:００Z",
    ],
)
def test_a_time_however_it_is_typed(typed):
    assert not times.is_before(times.parse(typed), "2026-03-02T12:00:00+00:00")
    assert times.is_before(times.parse(typed), "2026-03-02T12:00:01+00:00")


@pytest.mark.parametrize(
    ("typed", "code"), [("3/2/2026", "unclear_date"), ("2026/2/30", "no_such_date"), ("2999/1/1", "future_time")]
)
def test_an_unclear_or_future_time_is_refused(war, typed, code):
    war.refuses(f"note x --when {typed}", code)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_tables_and_help_fit_80_columns(starter, language):
    starter("add character 長い名前の剣士さん hp=999 mp=999", "adjust 長い名前の剣士さん effects+=Venom,Ward")
    for line in ("status", "map", "roster", "roster Empire", "ruling", "odds 100d6", "--help", "siege --help"):
        assert max(map(cell_len, starter.text(f"{line} --lang {language}").splitlines()[1:])) <= 80
    bars = [
        cell_len(line.partition("#")[0])
        for line in starter.text(f"status --lang {language}").splitlines()
        if "#" in line
    ]
    assert len(bars) == 4 and len(set(bars)) == 1


@pytest.mark.parametrize("word", first_words())
def test_every_example_in_the_help_parses(starter, word):
    for name, command in commands_under(word).items():
        assert [parse(split_line(example)).command.name for example in examples(command)] == [name] * len(
            examples(command)
        )
        assert examples(command)[0] in starter.text(f"{name} --help")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("enc", ["encounter"]),
        ("encounter fl", ["flee"]),
        ("encounter cast i", ["Isen"]),
        ("encounter cast Isen M", ["Mend"]),
        ("siege outpost Greymoor ", ["Beacon", "Causeway"]),
        ("siege outpost Greymoor Beacon --attacker A", ["Asta"]),
        ("duel start Asta,Co", ["Asta,Corin"]),
        ("duel attack Asta --ba", ["--battle"]),
        ("duel attack Asta --battle ", ["b1"]),
        ("duel attack ", ["Asta"]),
        ("siege fort ", ["Larkfield"]),
        ("give Hana ", ["Isen", "Kuro"]),
        ("encounter cast Kuro ", ["Ward", "Rouse", "慈雨", "平癒"]),
        ("-c game0.ledger --lang j", ["ja"]),
    ],
)
def test_completion(starter, typed, expected):
    starter("duel start Asta Berit --dice 70,30")
    *words, unfinished = typed.split(" ")
    assert completions(starter.seat, words, unfinished) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("attack ", ["Isen", "Kuro"]),
        ("wait ", ["Isen", "Kuro"]),
        ("au", ["auto", "audit"]),
        ("encounter attack isen ", ["e2"]),
        ("cast Isen Mend ", ["Hana", "Isen", "Kuro"]),
        ("cast Isen Ember ", ["e2"]),
    ],
)
def test_in_a_fight_completion_follows_the_legal_moves(starter, typed, expected):
    starter("encounter start --enemy Jackal:1 --enemy Jackal:9 --dice 6,1", "attack Hana e1 --dice 6,6")
    *words, unfinished = typed.split(" ")
    assert completions(starter.seat, words, unfinished) == expected


def test_a_shell_gets_its_completions(starter):
    env = {"_LEDGER_COMPLETE": "complete_bash", "COMP_WORDS": f"ledger -c {starter.path.name} go Mi", "COMP_CWORD": "4"}
    assert process(env=os.environ | env).stdout.split() == ["Millbrook"]
    for words, expected in (
        ("go mi", ["millbrook"]),
        ("note --s", ["--secret", "--source"]),
        ("travel --d", ["--days", "--dice"]),
        ("travel --to F", ["Fernhollow"]),
    ):
        typed = {"COMP_WORDS": f"ledger -c {starter.path.name} {words}", "COMP_CWORD": str(2 + len(words.split()))}
        assert process(env=os.environ | env | typed).stdout.split() == expected
    for shell in ("bash", "zsh", "fish", "powershell"):
        assert f"complete_{shell}" in process("completion", shell).stdout


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_demo_is_safe_to_run_twice_and_leaves_ones_own_campaign_in_use(folder, language):
    process("init", "mine", "--world", "empty")
    runs = [json.loads(process("demo", "--json", "--lang", language).stdout) for _ in range(2)]
    assert [(run["name"], run["ok"], (folder / run["markdown"]).exists()) for run in runs] == [
        ("demo", True, True),
        ("demo-2", True, True),
    ]
    assert json.loads(process("--json", "status").stdout)["campaign"] == "mine"


def test_a_first_campaign_after_the_demo_needs_no_use():
    process("demo"), process("init", "mine", "--world", "empty")
    assert json.loads(process("--json", "status").stdout)["campaign"] == "mine"


@pytest.mark.parametrize(("typed", "code"), [("ledger import ", 1), ("ledger imp", 0)])
def test_fish_is_told_when_there_is_nothing_so_that_it_offers_files(typed, code):
    env = {"_LEDGER_COMPLETE": "complete_fish", "_TYPER_COMPLETE_FISH_ACTION": "is-args", "_TYPER_COMPLETE_ARGS": typed}
    assert process(env=os.environ | env).returncode == code


def test_zsh_finds_its_tag_on_the_first_line():
    assert process("completion", "zsh").stdout.startswith("#compdef ledger")


@pytest.mark.skipif(os.name != "posix", reason="closes a stream before the program begins")
@pytest.mark.parametrize(("stream", "line", "entry"), [(1, "note a", 2), (0, "play", 1), (0, "run -", 1)])
def test_a_closed_stream_is_an_empty_one(war, stream, line, entry):
    done = process("-c", str(war.path), *line.split(), preexec_fn=lambda: os.close(stream))
    assert (done.returncode, done.stderr, war.status["entry"]) == (0, "", entry)
