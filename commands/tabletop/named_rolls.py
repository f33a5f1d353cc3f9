"""What `roll` means when its words are more than plain dice. A plain roll does not load this."""

from commands.declaring.abbreviations import whole_name
from commands.declaring.call import Call
from ledger.dice.formulas import outline, values_in
from ledger.engine.draft import Draft
from ledger.engine.random_tables import RandomTable
from ledger.engine.request import Request
from ledger.names import MAX_NAME, unknown
from ledger.refusal import Refusal
from ledger.tabletop.adjust import subject_names
from ledger.tabletop.named_rolls import NamedRoll, RollFor, RollTable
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


def _leading(draft: Draft, text: str, among: list[str], *, takes_beginnings: bool) -> tuple[str | None, str]:
    """The name that the text begins with, whole or else short, and the rest."""
    words = text[: 2 * MAX_NAME].split()
    for count in range(len(words), 0, -1):
        typed = " ".join(words[:count])
        if count == 1:
            name = whole_name(draft, typed, among, takes_beginnings=takes_beginnings)
        else:
            name = draft.lookup(typed, among)
        if name:
            return name, "".join(text.split(maxsplit=count)[count:])
    return None, text


def _named(draft: Draft, text: str, as_dice: Refusal) -> tuple[NamedRoll | RandomTable, str]:
    """A slip in the dice is never taken for the beginning of a name."""
    is_prose = as_dice.code == "dice_missing"
    name, rest = _leading(draft, text, names(draft), takes_beginnings=is_prose)
    if name:
        return draft.maybe(NamedRoll, name) or draft.get(RandomTable, name), rest
    if is_prose and (slip := unknown(text.split()[0], names(draft), "roll")).code == "near_miss":
        raise slip
    raise as_dice


def _roller(call: Call, draft: Draft, comment: str) -> tuple[str | None, str]:
    """The character named next, as in `roll Climb Hana`, or else a player's only one."""
    own = characters_of(draft, call.seat.player) if call.seat.role == "player" and call.seat.player else []
    only = own[0] if len(own) == 1 else None
    who, rest = _leading(draft, comment, subject_names(draft, "character"), takes_beginnings=only is None)
    return who or only, rest
