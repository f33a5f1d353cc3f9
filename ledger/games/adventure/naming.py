"""Where the adventure's requests, events and records hold names."""

import re

from ledger.engine.counts import split_count
from ledger.engine.draft import Draft
from ledger.engine.mentions import Mentions, Swap, at, named
from ledger.games.adventure.scene import ENEMY_LABEL
from ledger.games.adventure.sheets import Journey
from ledger.log.entry import Fields


def _fighter(text: str, swap: Swap, holder: Fields) -> str:
    """A character's name, or an enemy's label."""
    enemy = re.fullmatch(ENEMY_LABEL, text)
    return (
        swap(enemy[1], "species") + enemy[2] if enemy and swap(text, "character") == text else swap(text, "character")
    )


def _with_level(text: str, swap: Swap, holder: Fields) -> str:
    typed = re.fullmatch(r"(.+?)((?::\d+)?(?:×\d+)?)", text)
    return swap(typed[1], "species") + typed[2] if typed else text


def _with_count(text: str, swap: Swap, holder: Fields) -> str:
    whole, (name, count) = swap(text, "item"), split_count(text)
    return f"{swap(name, 'item')}×{count}" if whole == text and name and count is not None else whole


def _class(text: str, swap: Swap, hero: Fields) -> str:
    return swap(text, "species") if hero.get("tamed") else text


MENTIONS: Mentions = {
    **at("who, target, hands", _fighter),
    **at(
        "hero.name, tame.name, tamed.name, give.to, with_, others, tied, rest, resting, aim, drop", named("character")
    ),
    **at("party, away, strong_attacks, forfeited, fight.members, fought, acted, fled, exposed", named("character")),
    **at("species.name, species, place.enemies, draw.level, choice", named("species")),
    "gather.for_": named("character"),
    "enemy": _with_level,
    "class": _class,
    **at("spell.name, spell, spells, cures, effect, effects.name", named("spell")),
    **at("effect_began.name, effect_ended.name", named("spell")),
    **at("item.name, item, items, equipped, forfeited.*, woke_at_well.lost, kept.lost", named("item")),
    **at("loot.items, give.items, keep.items", _with_count),
    "terms": named("spell", "item"),
    **at("place.name, place, start, bound_for, via, travel.to, set_out.to, set_out.left", named("place")),
}


def let_go(draft: Draft, group: str, name: str) -> None:
    journey = draft.get(Journey)
    if group == "character":
        journey.strong_attacks.pop(name, None)
        journey.forfeited.pop(name, None)
        journey.away = [each for each in journey.away if each != name]
    elif group == "item":
        for lost in journey.forfeited.values():
            lost.pop(name, None)
