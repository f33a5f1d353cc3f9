"""The map, the rosters and the bulletin."""

from typing import Annotated

from commands.declare import argument, command, option
from commands.desk import Desk
from commands.screen import print_grid
from commands.status import At
from ledger.exporters.bulletin import bulletin as bulletin_of
from ledger.games.war.sheets import Faction
from ledger.views import grids
from ledger.views.status import status


@command("map", writes=False)
def map_(desk: Desk, at: At = None) -> None:
    """Show each territory's owner, lord, outposts and neighbours.

    領土ごとの所有陣営、領主、前哨基地、隣接を表示します。

    map
    """
    now = status(desk.campaign.state(at))
    if desk.as_json:
        desk.print_json({key: now[key] for key in ("king", "territories")})
        return
    print_grid(desk, grids.territories(desk.voice, now, with_adjacent=True))
    if now["king"] or not now["territories"]:
        desk.print(desk.say("king_is" if now["king"] else "nothing_here", who=now["king"]))


@command("roster", writes=False)
def roster(
    desk: Desk,
    faction: Annotated[
        str | None, argument("FACTION", "A faction, to list its NPCs too.", "陣営。指定するとNPCも一覧します。")
    ] = None,
    at: At = None,
) -> None:
    """Show the war's PCs, or one faction's PCs and NPCs.

    戦争のPC、または一つの陣営のPCとNPCを一覧します。

    roster Empire
    """
    draft = desk.draft(at)
    now, name = status(draft.state), faction and draft.find(Faction, faction).name
    if desk.as_json:
        pcs = {key: pc for key, pc in now["characters"].items() if pc["fate"] and name in (None, pc["faction"])}
        npcs = {key: npc for key, npc in now["npcs"].items() if name in (None, npc["faction"])}
        desk.print_json({"faction": name, "characters": pcs, "npcs": npcs})
        return
    print_grid(desk, grids.pcs(desk.voice, now, name))
    desk.print()
    for each in [name] if name else draft.names(Faction):
        members = [npc for npc in now["npcs"].values() if npc["faction"] == each]
        desk.print(desk.say("npcs_counted", faction=each, count=len(members), lost=sum(npc["lost"] for npc in members)))
    if name:
        print_grid(desk, grids.npcs(desk.voice, now, name))


@command("bulletin", writes=False)
def bulletin(
    desk: Desk,
    plain: Annotated[
        bool, option("--plain", "No Markdown, for a forum.", "Markdownを使いません（掲示板向け）。")
    ] = False,
) -> None:
    """Print the state of the war, to paste into Discord or a forum.

    Discordや掲示板に貼れる戦況報告を表示します。

    bulletin --lang ja
    """
    text = bulletin_of(desk.campaign.state(), desk.voice, is_plain=plain)
    desk.warn_of_missing()
    if desk.as_json:
        desk.print_json({"text": text})
    else:
        desk.print(text)
