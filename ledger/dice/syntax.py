"""The tokens of BCDice's notation, and the limits on what may be rolled."""

import operator
import re
from collections.abc import Callable

from msgspec import Struct

from ledger.dice.chance import Chance
from ledger.refusal import Refusal

# The first three are BCDice's own.
MAX_DICE = 200
MAX_SIDES = 10_000
MAX_TOTAL_DICE = 10_000
MAX_LENGTH = 400
MAX_NESTING = 30

ARROW = " ＞ "
PURPOSE = "roll"
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
# Spellings that a shell leaves alone.
WORDS = {"GE": ">=", "LE": "<=", "GT": ">", "LT": "<", "EQ": "=", "NE": "<>", "TIMES": "*"}
_SYNONYMS = WORDS | {"=>": ">=", "=<": "<=", "==": "=", "!=": "<>"}
_TOKEN = re.compile(r"[0-9]+|[<>=!]=|=[<>]|<>|TIMES|MAX|MIN|[GL][ET]|EQ|NE|K[HL]|DH|DL(?![ET]\d)|T[YZ]|.", re.DOTALL)


class Outcome(Struct, gc=False):
    text: str
    total: int | None = None
    success: bool | None = None
    dropped: list[int] = []


class Command:
    """A parsed expression, already checked, so that rolling it can hardly fail."""

    dice: float = 0  # how many it is expected to roll

    def roll(self, chance: Chance, who: str) -> Outcome:
        raise NotImplementedError


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self._typed = _TOKEN.findall(text)
        self._tokens = [_SYNONYMS.get(token, token) for token in self._typed] + [""]
        self.position = 0
        self.depth = 0

    @property
    def next(self) -> str:
        return self._tokens[self.position]

    def take(self, *wanted: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        token = self._tokens[self.position]
        if token not in wanted:
            return ""
        self.position += 1
        return token

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.unexpected()

    def finish(self) -> None:
        if self.next:
            raise self.unexpected()

    def unexpected(self) -> Refusal:
        read, rest = "".join(self._typed[: self.position]), "".join(self._typed[self.position :])
        if not rest:
            return Refusal("expression_cut_short", expression=self.text)
        return Refusal("bad_expression", read=read, rest=rest)


def check_dice(count: int, sides: int) -> None:
    if not 1 <= count <= MAX_DICE:
        raise Refusal("dice_count", count=count, limit=MAX_DICE)
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("dice_sides", sides=sides, limit=MAX_SIDES)


def listed(faces: list[int]) -> str:
    return ",".join(map(str, faces))
