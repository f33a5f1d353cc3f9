"""Rolls, draws and notes. This module is on the path of every roll, so it stays small."""

from contextlib import suppress
from typing import Annotated

from commands.declaring.call import Call, Write
from commands.declaring.command import Unfinished, argument, command, option
from commands.declaring.common import Secret
from commands.declaring.completers import characters, draft_at
from ledger.dice.notation import parse
from ledger.engine.request import Request
from ledger.refusal import Refusal
from ledger.tabletop.rolls import DrawCards, Note, Roll
lazy from commands.tabletop.named_rolls import names, roll_request


def _named_rolls(cursor: Unfinished) -> list[str]:
    return names(draft_at(cursor))


def _roll_request(call: Call, expression: str, who: str | None) -> Request:
    if who is None:
        with suppress(Refusal):
            parse(expression)
            return Roll(expression)
    return roll_request(call, expression, who)


@command("roll", "player")
def roll(
    call: Call,
    expression: Annotated[
        str,
        argument(
            "EXPRESSION",
            "The dice, a named roll or a table, then any comment.",
            "ダイス式、登録ロールまたはランダム表と、続けてコメント。",
            _named_rolls,
            rest="expression",
        ),
    ],
    for_: Annotated[
        str | None,
        option(
            "--for WHO",
            "The character who rolls, and whose sheet fills in the braces.",
            "振るキャラクター。波かっこにはそのシートの値が入ります。",
            "player",
            characters,
        ),
    ] = None,
    secret: Secret = False,
) -> Write:
    """Roll dice in BCDice's notation, or a named roll or a table. A shell eats > < * and braces, so put quotes
    around them, or write ge, le, gt, lt, eq, ne and times.

    BCDiceの記法でダイスを振ります。登録ロールやランダム表は名前で振れます。
    シェルでは > < * や波かっこを含む式を引用符で囲むか、ge、le、gt、lt、eq、ne、times と書いてください。

    roll "2d6+3>=9" climbing the wall
    roll 2d6+3ge9 --dice 4,5
    roll 4d6kh3 --secret
    roll "2d6+{body}" --for Hana
    roll Notice --for Isen
    roll Weather
    """
    return Write(_roll_request(call, expression, for_), call.options | {"secret": secret})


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
