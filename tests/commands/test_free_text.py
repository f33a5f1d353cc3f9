"""What is typed at the prompt or in a script is kept, and an option is never mistaken for it."""

import json
import os
import shutil
import subprocess

import pytest

from commands.interpreter.lines import split_line
from commands.interpreter.parsing import parse
from commands.interpreter.slips import may_be_secret
from ledger.dice import notation
from ledger.language.quoting import BLANK, quoted
from ledger.refusal import Refusal
from tests.game import events, process

TEXTS = [
    "see entry #12 for why",
    "a # b",
    """the keeper's door says "no" -- twice""",
    "'tis the boys' plan",
    '"Run," he said, "now"',
    'a 6" nail',
    "-5 degrees, then -12",
    "-- and then",
    "two  spaces　and a wide one",
    r"C:\new\table ¯\_(ツ)_/¯",
    "――そして夜が明けた",
    "スーパーシークレット",
    "a top-secret --verbose plan",
    "wait--when? by--by the way",
    "マスターはスーパーーー強い",
    'he wrote "add --force here" on it',
    "$(touch x) `y` *",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    ("command", "event", "field"),
    [
        ("note {} --by Mika", "noted", "text"),
        ("note --by Mika {}", "noted", "text"),
        ("session start {}", "session_started", "title"),
        ("dispute open 1 {}", "dispute_opened", "text"),
        ("magic Bo {} --cost 1", "magic_tried", "what"),
    ],
)
def test_free_text_is_kept_as_typed(adventure, command, event, field, text):
    assert events(adventure(command.format(text)), event, field) == [text]


@pytest.mark.parametrize("text", TEXTS)
def test_also_within_an_amendment(war, text):
    war("note first", f"amend 2 note {text} --yes")
    assert events(war("show 2"), "noted", "text") == [text]


@pytest.mark.parametrize(
    ("line", "comment"),
    [
        ("roll 1d20+4 #strength --dice 7", "#strength"),
        ("1d20+4 it's #1 --dice 7 really", "it's #1 really"),
        ('roll "1d20+4" "a  b" --dice=7', "a  b"),
        ('roll 1d20 + 4 "a b" --dice 7', "a b"),
        ("roll 1d20+4 -- Hana's swing --dice 7", "-- Hana's swing"),
        ("1d20+4 ＜目星＞ --dice 7", "＜目星＞"),
        ('1d20+4 say "no" -- twice ーーｄｉｃｅ　７', 'say "no" -- twice'),
    ],
)
def test_a_rolls_comment_is_kept_and_its_dice_are_taken(war, line, comment):
    assert (war(line)["total"], war("show 2")["events"][0]["comment"]) == (11, comment)


def test_quotes_around_the_whole_go_and_keep_an_options_name_as_text(war):
    assert events(war('note "use --secret, he said"'), "noted", "text") == ["use --secret, he said"]
    assert events(war("note 'it's fine'"), "noted", "text") == ["it's fine"]


def test_names_and_values_may_hold_apostrophes_and_quotes(war):
    war("add character O'Brien", """add character "D'Arcy Jr" title="field officer" --note -5""")
    war("""duel start O'Brien 'D'"'"'Arcy Jr' --dice 9,1 --note don't --source=http://x/#4""")
    assert (war.battle("next"), war("show 3")["note"], war("show 4")["note"]) == ("O'Brien", "-5", "don't")
    war.refuses('adjust "Ada jobs=priest', "open_quote")
    war.refuses('note x --note "never closed', "open_quote")


def test_a_value_that_lacks_its_quotes_is_taken_whole_or_refused(war):
    shown = war("roll 2d6 swing --dice 3, 4 --when 2026/3/2 21:00 JST", "show 2")
    assert (shown["when"], shown["events"][0]["comment"], len(shown["dice"])) == (
        "2026-03-02T21:00:00+09:00",
        "swing",
        2,
    )
    war.refuses("roll 2d6 swing --note it's the second try", "words_left_over")
    assert events(war("note --note why the door --by GM creaks"), "noted", "text") == ["the door creaks"]


def test_only_in_a_script_and_standing_alone_does_a_hash_begin_a_comment(war):
    script = '#! heading\nnote see #12 # it\'s why\nnote "a # b"\nroll 1d20 #str --dice 7 #\n'
    done = process("-c", str(war.path), "--json", "run", "-", input=script)
    told = [json.loads(line)["events"][0] for line in done.stdout.splitlines()]
    assert [event["text"] for event in told] == ["see #12", "a # b", "(1D20) ＞ 7"]


@pytest.mark.parametrize("option", ["－－secret", "ーーsecret", "ーーｓｅｃｒｅｔ", "-ーSecret", "--SECRET"])
@pytest.mark.parametrize("split", [split_line, str.split])
def test_an_option_typed_through_an_ime_is_that_option(option, split):
    assert parse(split(f"note x {option}")).given == {"text": "x", "secret": True}


