"""One battle, open or finished."""

from msgspec import convert

from ledger.engine.draft import Draft
from ledger.games.war.battles import KINDS, SIDES, Battle, Fort, Match, Outpost
from ledger.log.entry import Entry, Fields
from ledger.log.history import History
from ledger.refusal import Refusal
from ledger.views.waiting import for_battle, title


def last_state(draft: Draft, name: str, moves: list[Entry]) -> tuple[Battle, Fields | None]:
    """The battle, and the event that closed it."""
    for shape in KINDS:
        if battle := draft.maybe(shape, name):
            return battle, None
    for closing in (event for move in moves[-1:] for event in move.events if event["type"] == "battle_closed"):
        return _closed(closing), closing
    raise Refusal("battle_not_counted", battle=name)


def battle_report(draft: Draft, name: str, moves: list[Entry]) -> Fields:
    battle, closing = last_state(draft, name, moves)
    report = dict.fromkeys(("winner", "next", "hits", "troops", "units", "reinforcements", "waiting")) | {
        "battle": name,
        "kind": battle.kind,
        "title": title(battle),
        "open": closing is None,
        "entries": [move.number for move in moves],
    }
    if closing is None:
        report["waiting"] = for_battle(draft, battle)
    elif closing["how"] != "cancelled":
        report["winner"] = closing["side"] or closing["winners"]
    if isinstance(battle, Match):
        report |= {
            key: getattr(battle, key) for key in ("next", "hits", "hits_to_fall", "out", "off_balance", "bonuses")
        }
    if isinstance(battle, Fort):
        report["reinforcements"] = dict(zip(SIDES, battle.reinforcements, strict=True))
    if isinstance(battle, Outpost):
        units = {side: battle.unit(side) for side in SIDES}
        report["troops"] = {side: unit.troops for side, unit in units.items()}
        report["units"] = {side: unit.members if unit.troops else None for side, unit in units.items()}
        report["left"] = {side: unit.left for side, unit in units.items()}
    return report


def fought_by(history: History, name: str) -> list[Fields]:
    """The finished battles that a PC or NPC took part in, oldest first."""
    found = []
    for move in history.counted(holding=[name]):
        for closing in (event for event in move.events if event["type"] == "battle_closed"):
            battle = _closed(closing)
            if isinstance(battle, Outpost):
                sides = {side: [battle.unit(side).captain, *battle.unit(side).members] for side in SIDES}
                present, winners = [*sides["attack"], *sides["defence"]], sides.get(closing["side"], [])
            else:
                present, winners = list(closing["record"]["hits"]), closing["winners"]
            if name in present:
                how = "cancelled" if closing["how"] == "cancelled" else "won" if name in winners else "beaten"
                found.append({"type": "fought", "how": how, "entry": move.number, "title": title(battle)})
    return found


def _closed(closing: Fields) -> Battle:
    return convert(closing["record"], next(shape for shape in KINDS if shape.kind == closing["kind"]))
