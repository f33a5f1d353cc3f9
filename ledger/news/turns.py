"""Whose turn has just come."""

from collections.abc import Mapping

from ledger.engine.draft import Draft
from ledger.log import snapshots
from ledger.log.state import State
from ledger.log.store import Store
from ledger.tabletop.players import Player, player_of
from ledger.views.waiting import waiting

# A turn that went round and came back within this many entries counts as new.
_LOOKED_AT = 10

# A battle, if the turn is in one, and a player's Discord id.
Turn = tuple[str | None, str]


def by_present_name(draft: Draft, users: Mapping[str, str]) -> dict[str, str]:
    """Discord ids are kept under the names that their players had at the time."""
    return {player.name: user for name, user in users.items() if (player := draft.search(Player, name))}


def newly_on_turn(store: Store, before: State, last: int, users: Mapping[str, str]) -> set[Turn]:
    """The turns that stand after entry `last`, and have not stood all the while since `before`."""
    if not users:
        return set()
    state = before.copy()
    throughout = now = _turns(state, users)
    for number in range(max(before.entry, last - _LOOKED_AT) + 1, last + 1):
        snapshots.catch_up(store, state, number)
        now = _turns(state, users)
        throughout = throughout & now
    return now - throughout


def _turns(state: State, users: Mapping[str, str]) -> set[Turn]:
    draft = Draft.viewing(state)
    ids = by_present_name(draft, users)
    players = ((wait.battle, player_of(draft, who)) for wait in waiting(draft) for who in wait.on_turn)
    return {
        (battle, ids[player.name])
        for battle, player in players
        if player and player.status == "active" and player.name in ids
    }
