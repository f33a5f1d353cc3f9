"""What `roll` means when its words are more than plain dice. A plain roll does not load this."""

from contextlib import suppress

from commands.declaring.call import Call
from ledger.dice.formulas import outline, values_in
from ledger.engine.draft import Draft
from ledger.engine.random_tables import RandomTable
from ledger.engine.request import Request
from ledger.names import MAX_NAME, unknown
from ledger.refusal import Refusal
from ledger.tabletop.named_rolls import NamedRoll, RollFor, RollTable, sheets_of
from ledger.tabletop.players import characters_of


def names(draft: Draft) -> list[str]:
    return [*draft.names(NamedRoll), *draft.names(RandomTable)]


def roll_request(call: Call, text: str, who: str | None) -> Request:
    draft = call.draft()
    try:
        comment = outline(text).comment
    except Refusal as refusal:
        record, comment = _named(draft, text, refusal)
        if isinstance(record, RandomTable):
            return RollTable(record.name, comment, who)
        what, formula = record.name, record.dice
    else:
        what = formula = text.strip().removesuffix(comment).strip()
    if who is None and values_in(formula):
        who, comment = _roller(call, draft, comment)
    return RollFor(what, comment, who)


def _named(draft: Draft, text: str, as_dice: Refusal) -> tuple[NamedRoll | RandomTable, str]:
    """The roll or table whose name the text begins with, and the rest."""
    words = text[: 2 * MAX_NAME].split()
    for count in range(len(words), 0, -1):
        name = " ".join(words[:count])
        if record := draft.search(NamedRoll, name) or draft.search(RandomTable, name):
            return record, "".join(text.split(maxsplit=count)[count:])
    if as_dice.code == "dice_missing" and (slip := unknown(words[0], names(draft), "roll")).code == "near_miss":
        raise slip
    raise as_dice


def _roller(call: Call, draft: Draft, comment: str) -> tuple[str | None, str]:
    """The character named next, as in `roll Climb Hana`, or else a player's only one."""
    if words := comment.split(maxsplit=1):
        with suppress(Refusal):
            return sheets_of(draft, words[0])[0].name, "".join(words[1:])
    own = characters_of(draft, call.seat.player) if call.seat.role == "player" and call.seat.player else []
    return own[0] if len(own) == 1 else None, comment
