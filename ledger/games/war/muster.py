"""Raising one side's unit for an outpost battle (W9 to W11)."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.war.battles import BattleMove, Outpost, Side, Unit
from ledger.games.war.eligibility import carry_on, require_faction, require_fit, require_unjudged
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import TITLE_BONUS, Faction, Npc, Pc, Territory
from ledger.names import aliases, canonical
from ledger.refusal import Refusal

SIDE_WORDS = aliases("attack attacker 攻撃 攻撃側", "defence defense defender 防衛 防衛側 防御")


class TroopsRolled(Event):
    side: Side
    captain: str
    face: int
    terms: dict[str, float]
    total: float
    troops: int


class UnitDrawn(Event):
    side: Side
    sides: int
    faces: list[int]
    members: list[str | None]


def side_named(typed: str) -> Side:
    return "attack" if canonical(typed, SIDE_WORDS, "side") == "attack" else "defence"


class Muster(BattleMove, tag="siege muster"):
    argument_count = 1

    side: str
    knight: list[str] = []

    def decide(self, draft: Draft) -> None:
        self.side = side = side_named(self.side)
        battle = self.locate(draft, (Outpost,), lambda battle: battle.unit(side).troops is None)
        carry_on(draft, battle)
        if battle.unit(side).troops is not None:
            raise Refusal("already_mustered", side=side, battle=battle.name)
        require_unjudged(draft, *battle.unit(side).players)
        self.knight = draft.split_names(Pc, self.knight) if self.knight else []
        _check_knights(draft, battle.unit(side), self.knight)
        muster(draft, battle, side, self.knight)

    def hold_key(self) -> str:
        return Muster(self.side, battle=self.battle).command_line()


def _check_knights(draft: Draft, unit: Unit, names: list[str]) -> None:
    if names and not (unit.is_player and draft.get(Pc, unit.captain).has_job("engineer")):
        draft.forbid(Refusal("not_an_engineer", who=unit.captain))
    for knight in (draft.get(Pc, name) for name in names):
        if not knight.has_job("machine-knight") or knight.name == unit.captain:
            draft.forbid(Refusal("not_a_machine_knight", who=knight.name))
        require_faction(draft, knight.name, knight.faction, unit.faction)
        require_fit(draft, knight)


def muster(draft: Draft, battle: Outpost, side: Side, knights: list[str]) -> None:
    unit = battle.unit(side)
    terms = troop_terms(draft, unit, battle.siege.territory)
    face = draft.chance.die(10, "troops", unit.captain)
    total = face + sum(terms.values())
    unit.troops = int(total + 0.5 if draft.get(WarRulings).half_troops == "up" else total)
    draft.tell(TroopsRolled(side, unit.captain, face, terms, total, unit.troops))

    unit.knights = knights[: unit.troops]
    places = unit.troops - len(unit.knights)
    highest, available = _roster(draft, unit)
    faces: list[int] = []
    drawn: list[str | None] = []
    if places >= len(available):
        drawn = [*(available[number] for number in sorted(available)), *[None] * (places - len(available))]
    while len(drawn) < places:
        faces.append(draft.chance.die(highest, "unit", unit.captain))
        if faces[-1] in available:
            drawn.append(available.pop(faces[-1]))
    unit.members = [*unit.knights, *drawn]
    unit.left = unit.members[:]
    draft.tell(UnitDrawn(side, highest, faces, unit.members))


def troop_terms(draft: Draft, unit: Unit, territory: str) -> dict[str, float]:
    terms: dict[str, float] = {}
    title = draft.get(Pc, unit.captain).title if unit.is_player else draft.get(Npc, unit.captain).title
    if draft.get(Faction, unit.faction).brigade:
        if unit.is_player:
            terms["@brigade"] = 0.5
    elif title in TITLE_BONUS:
        terms[f"@{title}"] = TITLE_BONUS[title]
    owners = draft.stored(Territory)
    return terms | {name: 0.5 for name in owners[territory]["adjacent"] if owners[name]["owner"] == unit.faction}


def _roster(draft: Draft, unit: Unit) -> tuple[int, dict[int, str]]:
    """The faction's highest number, and who can come, by number."""
    npcs = [npc for npc in draft.stored(Npc).values() if npc["faction"] == unit.faction]
    available = {npc["number"]: npc["name"] for npc in npcs if not (npc["lost"] or npc["absent"])}
    if not unit.is_player and (captain := draft.get(Npc, unit.captain)).faction == unit.faction:
        available.pop(captain.number, None)
    return max([npc["number"] for npc in npcs], default=0), available
