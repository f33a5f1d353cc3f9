"""Declaring a command: a function whose parameters typer reads, and whose docstring is its help.

The docstring has three paragraphs: English, Japanese, and examples.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from ledger.engine.request import Request

# It gets the desk, then its arguments. A request that it returns is written and shown.
Function = TypeVar("Function", bound=Callable[..., Request | None])
# Between the two languages of one help text.
BOTH = "\x1f"

DECLARED: dict[str, tuple[Callable[..., Request | None], bool]] = {}


def command(name: str, *, writes: bool = True) -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        DECLARED[name] = function, writes
        return function

    return declare


def argument(metavar: str, english: str, japanese: str) -> Any:
    """The metavar also says what to complete: see completion.py."""
    return typer.Argument(metavar=metavar, help=english + BOTH + japanese)


def option(spelling: str, english: str, japanese: str) -> Any:
    flags, metavar = split_spelling(spelling)
    return typer.Option(*flags, metavar=metavar, help=english + BOTH + japanese)


def split_spelling(spelling: str) -> tuple[list[str], str | None]:
    """The flags and the metavar of `-o --output FILE`."""
    words = spelling.split()
    return (words, None) if words[-1].startswith("-") else (words[:-1], words[-1])


Battle = Annotated[
    str | None, option("--battle BATTLE", "Which battle, if several fit.", "対象の戦闘（候補が複数あるとき）。")
]
Member = Annotated[str, argument("WHO", "A party member.", "パーティのメンバー。")]
Fighter = Annotated[str, argument("PC", "A fighter.", "戦っているPC。")]
EntryNumber = Annotated[int, argument("N", "An entry's number.", "記録の番号。")]
Declared = Annotated[
    str | None,
    option(
        "--result RESULT", "Declare the move's own check: success or failure.", "判定の結果を宣言します：成功、失敗。"
    ),
]
Hits = Annotated[int | None, option("--hits N", "Hits that take a fighter out (2).", "敗北となる被弾回数（既定は2）。")]
Simple = Annotated[bool, option("--simple", "Settle it with one die.", "簡易式ダイスで決めます。")]
Targets = Annotated[
    list[str] | None, argument("PC", "Whom, if there are several opponents.", "攻撃対象（相手が複数のとき）。")
]
Everything = Annotated[
    bool, option("--all", "All of them, not only the latest.", "最新のものだけでなく、すべて表示します。")
]
Secrets = Annotated[bool, option("--secrets", "Show what is sealed.", "シークレットの内容も表示します。")]
