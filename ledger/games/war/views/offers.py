"""The war's moves as buttons, with their exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod

from msgspec import structs

from ledger.dice.chance import Live
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.event import tag_of
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.games.war import forts, outposts
from ledger.games.war.battles import SIDES, Duel, Fort, Match, Outpost, Side, open_battle, open_battles, other
from ledger.games.war.combat import Strike, simple_modifiers
from ledger.games.war.concessions import CancelSiege, ConcedeSiege
from ledger.games.war.conquest import JudgedLost, TerritoryTaken
from ledger.games.war.duels import CancelDuel, ConcedeDuel, StartDuel
from ledger.games.war.eligibility import Banned
from ledger.games.war.muster import Muster, side_named, troop_terms
from ledger.games.war.odds import blows, bout_won, simple_die_wins
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import Treat, bonus_givers, fate_after, is_bonus_moot
from ledger.games.war.views.odds import bout_figures, treatment_odds
from ledger.games.war.views.waiting import title
from ledger.language.panels import Offer
from ledger.language.voice import Voice, short_percent
from ledger.version import RULES

_ASIDES = (ConcedeDuel, ConcedeSiege, CancelDuel, CancelSiege, outposts.PlayOutpost)
_LASTING = {tag_of(shape) for shape in (TerritoryTaken, outposts.OutpostFell, JudgedLost, Banned)}


def shortcuts(draft: Draft) -> Iterator[Request]:
    """The GM's, for battles whose players have vanished."""
    for battle in open_battles(draft):
        if isinstance(battle, Outpost):
            yield outposts.PlayOutpost(battle=battle.name)
        yield (CancelDuel if isinstance(battle, Duel) else CancelSiege)(battle=battle.name)


def dress(draft: Draft, voice: Voice, move: Request, offer: Offer) -> None:
    battle = (
        move.awaiting_dice(draft)
        if isinstance(move, StartDuel)
        else open_battle(draft, getattr(move, "battle", None) or "")
    )
    offer.is_aside = isinstance(move, _ASIDES) or _overrules_players(move, battle)
    if battle:
        offer.battle, offer.heading = battle.name, voice.event(title(battle))
    offer.details = [voice.say("offer_bonus", bonus=bonus)] if (bonus := _bonus(move)) else []
    if isinstance(move, ConcedeSiege | outposts.Retreat | forts.CloseFort | forts.Claim):
        offer.warning = "\n".join([offer.warning, *_consequences(draft, voice, move, battle)])
    elif _overrules_players(move, battle):
        offer.warning = offer.warning or voice.say("ask_for_players")
    elif isinstance(move, forts.Reinforce) and isinstance(battle, Fort):
        offer.target = voice.say("offer_reinforced", side=battle.beaten, faction=forts.beaten_faction(battle))
        if battle.beaten == "attack":
            offer.warning += "\n" + voice.say("ask_banned", who=move.who)
    _particulars(draft, voice, move, offer, battle)


def _particulars(draft: Draft, voice: Voice, move: Request, offer: Offer, battle: Record | None) -> None:
    match move:
        case Strike() if isinstance(battle, Match):
            targets = move.targets or battle.opponents(move.who)
            offer.target, offer.target_note = voice.text(targets), _standing(voice, battle, targets)
            offer.details = _strike(draft, voice, battle, move)
        case outposts.Bout() if isinstance(battle, Outpost):
            _bout(voice, battle, move, offer)
        case Muster() if isinstance(battle, Outpost):
            terms = troop_terms(draft, battle.unit(side_named(move.side)), battle.siege.territory)
            offer.target, offer.details = voice.text(move.knight), [voice.say("offer_troops", terms=terms)]
        case forts.Declare() if isinstance(battle, Match):
            offer.action = voice.say(f"offer_declare.{SIDES[battle.side_of(move.who) or 0]}")
            offer.is_aside = battle.next != move.who
        case Treat():
            _treatment(draft, voice, move, offer)
        case StartDuel() if isinstance(battle, Duel) and battle.is_simple:
            offer.details = [voice.say("offer_wins", chance=short_percent(simple_die_wins(0, 0)))]
        case outposts.AttackOutpost() | forts.AttackFort():
            offer.target, offer.shuts_folds = voice.say("offer_objective", **structs.asdict(move)), True
        case _ if isinstance(battle, Outpost):
            _out_of_troops(draft, voice, battle, move, offer)


def _overrules_players(move: Request, battle: Record | None) -> bool:
    """The GM may, but it should not be the button that lies under their thumb."""
    if isinstance(move, outposts.Bout):
        return isinstance(battle, Outpost) and battle.defence.is_player and not move.for_
    return (isinstance(move, StartDuel | forts.RollOrder) and not move.for_) or (isinstance(move, Treat) and move.lost)


def _consequences(draft: Draft, voice: Voice, move: Request, battle: Record | None) -> list[str]:
    """Of a move that takes no dice: the lasting things that it will do, as its own events tell them."""
    events = decide(draft.state, move, Live(), blank(draft.entry, RULES)).events
    lasting = [voice.event(event) for event in events if event["type"] in _LASTING or event.get("is_lost")]
    if isinstance(move, ConcedeSiege) and isinstance(battle, Match) and move.who in battle.bonuses and not lasting:
        return [voice.say("ask_declarer_concedes", who=move.who)]
    return lasting


