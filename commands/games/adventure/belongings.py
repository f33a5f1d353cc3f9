"""Silver, items and equipment."""

import re
from collections import deque
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import legal_or, names_of
from commands.games.adventure.parameters import Member
from ledger.engine.counts import TIMES, split_count
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.games.adventure import sheets
from ledger.games.adventure.belongings import Buy, Charge, Equip, Give, Keep, Loot, Pay, Sell
from ledger.games.adventure.views.ccfolia import Clipboard, character
from ledger.names import MAX_DIGITS, fold
from ledger.refusal import Refusal

_SILVER = rf"(?:silver|銀貨|ぎんか) ?(?:[{TIMES}]? ?(\d{{1,{MAX_DIGITS}}})枚?)?"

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
Goods = Annotated[
    list[str] | None,
    argument(
        "ITEM",
        "Items or silver, each with any count: Herb 3, Herbx3, silver 5.",
        "アイテムか銀貨。個数は 薬草 3、薬草×3、銀貨 5 のように書きます。",
        names_of("item"),
        is_keyword=lambda word: re.fullmatch(_SILVER, fold(word)),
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


def _with_silver_apart(call: Call, words: list[str], silver: int) -> tuple[list[str], int]:
    """`silver 5`, `silver×5`, 銀貨5枚 and `5 silver` are coins, unless an item is called so."""
    items, rest = list[str](), deque(words)
    while rest:
        word = rest.popleft()
        found = re.fullmatch(_SILVER, fold(word))
        if not found or any(call.draft().search(sheets.Item, each) for each in (word, split_count(word)[0])):
            items.append(word)
        elif found[1]:
            silver += int(found[1])
        elif rest and (count := _bare_count(rest[0])) is not None:
            silver += count
            rest.popleft()
        elif len(items) == 1 and (count := _bare_count(items[0])) is not None:
            silver += count
            items.clear()
        else:
            raise Refusal("how_much_silver", typed=word)
    return items, silver


def _bare_count(word: str) -> int | None:
    name, count = split_count(word)
    return None if name else count


def _members(call: Call, words: list[str]) -> list[str]:
    """Words that name nobody are most often what the silver is for."""
    for index, word in enumerate(words):
        try:
            call.draft().find(sheets.Hero, word)
        except Refusal as refusal:
            remark = " ".join(filter(None, [call.options.get("note"), *words[index:]]))
            raise Refusal("remark_as_name", cause=refusal.as_event(), words=remark) from None
    return words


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
def loot(call: Call, who: Member, items: Goods = None, silver: Silver = 0) -> Request:
    """Record items or silver that were found.

    手に入れたアイテムや銀貨を記録します。

    loot Kuro Herb 2 --silver 12
    """
    return Loot(who, *_with_silver_apart(call, items or [], silver))


@command("pay", "gm")
def pay(call: Call, silver: Amount, who: Members = None, split: Split = False) -> Request:
    """Pay the whole party, its tamed monsters aside.

    パーティ全員に報酬の銀貨を渡します（駆使している魔物を除く）。

    pay 30 --note "The miller's reward"
    pay 100 --split
    """
    return Pay(silver, _members(call, who or []), split)


@command("charge", "gm")
def charge(call: Call, silver: Amount, who: Members = None, split: Split = False) -> Request:
    """Charge the whole party, its tamed monsters aside. If one cannot pay, nobody does.

    パーティ全員から銀貨を徴収します（駆使している魔物を除く）。一人でも足りなければ、誰からも徴収しません。

    charge 5 --note "A night at the inn"
    """
    return Charge(silver, _members(call, who or []), split)


@command("give", "player")
def give(
    call: Call,
    who: Member,
    to: Annotated[str, argument("WHO", "Who receives.", "受け取るメンバー。", legal_or(names_of("hero")))],
    items: Goods = None,
    silver: Silver = 0,
    count: Annotated[
        int | None, option("--count N", "How many of each item (1).", "各アイテムの個数（既定は1）。", "player")
    ] = None,
) -> Request:
    """Hand items or silver to another character.

    アイテムや銀貨をほかのキャラクターに渡します。

    give Hana Isen Salve --silver 20
    """
    return Give(who, to, *_with_silver_apart(call, items or [], silver), count)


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
