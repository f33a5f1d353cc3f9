"""The adventure's moves as buttons. Each is played with the best dice, and its own events give its odds and costs."""

from contextlib import suppress
from fractions import Fraction

from msgspec import structs

from ledger.dice.chance import Live
from ledger.dice.odds import chance_of, odds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.adventure.actions import Action, Attack, Cast, DoNothing, EndEncounter, UseItem
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Buy, Equip, Give, Loot, Pay, Traded
from ledger.games.adventure.clock import Gather, Rest, Wait
from ledger.games.adventure.healing import Heal, ItemTried, item_amounts
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.meeting import StartEncounter
from ledger.games.adventure.party import Check
from ledger.games.adventure.scene import Checked, Move, Scene
from ledger.games.adventure.sheets import ABILITIES, Enemy, Hero, Item, Place, Spell
from ledger.games.adventure.strikes import STRONG_COSTS, StrongAttackRolled
from ledger.games.adventure.views.board import downed, empty_pools
from ledger.games.adventure.views.status import health_of
from ledger.games.adventure.views.waiting import is_at_well
from ledger.games.adventure.vitals import (
    AlreadyWhole,
    Damaged,
    EffectBegan,
    EffectEnded,
    Fell,
    GotUp,
    MpSpent,
    Recovered,
)
from ledger.language.panels import Ceiling, Offer
from ledger.language.voice import Voice, short_percent
from ledger.refusal import Refusal

_TWO_DICE = odds("2d6")[0]
_TOLD = (Checked, StrongAttackRolled, Damaged, Recovered, AlreadyWhole, EffectBegan, EffectEnded, MpSpent)


def shortcuts(scene: Scene, who: str | None) -> list[Move]:
    if who is None:
        return [PlayOut(), EndEncounter()] if scene.fight or scene.journey.due else []
    hero = scene.draft.get(Hero, who)
    return (
        []
        if hero.is_down
        else [Check(who, ability) for ability in dict.fromkeys([*ABILITIES.values(), *hero.abilities])]
    )


def dress(draft: Draft, voice: Voice, move: Move, offer: Offer) -> None:
    scene = Scene(draft)
    offer.is_aside = isinstance(move, Equip | PlayOut | EndEncounter)
    if isinstance(move, Travel | Rest | Gather | Wait | StartEncounter):
        offer.is_aside = is_at_well(scene)
    offer.heading = _heading(scene, voice, move)
    match move:
        case Equip():
            offer.details = [voice.say("offer_takes_turn")] if scene.fight else []
        case UseItem(who=who, item=item) if not (draft.get(Item, item).is_remedy or draft.get(Item, item).damage):
            offer.is_aside, offer.warning = True, voice.say("ask_idle", who=who)
            offer.details, offer.is_needless = [voice.say("offer_no_effect")], draft.get(Item, item).is_equipment
        case Give(to=name):
            offer.target, offer.is_mild = voice.text(name), True
        case Buy() | Loot() | Pay():
            trades = (event for event in _trial(draft, move, []) if isinstance(event, Traded) and event.silver)
            offer.details = [voice.say("offer_purse", who=trade.who, silver=trade.silver) for trade in trades]
        case Travel(to=None) if scene.journey.days_left:
            offer.target = voice.text(scene.journey.bound_for or "")
            offer.details = [voice.say("offer_days_left", days=scene.journey.days_left)]
        case Go(place=name):
            offer.target, offer.target_note = voice.text(name), voice.word(draft.get(Place, name).sort)
            offer.details = [voice.say("offer_at_once")]
        case Action() | Check() | Heal(time=False):
            _aim(draft, voice, move, offer)
            _weigh(draft, voice, move, offer)


def excuse(draft: Draft, voice: Voice, move: Request, refusal: Refusal, offer: Offer) -> None:
    """Why an item is no use to one who is down (A36)."""
    if refusal.code != "needs_revival" or not isinstance(move, UseItem | Heal) or not move.item:
        return
    patient = draft.get(Hero, refusal.facts["who"])
    offer.heading, offer.target = _heading(Scene(draft), voice, move), voice.text(patient.name)
    offer.target_note = downed(voice, patient)
    is_medicine = draft.get(Item, move.item).revives
    offer.details = [
        voice.say("offer_wrong_medicine" if is_medicine else "offer_no_medicine", pools=empty_pools(patient))
    ]


