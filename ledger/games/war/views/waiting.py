"""What each battle and each casualty waits for."""

from collections.abc import Iterator

from msgspec import structs

from ledger import times
from ledger.dice.chance import Live
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.holds import Hold, held
from ledger.engine.moves import hint, legal
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.request import Request
from ledger.games.war import forts, moves, outposts
from ledger.games.war.battles import KINDS, SIDES, AnyBattle, Duel, Fort, Outpost, open_battle, open_battles
from ledger.games.war.combat import Strike
from ledger.games.war.concessions import CancelSiege
from ledger.games.war.eligibility import has_changed_hands, judgements_pending
from ledger.games.war.muster import Muster
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import Treat, bonus_givers, is_bonus_moot
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.refusal import Refusal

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


class WaitsOpening(Pending):
    pass


class WaitsMuster(Pending):
    pass


class WaitsUnitDice(WaitsDice):
    so_far: Fields


class WaitsBout(Pending):
    attack: int
    defence: int
    # Where one side has rolled already.
    is_half_rolled: bool = False


class WaitsChoice(Pending):
    pass


class WaitsDefender(Pending):
    is_open_call = True

    is_overdue: bool

    @property
    def is_pressing(self) -> bool:
        return self.is_overdue


class WaitsReinforcement(Pending):
    is_open_call = True
    is_closed_by_gm = True

    left: int
    at_risk: list[str]

    @property
    def onlookers(self) -> list[str]:
        return [who for side in self.title.sides for who in side] if isinstance(self.title, TitleFort) else []

    def sentence(self, voice: Voice) -> Text:
        return Text(voice.say("board_reinforcement", who=self.who, left=self.left, at_risk=self.at_risk), "bold")


class WaitsCancel(Pending):
    pass


class WaitsJudgement(Pending):
    other: str

    @property
    def on_turn(self) -> list[str]:
        return []


class WaitsTreatment(Pending):
    is_open_call = True

    patient: str


class WaitsBonus(Pending):
    patient: str
    total: int
    is_moot: bool

    def sentence(self, voice: Voice) -> Text:
        if not self.is_moot:
            return super().sentence(voice)
        return Text(voice.say("board_bonus_moot", who=self.who, patient=self.patient, total=self.total), "bold")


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
    yield from (for_patient(draft, pc) for pc in moves.patients(draft))


def answers(draft: Draft) -> Iterator[tuple[str, Request]]:
    everyone, patients = draft.names(Pc), moves.patients(draft)
    for battle in open_battles(draft):
        wait, pcs = for_battle(draft, battle), everyone
        if wait.is_open_call and isinstance(battle, Fort):
            pcs = [who for who in everyone if who not in battle.hits]  # it waits for a faction
        elif not isinstance(wait, WaitsDice):  # held dice may be waiting for a troop's
            pcs = wait.who
        yield from ((who, move) for who in pcs for move in moves.in_battle(draft, battle, who))
    yield from ((who, move) for who in everyone for move in moves.treatments(draft, patients, who))


def concerns(draft: Draft, wait: Pending, who: str) -> bool:
    """An open call is for whoever could answer it, and a troop's die for whoever could roll it."""
    battle, answers = open_battle(draft, wait.battle or ""), iter(list[Request]())
    if isinstance(wait, WaitsTreatment) and wait.patient != who:
        answers = moves.treatments(draft, [draft.get(Pc, wait.patient)], who)
    elif isinstance(battle, Fort) and wait.is_open_call and who not in battle.hits:
        answers = moves.in_battle(draft, battle, who)
    elif isinstance(battle, Fort) and isinstance(wait, WaitsDefender):
        answers = (move for move in moves.in_battle(draft, battle, who) if isinstance(move, forts.Claim))
    elif isinstance(battle, Outpost) and isinstance(wait, WaitsDice | WaitsMuster):
        answers = (move for move in moves.in_battle(draft, battle, who) if isinstance(move, outposts.Bout | Muster))
    is_named = who == getattr(wait, "patient", None) or (who in wait.who and not wait.is_open_call)
    return is_named or any(legal(draft, answers))


