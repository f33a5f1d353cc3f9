"""Where the war's requests, events and records hold names."""

from ledger.engine.draft import Draft
from ledger.engine.mentions import Mentions, Swap, at, listed, named
from ledger.games.war.sheets import Pc, Territory
from ledger.log.entry import Fields

_PC, _NPC, _EITHER = named("character"), named("npc"), named("character", "npc")


def _captain(name: str, swap: Swap, unit: Fields) -> str:
    return swap(name, "character" if unit.get("is_player") else "npc")


def _troop(name: str, swap: Swap, unit: Fields) -> str:
    return swap(name, "character" if name in unit.get("knights", ()) else "npc")


def _defender(name: str, swap: Swap, opening: Fields) -> str:
    return swap(name, "npc" if opening.get("is_solo") else "character")


MENTIONS: Mentions = {
    **at("pc.name, who, names, target, lord, king, victor, next, patient, knights, registered_healers, healers", _PC),
    **at("sides, order, hits, out, off_balance, bonuses, ranks, faces, just_beaten, attackers, defenders", _PC),
    **at("attacker, defender, healer, knight, refreshed, declined, heal.for_", _PC),
    **at("duel start.sides, duel start.for_, siege order.for_, targets, winner, losers", listed("character")),
    **at("npc.name, npc_defeated.who, passed_over.who, siege outpost.captain", _NPC),
    **at("attack.captain, defence.captain", _captain),
    **at("attack.members, defence.members, attack.left, defence.left", _troop),
    "outpost_attacked.defender": _defender,
    **at("captain, winners, unit_drawn.members, siege bout.attack, siege bout.defence", _EITHER),
    **at("bout_fought.attacker, bout_fought.defender, bout_die_rolled.who, sortied.who, conceded.who", _EITHER),
    **at("draw.troops, draw.unit, draw.attack_bout, draw.defence_bout", _EITHER),
    **at("faction.name, faction, owner, attacking_faction", named("faction")),
    **at("territory_taken.before, territory_taken.after", named("faction")),
    **at(
        "territory.name, territory, territories, adjacent, bans, ban_details, troops_rolled.terms", named("territory")
    ),
    **at("outpost, territory.outposts", named("outpost")),
}


def let_go(draft: Draft, group: str, name: str) -> None:
    if group == "territory":
        for neighbour in draft.get(Territory, name).adjacent:
            draft.get(Territory, neighbour).adjacent.remove(name)
    elif group == "character":
        for who, row in draft.stored(Pc).items():
            if name in row["registered_healers"]:
                draft.get(Pc, who).registered_healers.remove(name)
