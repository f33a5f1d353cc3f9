"""Players who choose at random, for the property tests and the benchmark's campaigns."""

from ledger import times
from ledger.dice.chance import Live, cards_of, faces_of
from ledger.engine.decide import decide
from ledger.games.adventure import actions
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Buy, Equip, Loot
from ledger.games.adventure.clock import Gather, Rest, Wait
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.healing import Heal
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.meeting import Hunt, StartEncounter
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero, Item, Place
from ledger.games.war import duels, forts, outposts
from ledger.games.war.battles import KINDS, Duel, Outpost
from ledger.games.war.concessions import CancelSiege, ConcedeSiege
from ledger.games.war.eligibility import has_changed_hands
from ledger.games.war.muster import Muster
from ledger.games.war.sheets import Npc, Pc, Territory
from ledger.games.war.treatment import Treat
from ledger.log.entry import Entry
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.sessions import StartSession
from ledger.version import RULES


def adventure_move(draft, rng):
    """Usually legal. A refusal is part of play too."""
    scene = Scene(draft)
    hero = draft.get(Hero, rng.choice(draft.names(Hero)))
    item = rng.choice(list(hero.items) or draft.names(Item))
    if scene.fight:
        return _fight_move(scene, rng, hero, item)
    if all(each.is_down for each in scene.party):
        return Heal(scene.party[0].name, time=True) if scene.party else StartSession()
    if scene.journey.due:
        return StartEncounter()
    return rng.choice(
        [
            *[StartEncounter(), Hunt(), Travel(rng.randint(1, 3)), Rest([], 3), Gather(2), Wait(rng.choice([1, 90]))],
            *[
                Go(rng.choice(draft.names(Place))),
                Buy(hero.name, rng.choice(draft.names(Item))),
                Equip(hero.name, item),
            ],
            *[Loot(hero.name, [], 40), Heal(hero.name, time=True), Heal(hero.name, hero.name, item=item)],
            *[StartSession()] * (rng.random() < 0.2),
        ]
    )


def _fight_move(scene, rng, other, item):
    if rng.random() < 0.04:
        return rng.choice([PlayOut(), actions.Return(other.name), Adjust(rng.choice(scene.enemies).name, ["hp-=9"])])
    if scene.fight.acting == "enemies":
        return EnemyPhase()
    hero = rng.choice(scene.to_act)
    foe, spell = rng.choice(scene.foes).name, rng.choice(hero.spells or ["none"])
    return rng.choice(
        [
            *[actions.Attack(hero.name, foe)] * 10,
            *[actions.Cast(hero.name, spell)] * 4,
            *[actions.Cast(hero.name, spell, other.name), actions.Attack(hero.name, strong=True)],
            *[actions.UseItem(hero.name, item, other.name), actions.DoNothing(hero.name), actions.Flee(hero.name)],
        ]
    )


def war_move(draft, rng, *, open_at_once=6):
    names = [(shape, name) for shape in KINDS for name in draft.stored(shape)]
    pcs = list(draft.stored(Pc))
    patient = draft.get(Pc, rng.choice(pcs))
    if patient.fate == "awaiting_treatment":
        return Treat(patient.name, bonus=True) if patient.attempt else Treat(patient.name, rng.sample(pcs, 2))
    if not patient.can_fight and rng.random() < 0.3:
        return Adjust(patient.name, ["fate=fit"])  # or the war would run out of people
    if len(names) < open_at_once and (not names or rng.random() < 0.3):
        return _opening(draft, rng, pcs)
    battle = draft.get(*rng.choice(names))
    if rng.random() < 0.02:
        is_duel = isinstance(battle, Duel)
        return (
            duels.ConcedeDuel(battle.next, battle=battle.name)
            if is_duel
            else ConcedeSiege("defence", battle=battle.name)
        )
    return next_move(draft, battle, rng)


def _opening(draft, rng, pcs):
    territory = draft.get(Territory, rng.choice(list(draft.stored(Territory))))
    attacker = draft.get(Pc, rng.choice(pcs))
    standing = [name for name, state in territory.outposts.items() if state == "standing"]
    if rng.random() < 0.3:
        first, second, third = rng.sample(pcs, 3)
        return duels.StartDuel(rng.choice([[first, second], [first, second, third], [f"{first},{second}", third]]))
    if attacker.bans and rng.random() < 0.3:
        return Adjust(attacker.name, ["bans="])
    if not standing:
        return forts.AttackFort(territory.name, [attacker.name])
    if rng.random() < 0.7:
        return outposts.AttackOutpost(territory.name, standing[0], attacker.name, _member(draft, rng, territory.owner))
    return outposts.AttackOutpost(
        territory.name, standing[0], attacker.name, captain=rng.choice(list(draft.stored(Npc)))
    )


def _member(draft, rng, faction):
    return rng.choice([name for name, pc in draft.stored(Pc).items() if pc["faction"] == faction] or ["nobody"])


def next_move(draft, battle, rng):
    """A move that carries `battle` towards its end."""
    name = battle.name
    if isinstance(battle, Duel):
        if draft.get(Pc, battle.next).fate == "lost":
            return duels.ConcedeDuel(battle.next, battle=name)
        return duels.DuelAttack(battle.next, [rng.choice(battle.opponents(battle.next))], battle=name)
    if has_changed_hands(draft, battle.siege):
        return CancelSiege(battle=name)
    if isinstance(battle, Outpost):
        if side := outposts.unmustered(battle):
            return Muster(side, battle=name)
        if outposts.choosing(battle):
            return rng.choice([outposts.Sortie, outposts.Retreat])(battle=name)
        return (outposts.PlayOutpost if rng.random() < 0.05 else outposts.Bout)(battle=name)
    if forts.is_recruiting(battle):
        if rng.random() < 0.1:
            return ConcedeSiege("defence", battle=name)
        return forts.Defend([_member(draft, rng, battle.siege.owner)], simple=rng.random() < 0.2, battle=name)
    if battle.beaten:
        helper = _member(draft, rng, forts.beaten_faction(battle))
        return rng.choice([forts.CloseFort(battle=name), forts.Reinforce(helper, rng.random() < 0.3, battle=name)])
    if not draft.get(Pc, battle.next).can_fight:
        return ConcedeSiege(battle.next, battle=name)
    if rng.random() < 0.2:
        return forts.Declare(battle.next, battle=name)
    return forts.FortAttack(battle.next, [rng.choice(battle.opponents(battle.next))], battle=name)


def seeded(campaign, request, rng, *, preview=False, **options):
    """Play with dice from `rng`, typed in, since a campaign's own dice differ from run to run."""
    chance = Live(generator=lambda size: rng.randint(1, size))
    entry = Entry(campaign.state().entry + 1, times.now(), RULES, {}, note=options.get("note"))
    draws = decide(campaign.state(), request, chance, entry, campaign.store).draws
    return (campaign.preview if preview else campaign.do)(
        request, dice=faces_of(draws), cards=cards_of(draws), **options
    )