def _heading(scene: Scene, voice: Voice, move: Move) -> str:
    if not (scene.fight and isinstance(move, Action)):
        return ""
    enemies = [voice.say("offer_enemy", who=foe.label, health=health_of(foe)) for foe in scene.foes]
    return voice.say("offer_against", enemies=enemies)


def _aim(draft: Draft, voice: Voice, move: Action | Check | Heal, offer: Offer) -> None:
    name = move.patient if isinstance(move, Heal) else getattr(move, "target", None)
    if _is_on_all(draft, move):
        name, offer.target = None, voice.say("offer_all_enemies" if _is_hostile(draft, move) else "offer_all_allies")
    elif name:
        offer.target, offer.target_note = _target(draft, voice, move, name)
    if isinstance(move, Attack | Cast) and move.strong:
        offer.action = voice.say("offer_strong", spell=getattr(move, "spell", None))
    item = getattr(move, "item", None)
    if name and item and draft.get(Item, item).revives and not draft.get(Hero, name).is_down:
        offer.warning = voice.say("ask_medicine", item=item, who=name)


def _means(draft: Draft, move: Move) -> Spell | Item | None:
    spell, item = getattr(move, "spell", None), getattr(move, "item", None)
    return draft.get(Spell, spell) if spell else draft.get(Item, item) if item else None


def _is_hostile(draft: Draft, move: Move) -> bool:
    means = _means(draft, move)
    return means.is_hostile if isinstance(means, Spell) else bool(means.damage) if means else isinstance(move, Attack)


def _is_on_all(draft: Draft, move: Move) -> bool:
    """What is for everyone is for one alone when they are down."""
    means = _means(draft, move)
    if isinstance(move, Heal):
        return bool(means and means.everyone) and not draft.get(Hero, move.patient).is_down
    return bool(means and means.everyone) and getattr(move, "target", None) is None


def _target(draft: Draft, voice: Voice, move: Move, name: str) -> tuple[str, str]:
    """Who, and how they stand, since on a phone the board is out of sight."""
    if _is_hostile(draft, move):
        enemy = draft.get(Enemy, name)
        return voice.text(enemy.label), voice.word(health_of(enemy))
    hero = draft.get(Hero, name)
    if hero.is_down:
        return voice.text(name), downed(voice, hero)
    item = getattr(move, "item", None)
    hp, mp = item_amounts(draft.get(Item, item), hero) if item else (1, 0)
    pools = [f"HP {hero.hp}/{hero.max_hp}"] * bool(hp or not mp) + [f"MP {hero.mp}/{hero.max_mp}"] * bool(mp)
    return voice.text(name), " ".join(pools)


def _trial(draft: Draft, move: Move, faces: list[int]) -> list[Event]:
    """The move's own events, without what the end of the phase would add."""
    scene = Scene(Draft(draft.state, draft.entry, Live(faces)))
    with suppress(Refusal):
        if isinstance(move, Action) and not (scene.fight and move.who in scene.fight.fled):
            move.act(scene, scene.draft.get(Hero, move.who))
        else:
            move.play(scene)
    return scene.draft.events


def _weigh(draft: Draft, voice: Voice, move: Action | Check | Heal, offer: Offer) -> None:
    """The odds, then the effect, then the cost, then the risk."""
    events = _trial(draft, move, [6, 6])
    if any(isinstance(event, ItemTried) for event in events):
        trials = [_trial(draft, move, [face]) for face in range(1, 7)]
        passed = [trial for trial in trials if any(isinstance(each, ItemTried) and each.passed for each in trial)]
        events, offer.details = passed[0], [short_percent(Fraction(len(passed), len(trials)))]
    kinds = set(map(type, events))
    is_idle = AlreadyWhole in kinds and not kinds & {Recovered, EffectEnded}
    _effects(draft, voice, move, [each for each in events if is_idle or not isinstance(each, AlreadyWhole)], offer)
    offer.is_aside = is_idle and not isinstance(move, DoNothing)
    is_strong = isinstance(move, Attack | Cast) and move.strong
    if is_strong:
        cost = draft.get(Spell, move.spell).cost if isinstance(move, Cast) else 0
        _, on_miss, on_double_one = STRONG_COSTS[Scene(draft).rulings.strong_attack_cost]
        offer.details.append(voice.say("offer_strong_miss", cost=cost + on_miss))
        offer.details.append(voice.say("offer_strong_worst", cost=cost + on_double_one))
    who = (move.healer or "") if isinstance(move, Heal) else move.who
    if (is_certain := Fell(who) in events) or (is_strong and Fell(who) in _trial(draft, move, [1, 2])):
        offer.details.append(voice.say("offer_falls", who=who, is_certain=is_certain))
        offer.warning = voice.say("ask_falls", who=who, is_certain=is_certain)


