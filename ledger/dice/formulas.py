"""A roll with a sheet's values in it: `2d6+{body}`."""

import re
from collections.abc import Callable

from ledger.dice.notation import Line, as_notation, parse
from ledger.refusal import Refusal

BRACED = r"[{｛]([^{}｛｝]*)[}｝]"
# One of these makes sense of any sound formula, though with another it may divide by zero or have no dice.
_STAND_INS = (1, 6, 20, 100)


def values_in(formula: str) -> list[str]:
    return [word.strip() for word in re.findall(BRACED, formula)]


def filled(formula: str, value_of: Callable[[str], int]) -> str:
    """A value gets brackets wherever it could run into its neighbours, as in `{level}d6`."""

    def number(found: re.Match[str]) -> str:
        before, after = formula[: found.start()].rstrip()[-1:], formula[found.end() :][:1].strip()
        stands_apart = as_notation(before)[-1:] in "+-*/<>=([," and as_notation(after)[:1] in "+-*/<>=)],"
        return ("{}" if stands_apart else "({})").format(value_of(found[1].strip()))

    return re.sub(BRACED, number, formula)


def tidied(expression: str) -> str:
    """For reading: `2d6+-1` as `2d6-1`."""
    return expression.replace("+-", "-").replace("--", "+")


def outline(formula: str) -> Line:
    """How it reads whatever the sheet holds. It is refused if no values could mend it."""
    refusals = []
    for stand_in in _STAND_INS:
        try:
            return _with_stand_in(formula, stand_in)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _with_stand_in(formula: str, stand_in: int) -> Line:
    line = parse(filled(formula, lambda word: stand_in))
    last = re.split(BRACED, formula)[-1].rstrip()
    if values_in(formula) and len(line.comment) > len(last):
        raise Refusal("value_in_comment", name=values_in(formula)[-1])
    return line
