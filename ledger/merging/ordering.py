"""Where the other copy's moves go. One that it played before a move that both have goes before that move here too.

So a first merge puts all on top, and merging back gives both copies one order, and with it one result.
"""

from msgspec import structs

from ledger.log.entry import Entry


def place_among(in_their_order: list[tuple[Entry, bool]]) -> None:
    """Each move comes with whether it is new here, and if it is, has its `ahead_of` set."""
    steps: list[tuple[Entry, bool]] = []
    latest: tuple[float, ...] = ()
    for move, is_new in in_their_order:
        if is_new or move.place > latest:  # where the copies already differ in order, nothing goes before its cause
            steps.append((move, is_new))
            latest = latest if is_new else move.place
    anchor: list[int] = []
    following: Entry | None = None
    for move, is_new in reversed(steps):
        if is_new:
            move.ahead_of, following = _ahead_of(move, anchor, following), move
        else:
            anchor, following = move.position, None


def _ahead_of(move: Entry, anchor: list[int], following: Entry | None) -> list[int]:
    """Their numbers keep them in order, but for a missed post, which has a later number than what follows it."""
    if following is None:
        return anchor
    choices = (anchor, following.ahead_of, following.position)
    return next(each for each in choices if structs.replace(move, ahead_of=each).place < following.place)
