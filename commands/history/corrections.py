"""Undo, redo, rewind, amend and void. Each appends an entry, and none removes one."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import to_builtins

from commands.declaring.call import Call, Write
from commands.declaring.command import argument, command, option
from commands.declaring.common import EntryNumber
from commands.declaring.completers import battles
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.dice.chance import parse_cards
from ledger.engine.options import parse_dice
from ledger.engine.request import Request
from ledger.names import narrow, whole_number

T = TypeVar("T")
Yes = Annotated[
    bool, option("--yes", "Write it. Without this it is a preview.", "書き込みます。付けなければプレビューです。", "gm")
]
Drop = Annotated[
    list[int] | None, option("--drop M", "Drop a later entry that conflicts.", "競合する後の記録を無効にします。", "gm")
]
DiceFor = Annotated[
    list[str] | None,
    option("--dice-for M=FACES", "New dice for a later entry.", "後の記録の出目を指定し直します。", "gm"),
]
CardsFor = Annotated[
    list[str] | None,
    option("--cards-for M=CARDS", "New cards for a later entry.", "後の記録のカードを指定し直します。", "gm"),
]


@command("undo", "gm")
def undo(
    call: Call,
    battle: Annotated[
        str | None,
        option(
            "--battle BATTLE", "That battle's last move.", "その戦闘の最後の記録を取り消します。", "watcher", battles
        ),
    ] = None,
) -> Request:
    """Take back the last move. Its dice stay on the record, and rolling again gives new ones.

    直前の記録を取り消します。出目は記録に残り、振り直すと別の出目になります。

    undo
    """
    return Undo(battle)


@command("redo", "gm")
def redo(call: Call) -> Request:
    """Put back what the last undo took, with the same dice.

    取り消した記録を、同じ出目のまま元に戻します。

    redo
    """
    return Redo()


@command("rewind", "gm")
def rewind(call: Call, entry: EntryNumber) -> Request:
    """Return the whole game to how it was after an entry. `undo` takes a rewind back.

    ゲーム全体をその記録の直後まで巻き戻します。巻き戻しは undo で取り消せます。

    rewind 12
    """
    return Rewind(entry)


@command("amend", "gm")
def amend(
    call: Call,
    entry: EntryNumber,
    request: Annotated[
        Request | None, argument("COMMAND", "What should have been typed.", "正しいコマンド。", None, rest="command")
    ] = None,
    insert: Annotated[
        bool,
        option(
            "--insert", "It is a missed post, and goes before entry N.", "入力漏れとして、記録Nの前に挿入します。", "gm"
        ),
    ] = False,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
) -> Write:
    """Change an old entry's dice, time or whole command. Later entries are decided again with their own dice, and
    nothing is rolled.

    過去の記録の出目、日時、コマンドを訂正します。以降の記録はそれぞれの出目のまま判定し直し、振り直しはしません。

    amend 12 --dice 17
    amend 12 duel attack Asta Falk --yes
    amend 12 --insert siege declare Berit
    """
    from commands.history.pasted import with_bare_faces
    from ledger.corrections.amend import Amend

    options = call.options
    dice, cards, when = options.pop("dice", None), options.pop("cards", None), options.pop("when", None)
    correction = Amend(
        entry,
        to_builtins(request),
        None if dice is None else parse_dice(dice),
        None if cards is None else parse_cards(cards),
        when,
        options.pop("force", None),
        options.pop("hold", False),
        insert,
        drop=drop or [],
        dice_for=_by_entry(dice_for, parse_dice),
        cards_for=_by_entry(cards_for, parse_cards),
    )
    return Write(with_bare_faces(call, correction), options, is_preview=not yes)


@command("void", "gm")
def void(
    call: Call,
    entry: EntryNumber,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
) -> Write:
    """Drop an old entry, such as a post entered twice. Later entries are decided again with their own dice.

    二重入力などの過去の記録を無効にします。以降の記録はそれぞれの出目のまま判定し直します。

    void 12 --yes --note "entered twice"
    """
    from commands.history.pasted import with_bare_faces
    from ledger.corrections.amend import Void

    settled = Void(
        entry, drop=drop or [], dice_for=_by_entry(dice_for, parse_dice), cards_for=_by_entry(cards_for, parse_cards)
    )
    return Write(with_bare_faces(call, settled), call.options, is_preview=not yes)


def _by_entry(typed: list[str] | None, read: Callable[[str], T]) -> dict[str, T]:
    pairs = (narrow(word).partition("=") for word in typed or ())
    return {str(whole_number(number)): read(value) for number, _, value in pairs}
