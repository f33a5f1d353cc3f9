"""Rolls, draws and notes. This module is on the path of every roll, so it stays small."""

from typing import Annotated

from commands.declare import argument, command, option
from commands.desk import Desk
from ledger.engine.request import Request
from ledger.tabletop.rolls import DrawCards, Note, Roll

Secret = Annotated[
    bool,
    option("--secret", "Seal it: players see only that it happened.", "封印します。プレイヤーには有無だけが見えます。"),
]


@command("roll")
def roll(
    desk: Desk,
    words: Annotated[list[str], argument("EXPRESSION", "The dice, then any comment.", "ダイス式と、続けてコメント。")],
    secret: Secret = False,
) -> Request:
    """Roll dice in BCDice's notation. A shell eats > < and *, so put quotes around them, or
    write ge, le, gt, lt, eq, ne and times.

    BCDiceの記法でダイスを振ります。シェルでは > < * を含む式を引用符で囲むか、
    ge、le、gt、lt、eq、ne、times と書いてください。

    roll "2d6+3>=9" climbing the wall
    roll 2d6+3ge9 --dice 4,5
    roll 4d6kh3 --secret
    """
    desk.options["secret"] = secret
    return Roll(" ".join(words).strip())


@command("draw")
def draw(
    desk: Desk,
    count: Annotated[int, argument("N", "How many cards (1).", "枚数（既定は1）。")] = 1,
    secret: Secret = False,
) -> Request:
    """Draw cards from a freshly shuffled pack.

    切り直したトランプからカードを引きます。

    draw 3
    """
    desk.options["secret"] = secret
    return DrawCards(count)


@command("note")
def note(
    desk: Desk,
    words: Annotated[list[str], argument("TEXT", "What happened.", "記録する内容。")],
    secret: Secret = False,
) -> Request:
    """Put a line of story, or a decision, on the record.

    物語の出来事や決定を記録します。

    note "The innkeeper knows more than she says." --secret
    """
    desk.options["secret"] = secret
    return Note(" ".join(words).strip())
