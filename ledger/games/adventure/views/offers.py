"""The adventure's moves as buttons. Each is played with the best dice, and its own events give its odds and costs."""

from contextlib import suppress
from fractions import Fraction

from msgspec import structs

from ledger.dice.chance import Live
from ledger.dice.odds import chance_of, odds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.adventure.actions import Action, Attack, Cast, EndEncounter, UseItem
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Equip, Give
from ledger.games.adventure.healing import Heal, ItemTried
from ledger.games.adventure.journeys import Go
from ledger.games.adventure.party import Check
from ledger.games.adventure.scene import Checked, Move, Scene
from ledger.games.adventure.sheets import ABILITIES, Enemy, Hero, Item, Spell
from ledger.games.adventure.strikes import STRONG_COSTS, StrongAttackRolled
from ledger.games.adventure.views.status import health_of
from ledger.games.adventure.vitals import AlreadyWhole, Damaged, EffectBegan, MpSpent, Recovered
from ledger.language.panels import Offer
from ledger.language.voice import Voice, percent
from ledger.refusal import Refusal

_TWO_DICE = odds("2d6")[0]
# The odds, then the effect, then the cost.
_TOLD = (Checked, StrongAttackRolled, Damaged, Recovered, AlreadyWhole, EffectBegan, MpSpent)


def shortcuts(scene: Scene, who: str | None) -> list[Move]:
    if who is None:
        return [PlayOut(), EndEncounter()] if scene.fight or scene.journey.due else []
    abilities = dict.fromkeys([*ABILITIES.values(), *scene.draft.get(Hero, who).abilities])
    return [Check(who, ability) for ability in abilities]


def dress(draft: Draft, voice: Voice, move: Move, offer: Offer) -> None:
    is_idle = isinstance(move, UseItem) and not draft.get(Item, move.item).is_remedy
    offer.is_aside = is_idle or isinstance(move, Equip | PlayOut | EndEncounter)
    match move:
        case Attack(target=name) | Cast(target=name) | UseItem(target=name) if name and not is_idle:
            offer.target, offer.target_note = _target(draft, voice, move, name)
        case Heal(patient=name, time=False):
            offer.target, offer.target_note = _target(draft, voice, move, name)
        case Give(to=name) | Go(place=name):
            offer.target = voice.text(name)
    if isinstance(move, Attack | Cast) and move.strong:
        offer.action = voice.say("offer_strong")
        offer.target = voice.say("offer_strong_at", spell=getattr(move, "spell", None), target=offer.target)
    if isinstance(move, Action | Check | Heal) and not (is_idle or getattr(move, "time", False)):
        offer.details = _details(draft, voice, move)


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


def _details(draft: Draft, voice: Voice, move: Action | Check | Heal) -> list[str]:
    events, details = _trial(draft, move, [6, 6]), []
    if any(isinstance(event, ItemTried) for event in events):
        trials = [_trial(draft, move, [face]) for face in range(1, 7)]
        passed = [trial for trial in trials if any(isinstance(each, ItemTried) and each.passed for each in trial)]
        events, details = passed[0], [percent(Fraction(len(passed), len(trials)))]
    details += [text for kind in _TOLD for event in events if isinstance(event, kind) for text in _told(voice, event)]
    if isinstance(move, Attack | Cast) and move.strong:
        cost = draft.get(Spell, move.spell).cost if isinstance(move, Cast) else 0
        _, on_miss, on_double_one = STRONG_COSTS[Scene(draft).rulings.strong_attack_cost]
        details.append(voice.say("offer_strong_risk", miss=cost + on_miss, worst=cost + on_double_one))
    return details


def _told(voice: Voice, event: Event) -> list[str]:
    match event:
        case Checked(terms=terms, target=target):
            return [percent(chance_of(_TWO_DICE, lambda total: total + sum(terms.values()) >= target))]
        case StrongAttackRolled(target=target):
            return [percent(chance_of(_TWO_DICE, lambda total: total >= target))]
        case Damaged(amount=amount):
            return [voice.say("offer_damage", amount=amount)]
        case MpSpent(before=before, after=after):
            return [f"MP -{before - after}"]
        case Recovered(hp=hp, mp=mp):
            return [f"{pool} +{change[1] - change[0]}" for pool, change in (("HP", hp), ("MP", mp)) if change]
        case EffectBegan():
            return [voice.say("offer_effect", **structs.asdict(event))]
        case AlreadyWhole():
            return [voice.say("offer_no_effect")]
    return []
