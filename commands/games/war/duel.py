"""Duels outside a siege."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import names_of
from commands.games.war.parameters import Battle, Fighter, ForFighter, Hits, Simple, Targets
from ledger.engine.request import Request
from ledger.games.war import duels


@command("duel start", "player")
def start(
    call: Call,
    sides: Annotated[
        list[str],
        argument(
            "SIDE",
            "Each side: a PC, or several as A,C.",
            "対戦するPC。組んで戦うなら アヤ,ミオ のようにつなげます。",
            names_of("pc"),
        ),
    ],
    hits: Hits = None,
    simple: Simple = False,
    for_: ForFighter = None,
    apart: Annotated[
        bool,
        option(
            "--apart",
            "Roll nothing: each fighter rolls their own.",
            "ダイスを振らずに開始し、各自が振るのを待ちます。",
            "gm",
        ),
    ] = False,
) -> Request:
    """Open a single match or a battle royale. Each fighter rolls 1D100 for the order, as named.

    シングルマッチまたはバトルロワイヤルを開始します。書いた順に1D100を振り、攻撃順を決めます。

    duel start Asta Berit --dice 70,30
    duel start Corin,Edda Falk --hits 3
    duel start Asta Berit --for Berit
    """
    return duels.StartDuel(sides, hits, simple, for_, apart)


@command("duel attack", "player")
def attack(call: Call, who: Fighter, targets: Targets = None, battle: Battle = None) -> Request:
    """Roll the attack die.

    攻撃ダイスを振ります。

    duel attack Asta --dice 62
    """
    return duels.DuelAttack(who, targets or [], battle=battle)


@command("duel settle", "gm")
def settle(
    call: Call,
    winner: Annotated[str, argument("SIDE", "The winner.", "勝者。", names_of("pc"))],
    losers: Annotated[
        list[str] | None,
        argument(
            "SIDE", "The losers, if the duel was never opened.", "敗者（開始していない決闘のとき）。", names_of("pc")
        ),
    ] = None,
    battle: Battle = None,
) -> Request:
    """Settle a duel by agreement, without dice.

    ダイスを使わず、相談で勝敗を決めます。

    duel settle Asta Berit
    """
    return duels.SettleDuel(winner, losers or [], battle=battle)


@command("duel concede", "player")
def concede(call: Call, who: Fighter, battle: Battle = None) -> Request:
    """Take a fighter out of a duel.

    そのPCを降参させます。

    duel concede Berit
    """
    return duels.ConcedeDuel(who, battle=battle)


@command("duel cancel", "gm")
def cancel(call: Call, battle: Battle = None) -> Request:
    """Close a duel with no result.

    決闘を結果なしで中止します。

    duel cancel --battle b1 --note "both players left"
    """
    return duels.CancelDuel(battle=battle)