def falls_to_gm(draft: Draft, wait: Pending, attended: list[str]) -> bool:
    """A call for a defender can also just run its time, so it is the GM's only if the GM has someone to send."""
    if not isinstance(wait, WaitsTreatment | WaitsReinforcement | WaitsDefender):
        return False
    pcs, patient = draft.stored(Pc), getattr(wait, "patient", None)
    if any(concerns(draft, wait, who) for who in attended if who in pcs and who != patient):
        return False
    if isinstance(wait, WaitsDefender) and not wait.is_overdue:
        return any(concerns(draft, wait, who) for who, row in pcs.items() if row["faction"] in wait.who)
    return True


def waits_after(draft: Draft, entry: Entry) -> Iterator[Pending]:
    kinds = {shape.kind for shape in KINDS}
    for name in dict.fromkeys([entry.battle or "", *(each.name for each in entry.changes if each.kind in kinds)]):
        if battle := open_battle(draft, name):
            yield for_battle(draft, battle)
    touched = {change.name for change in entry.changes if change.kind == Pc.kind}
    yield from (for_patient(draft, pc) for pc in moves.patients(draft) if pc.name in touched)


def for_patient(draft: Draft, pc: Pc) -> Pending:
    if attempt := pc.attempt:
        command = Treat(pc.name, bonus=True).command_line()
        who = bonus_givers(draft, pc)
        return WaitsBonus(pc.name, attempt.total, is_bonus_moot(pc), command=command, who=who, since=attempt.since)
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
        return _for_held(draft, holds[0])
    if isinstance(battle, Outpost):
        return _at_outpost(draft, battle)
    if isinstance(battle, Fort) and (wait := _for_newcomer(draft, battle)):
        return wait
    if battle.to_roll:
        return WaitsOpening(command=moves.opening_roll(battle, battle.to_roll[0]).command_line(), who=battle.to_roll)
    assert battle.next
    return WaitsAttack(command=hint(draft, moves.in_battle(draft, battle, battle.next), Strike), who=[battle.next])


def _for_held(draft: Draft, hold: Hold) -> WaitsDice:
    """A held muster is tried with no more dice, so that what it asks for follows the roster as it is now."""
    wait = WaitsDice.of(hold)
    musters = [*(Muster(side, battle=hold.battle) for side in SIDES), outposts.PlayOutpost(battle=hold.battle)]
    for request in (each for each in musters if each.hold_key() == hold.name):
        try:
            decide(draft.state, request, Live(), blank(draft.entry, draft.entry.rules))
        except Refusal as refusal:
            if so_far := refusal.facts.get("so_far"):
                return WaitsUnitDice(**structs.asdict(wait), so_far=so_far)
    return wait


def _for_newcomer(draft: Draft, fort: Fort) -> Pending | None:
    if forts.is_recruiting(fort):
        command = forts.Defend([_ANYONE], battle=fort.name).command_line()
        is_overdue = not times.is_before(draft.entry.time, fort.deadline)
        return WaitsDefender(is_overdue, command=command, who=[fort.siege.owner], deadline=fort.deadline)
    if fort.beaten:
        left = forts.reinforcements_left(draft, fort, fort.beaten)
        at_risk = [name for name in fort.sides[SIDES.index(fort.beaten)] if name in fort.bonuses]
        command = forts.Reinforce(_ANYONE, battle=fort.name).command_line()
        return WaitsReinforcement(left, at_risk, command=command, who=[forts.beaten_faction(fort)])
    return None


def _at_outpost(draft: Draft, battle: Outpost) -> Pending:
    if side := outposts.unmustered(battle):
        captains = [battle.unit(each).captain for each in SIDES if battle.unit(each).troops is None]
        return WaitsMuster(command=Muster(side, battle=battle.name).command_line(), who=captains)
    if side := outposts.choosing(battle):
        captain = battle.unit(side).captain
        command = hint(draft, moves.in_battle(draft, battle, captain), outposts.Sortie, outposts.Retreat)
        return WaitsChoice(command=command, who=[captain])
    sides = [side for side in SIDES if battle.unit(side).face is None]
    command = outposts.Bout(for_=sides[0] if len(sides) == 1 else None, battle=battle.name).command_line()
    captains = [battle.unit(side).captain for side in sides]
    if not battle.defence.is_player and battle.attack.captain not in captains:
        captains.append(battle.attack.captain)  # alone, a player rolls for both sides
    return WaitsBout(len(battle.attack.left), len(battle.defence.left), len(sides) == 1, command=command, who=captains)
