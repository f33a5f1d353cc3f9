"""Exact odds. Nothing is rolled or written."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from ledger.dice.odds import odds as distribution
from ledger.engine.view import View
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

    ダイス式の厳密な分布をグラフにし、成功率を表示します。

    odds "2d6+3>=9"
    odds 4d6kh3
    """
    return RollOdds(*distribution(expression))
