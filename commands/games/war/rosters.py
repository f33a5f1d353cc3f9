"""The map and the rosters."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.common import At
from commands.declaring.completers import names_of
from ledger.engine.view import View
from ledger.games.war.views.rosters import Roster, WarMap
from ledger.views.status import Status


@command("map", "watcher", writes=False)
def map_(call: Call, at: At = None) -> View:
    """Show each territory's owner, lord, outposts and neighbours.

    領土ごとの所有陣営、領主、前哨基地、隣接を表示します。

    map
    """
    return WarMap.of(call.draft(at))


@command("roster", "watcher", writes=False)
def roster(
    call: Call,
    faction: Annotated[
        str | None,
        argument(
            "FACTION", "A faction, to list its NPCs too.", "陣営。指定するとNPCも一覧します。", names_of("faction")
        ),
    ] = None,
    at: At = None,
) -> View:
    """Show the war's PCs, or one faction's PCs and NPCs.

    戦争のPC、または一つの陣営のPCとNPCを一覧します。

    roster Empire
    """
    draft = call.draft(at)
    return Roster.of(draft, faction, Status.of(draft.state).characters())
