"""Outpost battles, from opening to defeat counts (W8, W12 to W15)."""

from ledger.model import holds
from ledger.model.parts import Event, Request
from ledger.model.table import Table
from ledger.names import lookup, match
from ledger.refusal import Refusal
from ledger.war import eligibility
from ledger.war.battles import SIDES, BattleMove, Outpost, Side, Unit, close, other
from ledger.war.muster import muster
from ledger.war.rulings import WarRulings
from ledger.war.sheets import DEFEATS_TO_LOSE, Npc, Pc, Territory

SORTIE_BONUS = 25


class OutpostAttacked(Event):
    battle: str
    territory: str
    outpost: str
    attacker: str
    defender: str
    is_solo: bool


class BoutFought(Event):
    how: str
    attacker: str | None
    attack_face: int
    attack_bonus: int
    defender: str | None
    defence_face: int
    defence_bonus: int


class OutOfTroops(Event):
    side: Side


class Sortied(Event):
    who: str


class Retreated(Event):
    who: str


class OutpostFell(Event):
    territory: str
    outpost: str


class NpcDefeated(Event):
    who: str
    before: int
    after: int
    is_lost: bool


class AttackOutpost(Request, tag="siege outpost"):
    positional = 2

    territory: str
    outpost: str
    attacker: str
    defender: str | None = None
    captain: str | None = None

    def decide(self, table: Table) -> None:
        territory, attacker = table.find(Territory, self.territory), table.find(Pc, self.attacker)
        outpost = match(self.outpost, territory.outposts, "outpost")
        if bool(self.defender) == bool(self.captain):
            raise Refusal("defender_or_captain")
        if territory.outposts[outpost] == "fallen":
            table.forbid(Refusal("already_fallen", outpost=outpost, territory=territory.name))
        siege = eligibility.open_siege(table, territory, [attacker], outpost)
        leader: Pc | Npc
        if self.defender:
            leader = table.find(Pc, self.defender)
            self.defender = table.split_names(Pc, [attacker.name, leader.name])[1]
            eligibility.require_fit(table, leader)
        else:
            leader = table.find(Npc, self.captain or "")
            self.captain = leader.name
            if leader.lost or leader.absent:
                table.forbid(Refusal("npc_unavailable", who=leader.name))
        eligibility.require_faction(table, leader.name, leader.faction, territory.owner)
        self.territory, self.outpost, self.attacker = territory.name, outpost, attacker.name
        attack = Unit(siege.attacking_faction, attacker.name, is_player=True)
        defence = Unit(territory.owner, leader.name, is_player=bool(self.defender))
        name = table.new_battle()
        table.add(Outpost(name, since=table.entry.time, siege=siege, outpost=outpost, attack=attack, defence=defence))
        table.tell(OutpostAttacked(name, territory.name, outpost, attacker.name, leader.name, not self.defender))


def unmustered(battle: Outpost) -> Side | None:
    return next((side for side in SIDES if battle.unit(side).troops is None), None)


def choosing(battle: Outpost) -> Side | None:
    return next((side for side in SIDES if battle.unit(side).must_choose), None)


class Bout(BattleMove, tag="siege bout"):
    attack: str | None = None
    defence: str | None = None

    def decide(self, table: Table) -> None:
        battle = self.locate(
            table,
            (Outpost,),
            lambda each: not (unmustered(each) or choosing(each)),
            lambda each: _has(each.attack, self.attack) and _has(each.defence, self.defence),
        )
        eligibility.carry_on(table, battle)
        if side := unmustered(battle):
            raise Refusal("not_mustered", side=side, battle=battle.name)
        if side := choosing(battle):
            raise Refusal("must_choose", side=side, battle=battle.name)
        _require_leaders(table, battle)
        self.attack, self.defence = _send_in(battle.attack, self.attack), _send_in(battle.defence, self.defence)
        _fight_bout(table, battle)

    def hold_key(self) -> str:
        return Bout(battle=self.battle).command_line()


def _require_leaders(table: Table, battle: Outpost) -> None:
    """Troops fight on for a captain who was hurt elsewhere, but the captain cannot, and nobody's judgement may hang."""
    for unit in (battle.attack, battle.defence):
        if unit.is_player and unit.has_sortied:
            eligibility.require_fit(table, table.get(Pc, unit.captain))
        else:
            eligibility.require_unjudged(table, *unit.players)


def _named(unit: Unit) -> list[str]:
    return [name for name in unit.left if name]


