"""docs/prompt.md against the code. `python -m tests.commands.test_prompt_manual` writes its tables again."""

import re
from pathlib import Path

import pytest

from commands.interpreter.execute import execute
from commands.interpreter.japanese import words_of
from commands.interpreter.numbers import Numbers
from commands.terminal.status_line import StatusLine
from ledger.language.voice import Voice

MANUAL = Path(__file__).parents[2] / "docs" / "prompt.md"
JAPANESE_MANUAL = MANUAL.with_suffix(".ja.md")
IN_JAPANESE = ("Options", "オプションの一覧", "| 英語 | 日本語 ")
TEXT = MANUAL.read_text("utf-8")
WAYS = [re.findall("`(.+?)`", row) for row in TEXT.partition("## Keystrokes")[2].splitlines() if row.startswith("| ")]


def table(heading, title=None, columns="| English | Japanese "):
    """Three to a row. A reading in hiragana is left out."""
    pairs = [
        f"`{name}` | {'、'.join(word for word in words if word == words[0] or not re.fullmatch('[ぁ-ゖ]+', word))}"
        for name, words in words_of(heading.upper()).items()
    ]
    height = -(-len(pairs) // 3)
    pairs += [" | "] * (3 * height - len(pairs))
    rows = [f"| {' | '.join(pairs[row::height])} |" for row in range(height)]
    return "\n".join([f"### {title or heading}\n", columns * 3 + "|", "| --- " * 6 + "|", *rows, "\n"])


@pytest.mark.parametrize("heading", ["Commands", "Options"])
def test_the_tables_hold_every_word(heading):
    assert table(heading) in TEXT


def test_the_japanese_page_holds_every_option():
    assert table(*IN_JAPANESE) in JAPANESE_MANUAL.read_text("utf-8")


@pytest.mark.parametrize("lines", WAYS[2:])
def test_each_way_that_is_counted_plays_the_same_round(starter, lines):
    starter(
        "add item 傷薬 price=5 hp=15 reading=きずぐすり",
        "add spell 火球 kind=attack cost=4 base=9 reading=かきゅう",
        "add character 小鈴 hp=56 reading=こすず",
        "add character 鴉丸 hp=48 reading=からすまる",
        "add character エルザ hp=40 mp=60 spells=火球",
        "add character 源太 hp=60 items=傷薬 reading=げんた",
        "party 小鈴 鴉丸 エルザ 源太",
        "encounter start --enemy Jackal:40x2 --dice 6,1",
    )
    numbers, played = Numbers(), []
    for line in lines:
        StatusLine(starter.seat, Voice(), numbers)()
        entry = execute(starter.seat, numbers.line_for(starter.seat, line) or line).stored_entry
        played.append(" ".join(entry.request.values()).removeprefix("encounter "))
    assert played == ["attack 小鈴 e1", "attack 鴉丸 e2", "cast エルザ 火球 e1", "item 源太 傷薬 小鈴", "enemies"]


if __name__ == "__main__":
    for each in ("Commands", "Options"):
        TEXT = re.sub(rf"(?sm)### {each}\n.*?(?=^#)", table(each), TEXT)
    MANUAL.write_text(TEXT, "utf-8")
    TEXT = re.sub(rf"(?sm)### {IN_JAPANESE[1]}\n.*?(?=^#)", table(*IN_JAPANESE), JAPANESE_MANUAL.read_text("utf-8"))
    JAPANESE_MANUAL.write_text(TEXT, "utf-8")
