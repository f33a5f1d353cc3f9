"""The colour of each name's badge. It is the same on every screen, and no battle changes it."""

from collections.abc import Iterable
from zlib import crc32

from ledger.language.voice import printable

# As many as the style sheet has. Each comes deep, and then pale.
BASES = 8
HUES = 2 * BASES


class Hues(dict[str, int]):
    """By each name as it is shown. A name has its own hue, unless an earlier one of `distinct` has taken that."""

    def __init__(self, distinct: Iterable[str]) -> None:
        taken = [0] * HUES
        for name in map(printable, distinct):
            # By threes, since neighbouring hues look alike.
            wishes = [(self[name] + 3 * step) % HUES for step in range(HUES)]
            self[name] = min(wishes, key=lambda hue: (taken[hue], taken[(hue + BASES) % HUES]))
            taken[self[name]] += 1

    def __missing__(self, name: str) -> int:
        return crc32(name.encode()) % HUES
