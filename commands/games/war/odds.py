"""The odds of the war's own gambles."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import names_of
from ledger.engine.view import View
from ledger.games.war.views.odds import duel_odds, treatment_odds
from ledger.views.odds import GambleOdds


@command("odds treatment", "watcher", writes=False)
def treatment(
    call: Call,
    patient: Annotated[str, argument("PC", "The patient.", "治療を受けるPC。", names_of("pc"))],
    healer: Annotated[
        list[str], option("--healer PC", "Each healer.", "治療するPC（一人ずつ）。", "watcher", names_of("pc"))
    ],
) -> View:
    """The odds of a treatment by these healers, with the +25 where they may add it.

    治療の確率を表示します。治療補正（+25）を使える場合は、それも含めます。

    odds treatment Berit --healer Sayo --healer Falk
    """
    return GambleOdds(treatment_odds(call.draft(), patient, healer))


@command("odds duel", "watcher", writes=False)
def duel(
    call: Call,
    hits: Annotated[
        int | None, option("--hits N", "To this many hits (2).", "敗北となる被弾回数（既定は2）。", "watcher")
    ] = None,
    simple: Annotated[bool, option("--simple", "With one die.", "簡易式ダイスの場合。", "watcher")] = False,
) -> View:
    """The odds of a single match, with and without declaring.

    シングルマッチの勝率を、強襲・死守の宣言の有無ごとに表示します。

    odds duel --hits 3
    """
    return GambleOdds(duel_odds(call.draft(), 2 if hits is None else hits, is_simple=simple))
