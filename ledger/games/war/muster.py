"""Raising one side's unit for an outpost battle (W9 to W11)."""

from typing import Literal

from msgspec import to_builtins

from ledger.engine.draft import Draft
from ledger.engine.event import Event, Fact
from ledger.games.war.battles import BattleMove, Outpost, Side, Unit
from ledger.games.war.eligibility import carry_on, require_faction, require_fit, require_unjudged
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import TITLE_BONUS, Faction, Npc, Pc, Territory
from ledger.names import aliases, canonical
from ledger.refusal import Refusal

SIDE_WORDS = aliases("attack attacker 攻撃 攻撃側", "defence defense defender 防衛 防衛側 防御")
# A roster with wide gaps in its numbers can pass over thousands.
MAX_PASSED_OVER = 30
# Entries of earlier rules do not say why a number was passed over, and the audit must decide them as they are.
_REASONS_SINCE = 5


class TroopsRolled(Event):
    side: Side
    captain: str
    face: int
    terms: dict[str, float]
    total: float
    troops: int


class PassedOver(Fact):
    how: Literal["drawn", "lost", "absent", "captain", "vacant"]
    number: int
    who: str | None


class UnitSoFar(Fact):
    """A draw that is short of dice."""

    troops: int
    is_one: bool
    members: list[str]
    count: int
    sides: int
    passed_over: list[PassedOver]


class UnitDrawn(Event):
    side: Side
    sides: int
    faces: list[int]
    members: list[str | None]
    passed_over: list[PassedOver] = []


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
    draw = _UnitDraw(draft, unit, unit.troops)
    unit.members = draw.fill()
    unit.left = unit.members[:]
    passed_over = draw.passed_over() if draft.entry.rules >= _REASONS_SINCE else []
    draft.tell(UnitDrawn(side, draw.sides, draw.faces, unit.members, passed_over))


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


class _UnitDraw:
    """W11: a die for each place that the machine knights leave, over the faction's NPC numbers."""

    def __init__(self, draft: Draft, unit: Unit, troops: int) -> None:
        self._chance, self._unit, self._troops = draft.chance, unit, troops
        self._npcs = {npc["number"]: npc for npc in draft.stored(Npc).values() if npc["faction"] == unit.faction}
        self._members = unit.knights[:]
        # In the order rolled, each once.
        self._passed: dict[int, PassedOver] = {}
        # An NPC who joins in the middle of a draw does not change its die.
        self.sides = draft.chance.sides_begun("unit") or max(self._npcs, default=0)
        self._npcs = {number: npc for number, npc in self._npcs.items() if number <= self.sides}
        self.faces: list[int] = []
        self._drawn: set[int] = set()

    def fill(self) -> list[str | None]:
        available = [npc["name"] for number, npc in sorted(self._npcs.items()) if not self._obstacle(number)]
        if (nameless := self._troops - len(self._members) - len(available)) >= 0:
            return [*self._members, *available, *[None] * nameless]
        while len(self._members) < self._troops:
            self.faces.append(number := self._roll())
            if obstacle := self._obstacle(number):
                self._passed[number] = obstacle
            else:
                self._drawn.add(number)
                self._members.append(self._npcs[number]["name"])
        return [*self._members]

    def passed_over(self) -> list[PassedOver]:
        return list(self._passed.values())[-MAX_PASSED_OVER:]

    def _obstacle(self, number: int) -> PassedOver | None:
        npc = self._npcs.get(number)
        if npc is None:
            return PassedOver("vacant", number, None)
        if not self._unit.is_player and npc["name"] == self._unit.captain:
            return PassedOver("captain", number, npc["name"])
        if npc["lost"] or npc["absent"]:
            return PassedOver("lost" if npc["lost"] else "absent", number, npc["name"])
        return PassedOver("drawn", number, npc["name"]) if number in self._drawn else None

    def _roll(self) -> int:
        """Dice are drawn one at a time, but a shortage asks for as many as there are places left."""
        try:
            return self._chance.die(self.sides, "unit", self._unit.captain)
        except Refusal as refusal:
            if refusal.code == "needs_dice":
                count = self._troops - len(self._members)
                so_far = UnitSoFar(
                    self._troops, self._troops == 1, self._members, count, self.sides, self.passed_over()
                )
                refusal.facts |= {"how": "unit", "count": count, "so_far": to_builtins(so_far)}
            raise
