"""How the story differs from what it was at an earlier entry."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from ledger.campaign import Campaign
from ledger.log.entry import Entry, Label
from ledger.log.history import History
from ledger.log.state import State
from ledger.log.timeline import Timeline

T = TypeVar("T")


class Correction(Struct, Generic[T]):
    """Of one move: what no longer holds, and what holds in its place."""

    label: Label
    withdrawn: list[T]
    added: list[T]

    @property
    def how(self) -> Literal["changed", "withdrawn", "added"]:
        return "changed" if self.withdrawn and self.added else "withdrawn" if self.withdrawn else "added"


class Stretch(Struct, Generic[T]):
    corrections: list[Correction[T]]
    # The later moves of which there is something to tell, in the game's order.
    fresh: list[tuple[Entry, list[T]]]


def history_up_to(campaign: Campaign, state: State) -> History:
    """Another process may have written since `state` was read."""
    history = campaign.history()
    history.last = state.entry
    return history


def stretch_after(history: History, since: int, tell: Callable[[Entry], Iterable[T]]) -> Stretch[T]:
    """It reads no further back than the later corrections reach."""
    first = history.lowest_reach(since + 1)
    then = {move.label: list(tell(move)) for move in _counted_at(history, first, since)}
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


def _counted_at(history: History, first: int, last: int) -> Iterator[Entry]:
    """The moves from `first` on, as they stood just after entry `last`."""
    if first > last:
        return iter(())
    written = takewhile(lambda entry: entry.number <= last, history.written(first, holding=["reach"]))
    timeline = Timeline(reversed([entry for entry in written if entry.is_correction]))
    return (move for move in history.counted(first, timeline=timeline) if move.number <= last)
