"""Silver, items and equipment."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import legal_or, names_of
from commands.games.adventure.parameters import Member
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.games.adventure.belongings import Buy, Charge, Equip, Give, Keep, Loot, Pay, Sell
from ledger.games.adventure.views.ccfolia import Clipboard, character

Item = Annotated[str, argument("ITEM", "An item.", "アイテム。", names_of("item"))]
Items = Annotated[
    list[str] | None,
    argument(
        "ITEM",
        "Items, each with any count: Herb 3, or Herbx3.",
        "アイテム。個数は 薬草 3 か 薬草×3 のように書きます。",
        names_of("item"),
    ),
]
Count = Annotated[int, argument("N", "How many (1).", "個数（既定は1）。", None)]
Price = Annotated[
    int | None, option("--price N", "The price of each, if not the listed one.", "一個の値段（定価と違うとき）。", "gm")
]
Silver = Annotated[int, option("--silver N", "Silver.", "銀貨の枚数。", "player")]
Amount = Annotated[int, argument("N", "Silver, for each of them.", "一人あたりの銀貨の枚数。", None)]
Members = Annotated[
    list[str] | None,
    argument("WHO", "Who, if not the whole party.", "対象のメンバー（省くとパーティ全員）。", names_of("hero")),
]
Split = Annotated[
    bool,
    option(
        "--split",
        "N is the total, to be divided. Odd coins fall to the first.",
        "Nを合計額として頭割りにします。端数は先頭から1枚ずつです。",
        "gm",
    ),
]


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

    loot Kuro Herb 2 --silver 12
    """
    return Loot(who, items or [], silver)


@command("pay", "gm")
def pay(call: Call, silver: Amount, who: Members = None, split: Split = False) -> Request:
    """Pay the whole party, its tamed monsters aside.

    パーティ全員に報酬の銀貨を渡します（駆使している魔物を除く）。

    pay 30 --note "The miller's reward"
    pay 100 --split
    """
    return Pay(silver, who or [], split)


@command("charge", "gm")
def charge(call: Call, silver: Amount, who: Members = None, split: Split = False) -> Request:
    """Charge the whole party, its tamed monsters aside. If one cannot pay, nobody does.

    パーティ全員から銀貨を徴収します（駆使している魔物を除く）。一人でも足りなければ、誰からも徴収しません。

    charge 5 --note "A night at the inn"
    """
    return Charge(silver, who or [], split)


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

    keep Hana Salve 2
    """
    return Keep(who, items or [])


@command("ccfolia", "watcher", writes=False)
def ccfolia(call: Call, who: Member) -> View:
    """Print a character as CCFOLIA takes one from the clipboard.

    ココフォリアに貼り付けられる駒データを表示します。

    ccfolia Hana
    """
    return Clipboard(character(call.draft(), who))
