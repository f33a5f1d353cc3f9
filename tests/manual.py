"""Runs the examples in the docs. `python -m tests.manual` rewrites their output, the reference and the picture.

A `console` block holds commands after `$ `, or after `CAMPAIGN> ` for the prompt, each with its output. A command
shown without output is only required to succeed, which is how examples with generated dice are written. Each block
opens the prompt anew. A page named `*.ja.md` runs in Japanese. To rewrite only some pages, give their paths.

    <!-- file: NAME -->             the block after it is saved
    <!-- answers: 4 5; H7 -->       what is typed when that block's prompt asks for dice and cards
    <!-- shows: status line -->     the block is the status line that the last prompt ended with
"""

import io
import os
import re
import shlex
import sys
import tempfile
from contextlib import chdir, redirect_stdout
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

from rich.console import Console
from rich.text import Text

from commands.declaring.common import EVERYWHERE, WRITING
from commands.interpreter import help as helps
from commands.interpreter.index import commands_under
from commands.terminal.front_end import answer, gms_seat
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from ledger.language.moments import WRITTEN
from ledger.language.voice import Voice
from tests.rule_tables import with_rule_tables
from tests.typist import Typist

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "commands.md"

_BLOCK = re.compile(r"^(?:<!-- (file|answers|shows): ([^\n]+) -->\n)?```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_EXAMPLE = re.compile(r"^(\$|\w+>) (.*)\n((?:(?!(?:\$|\w+>) ).*\n)*)", re.MULTILINE)
_CHECKPOINT = r"[0-9a-f]{8}-\d+-[0-9a-f]{32}"


def masked(text):
    """Without what differs from one run or system to the next."""
    text = re.sub(rf"{_CHECKPOINT}|[0-9a-f]{{64}}", "HASH", text.replace("campaigns\\", "campaigns/"))
    return WRITTEN.sub("TIME", text)


def _run(line, *, has_colour=False):
    output = io.StringIO()
    screen = Screen(output, output)
    screen.is_terminal = screen.has_colour = has_colour
    seat = gms_seat(screen)
    code = answer(Display(screen), seat, shlex.split(line.removeprefix("ledger "))).exit_code
    seat.campaigns.close()
    return code, output.getvalue()


def language_of(page):
    return "ja" if page.name.endswith(".ja.md") else "en"


class _Examples:
    """One page's, run in their order."""

    def __init__(self, page):
        self._name, self.voice = page.name, Voice(language_of(page))
        self._checkpoint, self._status_line, self._globals = "", "", {}

    def block(self, found):
        note, value, language, body = found.groups()
        if note == "file":
            Path(value).write_text(body, "utf-8")
        elif language == "python":
            with redirect_stdout(io.StringIO()):
                exec(body, self._globals)
        elif note == "shows":
            body = f"{self._status_line}\n"
        elif language == "console":
            body = "".join(self._console(body, iter(value.split("; ") if value else ())))
        return f"{found[0][: found.start(4) - found.start()]}{body}```"

    def _console(self, body, answers):
        for prompt, examples in groupby(_EXAMPLE.findall(body), key=lambda example: example[0]):
            _, lines, shown = zip(*examples, strict=True)
            results = map(self._in_a_shell, lines) if prompt == "$" else self._at_the_prompt(prompt, lines, answers)
            for (line, code, output), is_shown in zip(results, shown, strict=True):
                assert code == 0 or (is_shown and code == 1), f"{self._name}: {line}: {output}"
                yield f"{prompt} {line}\n{output if is_shown else ''}"

    def _in_a_shell(self, line):
        line = re.sub(_CHECKPOINT, self._checkpoint, line)
        code, output = _run(line)
        if re.fullmatch(_CHECKPOINT, output.strip()):
            self._checkpoint = output.strip()
        return line, code, output

    def _at_the_prompt(self, prompt, lines, answers):
        typist = Typist(self.voice, lines, answers).play(prompt.removesuffix(">"))
        self._status_line = typist.status_line
        return [(line, *result) for line, result in zip(lines, typist.results, strict=True)]


def replayed(page):
    """The page with the output that its examples give now, in the current folder."""
    examples = _Examples(page)
    with patch.dict(os.environ, LEDGER_LANG=language_of(page)):
        return with_rule_tables(_BLOCK.sub(examples.block, page.read_text("utf-8")), examples.voice)


def reference():
    voice = Voice()

    def table(params):
        rows = helps.parameter_rows(params, voice)
        if not rows:
            return []
        return [
            "| | |",
            "| --- | --- |",
            *(f"| `{name.replace('|', chr(92) + '|')}` | {text} |" for name, text in rows),
            "",
        ]

    lines = [
        "# Commands",
        "",
        "Made from `ledger --help` by `python -m tests.manual`. Add `--lang ja` to the help for Japanese.",
        "",
    ]
    lines += [f"## {voice.say('help_everywhere')}", "", *table(EVERYWHERE)]
    lines += [f"## {voice.say('help_writing')}", "", *table(WRITING)]
    for task, words in helps.words_by_task().items():
        lines += [f"## {voice.say(task)}", ""]
        for command in (command for word in words for command in commands_under(word).values()):
            lines += [
                f"### {command.name}",
                "",
                f"`{helps.synopsis(command)}`",
                "",
                helps.description(command, voice),
                "",
            ]
            lines += [*table(command.parameters()), "```sh", *helps.examples(command), "```", ""]
    return "\n".join(lines)


def picture():
    console = Console(record=True, width=80, file=io.StringIO())
    for line in ("init saturday --world adventure", "encounter start --enemy Jackal:4 --enemy Wisp:9 --dice 2,5"):
        _run(line)
    for line in (
        "encounter enemies --cards H7,S2,HK,C4,D9 --dice 4,5,6,2",
        "encounter attack Hana --strong --dice 5,4",
        "status",
    ):
        console.print(Text.from_ansi(f"\x1b[1m$ ledger {line}\x1b[0m\n{_run(line, has_colour=True)[1]}"), end="")
    return re.sub(r"@font-face \{.*?\}", "", console.export_svg(title="ledger"), flags=re.DOTALL)  # no fonts from afar


def rewrite(pages):
    if REFERENCE in pages:
        REFERENCE.write_text(reference(), "utf-8", newline="\n")
    for page in pages:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            settings = {"XDG_DATA_HOME": folder, "LOCALAPPDATA": folder, "LEDGER_LANG": "en", "COLUMNS": "80"}
            with patch.dict(os.environ, settings):
                text = picture() if page.suffix == ".svg" else replayed(page)
        if not page.exists() or masked(text) != masked(page.read_text("utf-8")):
            page.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    rewrite([Path(name).resolve() for name in sys.argv[1:]] or [*PAGES, ROOT / "docs" / "screenshot.svg"])
