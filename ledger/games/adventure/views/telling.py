"""What the adventure's stored events leave unsaid."""

from ledger.engine.event import Fact, events_of, tag_of
from ledger.games.adventure.journeys import SetOut, Travel
from ledger.games.adventure.sheets import Journey
from ledger.log.entry import Entry, Fields
from ledger.names import fold


class RoadTaken(Fact):
    to: str
    then: Fields


def as_told(entry: Entry) -> dict[int, Fact]:
    """A party that is on a road already leaves no place, so no event says where it is bound."""
    typed = entry.kind == tag_of(Travel) and entry.request.get("to")
    if not (typed and entry.events) or events_of(entry, SetOut):
        return {}
    # The request has the name as it was typed, and follows a renaming. The changes have it as it was then spelled.
    goals = ((change.after or {}).get("bound_for") for change in entry.changes if change.kind == Journey.kind)
    to = next((goal for goal in goals if goal and fold(goal).startswith(fold(typed))), typed)
    return {0: RoadTaken(to, entry.events[0])}