@pytest.mark.parametrize(
    "line",
    [
        *(f"note x {slip}" for slip in ("-secret", "—secret", "ーsecret", "--secert", "--secrets", "--secret。")),
        *(f"note x {slip}" for slip in ("ーーせｃれｔ", "-シークレット", "-- secret", "--by --secret", "y--secret z")),
        *("note 犯人は執事ーーsecret", "note 犯人は執事-secret", "note 'tis x --secret boys' z", "roll 2d6 x -secret"),
        *("session start x --secret", "dispute open 1 x ーーsecret", "amend 2 note x -secret"),
        *(f"note x {slip}" for slip in ("--sec", "ーーｓｅｃ", "-s", "ーひみつ", "==secret", "--hidden", "——secret")),
        *(
            "note ーーsecret黒幕は町長",
            "note --secret:犯人は執事",
            "note 黒幕は町長（ーーsecret）",
            "note x (--secret) y",
        ),
        *("roll 2d6 命中ーーdice 3,4", "roll 2d6 hit--dice 3,4", "roll 2d6 x --dice3,4", "roll 2d6 xーーだいす 3,4"),
        *("note he ran ——force of habit", "roll 2d6 --dice 3,4 --dice 5,6", "note x --note one --note=two"),
        *("roll 1d20 x --dcie 7", "roll 1d20 x -dice 7", "roll 1d20 x ーーぢせ 7"),
    ],
)
def test_a_slip_in_an_option_is_never_taken_for_text(war, line):
    war("note first")
    with pytest.raises(Refusal):
        war(line)
    assert (process("-c", str(war.path), *line.split()).returncode != 0) == ("'tis" not in line)


@pytest.mark.parametrize("words", [["x　--secret"], ['x" --secret'], ["--", "x", "--secret"], ["x　--by　Mika"]])
def test_nor_when_a_shell_has_left_it_inside_the_text(words):
    with pytest.raises(Refusal, match="option_in_text"):
        parse(["note", *words])


def test_a_shells_double_dash_ends_the_options_only_before_the_text():
    assert parse(["note", "--", "--hold", "-5"]).given == {"text": "--hold -5"}
    assert parse(["note", "no", "--", "twice", "--secret"]).given == {"text": "no -- twice", "secret": True}


@pytest.mark.parametrize(
    "line",
    [
        "S1+2D6",
        "ｓ２ｄ６ x",
        "roll 's(1+1)d6'",
        "x3 s2d6",
        "sd66",
        "s-1d6",
        "schoice[a,b]",
        "SCCB<=50 罠",
        "s 2d6",
        "note x ーーsecret",
        "draw -secert",
    ],
)
def test_a_secret_stays_out_of_the_prompts_history(line):
    assert may_be_secret(line)


@pytest.mark.parametrize(
    "line",
    [
        "sc-1",
        "sc -1",
        "SC+1",
        "s — 2d6",
        "sc ➖1",
        "s×3 2d6",
        "s✕3 2d6",
        "sー1+2d6",
        "s–1+2d6",
        "s\u200b2d6",
        "\u200bs2d6",
    ],
)
def test_so_does_a_secret_roll_in_any_spelling_that_the_roller_takes(line):
    assert notation.parse(line).is_secret
    assert may_be_secret(line)
    assert may_be_secret(f"roll {line} trap")


@pytest.mark.parametrize("line", ["sd%", "sd 6", "s d6", "sc (1+2)"])
def test_and_one_that_is_refused_for_a_slip(line):
    assert may_be_secret(line)


@pytest.mark.parametrize("line", ["status", "siege attack Sayo", "2d6 stealth", "note a secret door", "show 3"])
def test_other_lines_go_into_it(line):
    assert not may_be_secret(line)


NAMES = ["$(touch x)", "`touch x`", "a;touch x", "a&b", 'a"b', "O'Brien", "'$(touch x)'", "a\\", "!!", "”;touch x;“"]


@pytest.mark.skipif(os.name != "posix" or not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_a_hint_is_only_ever_a_name(adventure, folder, name):
    process("-c", str(adventure.path), "add", "character", name, "hp=9")
    process("-c", str(adventure.path), "party", name)
    refusal = process("-c", str(adventure.path), "sell", name, "Balm").stderr
    hint = adventure.text("encounter start --enemy Rat:1 --dice 6,1").splitlines()[-1].removesuffix(" e1")
    for command in (refusal[refusal.index("ledger ") :], hint):
        script = f'ledger() {{ for word; do last=$word; done; printf %s "$last"; }}; {command}'
        pasted = subprocess.run(["sh", "-c", script], capture_output=True, encoding="utf-8", check=True).stdout
        assert pasted == split_line(command)[-1] == ("…" if quoted(name) == BLANK else name)
    assert not (folder / "x").exists()


def test_on_windows_a_name_that_cmd_or_powershell_would_expand_is_left_blank(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert [quoted(name) for name in ("a&b", "O'Brien", "$(x)", "%PATH%")] == ['"a&b"', '"O\'Brien"', BLANK, BLANK]
