"""Where the other copy's moves go. One that it played before a move that both have goes before that move here too.

So a first merge puts all on top, and merging back gives both copies one order, and with it one result.
"""

from msgspec import structs

from ledger.log.entry import Entry

Place = tuple[float, ...]


def place_among(in_their_order: list[Entry | Place]) -> None:
    """Sets each new move's `ahead_of`. A move that both copies have is given as its place here."""
    latest: Place = ()
    steps: list[Entry | Place] = []
    for step in in_their_order:
        if isinstance(step, Entry):
            steps.append(step)
        elif step > latest:  # where the copies already differ in order, nothing may go before what it followed
            steps.append(latest := step)
    anchor: list[int] = []
    following: Entry | None = None
    for step in reversed(steps):
        if not isinstance(step, Entry):
            anchor, following = _without_end(step), None
            continue
        step.ahead_of = _ahead_of(step, anchor, following)
        following = step


def _ahead_of(move: Entry, anchor: list[int], following: Entry | None) -> list[int]:
    """Their numbers keep them in order, but for a missed post, which has a later number than what follows it."""
    if following is None:
        return anchor
    choices = (anchor, following.ahead_of, _without_end(following.place))
    return next(each for each in choices if structs.replace(move, ahead_of=each).place < following.place)


def _without_end(place: Place) -> list[int]:
    return [*map(int, place[:-1])]
