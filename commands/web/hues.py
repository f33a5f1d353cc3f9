"""The colour of each name's badge. It follows from the state alone, so it is the same on every screen."""

from collections.abc import Iterable
from zlib import crc32

from ledger.engine.game_views import Company
from ledger.language.voice import printable

# As many as the style sheet has.
HUES = 8


class Hues(dict[str, int]):
    """By each name as it is shown. A name keeps its own hue, unless an earlier member of its company has it."""

    def __init__(self, companies: Iterable[Company]) -> None:
        tallies: dict[str, list[list[int]]] = {}
        for company in companies:
            tally = [0] * HUES
            for name in company.names:
                tallies.setdefault(printable(name), []).append(tally)
        for name, own in tallies.items():
            taken = [sum(counts) for counts in zip(*own, strict=True)]
            # By threes, since neighbouring hues look alike.
            wishes = [(self[name] + 3 * step) % HUES for step in range(HUES)]
            self[name] = min(wishes, key=taken.__getitem__)
            for tally in own:
                tally[self[name]] += 1

    def __missing__(self, name: str) -> int:
        return crc32(name.encode()) % HUES
