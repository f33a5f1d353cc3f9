"""The colour of each name's badge. It is the same on every screen, and no battle changes it."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from ledger.engine.game_views import Coloured
from ledger.language.voice import printable

# As many as the style sheet has. Each comes deep, and then pale.
BASES = 8
HUES = 2 * BASES


class Hues(dict[str, int]):
    """By each name as it is shown. Each game's `casts` are coloured apart, so that a fight moves no other's colour."""

    def __init__(self, casts: Iterable[tuple[Coloured, ...]]) -> None:
        for cast in casts:
            self.update(_distinct(cast) | self)

    def __missing__(self, name: str) -> int:
        return _own(name)


def _own(name: str) -> int:
    return crc32(name.encode()) % HUES


@lru_cache(8)  # a large roster seldom changes, and is drawn at every move
def _distinct(cast: tuple[Coloured, ...]) -> dict[str, int]:
    """A name has its own hue, unless an earlier one has taken that."""
    hues, taken = {}, [0] * HUES
    for each in cast:
        name, lasting = map(printable, (each, each) if isinstance(each, str) else each)
        # By threes, since neighbouring hues look alike.
        wishes = [(_own(lasting) + 3 * step) % HUES for step in range(HUES)]
        hues[name] = min(wishes, key=lambda hue: (taken[hue], taken[(hue + BASES) % HUES]))
        taken[hues[name]] += 1
    return hues
