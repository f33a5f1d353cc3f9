"""Undo, redo, rewind, amend and void. Each appends an entry, and none removes one."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import to_builtins

from commands.declare import EntryNumber, argument, command, option
from commands.desk import Desk
from commands.lines import split_line
from commands.parsing import parse
from commands.results import show_result
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.dice.chance import parse_cards, parse_dice
from ledger.engine.request import Request
from ledger.names import narrow, whole_number
from ledger.refusal import Refusal

T = TypeVar("T")
Yes = Annotated[
    bool, option("--yes", "Write it. Without this it is a preview.", "書き込みます。付けなければプレビューです。")
]
Drop = Annotated[
    list[int] | None, option("--drop M", "Drop a later entry that conflicts.", "競合する後の記録を無効にします。")
]
DiceFor = Annotated[
    list[str] | None, option("--dice-for M=FACES", "New dice for a later entry.", "後の記録の出目を指定し直します。")
]
CardsFor = Annotated[
    list[str] | None,
    option("--cards-for M=CARDS", "New cards for a later entry.", "後の記録のカードを指定し直します。"),
]


@command("undo")
def undo(
    desk: Desk,
    battle: Annotated[
        str | None, option("--battle BATTLE", "That battle's last move.", "その戦闘の最後の記録を取り消します。")
    ] = None,
) -> Request:
    """Take back the last move. Its dice stay on the record, and rolling again gives new ones.

    直前の記録を取り消します。出目は記録に残り、振り直すと別の出目になります。

    undo
    """
    return Undo(battle)


@command("redo")
def redo(desk: Desk) -> Request:
    """Put back what the last undo took, with the same dice.

    取り消した記録を、同じ出目のまま元に戻します。

    redo
    """
    return Redo()


@command("rewind")
def rewind(desk: Desk, entry: EntryNumber) -> Request:
    """Return the whole game to how it was after an entry. `undo` takes a rewind back.

    ゲーム全体をその記録の直後まで巻き戻します。巻き戻しは undo で取り消せます。

    rewind 12
    """
    return Rewind(entry)


@command("amend")
def amend(
    desk: Desk,
    entry: EntryNumber,
    words: Annotated[list[str] | None, argument("COMMAND", "What should have been typed.", "正しいコマンド。")] = None,
    insert: Annotated[
        bool,
        option("--insert", "It is a missed post, and goes before entry N.", "入力漏れとして、記録Nの前に挿入します。"),
    ] = False,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
) -> Request | None:
    """Change an old entry's dice, time or whole command. Later entries are decided again with their own dice, and
    nothing is rolled.

    過去の記録の出目、日時、コマンドを訂正します。以降の記録はそれぞれの出目のまま判定し直し、振り直しはしません。

    amend 12 --dice 17
    amend 12 duel attack Asta Falk --yes
    amend 12 --insert siege declare Berit
    """
    from ledger.corrections.amend import Amend

    options, request = desk.options, None
    if words:
        inner = parse(split_line(words[0]) if len(words) == 1 else words)
        if not inner.command or not inner.command.writes or inner.command.name in ("init", "import", "amend", "void"):
            raise Refusal("cannot_amend_to")
        desk.options = options = inner.common | options  # type: ignore[assignment]
        request = inner.command.function(desk, **inner.values)
        if request is None or options.keys() & {"json", "lang", "campaign", "help"} or options.get("secret"):
            raise Refusal("cannot_amend_to")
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
    return _confirmed(desk, correction, yes=yes)


@command("void")
def void(
    desk: Desk,
    entry: EntryNumber,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
) -> Request | None:
    """Drop an old entry, such as a post entered twice. Later entries are decided again with their own dice.

    二重入力などの過去の記録を無効にします。以降の記録はそれぞれの出目のまま判定し直します。

    void 12 --yes --note "entered twice"
    """
    from ledger.corrections.amend import Void

    settled = Void(
        entry, drop=drop or [], dice_for=_by_entry(dice_for, parse_dice), cards_for=_by_entry(cards_for, parse_cards)
    )
    return _confirmed(desk, settled, yes=yes)


def _by_entry(typed: list[str] | None, read: Callable[[str], T]) -> dict[str, T]:
    pairs = (narrow(word).partition("=") for word in typed or ())
    return {str(whole_number(number)): read(value) for number, _, value in pairs}


def _confirmed(desk: Desk, request: Request, *, yes: bool) -> Request | None:
    if yes:
        return request
    show_result(desk, desk.campaign.preview(request, **desk.options), is_preview=True)
    return None
