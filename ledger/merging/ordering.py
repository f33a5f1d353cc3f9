"""Where the other copy's moves go. One that it played before a move that both have goes before that move here too.

So a first merge puts all on top, but for a post that is dated before one of ours in its battle. Merging back gives both
copies one order, and with it one result. Copies that merged each other at the same time have two orders. Then both
choose the same one, and the copy that lacks it takes it.
"""

from datetime import datetime

from msgspec import Struct, structs

from ledger import times
from ledger.log.entry import Entry


class Step(Struct):
    """One of their moves, as it stands or will stand here. `identity` is None for one that is new here."""

    move: Entry
    identity: str | None = None
    # For a new one: the first move of ours alone that was posted later in its battle.
    later: Entry | None = None

    @property
    def seniority(self) -> tuple[datetime, str]:
        return datetime.fromisoformat(self.move.at), self.identity or ""


def place_among(in_their_order: list[Step], only_ours: list[Entry]) -> list[Entry]:
    """Sets each new move's `ahead_of`. Returns the moves here that are to go earlier, each with its new one."""
    steps = (_within_reach if _does_theirs_prevail(in_their_order) else _without_strays)(in_their_order)
    _note_later_posts(steps, only_ours)
    moved: list[Entry] = []
    anchor: Entry | None = None
    following: Entry | None = None
    for step in reversed(steps):
        move, is_new = step.move, step.identity is None
        if step.later and (anchor is None or step.later.place < anchor.place):
            anchor, following = step.later, None
        if not is_new and (anchor is None or move.place < anchor.place):
            anchor, following = move, None
        elif move.part:  # what was written here never moves
            if not is_new:
                moved.append(move := structs.replace(move))
            move.ahead_of, following = _ahead_of(move, anchor.position if anchor else [], following), move
    return moved


def _note_later_posts(steps: list[Step], only_ours: list[Entry]) -> None:
    """A move takes their earlier ones along, so it goes no further back than those can."""
    dated: dict[str, list[Entry]] = {}
    for ours in only_ours:
        if ours.battle and ours.when:
            dated.setdefault(ours.battle, []).append(ours)
    floor: tuple[float, ...] = ()
    for step in steps:
        if step.identity:
            floor = max(floor, step.move.place)
        elif step.move.when:
            for ours in dated.get(step.move.battle or "", ()):
                if not times.is_before(step.move.when, ours.when or ""):
                    floor = max(floor, ours.place)
                elif step.later is None and ours.place > floor:
                    step.later = ours
            if step.later and step.later.place < floor:
                step.later = None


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
