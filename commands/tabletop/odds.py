"""Exact odds. Nothing is rolled or written."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.seat import MAX_ODDS_DICE, MAX_ODDS_TOTALS
from ledger.dice.odds import odds as distribution
from ledger.engine.view import View
from ledger.refusal import Refusal
from ledger.views.odds import RollOdds


@command("odds", "watcher", writes=False)
def odds(
    call: Call,
    expression: Annotated[
        str,
        argument(
            "EXPRESSION",
            "A sum, with or without a comparison.",
            "加算ロールの式。比較も書けます。",
            None,
            rest="expression",
        ),
    ],
) -> View:
    """Chart a roll's exact distribution, and give the chance of its comparison.

    ダイス式の出目の分布をグラフにし、正確な成功率を表示します。

    odds "2d6+3>=9"
    odds 4d6kh3
    """
    if call.seat.is_local:
        return RollOdds(*distribution(expression))
    ways, chance = distribution(expression, max_dice=MAX_ODDS_DICE)
    if len(ways) > MAX_ODDS_TOTALS:
        raise Refusal("odds_too_large")
    return RollOdds(ways, chance)
