"""Silver, items and equipment."""

from typing import Annotated

from commands.declare import Member, argument, command, option
from commands.desk import Desk
from ledger.engine.request import Request
from ledger.games.adventure.belongings import Buy, Equip, Give, Keep, Loot, Sell

Item = Annotated[str, argument("ITEM", "An item.", "アイテム。")]
Items = Annotated[
    list[str] | None, argument("ITEM", "Items; repeat a name for several.", "アイテム。複数個なら名前を繰り返します。")
]
Count = Annotated[int, argument("N", "How many (1).", "個数（既定は1）。")]
Price = Annotated[
    int | None, option("--price N", "The price of each, if not the listed one.", "一個の値段（定価と違うとき）。")
]
Silver = Annotated[int, option("--silver N", "Silver.", "銀貨の枚数。")]


@command("buy")
def buy(desk: Desk, who: Member, item: Item, count: Count = 1, price: Price = None) -> Request:
    """Buy an item with silver.

    銀貨でアイテムを買います。

    buy Hana Salve 2
    """
    return Buy(who, item, count, price)


@command("sell")
def sell(desk: Desk, who: Member, item: Item, count: Count = 1, price: Price = None) -> Request:
    """Sell an item.

    アイテムを売ります。

    sell Hana Salve --price 5
    """
    return Sell(who, item, count, price)


@command("loot")
def loot(desk: Desk, who: Member, items: Items = None, silver: Silver = 0) -> Request:
    """Record items or silver that were found.

    手に入れたアイテムや銀貨を記録します。

    loot Kuro Herb Herb --silver 12
    """
    return Loot(who, items or [], silver)


@command("give")
def give(
    desk: Desk,
    who: Member,
    to: Annotated[str, argument("WHO", "Who receives.", "受け取るメンバー。")],
    items: Items = None,
    silver: Silver = 0,
) -> Request:
    """Hand items or silver to another character.

    アイテムや銀貨をほかのキャラクターに渡します。

    give Hana Isen Salve --silver 20
    """
    return Give(who, to, items or [], silver)


@command("equip")
def equip(
    desk: Desk,
    who: Member,
    item: Item,
    off: Annotated[bool, option("--off", "Put it away.", "装備をはずします。")] = False,
) -> Request:
    """Equip an item. In a fight it takes an action.

    装備します。戦闘中は一回の行動になります。

    equip Kuro Buckler
    """
    return Equip(who, item, off)


@command("keep")
def keep(desk: Desk, who: Member, items: Items = None) -> Request:
    """After a wipe, choose which half of a character's items stayed.

    全滅のあと、手元に残す半分の所持品を選び直します。

    keep Hana Salve Salve
    """
    return Keep(who, items or [])