def _effects(draft: Draft, voice: Voice, move: Move, events: list[Event], offer: Offer) -> None:
    is_on_all, is_for_ally = _is_on_all(draft, move), bool(_means(draft, move)) and not _is_hostile(draft, move)
    for kind in _TOLD:
        alike = [event for event in events if isinstance(event, kind)]
        if wounds := [event.amount for event in alike if isinstance(event, Damaged)]:
            least, most = min(wounds), max(wounds)
            offer.details.append(voice.say("offer_damage", least=least, most=most * (most > least), each=is_on_all))
            offer.in_general[offer.details[-1]] = Ceiling("damage", most, voice.say("offer_damage_up_to", amount=most))
        elif gains := [event for event in alike if isinstance(event, Recovered)]:
            if is_on_all:
                offer.details += _recoveries(voice, gains)
            else:
                _recovery(draft, voice, move, gains[0], offer, does_revive=GotUp(gains[0].who) in events)
        else:
            told = (text for event in alike for text in _told(voice, event, is_for_ally=is_for_ally and not is_on_all))
            offer.details += dict.fromkeys(told)


def _told(voice: Voice, event: Event, *, is_for_ally: bool) -> list[str]:
    """On a button that names an ally, a cost says whose it is."""
    match event:
        case Checked(terms=terms, target=target):
            return [short_percent(chance_of(_TWO_DICE, lambda total: total + sum(terms.values()) >= target))]
        case StrongAttackRolled(target=target):
            return [short_percent(chance_of(_TWO_DICE, lambda total: total >= target))]
        case MpSpent(who=who, before=before, after=after):
            return [voice.say("offer_cost", who=who if is_for_ally else None, amount=before - after)]
        case EffectEnded(name=name):
            return [voice.say("offer_cures", names=name)]
        case EffectBegan():
            return [voice.say("offer_effect", **structs.asdict(event), is_long=event.turns > 1)]
        case AlreadyWhole():
            return [voice.say("offer_no_effect")]
    return []


def _gains(event: Recovered) -> dict[str, int]:
    return {pool: change[1] - change[0] if change else 0 for pool, change in (("HP", event.hp), ("MP", event.mp))}


def _recoveries(voice: Voice, events: list[Recovered]) -> list[str]:
    """Who gains what. Those who gain alike are named together."""
    gainers: dict[str, list[str]] = {}
    for event in events:
        gains = " ".join(f"{pool} +{gain}" for pool, gain in _gains(event).items() if gain)
        gainers.setdefault(gains, []).append(event.who)
    return [voice.say("changed", name=names, fields=gains) for gains, names in gainers.items()]


def _recovery(draft: Draft, voice: Voice, move: Move, event: Recovered, offer: Offer, *, does_revive: bool) -> None:
    """What this patient gains. One who is nearly whole takes less than the whole amount."""
    patient, item = draft.get(Hero, event.who), getattr(move, "item", None)
    whole = item_amounts(draft.get(Item, item), patient) if item else (sum(event.terms.values()), 0)
    if patient.is_down:
        offer.details.append(voice.say("offer_revives" if does_revive else "offer_stays_down"))
    for (pool, gain), most in zip(_gains(event).items(), whole, strict=True):
        if gain:
            offer.details.append(f"{pool} +{gain}")
        if gain and most:
            offer.in_general[offer.details[-1]] = Ceiling(pool, most, voice.say("offer_up_to", pool=pool, amount=most))
