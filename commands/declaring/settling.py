"""The options with which `amend`, `void` and `merge` are confirmed, and their conflicts settled."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from commands.declaring.command import option
from ledger.dice.chance import parse_cards
from ledger.engine.options import parse_dice
from ledger.log.entry import Label, as_label
from ledger.names import fold, narrow
from ledger.refusal import Refusal

Yes = Annotated[
    bool, option("--yes", "Write it. Without this it is a preview.", "書き込みます。付けなければプレビューです。", "gm")
]
Drop = Annotated[
    list[str] | None,
    option(
        "--drop M",
        "Drop an entry that conflicts. In a merge, your own is here:M.",
        "競合する記録を無効にします。統合では、手元の記録を here:M と書きます。",
        "gm",
    ),
]
DiceFor = Annotated[
    list[str] | None,
    option("--dice-for M=FACES", "New dice for a later entry.", "後の記録の出目を指定し直します。", "gm"),
]
CardsFor = Annotated[
    list[str] | None,
    option("--cards-for M=CARDS", "New cards for a later entry.", "後の記録のカードを指定し直します。", "gm"),
]
Afresh = Annotated[
    bool,
    option(
        "--afresh",
        "Drop each entry that conflicts and the rest of its battle, to be rolled afresh.",
        "競合する記録とその戦闘の続きを無効にし、そこから振り直せるようにします。",
        "gm",
    ),
]


def settling(
    drop: list[str] | None, dice_for: list[str] | None, cards_for: list[str] | None, *, afresh: bool
) -> dict[str, Any]:
    """The fields of a `Correction`."""
    return {
        "drop": [_label(word) for word in drop or ()],
        "dice_for": _by_entry(dice_for, parse_dice),
        "cards_for": _by_entry(cards_for, parse_cards),
        "afresh": afresh,
    }


def _label(typed: str) -> Label:
    word = fold(typed).removeprefix("#")
    if not re.fullmatch(r"(here:)?[0-9]{1,15}(\.[0-9]{1,15})*", word):
        raise Refusal("not_a_number", typed=typed)
    return as_label(word)


def _by_entry[T](typed: list[str] | None, read: Callable[[str], T]) -> dict[str, T]:
    pairs = (narrow(word).partition("=") for word in typed or ())
    return {str(_label(label)): read(value) for label, _, value in pairs}
