"""XP and levels (A31, A32)."""

from fractions import Fraction
from math import floor

from ledger.engine.edits import LARGEST
from ledger.engine.event import Event
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import MAX_LEVEL, Hero
from ledger.names import fold

XP_A_RANK = 30
# The cost of reaching a level, by the highest level that it applies to.
COSTS = ((10, 20), (30, 30), (MAX_LEVEL + 1, 50))
GIISHI = ("祇畏士", "giishi")
GIISHI_COSTS = ((5, 20), (15, 30), (30, 50), (MAX_LEVEL + 1, 100))


class XpEarned(Event):
    base: int
    enemy_level: str
    party_level: str
    participants: int
    computed: int
    minimum: int | None
    xp: int


class XpGained(Event):
    who: str
    before: int
    after: int
    needed: int


class LevelledUp(Event):
    who: str
    before: int
    after: int


def cost_of_next_level(hero: Hero) -> int:
    costs = GIISHI_COSTS if fold(hero.class_) in GIISHI else COSTS
    return next(cost for top, cost in costs if hero.level + 1 <= top)


def level_up(scene: Scene, hero: Hero) -> None:
    before, max_mp = hero.level, hero.max_mp
    while hero.level < MAX_LEVEL and hero.xp >= (cost := cost_of_next_level(hero)):
        hero.xp, hero.level = hero.xp - cost, hero.level + 1
    if hero.level > before:
        hero.fill_first_mp(max_mp)
        scene.tell(LevelledUp(hero.name, before, hero.level))


def award_xp(scene: Scene) -> None:
    enemies = scene.enemies
    bases = [enemy.rank * XP_A_RANK for enemy in enemies if enemy.is_down]
    if not bases:
        return
    heroes = [hero for hero in scene.members if hero.name in scene.battle.fought]
    base = sum(bases) if scene.rulings.xp_base == "each" else max(bases)
    enemy_level = Fraction(sum(enemy.level for enemy in enemies), len(enemies))
    party_level = Fraction(sum(hero.level for hero in heroes), len(heroes))
    computed = floor((base + enemy_level - party_level) / len(heroes))
    xp = max(computed, len(bases))
    minimum = xp if xp > computed else None
    scene.tell(XpEarned(base, str(enemy_level), str(party_level), len(heroes), computed, minimum, xp))
    for hero in heroes:
        before, hero.xp = hero.xp, min(LARGEST, hero.xp + xp)
        level_up(scene, hero)
        scene.tell(XpGained(hero.name, before, hero.xp, cost_of_next_level(hero)))
