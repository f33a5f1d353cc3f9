"""The party, the clock and the fight."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from msgspec import Struct, convert, field, structs, to_builtins

from ledger.engine.game_views import GameStatus, grid, listed
from ledger.games.adventure.experience import cost_of_next_level
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Effect, Enemy, Fighter, FightKind, Helper, Hero, Side
from ledger.language.blocks import Bar, Block, Grid, Text
from ledger.language.voice import Voice

Health = Literal["unhurt", "hurt", "badly_hurt", "near_death", "down"]

HOURS = ("06-12", "12-18", "18-24", "00-06")


def _with_vitals(each: Fighter) -> dict[str, object]:
    return {**to_builtins(each), "max_hp": each.max_hp, "max_mp": each.max_mp, "down": each.is_down}


class HeroStatus(Struct):
    level: int
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    down: bool
    effects: list[Effect]
    xp: int
    xp_needed: int
    silver: int
    items: dict[str, int]
    equipped: list[str]
    power: int
    abilities: dict[str, int]
    spells: list[str]
    class_: str = field(name="class")

    @classmethod
    def of(cls, hero: Hero) -> HeroStatus:
        return convert(_with_vitals(hero) | {"xp_needed": cost_of_next_level(hero)}, cls)


def is_low(hp: int, max_hp: int) -> bool:
    return hp * 3 <= max_hp


def health_of(enemy: Enemy) -> Health:
    if enemy.is_down:
        return "down"
    words: tuple[Health, ...] = ("near_death", "badly_hurt", "hurt", "hurt")
    return "unhurt" if enemy.hp >= enemy.max_hp else words[(enemy.hp * 4 - 1) // enemy.max_hp]


class EnemyStatus(Struct):
    """Its figures are None where the players are shown only its `health`."""

    level: int
    hp: int | None
    max_hp: int | None
    mp: int | None
    max_mp: int | None
    down: bool
    effects: list[Effect]
    species: str
    called: str
    rank: int
    health: Health

    @classmethod
    def of(cls, enemy: Enemy) -> EnemyStatus:
        return convert(_with_vitals(enemy) | {"health": health_of(enemy)}, cls)


class FightStatus(Struct):
    kind: FightKind
    turn: int
    acting: Side
    acted: list[str]
    fled: list[str]
    helper: Helper | None
    enemies: dict[str, EnemyStatus]


class Time(Struct):
    day: int
    cycle: int


class JourneyLeft(Struct):
    to: str | None
    days_left: int


class AdventureStatus(GameStatus):
    character_shape = HeroStatus
    characters: Mapping[str, HeroStatus]
    clock: Time
    place: str | None
    journey: JourneyLeft | None
    party: list[str]
    away: list[str]
    encounter_due: bool
    encounter: FightStatus | None

    @classmethod
    def of(cls, scene: Scene) -> AdventureStatus:
        journey, encounter = scene.journey, None
        if fight := scene.fight:
            enemies = {enemy.name: EnemyStatus.of(enemy) for enemy in scene.enemies}
            encounter = FightStatus(
                fight.sort, fight.turn, fight.acting, fight.acted, list(fight.fled), fight.helper, enemies
            )
        heroes = sorted(scene.draft.all(Hero), key=lambda hero: hero.order)
        return cls(
            characters={hero.name: HeroStatus.of(hero) for hero in heroes},
            clock=Time(journey.day, journey.cycle),
            place=journey.place,
            journey=JourneyLeft(journey.bound_for, journey.days_left) if journey.days_left else None,
            party=[hero.name for hero in scene.party],
            away=journey.away,
            encounter_due=journey.due is not None,
            encounter=encounter,
        )

    @property
    def takes_the_screen(self) -> bool:
        return self.encounter is not None

    def veiled(self) -> Self:
        if not (fight := self.encounter):
            return self
        figures = dict.fromkeys(("hp", "max_hp", "mp", "max_mp"))
        enemies = {name: structs.replace(enemy, **figures) for name, enemy in fight.enemies.items()}
        return structs.replace(self, encounter=structs.replace(fight, enemies=enemies))

    def headline(self, voice: Voice) -> Iterator[Block]:
        if self.party:
            hours = HOURS[self.clock.cycle - 1]
            yield Text(voice.say("status_clock", **structs.asdict(self.clock), hours=hours, place=self.place))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        fight = self.encounter
        marks = dict.fromkeys(fight.acted, "acted") | dict.fromkeys(fight.fled, "fled") if fight else {}
        if members := {name: self.characters[name] for name in self.party + self.away}:
            yield Text()
            yield _bars(voice, "heading_party", members, marks | dict.fromkeys(self.away, "away"), has_xp=not fight)
        if fight:
            enemies = {f"{name} {enemy.called or enemy.species}": enemy for name, enemy in fight.enemies.items()}
            yield _bars(voice, "heading_enemies", enemies, {})

    def cast(self, voice: Voice) -> Grid:
        sheets = {
            name: to_builtins(each) | pools(each) | {"class": each.class_ or None}
            for name, each in self.characters.items()
        }
        return grid(voice, Hero, sheets, "class", "level", "hp", "mp", "xp", "silver", "items")


def pools(each: HeroStatus | Fighter) -> dict[str, str]:
    return {"hp": f"{each.hp}/{each.max_hp}", "mp": f"{each.mp}/{each.max_mp}"}


def _gauges(voice: Voice, each: HeroStatus | EnemyStatus, digits: int) -> list[str | Bar]:
    if each.hp is None or each.max_hp is None or each.mp is None or each.max_mp is None:
        return [voice.word(each.health) if isinstance(each, EnemyStatus) else "", ""]
    colour: Literal["red", "green"] = "red" if is_low(each.hp, each.max_hp) else "green"
    return [
        Bar(each.hp, each.max_hp, 10, colour, f" {each.hp:{digits}}/{each.max_hp}"),
        Bar(each.mp, each.max_mp, 6, "blue", f" {each.mp:{digits}}/{each.max_mp}"),
    ]


def _bars(
    voice: Voice,
    heading: str,
    fighters: Mapping[str, HeroStatus | EnemyStatus],
    marks: Mapping[str, str],
    *,
    has_xp: bool = False,
) -> Grid:
    rows: list[list[str | Bar]] = []
    digits = len(str(max(max(each.max_hp or 0, each.max_mp or 0) for each in fighters.values())))
    for name, each in fighters.items():
        xp = f"{each.xp}/{each.xp_needed}" if has_xp and isinstance(each, HeroStatus) else ""
        mark = "down" if each.down else marks.get(name)
        notes = [voice.word(mark)] if mark else []
        notes += (Fighter.describe(voice, "effects", [to_builtins(effect)]) for effect in each.effects)
        rows.append([voice.text(name), str(each.level), *_gauges(voice, each, digits), xp, listed(voice, notes)])
    return Grid(rows, [voice.say(heading), "Lv", "HP", "MP", voice.word("xp") if has_xp else "", ""], fixed=5)
