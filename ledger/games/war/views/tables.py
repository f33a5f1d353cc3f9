"""The PCs, the NPCs and the map, as rosters list them."""

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows
from ledger.engine.world import Table
from ledger.games.war.jobs import JOBS
from ledger.games.war.sheets import FATES, TITLES, Npc, Pc, Territory


def _sorted(rows: Rows, *keys: str) -> Rows:
    return dict(sorted(rows.items(), key=lambda pair: [pair[1][key] or "" for key in keys]))


def _pcs(draft: Draft) -> Rows:
    return _sorted(dict(draft.stored(Pc)), "faction", "name")


def _npcs(draft: Draft) -> Rows:
    return _sorted(dict(draft.stored(Npc)), "faction", "number")


def _territories(draft: Draft) -> Rows:
    rows = {}
    for name, row in draft.stored(Territory).items():
        fallen = [outpost for outpost, state in row["outposts"].items() if state == "fallen"]
        rows[name] = row | {"outposts": list(row["outposts"]), "fallen": fallen, "adjacent": sorted(row["adjacent"])}
    return _sorted(rows, "owner", "name")


_KEYWORDS = {"title": set(TITLES.values()), "jobs": set(JOBS.values()), "fate": set(FATES.values())}
TABLES = {
    "character": Table(
        "pc",
        {
            "faction": "optional",
            "title": "optional",
            "jobs": "list",
            "fate": "name",
            "bans": "list",
            "treatments": "number",
        },
        _pcs,
        _KEYWORDS,
    ),
    "npc": Table(
        "npc",
        {
            "faction": "name",
            "number": "number",
            "title": "optional",
            "defeats": "number",
            "lost": "flag",
            "absent": "flag",
        },
        _npcs,
        _KEYWORDS,
    ),
    "territory": Table(
        "territory",
        {
            "owner": "name",
            "lord": "optional",
            "capital": "flag",
            "outposts": "list",
            "fallen": "list",
            "adjacent": "list",
        },
        _territories,
        introduces={"lord": "character"},
    ),
}
