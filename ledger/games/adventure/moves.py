"""The moves that a character or the GM might make. The rules themselves say which are legal."""

from collections.abc import Iterator

from ledger.games.adventure.actions import Action, Attack, Cast, DoNothing, Flee, Return, UseItem
from ledger.games.adventure.belongings import Equip, Give
from ledger.games.adventure.clock import Gather, Rest, Wait
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.healing import Heal
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.meeting import Hunt, StartEncounter
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import Hero, Item, Place, Spell


def of_gm(scene: Scene) -> Iterator[Move]:
    """The enemies' moves, those of the party as a whole, and saying that enough time has passed."""
    yield from (EnemyPhase(), StartEncounter(), Hunt(), Travel(), Rest(), Gather(), Wait())
    yield from (Heal(name, time=True) for name in scene.draft.names(Hero))
    yield from (Go(place) for place in scene.draft.names(Place) if place != scene.journey.place)


def of_hero(scene: Scene, hero: Hero) -> Iterator[Move]:
    if scene.fight:
        yield from actions(scene, hero)
        yield Return(hero.name)
    else:
        yield from _between_fights(scene, hero)
    yield from (Equip(hero.name, item, off=item in hero.equipped) for item in hero.items)


def actions(scene: Scene, hero: Hero) -> Iterator[Action]:
    who, foes, allies = hero.name, [foe.name for foe in scene.foes], scene.battle.members
    for is_strong in (False, True):
        yield from (Attack(who, foe, is_strong) for foe in foes)
    for spell in hero.spells:
        if scene.draft.get(Spell, spell).is_hostile:
            yield from (Cast(who, spell, foe, is_strong) for is_strong in (False, True) for foe in foes)
        else:
            yield from (Cast(who, spell, ally) for ally in allies)
    for item in hero.items:
        # One that does nothing by the rules, such as a lantern, is offered once.
        yield from (UseItem(who, item, ally) for ally in (allies if scene.draft.get(Item, item).is_remedy else [who]))
    yield from (DoNothing(who), Flee(who))


def _between_fights(scene: Scene, hero: Hero) -> Iterator[Move]:
    who, everyone = hero.name, scene.draft.names(Hero)
    remedies = [item for item in hero.items if scene.draft.get(Item, item).is_remedy]
    yield from (Heal(patient, who, spell=spell) for spell in hero.spells for patient in everyone)
    yield from (Heal(patient, who, item=item) for item in remedies for patient in everyone)


def gifts(scene: Scene, hero: Hero) -> Iterator[Move]:
    others = [name for name in scene.draft.names(Hero) if name != hero.name]
    return (Give(hero.name, other, [item]) for item in hero.items for other in others)
