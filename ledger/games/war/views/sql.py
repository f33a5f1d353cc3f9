"""The war's tables in the SQL export."""

from collections.abc import Iterator

from msgspec import structs

from ledger.engine.draft import Draft
from ledger.engine.event import events_of
from ledger.engine.game import SqlRow
from ledger.games.war.battles import AnyBattle, BattleClosed, Duel, Outpost, open_battles
from ledger.games.war.sheets import Npc, Territory
from ledger.games.war.treatment import DeclaredLost, Treated
from ledger.log.entry import Entry

TABLES = {
    "characters": "faction title jobs fate bans",
    "npcs": "name faction number:int title defeats:int lost:int absent:int",
    "territories": "name owner lord capital:int outposts adjacent",
    "battles": "battle kind territory outpost open:int how winner winners entry:int",
    "treatments": "entry:int who healers rolled:int bonus:int total:int fate",
}


def standing_rows(draft: Draft) -> Iterator[SqlRow]:
    yield from (("npcs", row) for row in draft.stored(Npc).values())
    yield from (("territories", row) for row in draft.stored(Territory).values())
    yield from (("battles", _battle(battle) | {"open": True}) for battle in open_battles(draft))


def rows_of(move: Entry) -> Iterator[SqlRow]:
    for event in events_of(move, BattleClosed, Treated, DeclaredLost):
        row = structs.asdict(event) | {"entry": move.number}
        if isinstance(event, BattleClosed):
            yield "battles", row | _battle(event.last_state) | {"open": False, "winner": event.side}
        else:
            yield "treatments", {"fate": "lost"} | row


def _battle(battle: AnyBattle) -> dict[str, object]:
    return {
        "battle": battle.name,
        "kind": battle.kind,
        "territory": None if isinstance(battle, Duel) else battle.siege.territory,
        "outpost": battle.outpost if isinstance(battle, Outpost) else None,
    }
