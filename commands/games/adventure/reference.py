"""The world's lists: items, spells and species."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.completers import names_of
from ledger.engine.view import View
from ledger.games.adventure.views.lists import Bestiary, Shop, Spells


@command("shop", "watcher", writes=False)
def shop(call: Call) -> View:
    """List the items, cheapest first, with their prices and what they do.

    アイテムの価格と効果を、安い順に一覧します。

    shop
    """
    return Shop.of(call.draft())


@command("spells", "watcher", writes=False)
def spells(
    call: Call,
    who: Annotated[
        str | None, argument("WHO", "Only this character's.", "そのキャラクターの魔法だけ。", names_of("hero"))
    ] = None,
) -> View:
    """List the spells, with their costs and what they do.

    魔法の消費MPと効果を一覧します。

    spells
    spells Isen
    """
    return Spells.of(call.draft(), who)


@command("bestiary", "watcher", writes=False)
def bestiary(
    call: Call,
    where: Annotated[
        str | None,
        argument(
            "RANK|PLACE",
            "Only this rank, or those met at this place.",
            "そのランク、またはその場所に出現するものだけ。",
            names_of("place"),
        ),
    ] = None,
) -> View:
    """List the species by rank, with their figures.

    エネミーのデータをランクごとに一覧します。

    bestiary
    bestiary 2
    bestiary Fernhollow
    """
    return Bestiary.of(call.draft(), where, is_veiled=call.seat.role != "gm")