def _has(unit: Unit, typed: str | None) -> bool:
    return typed is None or lookup(typed, [*_named(unit), unit.captain]) is not None


def _send_in(unit: Unit, typed: str | None) -> str | None:
    if typed is None:
        return None
    name = match(typed, _named(unit) if unit.left else [unit.captain], "troop")
    if unit.left and unit.left[0] != name:
        if unit.holds_field:
            raise Refusal("winner_stays_on", who=unit.left[0])
        unit.left.remove(name)
        unit.left.insert(0, name)
    return name


def _fight_bout(table: Table, battle: Outpost) -> bool:
    """Returns whether the battle goes on."""
    units = battle.attack, battle.defence
    names = [unit.left[0] if unit.left else unit.captain for unit in units]
    bonuses = [SORTIE_BONUS if unit.is_player and not unit.left else 0 for unit in units]
    lead = 0
    while not lead:
        attack = table.chance.die(100, "attack_bout", names[0] or "")
        defence = table.chance.die(100, "defence_bout", names[1] or "")
        lead = attack + bonuses[0] - defence - bonuses[1]
        how = "attack" if lead > 0 else "defence" if lead else "tie"
        table.tell(BoutFought(how, names[0], attack, bonuses[0], names[1], defence, bonuses[1]))
    side: Side = "attack" if lead > 0 else "defence"
    winner, loser = battle.unit(side), battle.unit(other(side))
    if not loser.left or (not winner.left and table.get(WarRulings).sortie == "single"):
        finish(table, battle, side)
        return False
    loser.left.pop(0)
    winner.holds_field, loser.holds_field = True, False
    if not loser.left:
        table.tell(OutOfTroops(other(side)))
        if not loser.is_player:
            _sortie(table, loser)
    return True


def _sortie(table: Table, unit: Unit) -> None:
    unit.has_sortied = True
    table.tell(Sortied(unit.captain))


def _retreat(table: Table, battle: Outpost, side: Side) -> None:
    table.tell(Retreated(battle.unit(side).captain))
    finish(table, battle, other(side))


class Sortie(BattleMove, tag="siege sortie"):
    def decide(self, table: Table) -> None:
        battle, side = _out_of_troops(table, self)
        eligibility.require_fit(table, table.get(Pc, battle.unit(side).captain))
        _sortie(table, battle.unit(side))


class Retreat(BattleMove, tag="siege retreat"):
    def decide(self, table: Table) -> None:
        _retreat(table, *_out_of_troops(table, self))


def _out_of_troops(table: Table, move: BattleMove) -> tuple[Outpost, Side]:
    battle = move.locate(table, (Outpost,), choosing)
    eligibility.carry_on(table, battle)
    side = choosing(battle)
    if side is None:
        raise Refusal("troops_remain", battle=battle.name)
    return battle, side


class PlayOutpost(BattleMove, tag="siege auto"):
    """A captain risks nothing in a sortie, so every one who can fight makes it."""

    def decide(self, table: Table) -> None:
        battle = self.locate(table, (Outpost,))
        eligibility.carry_on(table, battle)
        holds.require_none(holds.held(table, battle.name))
        _require_leaders(table, battle)
        while side := unmustered(battle):
            muster(table, battle, side, [])
        while True:
            if side := choosing(battle):
                if not table.get(Pc, battle.unit(side).captain).can_fight:
                    _retreat(table, battle, side)
                    return
                _sortie(table, battle.unit(side))
            if not _fight_bout(table, battle):
                return


def finish(table: Table, battle: Outpost, winner: Side) -> None:
    close(table, battle, "won", [battle.unit(winner).captain], winner)
    territory, attacker = table.get(Territory, battle.siege.territory), table.get(Pc, battle.attack.captain)
    if winner == "attack":
        territory.outposts[battle.outpost] = "fallen"
        table.tell(OutpostFell(territory.name, battle.outpost))
        eligibility.lift_bans(table, attacker, territory.name)
    else:
        eligibility.ban(table, attacker, territory, battle.outpost)
    beaten = battle.unit(other(winner))
    for name in beaten.members[len(beaten.knights) :] + ([] if beaten.is_player else [beaten.captain]):
        # An NPC lost meanwhile in another battle has seen this one out, and is past counting.
        if name and not (npc := table.get(Npc, name)).lost:
            npc.defeats += 1
            npc.lost = npc.defeats >= DEFEATS_TO_LOSE
            table.tell(NpcDefeated(name, npc.defeats - 1, npc.defeats, npc.lost))
