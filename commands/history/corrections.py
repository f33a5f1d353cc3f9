"""Undo, redo, rewind, amend and void. Each appends an entry, and none removes one."""

from typing import Annotated

from msgspec import to_builtins

from commands.declaring.call import Call, Write
from commands.declaring.command import argument, command, option
from commands.declaring.common import EntryLabel, EntryNumber
from commands.declaring.completers import battles
from commands.declaring.settling import Afresh, CardsFor, DiceFor, Drop, Yes, settling
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.dice.chance import parse_cards
from ledger.engine.options import parse_dice
from ledger.engine.request import Request
lazy from commands.declaring.pasted import with_bare_faces
lazy from ledger.corrections.amend import Amend, Void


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

    取り消した記録を、同じ出目のまま復元します。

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
    entry: EntryLabel,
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
    afresh: Afresh = False,
) -> Write:
    """Change an old entry's dice, time or whole command. Later entries are decided again with their own dice, and
    nothing is rolled.

    過去の記録の出目、日時、コマンドを訂正します。以降の記録はそれぞれの出目のまま判定し直し、振り直しはしません。

    amend 12 --dice 17
    amend 12 duel attack Asta Falk --yes
    amend 12 --insert siege declare Berit
    """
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
        **settling(drop, dice_for, cards_for, afresh=afresh),
    )
    return Write(with_bare_faces(call, correction), options, is_preview=not yes)


@command("void", "gm")
def void(
    call: Call,
    entry: EntryLabel,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
    afresh: Afresh = False,
) -> Write:
    """Drop an old entry, such as a post entered twice. Later entries are decided again with their own dice.

    二重入力などの過去の記録を無効にします。以降の記録はそれぞれの出目のまま判定し直します。

    void 12 --yes --note "entered twice"
    """
    request = Void(entry, **settling(drop, dice_for, cards_for, afresh=afresh))
    return Write(with_bare_faces(call, request), call.options, is_preview=not yes)
