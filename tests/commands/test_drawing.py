import io

import pytest
from rich.cells import cell_len
from rich.text import Text as Rich

from commands.terminal.drawing import draw, message
from commands.terminal.screen import Screen
from ledger.language.blocks import Labelled, Text


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("TERM", "xterm")


def drawn(block, stream=Terminal):
    output = stream()
    draw(Screen(output, output), [block], "")
    return output.getvalue()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "[bold]Hana[/] takes eleven from the jackal :fire:",
            ["#7 [bold]Hana[/] takes", "     eleven from the jackal", "     :fire:"],
        ),
        (
            "雲雀野を奪取した。エッダが領主となり、再建された。",
            ["#7 雲雀野を奪取した。", "     エッダが領主となり、", "     再建された。"],
        ),
    ],
)
def test_a_long_line_breaks_under_its_label_and_keeps_its_colour(text, lines):
    shown = drawn(Labelled("#7", [Text(text, "bad")]))
    assert Rich.from_ansi(shown).plain.splitlines() == lines and max(map(cell_len, lines)) <= 30
    assert all("\x1b[31m" in line for line in shown.splitlines())


def test_in_a_pipe_and_for_pasting_a_line_stays_whole():
    long = "word " * 9 + "end"
    assert drawn(Text(long), io.StringIO) == drawn(Text(long, is_verbatim=True)) == f"{long}\n"
    *cause, lead, advice = message(Screen(Terminal(), Terminal()), f"{long}\nType: ledger {long}").splitlines()
    assert (len(cause), lead, advice) == (2, "Type:", f"  ledger {long}")
