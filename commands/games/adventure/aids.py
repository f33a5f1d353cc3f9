"""What saves typing in the adventure."""

from collections.abc import Iterator

from commands.declaring.aids import Aids, Menu, Nickname
from ledger.engine.draft import Draft
from ledger.engine.moves import legal
from ledger.engine.request import Request
from ledger.games.adventure import moves
from ledger.games.adventure.actions import Attack, Cast, DoNothing, Flee, UseItem
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Enemy, Hero, Item
from ledger.games.adventure.views.gauges import gauges
from ledger.language.voice import Voice


class AdventureAids(Aids):
    def nicknames(self, draft: Draft) -> Iterator[Nickname]:
        if not draft.stored(Hero):
            return
        scene = Scene(draft)
        yield from (Nickname(f"p{number}", hero.name) for number, hero in enumerate(scene.party, 1))
        if not scene.fight:
            return
        for enemy in scene.enemies:
            number = enemy.name.removeprefix("e")
            # An IME turns the key e into え.
            yield from (Nickname(word, enemy.name) for word in (f"え{number}", f"敵{number}"))
            yield Nickname(number, enemy.name, Enemy.kind)
            if enemy.called:
                yield Nickname(enemy.called, enemy.name)
        first_standing = {foe.species: foe.name for foe in (*scene.enemies, *reversed(scene.foes))}
        yield from (Nickname(species, name, Enemy.kind) for species, name in first_standing.items())

    def gauges(self, draft: Draft, voice: Voice, width: int) -> list[str]:
        return gauges(Scene(draft), width) if draft.stored(Hero) else []

    def menu(self, draft: Draft, voice: Voice) -> Menu | None:
        """Only in a fight, so that a number too many after the last blow does nothing."""
        scene = Scene(draft)
        if not scene.fight:
            return None
        if scene.fight.acting != "party":
            return Menu("", [(voice.say("menu_enemies"), EnemyPhase())])
        hero = next(hero for hero in scene.to_act if not hero.cancelled_by)
        return Menu(voice.text(hero.name), list(_choices(scene, voice, hero)))


def _choices(scene: Scene, voice: Voice, hero: Hero) -> Iterator[tuple[str, Request] | None]:
    """They name no target, so that one may follow the number."""
    who, draft = hero.name, scene.draft
    actions = list(moves.actions(scene, hero))

    def can(field: str, name: str) -> bool:
        return any(legal(draft, (move for move in actions if getattr(move, field, None) == name)))

    yield voice.say("menu_attack"), Attack(who)
    yield voice.say("menu_strong"), Attack(who, strong=True)
    for spell in hero.spells:
        yield (voice.text(spell), Cast(who, spell)) if can("spell", spell) else None
    for item in sorted(hero.items):
        if not draft.get(Item, item).is_equipment:
            yield (voice.text(item), UseItem(who, item)) if can("item", item) else None
    yield voice.say("menu_wait"), DoNothing(who)
    yield voice.say("menu_flee"), Flee(who)


AIDS = AdventureAids()
