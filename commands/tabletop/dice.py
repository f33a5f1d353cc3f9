"""Rolls, draws and notes. This module is on the path of every roll, so it stays small."""

from typing import Annotated

from commands.declaring.call import Call, Write
from commands.declaring.command import argument, command, option
from ledger.tabletop.rolls import DrawCards, Note, Roll

Secret = Annotated[
    bool,
    option(
        "--secret",
        "Seal it: players see only that it happened.",
        "封印します。プレイヤーには有無だけが見えます。",
        "gm",
    ),
]


@command("roll", "player")
def roll(
    call: Call,
    expression: Annotated[
        str,
        argument("EXPRESSION", "The dice, then any comment.", "ダイス式と、続けてコメント。", None, rest="expression"),
    ],
    secret: Secret = False,
) -> Write:
    """Roll dice in BCDice's notation. A shell eats > < and *, so put quotes around them, or
    write ge, le, gt, lt, eq, ne and times.

    BCDiceの記法でダイスを振ります。シェルでは > < * を含む式を引用符で囲むか、
    ge、le、gt、lt、eq、ne、times と書いてください。

    roll "2d6+3>=9" climbing the wall
    roll 2d6+3ge9 --dice 4,5
    roll 4d6kh3 --secret
    """
    return Write(Roll(expression), call.options | {"secret": secret})


@command("draw", "player")
def draw(
    call: Call,
    count: Annotated[int, argument("N", "How many cards (1).", "枚数（既定は1）。", None)] = 1,
    secret: Secret = False,
) -> Write:
    """Draw cards from a freshly shuffled pack.

    切り直したトランプからカードを引きます。

    draw 3
    """
    return Write(DrawCards(count), call.options | {"secret": secret})


@command("note", "gm")
def note(
    call: Call,
    text: Annotated[str, argument("TEXT", "What happened.", "記録する内容。", None, rest="text")],
    secret: Secret = False,
) -> Write:
    """Put a line of story, or a decision, on the record.

    物語の出来事や決定を記録します。

    note "The innkeeper knows more than she says." --secret
    """
    return Write(Note(text), call.options | {"secret": secret})
