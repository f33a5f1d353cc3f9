"""The end of a fight: the clock, XP, the shrine, wipes and the raid's next stage (A5, A33 to A39)."""

from collections import Counter
from typing import Literal

from ledger.engine.event import Event
from ledger.engine.holds import lapse
from ledger.games.adventure.clock import EncounterFellDue, advance, days_past_raid_day
from ledger.games.adventure.experience import award_xp, cost_of_next_level
from ledger.games.adventure.scene import Deed, Scene
from ledger.games.adventure.sheets import Hero, Item
from ledger.games.adventure.vitals import restore_in_full

Ending = Literal["won", "wiped", "fled", "called_off"]
HUNT_CYCLES = 4
LEVELS_LOST = 3


class FightEnded(Deed):
    how: Ending
    turns: int


class CarriedToShrine(Deed):
    names: list[str]


class LeftParty(Event):
    who: str


class ShrinePaid(Event):
    who: str
    faces: list[int]
    fee: int
    before: int
    after: int
    item: str | None


class WokeAtWell(Event):
    who: str
    faces: list[int]
    silver: list[int]
    level: list[int]
    lost: dict[str, int]


class RaidEnded(Event):
    may_hunt: bool


def conclude(scene: Scene, how: Ending) -> None:
    fight, members = scene.battle, scene.members
    scene.tell(FightEnded(how, fight.turn))
    if how != "called_off":  # which has no check of its own, so a result given with it is for the aftermath
        scene.begin_aftermath()
    lapse(scene.draft, scene.held_dice)
    if how != "wiped":
        award_xp(scene)
    for record in (*scene.enemies, fight):
        scene.draft.remove(record)
    scene.fight = None
    for hero in members:
        hero.effects = [effect for effect in hero.effects if effect.is_ailment]
    advance(scene, fight.cycle)
    if scene.place.sort == "town":
        _visit_shrine(scene, members)
    elif how == "wiped":
        for hero in members:
            _wake_at_well(scene, hero)
    if fight.sort == "raid":
        _continue_raid(scene, how)


def tend_fallen(scene: Scene, hero: Hero) -> None:
    """A34, for one who may have spent their last MP outside a fight."""
    if hero.is_down and scene.place.sort == "town":
        scene.begin_aftermath()
        party = scene.party
        _visit_shrine(scene, party if hero in party else [*party, hero])


def _visit_shrine(scene: Scene, members: list[Hero]) -> None:
    fallen = [hero for hero in members if hero.is_down]
    if not fallen:
        return
    others = [hero for hero in members if not hero.is_down]
    scene.tell(CarriedToShrine([hero.name for hero in fallen]))
    for hero in fallen:
        restore_in_full(scene, hero)
        if not others:
            _pay_shrine(scene, hero)
    for hero in others:
        if not scene.check(hero, "luck"):
            scene.journey.away.append(hero.name)
            scene.tell(LeftParty(hero.name))


def _dearest_first(scene: Scene, hero: Hero) -> list[str]:
    return sorted(hero.items, key=lambda name: (-scene.draft.get(Item, name).price, name))


def _pay_shrine(scene: Scene, hero: Hero) -> None:
    faces = scene.chance.roll(4, 6, "shrine_fee", hero.name)
    fee, before = sum(faces) * 10, hero.silver
    item = next(iter(_dearest_first(scene, hero)), None) if fee > before else None
    hero.silver = max(0, before - fee)
    if item:
        hero.carry(item, -1)
    scene.tell(ShrinePaid(hero.name, faces, fee, before, hero.silver, item))


def _wake_at_well(scene: Scene, hero: Hero) -> None:
    faces = scene.chance.roll(2, 6, "silver_left", hero.name)
    silver, level = hero.silver, hero.level
    hero.silver, hero.level = min(silver, sum(faces)), max(1, level - LEVELS_LOST)
    hero.xp = min(hero.xp, cost_of_next_level(hero) - 1)
    owned, room = Counter(hero.items), sum(hero.items.values()) // 2
    for name in _dearest_first(scene, hero):
        hero.items[name] = min(room, owned[name])
        room -= hero.items[name]
    hero.tidy_items()
    lost = scene.journey.forfeited[hero.name] = dict(owned - Counter(hero.items))
    scene.tell(WokeAtWell(hero.name, faces, [silver, hero.silver], [level, hero.level], lost))
    hero.clamp()  # to the lower level's maxima
    restore_in_full(scene, hero)


def _continue_raid(scene: Scene, how: Ending) -> None:
    journey = scene.journey
    journey.raid_fights += 1
    if how == "wiped" or journey.raid_fights == 3:
        end_raid(scene, may_hunt=how != "wiped")
    elif journey.raid_fights == 2 and scene.group_check("luck", max(0, days_past_raid_day(journey))):
        end_raid(scene)
    else:
        journey.due = "raid"
        scene.tell(EncounterFellDue("raid_again"))


def end_raid(scene: Scene, *, may_hunt: bool = False) -> None:
    journey = scene.journey
    journey.raid_fights, journey.stay_began_on = 0, journey.day
    journey.hunt_until = journey.time + HUNT_CYCLES if may_hunt else 0
    scene.tell(RaidEnded(may_hunt))
