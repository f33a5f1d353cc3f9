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
    who, foes = hero.name, [foe.name for foe in scene.foes]
    for is_strong in (False, True):
        yield from (Attack(who, foe, is_strong) for foe in foes)
    for spell in (scene.draft.get(Spell, name) for name in hero.spells):
        if spell.is_hostile:
            targets = [None] if spell.everyone else foes
            yield from (Cast(who, spell.name, foe, is_strong) for is_strong in (False, True) for foe in targets)
        else:
            yield from (Cast(who, spell.name, ally) for ally in _allies(scene.members, everyone=spell.everyone))
    for item in (scene.draft.get(Item, name) for name in hero.items):
        if item.damage:
            yield from (UseItem(who, item.name, foe) for foe in ([None] if item.everyone else foes))
        elif item.is_remedy:
            yield from (UseItem(who, item.name, ally) for ally in _allies(scene.members, everyone=item.everyone))
        else:  # it does nothing by the rules, as a lantern does, so it is offered once
            yield UseItem(who, item.name, who)
    yield from (DoNothing(who), Flee(who))


def _allies(heroes: list[Hero], *, everyone: bool) -> list[str | None]:
    """What is for everyone is offered once, and once more for each who might be revived by it."""
    return [None, *(hero.name for hero in heroes if hero.is_down)] if everyone else [hero.name for hero in heroes]


def _between_fights(scene: Scene, hero: Hero) -> Iterator[Move]:
    who, heroes = hero.name, scene.draft.all(Hero)
    for spell in (scene.draft.get(Spell, name) for name in hero.spells):
        yield from (Heal(each or who, who, spell=spell.name) for each in _allies(heroes, everyone=spell.everyone))
    for item in (scene.draft.get(Item, name) for name in hero.items):
        if item.is_remedy:
            yield from (Heal(each or who, who, item=item.name) for each in _allies(heroes, everyone=item.everyone))


def gifts(scene: Scene, hero: Hero) -> Iterator[Move]:
    others = [name for name in scene.draft.names(Hero) if name != hero.name]
    return (Give(hero.name, other, [item]) for item in hero.items for other in others)
