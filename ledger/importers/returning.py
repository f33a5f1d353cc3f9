"""A roster that the ledger wrote, coming back to its own campaign or going to another."""

from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.engine.edits import means_nobody
from ledger.importers.rosters import Roster
from ledger.language.voice import Voice
from ledger.log.entry import Changed, Fields
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.cells import cells_of, tables, value_of

LISTED = 10


def as_written(campaign: Campaign, roster: Roster) -> tuple[int, Fields]:
    """The entry of this campaign that it was written at, and its rows as they were then. For any other, 0."""
    stamp, table = roster.stamp, tables().get(roster.section)
    if not (stamp and table and (campaign.store.hash_of(stamp.entry) or b"").startswith(stamp.digest.encode())):
        return 0, {}
    voice, rows = Voice(stamp.language), []
    for name, row in table.rows(Draft.viewing(campaign.state(stamp.entry))).items():
        cells = cells_of(table, row, voice)
        rows.append({"name": name} | {key: value_of(table, key, cell) for key, cell in cells.items()})
    return stamp.entry, {roster.section: rows}


def require_no_setback(campaign: Campaign, changes: list[Changed]) -> None:
    """Of a roster from elsewhere, there is no telling which cells were edited, so none may bring an old value back."""
    coming = {(change.kind, change.name): change.after for change in changes if change.before and change.after}
    names = []
    for move in campaign.retold().counted(2, holding=["changes"]) if coming else ():
        for past in move.changes:
            after = coming.get((past.kind, past.name))
            if after and past.before and any(past.before.get(field, ...) == after[field] for field in after):
                names.append(past.name)
    if names:
        raise Refusal("roster_from_elsewhere", names=list(dict.fromkeys(names))[:LISTED], can_force=True)


def introduced(roster: Roster) -> Fields:
    """Bare rows for those whom another campaign's roster names before their own roster can come."""
    table = tables().get(roster.section)
    world: Fields = {}
    for key, section in table.introduces.items() if table and roster.stamp else ():
        cells = (row.get(key, "") for row in roster.rows)
        names = (cell["name"] if isinstance(cell, dict) else "" if means_nobody(cell) else cell for cell in cells)
        world[section] = [{"name": name} for name in {fold(name): name for name in names if name}.values()]
    return world
