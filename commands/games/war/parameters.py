"""The parameters that the war's commands share."""

from typing import Annotated

from commands.declaring.command import argument, option
from commands.declaring.completers import battles, legal_or, names_of

Battle = Annotated[
    str | None,
    option(
        "--battle BATTLE",
        "Which battle, if several fit.",
        "対象の戦闘（候補が複数あるとき）。",
        "watcher",
        legal_or(battles),
    ),
]
Fighter = Annotated[str, argument("PC", "A fighter.", "戦っているPC。", legal_or(names_of("pc")))]
ForFighter = Annotated[
    str | None,
    option(
        "--for PC",
        "Roll only this fighter's die, and wait for the rest.",
        "そのPCのダイスだけを振り、残りを待ちます。",
        "player",
        names_of("pc"),
    ),
]
Hits = Annotated[
    int | None, option("--hits N", "Hits that take a fighter out (2).", "敗北となる被弾回数（既定は2）。", "gm")
]
Simple = Annotated[bool, option("--simple", "Settle it with one die.", "簡易式ダイスで決めます。", "gm")]
Targets = Annotated[
    list[str] | None,
    argument("PC", "Whom, if there are several opponents.", "攻撃対象（相手が複数のとき）。", legal_or(names_of("pc"))),
]
