"""Finding the dice behind a result that BCDice printed."""

import re
from functools import lru_cache

from ledger.dice.chance import Live
from ledger.dice.notation import parse
from ledger.dice.syntax import ARROW
from ledger.log.entry import Dice
from ledger.refusal import Refusal


@lru_cache(maxsize=4096)
def dice_printed_as(expression: str, shown: str) -> tuple[list[Dice], list[str]]:
    """The dice that make our own roller print `shown` after the first arrow, and what it prints after the others.

    Another game's command has none.
    """
    bracketed = ",".join(re.findall(r"\[([\d,]+)\]", shown))
    for reading in (bracketed, re.sub(r"\d{1,9}\[", "[", shown), ",".join(shown)):
        chance = Live([int(face) for face in re.findall("[0-9]{1,5}", reading)])
        try:
            _, first, *later = parse(expression).command.roll(chance, "").text.split(ARROW)
        except Refusal:
            continue
        if first == shown and not expression.startswith("choice"):
            return [draw for draw in chance.draws if isinstance(draw, Dice)], later
    return [], []
