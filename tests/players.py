"""Players who choose at random, for the property tests and the benchmark's campaigns."""

from ledger import times
from ledger.adventure import actions
from ledger.adventure.autoplay import PlayOut
from ledger.adventure.belongings import Buy, Equip, Loot
from ledger.adventure.clock import Gather, Rest, Wait
from ledger.adventure.enemies import EnemyPhase
from ledger.adventure.healing import Heal
from ledger.adventure.journeys import Go, Travel
from ledger.adventure.meeting import Hunt, StartEncounter
from ledger.adventure.scene import Scene
from ledger.adventure.sheets import Hero, Item, Place
from ledger.dice.chance import Live, cards_of, faces_of
from ledger.general.adjust import Adjust
from ledger.general.sessions import StartSession
from ledger.log.entry import Entry
from ledger.model.decide import decide
from ledger.version import RULES
from ledger.war import duels, forts, outposts
from ledger.war.battles import KINDS, Duel, Outpost
from ledger.war.concessions import CancelSiege, ConcedeSiege
from ledger.war.eligibility import has_changed_hands
from ledger.war.muster import Muster
from ledger.war.sheets import Npc, Pc, Territory
from ledger.war.treatment import Treat


def adventure_move(table, rng):
    """Usually legal. A refusal is part of play too."""
    scene = Scene(table)
    hero = table.get(Hero, rng.choice(table.names(Hero)))
    item = rng.choice(list(hero.items) or table.names(Item))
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
                Go(rng.choice(table.names(Place))),
                Buy(hero.name, rng.choice(table.names(Item))),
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


def war_move(table, rng, *, open_at_once=6):
    names = [(shape, name) for shape in KINDS for name in table.stored(shape)]
    pcs = list(table.stored(Pc))
    patient = table.get(Pc, rng.choice(pcs))
    if patient.fate == "awaiting_treatment":
        return Treat(patient.name, bonus=True) if patient.attempt else Treat(patient.name, rng.sample(pcs, 2))
    if not patient.can_fight and rng.random() < 0.3:
        return Adjust(patient.name, ["fate=fit"])  # or the war would run out of people
    if len(names) < open_at_once and (not names or rng.random() < 0.3):
        return _opening(table, rng, pcs)
    battle = table.get(*rng.choice(names))
    if rng.random() < 0.02:
        is_duel = isinstance(battle, Duel)
        return (
            duels.ConcedeDuel(battle.next, battle=battle.name)
            if is_duel
            else ConcedeSiege("defence", battle=battle.name)
        )
    return next_move(table, battle, rng)


def _opening(table, rng, pcs):
    territory = table.get(Territory, rng.choice(list(table.stored(Territory))))
    attacker = table.get(Pc, rng.choice(pcs))
    standing = [name for name, state in territory.outposts.items() if state == "standing"]
    if rng.random() < 0.3:
        first, second, third = rng.sample(pcs, 3)
        return duels.StartDuel(rng.choice([[first, second], [first, second, third], [f"{first},{second}", third]]))
    if attacker.bans and rng.random() < 0.3:
        return Adjust(attacker.name, ["bans="])
    if not standing:
        return forts.AttackFort(territory.name, [attacker.name])
    if rng.random() < 0.7:
        return outposts.AttackOutpost(territory.name, standing[0], attacker.name, _member(table, rng, territory.owner))
    return outposts.AttackOutpost(
        territory.name, standing[0], attacker.name, captain=rng.choice(list(table.stored(Npc)))
    )


def _member(table, rng, faction):
    return rng.choice([name for name, pc in table.stored(Pc).items() if pc["faction"] == faction] or ["nobody"])


def next_move(table, battle, rng):
    """A move that carries `battle` towards its end."""
    name = battle.name
    if isinstance(battle, Duel):
        if table.get(Pc, battle.next).fate == "lost":
            return duels.ConcedeDuel(battle.next, battle=name)
        return duels.DuelAttack(battle.next, [rng.choice(battle.opponents(battle.next))], battle=name)
    if has_changed_hands(table, battle.siege):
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
        return forts.Defend([_member(table, rng, battle.siege.owner)], simple=rng.random() < 0.2, battle=name)
    if battle.beaten:
        helper = _member(table, rng, forts.beaten_faction(battle))
        return rng.choice([forts.CloseFort(battle=name), forts.Reinforce(helper, rng.random() < 0.3, battle=name)])
    if not table.get(Pc, battle.next).can_fight:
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
