"""What saves typing in the adventure."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import structs

from commands.declaring.abbreviations import meant, spellings_of
from commands.declaring.aids import Aids, Menu, Nickname
from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.moves import legal
from ledger.engine.request import Request, quote
from ledger.games.adventure import moves
from ledger.games.adventure.actions import Attack, Cast, DoNothing, Flee, UseItem
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Enemy, Fight, Hero, Item, Species, Spell
from ledger.games.adventure.strikes import STRONG_COSTS
from ledger.games.adventure.views.gauges import gauges
from ledger.language.voice import Voice
from ledger.names import fold
from ledger.tabletop.sections import section_words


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

    def group_meant(self, draft: Draft, word: str, argument: str) -> str | None:
        if not draft.stored(Fight):
            return None
        if word == "run":
            is_meant = not (argument == "-" or Path(argument).suffix or os.path.exists(argument))
        elif fold(argument) in section_words():
            is_meant = False
        else:
            species = spellings_of(draft, draft.names(Species))
            is_meant = argument == "--enemy" or bool(re.search(r"[:：]\d", argument) or meant(argument, species))
        return "encounter" if is_meant and not argument.startswith(("--help", "-h")) else None

    def likelier_targets(self, draft: Draft, move: Request) -> dict[str, Fact]:
        if not isinstance(move, Cast | UseItem) or move.target:
            return {}
        scene, needs = Scene(draft), _needs(draft, move)
        allies = [hero for hero in scene.members if any(legal(draft, [structs.replace(move, target=hero.name)]))]
        actor = draft.get(Hero, move.who)
        if isinstance(move, UseItem) and draft.get(Item, move.item).revives and any(hero.is_down for hero in allies):
            return {}  # the rule gives it to the one who is down, or asks which
        if not any(need(hero) > need(actor) for need in needs for hero in allies):
            return {}
        words = {hero.name: f"p{number}" for number, hero in enumerate(scene.party, 1)}
        return {
            words.get(hero.name) or quote(hero.name): Patient(
                hero.name,
                hero.hp,
                hero.max_hp,
                hero.mp,
                hero.max_mp,
                [each.name for each in hero.effects if each.is_ailment],
            )
            for hero in allies
        }


class Patient(Fact):
    name: str
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    ailments: list[str]


def _needs(draft: Draft, move: Cast | UseItem) -> list[Callable[[Hero], float]]:
    """Each measure of how much one needs what it does. What is for everyone leaves nobody to choose."""
    means = draft.get(Spell, move.spell) if isinstance(move, Cast) else draft.get(Item, move.item)
    if isinstance(means, Spell):
        gives_hp, gives_mp, cures = means.sort == "heal", False, means.sort == "cure"
    else:
        gives_hp, gives_mp, cures = bool(means.hp), bool(means.mp), bool(means.cures)
    measures: list[tuple[bool, Callable[[Hero], float]]] = [
        (gives_hp, lambda hero: hero.is_down + 1 - hero.hp / hero.max_hp),
        (gives_mp, lambda hero: 1 - hero.mp / hero.max_mp if hero.max_mp else 0),
        (cures, lambda hero: any(effect.is_ailment for effect in hero.effects)),
    ]
    return [measure for applies, measure in measures if applies and not means.everyone]


def _choices(scene: Scene, voice: Voice, hero: Hero) -> Iterator[tuple[str, Request] | None]:
    """They name no target, so that one may follow the number."""
    who, draft = hero.name, scene.draft
    actions = list(moves.actions(scene, hero))

    def can(field: str, name: str) -> bool:
        return any(legal(draft, (move for move in actions if getattr(move, field, None) == name)))

    yield voice.say("menu_attack"), Attack(who)
    costs = STRONG_COSTS[scene.rulings.strong_attack_cost]
    yield voice.say("menu_strong", least=min(costs), most=max(costs)), Attack(who, strong=True)
    for spell in hero.spells:
        yield (voice.text(spell), Cast(who, spell)) if can("spell", spell) else None
    for item in sorted(hero.items):
        if draft.get(Item, item).is_used_up:
            yield (voice.text(item), UseItem(who, item)) if can("item", item) else None
    yield voice.say("menu_wait"), DoNothing(who)
    yield voice.say("menu_flee"), Flee(who)


AIDS = AdventureAids()
