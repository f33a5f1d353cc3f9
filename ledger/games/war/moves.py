"""The moves that a PC or the GM might make. The rules themselves say which are legal."""

from collections.abc import Iterator

from ledger import times
from ledger.engine.draft import Draft
from ledger.engine.request import Request
from ledger.games.war import forts, outposts
from ledger.games.war.battles import (
    SIDES,
    AnyBattle,
    Duel,
    Fort,
    Match,
    Outpost,
    Side,
    open_battle,
    open_battles,
    other,
)
from ledger.games.war.combat import Strike
from ledger.games.war.concessions import CancelSiege, ConcedeSiege
from ledger.games.war.duels import ConcedeDuel, DuelAttack, StartDuel
from ledger.games.war.eligibility import has_changed_hands, judgements_pending
from ledger.games.war.muster import Muster
from ledger.games.war.sheets import Npc, Pc, Territory
from ledger.games.war.treatment import Treat, bonus_givers, is_comrade
from ledger.log.entry import Fields


def of_gm(draft: Draft) -> Iterator[Request]:
    for battle in open_battles(draft):
        yield from of_gm_in(draft, battle)
    for patient in patients(draft):
        yield from _bonus_choices(patient, []) if patient.attempt else [Treat(patient.name, lost=True)]


def of_gm_in(draft: Draft, battle: AnyBattle) -> Iterator[Request]:
    """What a battle may need that is no player's to give."""
    name = battle.name
    if isinstance(battle, Outpost):
        yield from (Muster(side, battle=name) for side in SIDES if not battle.unit(side).is_player)
        if battle.defence.is_player:
            yield outposts.Bout(battle=name)
    if isinstance(battle, Match) and battle.to_roll:
        yield opening_roll(battle)
    if isinstance(battle, Fort):
        yield from (forts.Claim(battle=name), forts.CloseFort(battle=name))
    if not isinstance(battle, Duel) and has_changed_hands(draft, battle.siege):
        yield CancelSiege(battle=name)


def opening_roll(match: Match, who: str | None = None) -> Request:
    """One fighter's die, or all that are waited for."""
    if isinstance(match, Fort):
        return forts.RollOrder(who, battle=match.name)
    return StartDuel([",".join(side) for side in match.sides], for_=who)


def of_pc(draft: Draft, pc: Pc) -> Iterator[Request]:
    for battle in open_battles(draft):
        yield from in_battle(draft, battle, pc.name)
    yield from treatments(draft, [each for each in patients(draft) if each.attempt or is_comrade(pc, each)], pc.name)


def in_battle(draft: Draft, battle: AnyBattle, who: str) -> Iterator[Request]:
    name = battle.name
    if isinstance(battle, Outpost):
        for side in SIDES:
            if battle.unit(side).is_player and battle.unit(side).captain == who:
                yield from _of_captain(draft, battle, side)
    elif isinstance(battle, Duel):
        if who in battle.hits:
            yield from _of_duellist(battle, who)
    elif who in battle.hits:
        yield from _at_fort(battle, who)
    else:
        if times.is_before(draft.entry.time, battle.deadline):  # later, only the GM can say that a post was in time
            yield forts.Defend([who], apart=len(battle.standing(0)) > 1, battle=name)
        yield forts.Reinforce(who, battle=name)
        yield forts.Reinforce(who, continue_=True, battle=name)
        yield forts.Reinforce(who, declare=True, battle=name)


def _of_duellist(duel: Duel, who: str) -> Iterator[Request]:
    if who in duel.to_roll:
        yield opening_roll(duel, who)
    yield from (DuelAttack(who, targets, battle=duel.name) for targets in _aims(duel, who))
    yield ConcedeDuel(who, battle=duel.name)


def _at_fort(fort: Fort, who: str) -> Iterator[Request]:
    if who in fort.to_roll:
        yield opening_roll(fort, who)
    yield from (forts.FortAttack(who, targets, battle=fort.name) for targets in _aims(fort, who))
    if who in fort.sides[0]:
        yield forts.Claim(battle=fort.name)
    yield from (forts.Declare(who, battle=fort.name), ConcedeSiege(who, battle=fort.name))


def _aims(match: Match, who: str) -> list[list[str]]:
    """Each opponent, then all at once. Where there is no choice, none is named."""
    opponents = match.opponents(who)
    return [[]] if len(opponents) < 2 or match.is_simple else [*([name] for name in opponents), opponents]


