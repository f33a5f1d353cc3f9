"""Outpost battles, from opening to defeat counts (W8, W12 to W15)."""

from typing import Literal

from ledger.engine import holds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.war import eligibility
from ledger.games.war.battles import SIDES, BattleMove, Outpost, Side, Unit, close, other
from ledger.games.war.muster import muster, side_named
from ledger.games.war.rollers import Rollers
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import DEFEATS_TO_LOSE, Npc, Pc, Territory
from ledger.names import match
from ledger.refusal import Refusal

SORTIE_BONUS = 25


class OutpostAttacked(Event):
    battle: str
    territory: str
    outpost: str
    attacker: str
    defender: str
    is_solo: bool


class BoutFought(Event):
    how: Side | Literal["tie"]
    attacker: str | None
    attack_face: int
    attack_bonus: int
    defender: str | None
    defence_face: int
    defence_bonus: int


class BoutDieRolled(Event):
    """Ahead of the other side's."""

    side: Side
    who: str | None
    face: int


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
    argument_count = 2

    territory: str
    outpost: str
    attacker: str
    defender: str | None = None
    captain: str | None = None

    def decide(self, draft: Draft) -> None:
        territory, attacker = draft.find(Territory, self.territory), draft.find(Pc, self.attacker)
        outpost = territory.outpost_called(self.outpost)
        if bool(self.defender) == bool(self.captain):
            raise Refusal("defender_or_captain")
        if territory.outposts[outpost] == "fallen":
            draft.forbid(Refusal("already_fallen", outpost=outpost, territory=territory.name))
        siege = eligibility.open_siege(draft, territory, [attacker], outpost)
        leader: Pc | Npc
        if self.defender:
            leader = draft.find(Pc, self.defender)
            self.defender = draft.split_names(Pc, [attacker.name, leader.name])[1]
            eligibility.require_fit(draft, leader)
        else:
            leader = draft.find(Npc, self.captain or "")
            self.captain = leader.name
            if leader.lost or leader.absent:
                draft.forbid(Refusal("npc_unavailable", who=leader.name))
        eligibility.require_faction(draft, leader.name, leader.faction, territory.owner)
        self.territory, self.outpost, self.attacker = territory.name, outpost, attacker.name
        attack = Unit(siege.attacking_faction, attacker.name, is_player=True)
        defence = Unit(territory.owner, leader.name, is_player=bool(self.defender))
        name = draft.new_battle()
        draft.add(Outpost(name, since=draft.entry.time, siege=siege, outpost=outpost, attack=attack, defence=defence))
        draft.tell(OutpostAttacked(name, territory.name, outpost, attacker.name, leader.name, not self.defender))


def unmustered(battle: Outpost) -> Side | None:
    return next((side for side in SIDES if battle.unit(side).troops is None), None)


def choosing(battle: Outpost) -> Side | None:
    return next((side for side in SIDES if battle.unit(side).must_choose), None)


class Bout(BattleMove, tag="siege bout"):
    """With `for_`, only that side's die is rolled, and the bout is fought once both are in."""

    attack: str | None = None
    defence: str | None = None
    for_: str | None = None

    def decide(self, draft: Draft) -> None:
        own = self.for_ = None if self.for_ is None else side_named(self.for_)
        battle = self.locate(
            draft,
            (Outpost,),
            lambda each: not (unmustered(each) or choosing(each)),
            lambda each: _has(draft, each.attack, self.attack) and _has(draft, each.defence, self.defence),
            lambda each: own and each.unit(own).face is None,
        )
        eligibility.carry_on(draft, battle)
        if side := unmustered(battle):
            raise Refusal("not_mustered", side=side, battle=battle.name)
        if side := choosing(battle):
            raise Refusal("must_choose", side=side, battle=battle.name)
        _require_leaders(draft, battle)
        self.attack = _send_in(draft, battle.attack, self.attack)
        self.defence = _send_in(draft, battle.defence, self.defence)
        if own and battle.unit(own).face is not None:
            raise _rolled_already(battle, own)
        _fight_bout(draft, battle, own)

    def looser(self) -> list[Request]:
        choices = dict.fromkeys([(self.attack, None), (None, self.defence), (None, None)])
        choices.pop((self.attack, self.defence), None)
        return [Bout(attack, defence, self.for_, battle=self.battle) for attack, defence in choices]

    def hold_key(self) -> str:
        return Bout(battle=self.battle).command_line()


def _rolled_already(battle: Outpost, side: Side) -> Refusal:
    return Refusal("no_die_to_roll", who=battle.unit(side).captain, names=[battle.unit(other(side)).captain])


def _require_leaders(draft: Draft, battle: Outpost) -> None:
    """Troops fight on for a captain who was hurt elsewhere, but the captain cannot, and nobody's judgement may hang."""
    for unit in (battle.attack, battle.defence):
        if unit.is_player and unit.has_sortied:
            eligibility.require_fit(draft, draft.get(Pc, unit.captain))
        else:
            eligibility.require_unjudged(draft, *unit.players)


def _named(unit: Unit) -> list[str]:
    return [name for name in unit.left if name]


def _has(draft: Draft, unit: Unit, typed: str | None) -> bool:
    return typed is None or draft.lookup(typed, [*_named(unit), unit.captain]) is not None


