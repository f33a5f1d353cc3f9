"""The few events that say what an entry did, for wherever it is named in passing."""

from functools import cache

from ledger.engine.draft import Overridden
from ledger.engine.event import tag_of
from ledger.engine.registry import games
from ledger.log.entry import Entry, Fields

MAX_DEEDS = 2


@cache
def headlines() -> dict[str, int]:
    """The rank of each, from 0 for the weightiest."""
    return {tag_of(shape): rank for game in games() for rank, shape in enumerate(game.headlines)}


def gist(entry: Entry, about: str | None = None) -> list[Fields]:
    """Who did what to whom, or else how it began, and then how it came out. `about` prefers what befell that one."""
    events = [event for event in entry.events if event["type"] != tag_of(Overridden)]
    # An enemy picks its target and then strikes, and the later event says more.
    deeds = {(each.get("who"), each["target"]): each for each in events if isinstance(each.get("target"), str)}
    own = [deed for names, deed in deeds.items() if about in names]
    theirs = [each for each in events if each.get("who") == about and each["type"] == events[0]["type"]]
    told = (own or list(deeds.values()))[:MAX_DEEDS] or (theirs or events)[:1]
    ranks = headlines()
    outcomes = (each for each in events if each["type"] in ranks and (not about or each.get("who", about) == about))
    outcome = min(outcomes, key=lambda event: ranks[event["type"]], default=None)
    if outcome is None or outcome in told:
        return told
    return [*(event for event in told if event["type"] not in ranks), outcome]  # a lesser outcome says nothing more
