"""The whole game at one entry."""

from msgspec import to_builtins

from ledger.engine.draft import Draft
from ledger.games.adventure.experience import cost_of_next_level
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Fighter, Hero, Journey
from ledger.games.war.eligibility import ban_targets, judgements_pending
from ledger.games.war.sheets import Npc, Pc, Realm, Territory
from ledger.log.entry import Fields
from ledger.log.state import State
from ledger.tabletop.identity import Identity
from ledger.tabletop.rulings import rulings
from ledger.tabletop.sessions import Session
from ledger.views.waiting import waiting

_HERO_KEYS = ("xp", "silver", "items", "equipped", "class", "power", "abilities", "spells")
_PC_KEYS = ("fate", "bans", "faction", "title", "jobs")
_DERIVED = ("level", "hp", "max_hp", "mp", "max_mp", "down", "effects", "xp_needed", "judgement_pending", "ban_targets")
_NO_SHEET = dict.fromkeys((*_DERIVED, *_HERO_KEYS, *_PC_KEYS))


def status(state: State) -> Fields:
    draft = Draft.viewing(state)
    scene, session = Scene(draft), draft.get(Session)
    journey = scene.journey
    return {
        "campaign": draft.get(Identity).title,
        "entry": state.entry,
        "session": session.number,
        "session_title": session.title or None,
        "clock": clock_facts(draft),
        "place": journey.place,
        "journey": {"to": journey.bound_for, "days_left": journey.days_left} if journey.days_left else None,
        "party": [hero.name for hero in scene.party],
        "away": journey.away,
        "encounter_due": journey.due is not None,
        "king": draft.get(Realm).king,
        "waiting": waiting(draft),
        "characters": characters(draft),
        "encounter": _encounter(scene),
        "territories": {name: _without(row, "name", "former_names") for name, row in draft.stored(Territory).items()},
        "npcs": {name: _without(row, "name") for name, row in draft.stored(Npc).items()},
        "rulings": rulings(draft),
    }


def clock_facts(draft: Draft) -> Fields:
    journey = draft.get(Journey)
    return {"day": journey.day, "cycle": journey.cycle}


def _without(row: Fields, *keys: str) -> Fields:
    row = row.copy()
    for key in keys:
        del row[key]
    return row


def characters(draft: Draft) -> dict[str, Fields]:
    sheets: dict[str, Fields] = {}
    for name, row in sorted(draft.stored(Hero).items(), key=lambda pair: pair[1]["order"]):
        hero = draft.get(Hero, name)
        sheets[name] = _NO_SHEET | _vitals(hero) | {key: row[key] for key in _HERO_KEYS}
        sheets[name]["xp_needed"] = cost_of_next_level(hero)
    pending = judgements_pending(draft)
    for name, row in draft.stored(Pc).items():
        sheets[name] = sheets.get(name, _NO_SHEET) | {key: row[key] for key in _PC_KEYS}
        sheets[name]["judgement_pending"] = pending.get(name)
        sheets[name]["ban_targets"] = ban_targets(draft, draft.get(Pc, name)) if row["bans"] else []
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
