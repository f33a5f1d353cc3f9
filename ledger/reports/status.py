"""The whole game at one entry."""

from msgspec import to_builtins

from ledger.adventure.experience import cost_of_next_level
from ledger.adventure.scene import Scene
from ledger.adventure.sheets import Fighter, Hero, Journey
from ledger.general.adjust import ruling_text
from ledger.general.record import Identity
from ledger.general.sessions import Session
from ledger.log.entry import Fields
from ledger.log.state import State
from ledger.model.parts import Record
from ledger.model.table import Table
from ledger.reports.waiting import waiting
from ledger.war.eligibility import ban_targets, judgements_pending
from ledger.war.rulings import WarRulings
from ledger.war.sheets import Npc, Pc, Realm, Territory

_HERO_KEYS = ("xp", "silver", "items", "equipped", "class", "power", "abilities", "spells")
_PC_KEYS = ("fate", "bans", "faction", "title", "jobs")
_DERIVED = ("level", "hp", "max_hp", "mp", "max_mp", "down", "effects", "xp_needed", "judgement_pending", "ban_targets")
_NO_SHEET = dict.fromkeys((*_DERIVED, *_HERO_KEYS, *_PC_KEYS))


def status(state: State) -> Fields:
    table = Table.viewing(state)
    scene, session = Scene(table), table.get(Session)
    journey = scene.journey
    return {
        "campaign": table.get(Identity).title,
        "entry": state.entry,
        "session": session.number,
        "session_title": session.title or None,
        "clock": clock_facts(table),
        "place": journey.place,
        "journey": {"to": journey.bound_for, "days_left": journey.days_left} if journey.days_left else None,
        "party": [hero.name for hero in scene.party],
        "away": journey.away,
        "encounter_due": journey.due is not None,
        "king": table.get(Realm).king,
        "waiting": waiting(table),
        "characters": characters(table),
        "encounter": _encounter(scene),
        "territories": {name: _without(row, "name", "former_names") for name, row in table.stored(Territory).items()},
        "npcs": {name: _without(row, "name") for name, row in table.stored(Npc).items()},
        "rulings": rulings(table),
    }


def clock_facts(table: Table) -> Fields:
    journey = table.get(Journey)
    return {"day": journey.day, "cycle": journey.cycle}


def _without(row: Fields, *keys: str) -> Fields:
    row = row.copy()
    for key in keys:
        del row[key]
    return row


def characters(table: Table) -> dict[str, Fields]:
    sheets: dict[str, Fields] = {}
    for name, row in sorted(table.stored(Hero).items(), key=lambda pair: pair[1]["order"]):
        hero = table.get(Hero, name)
        sheets[name] = _NO_SHEET | _vitals(hero) | {key: row[key] for key in _HERO_KEYS}
        sheets[name]["xp_needed"] = cost_of_next_level(hero)
    pending = judgements_pending(table)
    for name, row in table.stored(Pc).items():
        sheets[name] = sheets.get(name, _NO_SHEET) | {key: row[key] for key in _PC_KEYS}
        sheets[name]["judgement_pending"] = pending.get(name)
        sheets[name]["ban_targets"] = ban_targets(table, table.get(Pc, name)) if row["bans"] else []
    return sheets


def _vitals(fighter: Fighter) -> Fields:
    return {
        "level": fighter.level,
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "mp": fighter.mp,
        "max_mp": fighter.max_mp,
        "down": fighter.is_down,
        "effects": to_builtins(fighter.effects),
    }


def _encounter(scene: Scene) -> Fields | None:
    if not (fight := scene.fight):
        return None
    enemies = {each.name: {"species": each.species, "rank": each.rank, **_vitals(each)} for each in scene.enemies}
    return {
        "kind": fight.sort,
        "turn": fight.turn,
        "acting": fight.acting,
        "acted": fight.acted,
        "fled": list(fight.fled),
        "helper": fight.helper,
        "enemies": enemies,
    }


def rulings(table: Table) -> dict[str, str]:
    both: tuple[Record, ...] = Scene(table).rulings, table.get(WarRulings)
    return {key: ruling_text(record, key) for record in both for key in record.editable}