def _of_captain(draft: Draft, battle: Outpost, side: Side) -> Iterator[Request]:
    unit, name = battle.unit(side), battle.name
    yield Muster(side, battle=name)
    if unit.troops is None:
        knights = [pc.name for pc in draft.all(Pc) if pc.has_job("machine-knight")]
        yield from (Muster(side, [knight], battle=name) for knight in knights)
    is_alone = not battle.unit(other(side)).is_player  # and so rolls for both sides
    if is_alone:
        yield Muster(other(side), battle=name)
    if outposts.choosing(battle) == side:
        yield from (outposts.Sortie(battle=name), outposts.Retreat(battle=name))
    for troop in (None, *filter(None, unit.left[1:])):
        attack, defence = (troop, None) if side == "attack" else (None, troop)
        yield outposts.Bout(attack, defence, None if is_alone else side, battle=name)
    if is_alone:
        yield outposts.PlayOutpost(battle=name)
    yield ConcedeSiege(unit.captain, battle=name)


def patients(draft: Draft) -> list[Pc]:
    return [draft.get(Pc, name) for name, row in draft.stored(Pc).items() if row["fate"] == "awaiting_treatment"]


def treatments(draft: Draft, awaiting: list[Pc], healer: str) -> Iterator[Request]:
    for patient in awaiting:
        if not patient.attempt:
            yield Treat(patient.name, [healer])
        elif healer in (givers := bonus_givers(draft, patient)):
            yield from _bonus_choices(patient, [] if givers == [healer] else [healer])


def shared_refusals(draft: Draft, who: str, played: list[str]) -> Iterator[Request]:
    """Any one healer can give the bonus, so to decline it outright takes them all."""
    for patient in patients(draft) if len(played) > 1 else ():
        givers = bonus_givers(draft, patient)
        if who in givers and len(givers) > 1 and set(givers) <= set(played):
            yield Treat(patient.name, bonus=False)


def _bonus_choices(patient: Pc, decliners: list[str]) -> list[Request]:
    return [Treat(patient.name, bonus=True), Treat(patient.name, bonus=False, for_=decliners)]


def openings(draft: Draft, pc: Pc) -> Iterator[Request]:
    """Battles that need nobody's agreement. Of the NPCs who could hold an outpost, the lowest number does."""
    if pc.faction is None or not pc.can_fight or pc.name in judgements_pending(draft):
        return
    yield from (forts.AttackFort(name, [pc.name]) for name in draft.names(Territory))
    captains = {row["faction"]: row["name"] for row in reversed(able_npcs(draft))}
    for territory in draft.all(Territory):
        if captain := captains.get(territory.owner):
            for outpost in territory.outposts:
                yield outposts.AttackOutpost(territory.name, outpost, pc.name, captain=captain)


def able_npcs(draft: Draft) -> list[Fields]:
    """By number."""
    able = (row for row in draft.stored(Npc).values() if not (row["lost"] or row["absent"]))
    return sorted(able, key=lambda row: row["number"])


def is_variation(draft: Draft, played: list[str], request: Request) -> bool:
    """Whether it is these PCs' to make, in a form that has too many combinations to list."""
    if isinstance(request, Treat):
        if request.for_:
            return not request.healer and set(request.for_) <= set(played)
        if request.healer:
            return _may_treat(draft, played, request)
        return any(request in shared_refusals(draft, who, played) for who in played)
    return any(_is_own_variation(draft, who, request) for who in played)


def _may_treat(draft: Draft, played: list[str], move: Treat) -> bool:
    """An outsider would spend the one attempt, so that takes the patient's own player, or the GM."""
    patient = draft.maybe(Pc, move.patient)
    if patient is None or not set(move.healer) <= set(played):
        return False
    return patient.name in played or all(is_comrade(draft.get(Pc, name), patient) for name in move.healer)


def _is_own_variation(draft: Draft, who: str, request: Request) -> bool:
    battle = open_battle(draft, getattr(request, "battle", None) or "")
    units = {side: battle.unit(side) for side in SIDES} if isinstance(battle, Outpost) else {}
    own = next((side for side, unit in units.items() if unit.is_player and unit.captain == who), None)
    match request:
        case outposts.AttackOutpost(attacker=attacker, defender=None):
            return attacker == who
        case Strike():
            return request.who == who
        case Muster(side=side) | ConcedeSiege(who=side):
            return side == own
        case outposts.Bout(attack=attack, defence=defence, for_=side) if own:
            is_alone = not units[other(own)].is_player
            return is_alone or (side == own and not (defence if own == "attack" else attack))
    return False
