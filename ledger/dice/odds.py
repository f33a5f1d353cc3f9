"""Exact distributions, as the number of ways to reach each total."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb
from operator import add

from ledger.dice.notation import parse
from ledger.dice.pools import Separate
from ledger.dice.sums import D66, Handful, Node, Operation, Sum, Wrapped
from ledger.dice.syntax import COMPARISONS
from ledger.refusal import Refusal

Ways = dict[int, int]

# Each keeps the worst case to a few seconds.
MAX_TOTALS = 200_000
MAX_PAIRS = 5_000_000
MAX_KEEP_WORK = 2_000_000_000
MAX_DICE = 1000


def odds(expression: str, *, max_dice: int = MAX_DICE) -> tuple[Ways, Fraction | None]:
    """The distribution, lowest total first, and the chance that the comparison holds, if there is one."""
    command = parse(expression).command
    if command.dice > max_dice:
        raise Refusal("odds_too_large")
    if isinstance(command, Separate) and command.symbol:
        return _successes(command), None
    if not isinstance(command, Sum):
        raise Refusal("odds_unsupported")
    ways = dict(sorted(_Counting().ways(command.node).items()))
    if not command.symbol:
        return ways, None
    compare = COMPARISONS[command.symbol]
    return ways, chance_of(ways, lambda total: compare(total, command.target))


def chance_of(ways: Ways, holds: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(count for total, count in ways.items() if holds(total)), sum(ways.values()))


class _Counting:
    def __init__(self) -> None:
        self._pairs = 0

    def combine(self, left: Ways, right: Ways, apply: Callable[[int, int], int]) -> Ways:
        self._pairs += len(left) * len(right)
        if self._pairs > MAX_PAIRS:
            raise Refusal("odds_too_large")
        ways: Ways = defaultdict(int)
        for second, times in right.items():
            for first, count in left.items():
                ways[apply(first, second)] += count * times
            if len(ways) > MAX_TOTALS:
                raise Refusal("odds_too_large")
        return ways

    def repeated(self, die: Ways, count: int) -> Ways:
        ways = {0: 1}
        for _ in range(count):
            ways = self.combine(ways, die, add)
        return ways

    def ways(self, node: Node) -> Ways:
        if node.value is not None:
            return {node.value: 1}
        if isinstance(node, Wrapped):
            return {node.sign * total: count for total, count in self.ways(node.inner).items()}
        if isinstance(node, Operation):
            return self.combine(self.ways(node.left), self.ways(node.right), node.apply)
        assert isinstance(node, Handful)
        count, sides, kept = node.count, node.sides, node.kept
        if sides == D66 and kept == count:
            return self.repeated({tens * 10 + ones: 1 for tens in range(1, 7) for ones in range(1, 7)}, count)
        if sides == D66:
            raise Refusal("odds_unsupported")
        if kept * sides > MAX_TOTALS:
            raise Refusal("odds_too_large")
        counts = _plain(count, sides) if kept == count else _highest(count, sides, kept)
        return dict(enumerate(counts if node.keeps_highest else reversed(counts), kept))


def _successes(pool: Separate) -> Ways:
    counting, ways = _Counting(), {0: 1}
    for count, sides in pool.groups:
        hits = pool.successes(list(range(1, sides + 1)))
        ways = counting.combine(ways, counting.repeated({0: sides - hits, 1: hits}, count), add)
    return {total: count for total, count in sorted(ways.items()) if count}


def _plain(count: int, sides: int) -> list[int]:
    """The coefficients of (1 + x + … + x^(sides-1))^count.

    Differentiating that power gives each coefficient from three earlier ones, so no convolution is needed.
    """
    last = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(last // 2):
        earlier = (k + 1 - sides - count * sides) * ways[k + 1] + (last - k + sides) * ways[k]
        ways.append(((k + count) * ways[-1] + earlier) // (k + 1))
    half = ways[sides:]
    return half + half[: last + 1 - len(half)][::-1]


def _highest(count: int, sides: int, kept: int) -> list[int]:
    """Ways for each sum of the highest `kept` dice, split by the lowest kept face and how many dice beat it.

    A polynomial is packed into one integer, `width` bits to a coefficient, so that Python's integers do the loops.
    """
    if not kept:
        return [sides**count]
    size = (sides**count).bit_length() // 8 + 1
    width = size * 8
    if (kept * sides) ** 2 * size > MAX_KEEP_WORK:
        raise Refusal("odds_too_large")
    packed = 0
    for face in range(1, sides + 1):
        below = [(face - 1) ** power for power in range(count - kept + 1)]
        higher = 0
        for above in range(kept - 1, -1, -1):
            rest = sum(comb(count - above, lower) * ways for lower, ways in enumerate(below))
            # One more die above `face`: multiply by x + … + x^(sides - face), as a geometric series.
            higher = ((higher << width * (sides - face)) - higher) // ((1 << width) - 1) << width
            higher += comb(count, above) * rest
        packed += higher << width * kept * (face - 1)
    data = packed.to_bytes(size * (kept * (sides - 1) + 1), "little")
    return [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]