def _bonus(move: Request) -> int:
    if isinstance(move, outposts.Sortie):
        return outposts.SORTIE_BONUS
    if isinstance(move, forts.Reinforce):
        return move.bonus
    return forts.DECLARED_BONUS if isinstance(move, forts.Declare) else 0


def _standing(voice: Voice, match: Match, targets: list[str]) -> str:
    """On a phone the board is out of sight. Several at once are listed under their own buttons."""
    if len(targets) != 1 or match.is_simple:
        return ""
    state = "off_balance" if targets[0] in match.off_balance else None
    return voice.say("offer_standing", hits=match.hits[targets[0]], limit=match.hits_to_fall, state=state)


def _strike(draft: Draft, voice: Voice, match: Match, move: Strike) -> list[str]:
    if match.is_simple:
        return [voice.say("offer_wins", chance=short_percent(simple_die_wins(*simple_modifiers(match, move.who))))]
    one_fumbles, details = draft.get(WarRulings).natural_one == "fumbles", {}
    for target in move.targets or match.opponents(move.who):
        faces = blows(
            match.bonuses.get(move.who, 0), is_off_balance=target in match.off_balance, one_fumbles=one_fumbles
        )
        hit, critical = (
            short_percent(Fraction(count, 100))
            for count in (faces["hit"] + faces["hit_off_balance"], faces["critical"])
        )
        details[target] = voice.say("offer_hit", chance=hit), voice.say("offer_critical", chance=critical)
    if len(set(details.values())) == 1:
        return list(next(iter(details.values())))
    return [voice.say("changed", name=target, fields=list(texts)) for target, texts in details.items()]


def _bout(voice: Voice, battle: Outpost, move: outposts.Bout, offer: Offer) -> None:
    side: Side = side_named(move.for_) if move.for_ else "attack"
    own, theirs = battle.unit(side), battle.unit(other(side))
    chance = short_percent(bout_won(outposts.bout_bonus(own) - outposts.bout_bonus(theirs), own.face, theirs.face))
    offer.details = [voice.say("offer_bout_won", side=side, chance=chance)]
    if battle.defence.is_player and not move.for_:
        offer.action = voice.say("offer_for_players")
    if troop := move.attack or move.defence:
        offer.action, offer.target = voice.say("offer_send_in"), voice.text(troop)
    else:
        offer.details.insert(0, voice.say("offer_bout", own=own.fighter, theirs=theirs.fighter, **bout_figures(theirs)))


def _out_of_troops(draft: Draft, voice: Voice, battle: Outpost, move: Request, offer: Offer) -> None:
    match move:
        case outposts.Sortie():
            offer.details += _sortie(draft, voice, battle)
        case outposts.Retreat():
            offer.details = [voice.say("offer_retreat")]
        case ConcedeSiege():
            offer.yields_to = outposts.Retreat(battle=battle.name).command_line()  # which comes to the same


def _sortie(draft: Draft, voice: Voice, battle: Outpost) -> list[str]:
    """The captain must beat each troop that is left, and then a captain who is taken to sortie too."""
    theirs = battle.unit(other(outposts.choosing(battle) or "attack"))
    bonuses = [0] * len(theirs.left) + [outposts.SORTIE_BONUS if theirs.is_player else 0]
    bouts = [bout_won(outposts.SORTIE_BONUS - bonus) for bonus in bonuses]
    if len(bouts) == 1 or draft.get(WarRulings).sortie == "single":
        return [voice.say("offer_battle_won", chance=short_percent(bouts[0]))]
    return [
        voice.say("offer_next_bout_won", chance=short_percent(bouts[0])),
        voice.say("offer_battle_won", chance=short_percent(prod(bouts))),
    ]


def _treatment(draft: Draft, voice: Voice, move: Treat, offer: Offer) -> None:
    patient, offer.heading = draft.get(Pc, move.patient), voice.say("board_treatments")
    if attempt := patient.attempt:
        bonus = attempt.bonus if move.bonus else 0
        fate = fate_after(patient, attempt.total + bonus)
        offer.details = [voice.say("offer_fate", rolled=attempt.total, bonus=bonus, fate=fate)]
        offer.heading = voice.say("offer_deciding", patient=move.patient, total=attempt.total)
        offer.is_urgent, facts = True, {"patient": move.patient, "bonus": attempt.bonus, "fate": fate}
        if is_bonus_moot(patient):
            offer.action, offer.warning = voice.say("offer_settle", patient=move.patient), ""
            offer.is_needless = not move.bonus
        elif move.bonus:
            offer.action, offer.is_mild = voice.say("offer_add_bonus", **facts), True
            offer.warning = voice.say("ask_add_bonus", **facts)
        elif others := [name for name in bonus_givers(draft, patient) if move.for_ and name not in move.for_]:
            offer.action, offer.details = (
                voice.say("offer_no_bonus", **facts),
                [voice.say("offer_left_to", names=others)],
            )
            offer.warning = voice.say("ask_left_to", **facts, healers=move.for_, names=others)
            offer.yields_to = Treat(move.patient, bonus=False).command_line()
        else:
            otherwise = fate_after(patient, attempt.total + attempt.bonus)
            offer.action = voice.say("offer_no_bonus", **facts)
            offer.warning = voice.say("ask_no_bonus", **facts, otherwise=otherwise)
    elif move.healer:
        offer.target = voice.text(move.patient)
        survival, *offer.outcomes = (
            voice.say("changed", name=voice.event(outcome).strip(), fields=short_percent(chance))
            for outcome, chance in treatment_odds(draft, move.patient, move.healer)
        )
        offer.details = [survival]
