"""What each battle and each casualty waits for."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.holds import held
from ledger.engine.moves import hint
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.request import Request
from ledger.games.war import forts, moves, outposts
from ledger.games.war.battles import KINDS, SIDES, AnyBattle, Duel, Fort, Outpost, open_battle, open_battles
from ledger.games.war.combat import Strike
from ledger.games.war.concessions import CancelSiege
from ledger.games.war.eligibility import has_changed_hands, judgements_pending
from ledger.games.war.muster import Muster
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import Treat
from ledger.log.entry import Entry

# In a command that more than one PC could give.
_ANYONE = "PC"


class TitleDuel(Fact):
    battle: str
    sides: list[list[str]]


class TitleFort(TitleDuel):
    territory: str


class TitleOutpost(TitleFort):
    outpost: str


class WaitsAttack(Pending):
    pass


class WaitsMuster(Pending):
    pass


class WaitsBout(Pending):
    attack: int
    defence: int


class WaitsChoice(Pending):
    pass


class WaitsDefender(Pending):
    pass


class WaitsReinforcement(Pending):
    left: int
    at_risk: list[str]


class WaitsCancel(Pending):
    pass


class WaitsJudgement(Pending):
    other: str


class WaitsTreatment(Pending):
    patient: str


class WaitsBonus(WaitsTreatment):
    total: int


def title(battle: AnyBattle) -> Fact:
    if isinstance(battle, Outpost):
        captains = [[battle.attack.captain], [battle.defence.captain]]
        return TitleOutpost(battle.name, captains, battle.siege.territory, battle.outpost)
    sides = [side for side in battle.sides if side]
    return (
        TitleFort(battle.name, sides, battle.siege.territory)
        if isinstance(battle, Fort)
        else TitleDuel(battle.name, sides)
    )


def waits(draft: Draft) -> Iterator[Pending]:
    yield from (for_battle(draft, battle) for battle in open_battles(draft))
    yield from (_for_patient(pc) for pc in moves.patients(draft))


def answers(draft: Draft) -> Iterator[tuple[str, Request]]:
    everyone, patients = draft.names(Pc), moves.patients(draft)
    for battle in open_battles(draft):
        wait, pcs = for_battle(draft, battle), everyone
        if isinstance(wait, WaitsDefender | WaitsReinforcement) and isinstance(battle, Fort):
            pcs = [who for who in everyone if who not in battle.hits]  # it waits for a faction
        elif not isinstance(wait, WaitsDice):  # held dice may be waiting for a troop's
            pcs = wait.who
        yield from ((who, move) for who in pcs for move in moves.in_battle(draft, battle, who))
    yield from ((who, move) for who in everyone for move in moves.treatments(patients, who))


def waits_after(draft: Draft, entry: Entry) -> Iterator[Pending]:
    kinds = {shape.kind for shape in KINDS}
    for name in dict.fromkeys([entry.battle or "", *(each.name for each in entry.changes if each.kind in kinds)]):
        if battle := open_battle(draft, name):
            yield for_battle(draft, battle)
    touched = {change.name for change in entry.changes if change.kind == Pc.kind}
    yield from (_for_patient(pc) for pc in moves.patients(draft) if pc.name in touched)


def _for_patient(pc: Pc) -> Pending:
    if attempt := pc.attempt:
        command = Treat(pc.name, bonus=True).command_line()
        return WaitsBonus(pc.name, attempt.total, command=command, who=attempt.healers, since=attempt.since)
    return WaitsTreatment(pc.name, command=Treat(pc.name, [_ANYONE]).command_line(), since=pc.judged_at)


def for_battle(draft: Draft, battle: AnyBattle) -> Pending:
    wait = _awaited(draft, battle)
    if isinstance(wait, WaitsAttack | WaitsMuster | WaitsBout):
        pending = judgements_pending(draft)
        if who := next((name for name in wait.who if name in pending), None):
            wait = WaitsJudgement(pending[who], command=f"show {pending[who]}", who=[who])
    wait.battle, wait.title, wait.since = battle.name, title(battle), wait.since or battle.since
    return wait


def _awaited(draft: Draft, battle: AnyBattle) -> Pending:
    if not isinstance(battle, Duel) and has_changed_hands(draft, battle.siege):
        return WaitsCancel(command=CancelSiege(battle=battle.name).command_line())
    if holds := held(draft, battle.name):
        return WaitsDice.of(holds[0])
    if isinstance(battle, Outpost):
        return _at_outpost(draft, battle)
    if isinstance(battle, Fort) and (wait := _for_newcomer(draft, battle)):
        return wait
    assert battle.next
    return WaitsAttack(command=hint(draft, moves.in_battle(draft, battle, battle.next), Strike), who=[battle.next])


def _for_newcomer(draft: Draft, fort: Fort) -> Pending | None:
    if forts.is_recruiting(fort):
        command = forts.Defend([_ANYONE], battle=fort.name).command_line()
        return WaitsDefender(command=command, who=[fort.siege.owner], deadline=fort.deadline)
    if fort.beaten:
        left = forts.reinforcements_left(draft, fort, fort.beaten)
        at_risk = [name for name in fort.sides[SIDES.index(fort.beaten)] if name in fort.bonuses]
        command = forts.Reinforce(_ANYONE, battle=fort.name).command_line()
        return WaitsReinforcement(left, at_risk, command=command, who=[forts.beaten_faction(fort)])
    return None


def _at_outpost(draft: Draft, battle: Outpost) -> Pending:
    if side := outposts.unmustered(battle):
        return WaitsMuster(command=Muster(side, battle=battle.name).command_line(), who=[battle.unit(side).captain])
    if side := outposts.choosing(battle):
        captain = battle.unit(side).captain
        command = hint(draft, moves.in_battle(draft, battle, captain), outposts.Sortie, outposts.Retreat)
        return WaitsChoice(command=command, who=[captain])
    attack, defence = battle.attack, battle.defence
    command = hint(draft, moves.in_battle(draft, battle, attack.captain), outposts.Bout)
    return WaitsBout(len(attack.left), len(defence.left), command=command, who=[attack.captain, defence.captain])
