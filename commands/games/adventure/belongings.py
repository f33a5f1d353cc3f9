"""Silver, items and equipment."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import legal_or, names_of
from commands.games.adventure.parameters import Member
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.games.adventure.belongings import Buy, Equip, Give, Keep, Loot, Sell
from ledger.games.adventure.views.ccfolia import Clipboard, character

Item = Annotated[str, argument("ITEM", "An item.", "アイテム。", names_of("item"))]
Items = Annotated[
    list[str] | None,
    argument("ITEM", "Items; repeat a name for several.", "アイテム。複数個なら名前を繰り返します。", names_of("item")),
]
Count = Annotated[int, argument("N", "How many (1).", "個数（既定は1）。", None)]
Price = Annotated[
    int | None, option("--price N", "The price of each, if not the listed one.", "一個の値段（定価と違うとき）。", "gm")
]
Silver = Annotated[int, option("--silver N", "Silver.", "銀貨の枚数。", "player")]


@command("buy", "gm")
def buy(call: Call, who: Member, item: Item, count: Count = 1, price: Price = None) -> Request:
    """Buy an item with silver.

    銀貨でアイテムを買います。

    buy Hana Salve 2
    """
    return Buy(who, item, count, price)


@command("sell", "gm")
def sell(call: Call, who: Member, item: Item, count: Count = 1, price: Price = None) -> Request:
    """Sell an item.

    アイテムを売ります。

    sell Hana Salve --price 5
    """
    return Sell(who, item, count, price)


@command("loot", "gm")
def loot(call: Call, who: Member, items: Items = None, silver: Silver = 0) -> Request:
    """Record items or silver that were found.

    手に入れたアイテムや銀貨を記録します。

    loot Kuro Herb Herb --silver 12
    """
    return Loot(who, items or [], silver)


@command("give", "player")
def give(
    call: Call,
    who: Member,
    to: Annotated[str, argument("WHO", "Who receives.", "受け取るメンバー。", legal_or(names_of("hero")))],
    items: Items = None,
    silver: Silver = 0,
    count: Annotated[
        int | None, option("--count N", "How many of each item (1).", "各アイテムの個数（既定は1）。", "player")
    ] = None,
) -> Request:
    """Hand items or silver to another character.

    アイテムや銀貨をほかのキャラクターに渡します。

    give Hana Isen Salve --silver 20
    """
    return Give(who, to, items or [], silver, count)


@command("equip", "player")
def equip(
    call: Call,
    who: Member,
    item: Item,
    off: Annotated[bool, option("--off", "Put it away.", "装備をはずします。", "player")] = False,
) -> Request:
    """Equip an item. In a fight it takes an action.

    装備します。戦闘中は一回の行動になります。

    equip Kuro Buckler
    """
    return Equip(who, item, off)


@command("keep", "player")
def keep(call: Call, who: Member, items: Items = None) -> Request:
    """After a wipe, choose which half of a character's items stayed.

    全滅のあと、手元に残す半分の所持品を選び直します。

    keep Hana Salve Salve
    """
    return Keep(who, items or [])


@command("ccfolia", "watcher", writes=False)
def ccfolia(call: Call, who: Member) -> View:
    """Print a character as CCFOLIA takes one from the clipboard.

    ココフォリアに貼り付けられる駒データを表示します。

    ccfolia Hana
    """
    return Clipboard(character(call.draft(), who))
