"""Where the other copy's moves go. One that it played before a move that both have goes before that move here too.

So a first merge puts all on top, and merging back gives both copies one order, and with it one result. Copies that
merged each other at the same time have two orders. Then both choose the same one, and the copy that lacks it takes it.
"""

from datetime import datetime

from msgspec import Struct, structs

from ledger.log.entry import Entry


class Step(Struct):
    """One of their moves, as it stands or will stand here. `identity` is None for one that is new here."""

    move: Entry
    identity: str | None = None

    @property
    def seniority(self) -> tuple[datetime, str]:
        return datetime.fromisoformat(self.move.at), self.identity or ""


def place_among(in_their_order: list[Step]) -> list[Entry]:
    """Sets each new move's `ahead_of`. Returns the moves here that are to go earlier, each with its new one."""
    steps = (_within_reach if _does_theirs_prevail(in_their_order) else _without_strays)(in_their_order)
    moved: list[Entry] = []
    anchor: Entry | None = None
    following: Entry | None = None
    for step in reversed(steps):
        move, is_new = step.move, step.identity is None
        if not is_new and (anchor is None or move.place < anchor.place):
            anchor, following = move, None
        elif move.part:  # what was written here never moves
            if not is_new:
                moved.append(move := structs.replace(move))
            move.ahead_of, following = _ahead_of(move, anchor.position if anchor else [], following), move
    return moved


def _does_theirs_prevail(in_their_order: list[Step]) -> bool:
    """Where the two orders first differ, the move that was written first goes first."""
    theirs = [step for step in in_their_order if step.identity]
    pairs = zip(theirs, sorted(theirs, key=lambda step: step.move.place), strict=True)
    return next((one.seniority < other.seniority for one, other in pairs if one is not other), False)


def _within_reach(in_their_order: list[Step]) -> list[Step]:
    """What was written here cannot move, so nothing new goes before such a move that it followed there."""
    steps: list[Step] = []
    written: tuple[float, ...] = ()
    floor = written
    for step in in_their_order:
        if step.identity is None:
            floor = written
        elif not step.move.part:
            written = max(written, step.move.place)
        if step.identity is None or step.move.place > floor:
            steps.append(step)
    return steps


def _without_strays(in_their_order: list[Step]) -> list[Step]:
    """So that nothing goes before a move that it followed there."""
    steps: list[Step] = []
    latest: tuple[float, ...] = ()
    for step in in_their_order:
        if step.identity is None or step.move.place > latest:
            steps.append(step)
            latest = step.move.place if step.identity else latest
    return steps


def _ahead_of(move: Entry, anchor: list[int], following: Entry | None) -> list[int]:
    """Their numbers keep them in order, but for a missed post, which has a later number than what follows it."""
    if following is None:
        return anchor
    choices = (anchor, following.ahead_of, following.position)
    return next(each for each in choices if structs.replace(move, ahead_of=each).place < following.place)
