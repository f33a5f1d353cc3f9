"""Players who choose at random among the legal moves, for the property tests and the benchmark's campaigns."""

from ledger import times
from ledger.dice.chance import Live, cards_of, faces_of
from ledger.engine.decide import decide
from ledger.engine.moves import legal
from ledger.games.adventure import moves as adventure
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Buy, Loot
from ledger.games.adventure.clock import Wait
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero, Item
from ledger.games.war import moves as war
from ledger.games.war.battles import KINDS
from ledger.games.war.concessions import CancelSiege
from ledger.games.war.duels import StartDuel
from ledger.games.war.forts import AttackFort
from ledger.games.war.outposts import AttackOutpost, PlayOutpost
from ledger.games.war.sheets import Pc, Territory
from ledger.games.war.treatment import Treat
from ledger.log.entry import Entry
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.sessions import StartSession
from ledger.version import RULES

# By the move's class. Any other has a weight of 1.
WEIGHTS = {
    "Attack": 8,
    "Cast": 3,
    "Flee": 0.5,
    "Equip": 0.3,
    "Give": 0.3,
    "EnemyPhase": 50,
    "StartEncounter": 2,
    "ConcedeDuel": 0.02,
    "ConcedeSiege": 0.02,
    "Declare": 0.1,
    "PlayOutpost": 0.01,
    "Reinforce": 1.5,
}


def choose(draft, candidates, rng):
    """A legal one, or None. Each kind of move has its weight, however many forms it takes."""
    kinds = {}
    for request in candidates:
        kinds.setdefault(type(request).__name__, []).append(request)
    order = sorted(kinds, key=lambda kind: rng.expovariate(WEIGHTS.get(kind, 1)))
    return next(legal(draft, (each for kind in order for each in rng.sample(kinds[kind], len(kinds[kind])))), None)


def adventure_move(draft, rng):
    """Now and then the GM steps in, perhaps with something that is refused."""
    scene, hero = Scene(draft), rng.choice(draft.names(Hero))
    if scene.fight and rng.random() < 0.04:
        return rng.choice([PlayOut(), Adjust(rng.choice(scene.enemies).name, ["hp-=9"])])
    if not scene.fight and rng.random() < 0.25:
        return rng.choice([Wait(90), Loot(hero, [], 40), Buy(hero, rng.choice(draft.names(Item))), StartSession()])
    candidates = [
        *adventure.of_gm(scene),
        *(move for each in draft.all(Hero) for move in adventure.of_hero(scene, each)),
    ]
    return choose(draft, candidates, rng)


def war_move(draft, rng, *, open_at_once=6):
    names = [(shape, name) for shape in KINDS for name in draft.stored(shape)]
    pcs = list(draft.stored(Pc))
    pc = draft.get(Pc, rng.choice(pcs))
    if pc.fate == "awaiting_treatment":
        treatments = (move for healer in pcs for move in war.treatments(draft, war.patients(draft), healer))
        return choose(draft, treatments, rng) or Treat(pc.name, rng.sample(pcs, 2))
    if not pc.can_fight and rng.random() < 0.3:
        return Adjust(pc.name, ["fate=fit"])  # or the war would run out of people
    if len(names) < open_at_once and (not names or rng.random() < 0.3):
        return _opening(draft, rng, pc, pcs)
    battle = draft.get(*rng.choice(names))
    return PlayOutpost(battle=battle.name) if rng.random() < 0.02 else next_move(draft, battle, rng)


def _opening(draft, rng, attacker, pcs):
    """Those between two PCs rest on an agreement, so they are the GM's to open."""
    first, second, third = rng.sample(pcs, 3)
    duel = StartDuel(rng.choice([[first, second], [first, second, third], [f"{first},{second}", third]]))
    if rng.random() < 0.3:
        return duel
    if attacker.bans and rng.random() < 0.3:
        return Adjust(attacker.name, ["bans="])
    agreed = [
        AttackOutpost(territory.name, outpost, attacker.name, defender)
        for territory in draft.all(Territory)
        for outpost in territory.outposts
        for defender in rng.sample(pcs, 3)
    ]
    allies = [name for name, row in draft.stored(Pc).items() if row["faction"] == attacker.faction]
    together = rng.sample(allies, min(3, len(allies)))
    agreed += [AttackFort(name, together) for name in draft.names(Territory)]
    return choose(draft, [*agreed, *war.openings(draft, attacker)], rng) or duel


def next_move(draft, battle, rng):
    """A legal move in `battle`. Where nobody has one, the GM calls it off."""
    candidates = [move for who in draft.stored(Pc) for move in war.in_battle(draft, battle, who)]
    return choose(draft, [*candidates, *war.of_gm_in(draft, battle)], rng) or CancelSiege(battle=battle.name)


def seeded(campaign, request, rng, *, preview=False, **options):
    """Play with dice from `rng`, typed in, since a campaign's own dice differ from run to run."""
    chance = Live(generator=lambda size: rng.randint(1, size))
    entry = Entry(campaign.state().entry + 1, times.now(), RULES, {}, note=options.get("note"))
    draws = decide(campaign.state(), request, chance, entry, campaign.store).draws
    return (campaign.preview if preview else campaign.do)(
        request, dice=faces_of(draws), cards=cards_of(draws), **options
    )
