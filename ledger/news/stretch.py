"""How the story differs from what it was at an earlier entry."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from ledger.log.entry import Entry, Label
from ledger.log.history import History


class Correction[T](Struct):
    """Of one move: what no longer holds, and what holds in its place."""

    label: Label
    withdrawn: list[T]
    added: list[T]

    @property
    def how(self) -> Literal["changed", "withdrawn", "added"]:
        return "changed" if self.withdrawn and self.added else "withdrawn" if self.withdrawn else "added"


class Stretch[T](Struct):
    corrections: list[Correction[T]]
    # The later moves of which there is something to tell, in the game's order.
    fresh: list[tuple[Entry, list[T]]]


def stretch_after[T](history: History, since: int, tell: Callable[[Entry], Iterable[T]]) -> Stretch[T]:
    """It reads no further back than the later corrections reach."""
    first = history.lowest_reach(since + 1)
    then = {move.label: list(tell(move)) for move in history.up_to(since).counted(first)}
    now, fresh = dict[Label, list[T]](), []
    for move in history.counted(first):
        if move.number <= since:
            now[move.label] = list(tell(move))
        elif told := list(tell(move)):
            fresh.append((move, told))
    corrections = []
    for label in then | now:
        old, new = then.get(label, []), now.get(label, [])
        withdrawn, added = [each for each in old if each not in new], [each for each in new if each not in old]
        if withdrawn or added:
            corrections.append(Correction(label, withdrawn, added))
    return Stretch(corrections, fresh)
