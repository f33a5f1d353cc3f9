"""The adventure's moves as buttons. Each is played with the best dice, and its own events give its odds and costs."""

from contextlib import suppress
from fractions import Fraction

from msgspec import structs

from ledger.dice.chance import Live
from ledger.dice.odds import chance_of, odds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.adventure.actions import Action, Attack, Cast, DoNothing, EndEncounter, UseItem
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Equip, Give
from ledger.games.adventure.healing import Heal, ItemTried, item_amounts
from ledger.games.adventure.journeys import Go
from ledger.games.adventure.party import Check
from ledger.games.adventure.scene import Checked, Move, Scene
from ledger.games.adventure.sheets import ABILITIES, Enemy, Hero, Item, Spell
from ledger.games.adventure.strikes import STRONG_COSTS, StrongAttackRolled
from ledger.games.adventure.views.status import health_of
from ledger.games.adventure.vitals import AlreadyWhole, Damaged, EffectBegan, EffectEnded, Fell, MpSpent, Recovered
from ledger.language.panels import Offer
from ledger.language.voice import Voice, percent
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
    if scene.fight and isinstance(move, Action):
        enemies = [voice.say("offer_enemy", who=foe.label, health=health_of(foe)) for foe in scene.foes]
        offer.heading = voice.say("offer_against", enemies=enemies)
    match move:
        case Equip():
            offer.details = [voice.say("offer_takes_turn")] if scene.fight else []
        case UseItem(who=who, item=item) if not draft.get(Item, item).is_remedy:
            offer.is_aside, offer.warning = True, voice.say("ask_idle", who=who)
            offer.details = [voice.say("offer_no_effect")]
        case Give(to=name) | Go(place=name):
            offer.target = voice.text(name)
        case Action() | Check() | Heal(time=False):
            _aim(draft, voice, move, offer)
            _weigh(draft, voice, move, offer)


def _aim(draft: Draft, voice: Voice, move: Action | Check | Heal, offer: Offer) -> None:
    if name := move.patient if isinstance(move, Heal) else getattr(move, "target", None):
        offer.target, offer.target_note = _target(draft, voice, move, name)
    if isinstance(move, Attack | Cast) and move.strong:
        offer.action = voice.say("offer_strong")
        offer.target = voice.say("offer_strong_at", spell=getattr(move, "spell", None), target=offer.target)
    item = getattr(move, "item", None)
    if name and item and draft.get(Item, item).revives and not draft.get(Hero, name).is_down:
        offer.warning = voice.say("ask_medicine", item=item, who=name)


def _target(draft: Draft, voice: Voice, move: Move, name: str) -> tuple[str, str]:
    """Who, and how they stand, since on a phone the board is out of sight."""
    if isinstance(move, Attack) or (isinstance(move, Cast) and draft.get(Spell, move.spell).is_hostile):
        enemy = draft.get(Enemy, name)
        return voice.text(enemy.label), voice.word(health_of(enemy))
    hero = draft.get(Hero, name)
    return voice.text(name), voice.word("down") if hero.is_down else f"HP {hero.hp}/{hero.max_hp}"


def _trial(draft: Draft, move: Action | Check | Heal, faces: list[int]) -> list[Event]:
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
        events, offer.details = passed[0], [percent(Fraction(len(passed), len(trials)))]
    told = (event for kind in _TOLD for event in events if isinstance(event, kind))
    offer.details += [text for event in told for text in _told(draft, voice, event, getattr(move, "item", None))]
    kinds = set(map(type, events))
    offer.is_aside = AlreadyWhole in kinds and EffectEnded not in kinds and not isinstance(move, DoNothing)
    is_strong = isinstance(move, Attack | Cast) and move.strong
    if is_strong:
        cost = draft.get(Spell, move.spell).cost if isinstance(move, Cast) else 0
        _, on_miss, on_double_one = STRONG_COSTS[Scene(draft).rulings.strong_attack_cost]
        offer.details.append(voice.say("offer_strong_risk", miss=cost + on_miss, worst=cost + on_double_one))
    who = (move.healer or "") if isinstance(move, Heal) else move.who
    if (is_certain := Fell(who) in events) or (is_strong and Fell(who) in _trial(draft, move, [1, 2])):
        offer.details.append(voice.say("offer_falls", who=who, is_certain=is_certain))
        offer.warning = voice.say("ask_falls", who=who, is_certain=is_certain)


def _told(draft: Draft, voice: Voice, event: Event, item: str | None) -> list[str]:
    match event:
        case Checked(terms=terms, target=target):
            return [percent(chance_of(_TWO_DICE, lambda total: total + sum(terms.values()) >= target))]
        case StrongAttackRolled(target=target):
            return [percent(chance_of(_TWO_DICE, lambda total: total >= target))]
        case Damaged(amount=amount):
            return [voice.say("offer_damage", amount=amount)]
        case MpSpent(before=before, after=after):
            return [f"MP -{before - after}"]
        case Recovered():
            return _recovery(voice, event, draft.get(Item, item) if item else None, draft.get(Hero, event.who))
        case EffectEnded(name=name):
            return [voice.say("sheet_cures", names=name)]
        case EffectBegan():
            return [voice.say("offer_effect", **structs.asdict(event))]
        case AlreadyWhole():
            return [voice.say("offer_no_effect")]
    return []


def _recovery(voice: Voice, event: Recovered, item: Item | None, patient: Hero) -> list[str]:
    """The whole amount, which is the same for every target, though one who is nearly whole takes less."""
    gains = [change[1] - change[0] if change else 0 for change in (event.hp, event.mp)]
    hp, mp = item_amounts(item, patient) if item else (sum(event.terms.values()), 0) if event.terms else gains
    amounts = [f"{pool} +{amount}" for pool, amount in (("HP", hp), ("MP", mp)) if amount]
    return [voice.say("sheet_revives"), *amounts] if patient.is_down else amounts