def _send_in(draft: Draft, unit: Unit, typed: str | None) -> str | None:
    if typed is None:
        return None
    able = _named(unit) if unit.left else [unit.captain]
    name = draft.lookup(typed, able) or match(typed, able, "troop")
    if unit.left and unit.left[0] != name:
        if unit.holds_field:
            raise Refusal("winner_stays_on", who=unit.left[0])
        if unit.face is not None:
            raise Refusal("has_rolled_for", who=unit.left[0])
        unit.left.remove(name)
        unit.left.insert(0, name)
    return name


def bout_bonus(unit: Unit) -> int:
    return SORTIE_BONUS if unit.is_player and not unit.left else 0


def _roll_bout(draft: Draft, battle: Outpost, own: Side | None) -> Side | None:
    """The side that wins. None if a die is still waited for."""
    rollers, attack, defence = Rollers(draft, own and [own]), battle.attack, battle.defence
    is_tied = False
    while True:
        rolled = []
        for side in SIDES:
            if (unit := battle.unit(side)).face is None and rollers.take_turn(side):
                unit.face = draft.chance.die(100, f"{side}_bout", unit.fighter or "")
                rolled.append(BoutDieRolled(side, unit.fighter, unit.face))
        if attack.face is None or defence.face is None:
            if own and rollers.unused:  # theirs was among the held dice
                raise _rolled_already(battle, own)
            if is_tied:  # the same two roll again
                attack.holds_field = defence.holds_field = True
            draft.events += rolled
            return None
        lead = attack.face + bout_bonus(attack) - defence.face - bout_bonus(defence)
        winner: Side = "attack" if lead > 0 else "defence"
        attacking = attack.fighter, attack.face, bout_bonus(attack)
        draft.tell(
            BoutFought(winner if lead else "tie", *attacking, defence.fighter, defence.face, bout_bonus(defence))
        )
        attack.face = defence.face = None
        if lead:
            return winner
        is_tied = True


def _fight_bout(draft: Draft, battle: Outpost, own: Side | None = None) -> bool:
    """Returns whether the battle goes on."""
    side = _roll_bout(draft, battle, own)
    if side is None:
        return True
    winner, loser = battle.unit(side), battle.unit(other(side))
    if not loser.left or (not winner.left and draft.get(WarRulings).sortie == "single"):
        finish(draft, battle, side)
        return False
    loser.left.pop(0)
    winner.holds_field, loser.holds_field = True, False
    if not loser.left:
        draft.tell(OutOfTroops(other(side)))
        if not loser.is_player:
            _sortie(draft, loser)
    return True


def _sortie(draft: Draft, unit: Unit) -> None:
    unit.has_sortied = True
    draft.tell(Sortied(unit.captain))


def _retreat(draft: Draft, battle: Outpost, side: Side) -> None:
    draft.tell(Retreated(battle.unit(side).captain))
    finish(draft, battle, other(side))


class Sortie(BattleMove, tag="siege sortie"):
    def decide(self, draft: Draft) -> None:
        battle, side = _out_of_troops(draft, self)
        eligibility.require_fit(draft, draft.get(Pc, battle.unit(side).captain))
        _sortie(draft, battle.unit(side))


class Retreat(BattleMove, tag="siege retreat"):
    def decide(self, draft: Draft) -> None:
        _retreat(draft, *_out_of_troops(draft, self))


def _out_of_troops(draft: Draft, move: BattleMove) -> tuple[Outpost, Side]:
    battle = move.locate(draft, (Outpost,), choosing)
    eligibility.carry_on(draft, battle)
    side = choosing(battle)
    if side is None:
        raise Refusal("troops_remain", battle=battle.name)
    return battle, side


class PlayOutpost(BattleMove, tag="siege auto"):
    """A captain risks nothing in a sortie, so every one who can fight makes it."""

    def decide(self, draft: Draft) -> None:
        battle = self.locate(draft, (Outpost,))
        eligibility.carry_on(draft, battle)
        holds.require_none(holds.held(draft, battle.name))
        _require_leaders(draft, battle)
        while side := unmustered(battle):
            muster(draft, battle, side, [])
        while True:
            if side := choosing(battle):
                if not draft.get(Pc, battle.unit(side).captain).can_fight:
                    _retreat(draft, battle, side)
                    return
                _sortie(draft, battle.unit(side))
            if not _fight_bout(draft, battle):
                return


def finish(draft: Draft, battle: Outpost, winner: Side) -> None:
    close(draft, battle, "won", [battle.unit(winner).captain], winner)
    territory, attacker = draft.get(Territory, battle.siege.territory), draft.get(Pc, battle.attack.captain)
    if winner == "attack":
        territory.outposts[battle.outpost] = "fallen"
        draft.tell(OutpostFell(territory.name, battle.outpost))
        eligibility.lift_bans(draft, attacker, territory.name)
    else:
        eligibility.ban(draft, attacker, territory, battle.outpost)
    beaten = battle.unit(other(winner))
    for name in beaten.members[len(beaten.knights) :] + ([] if beaten.is_player else [beaten.captain]):
        # An NPC lost meanwhile in another battle has seen this one out, and is past counting.
        if name and not (npc := draft.get(Npc, name)).lost:
            npc.defeats += 1
            npc.lost = npc.defeats >= DEFEATS_TO_LOSE
            draft.tell(NpcDefeated(name, npc.defeats - 1, npc.defeats, npc.lost))
