"""The party, the clock and the fight."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, convert, field, structs, to_builtins

from ledger.engine.game_views import GameStatus, SheetView, grid
from ledger.games.adventure.experience import cost_of_next_level
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Effect, Enemy, Fighter, FightKind, Helper, Hero, Side
from ledger.language.blocks import Bar, Block, Grid, Heading, Text
from ledger.language.voice import Voice

_HOURS = ("06-12", "12-18", "18-24", "00-06")


class Vitals(Struct):
    level: int
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    down: bool
    effects: list[Effect]


def _with_vitals(each: Fighter) -> dict[str, object]:
    return {**to_builtins(each), "max_hp": each.max_hp, "max_mp": each.max_mp, "down": each.is_down}


class HeroStatus(Vitals):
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
    def of(cls, hero: Hero) -> "HeroStatus":
        return convert(_with_vitals(hero) | {"xp_needed": cost_of_next_level(hero)}, cls)


class EnemyStatus(Vitals):
    species: str
    rank: int

    @classmethod
    def of(cls, enemy: Enemy) -> "EnemyStatus":
        return convert(_with_vitals(enemy), cls)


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
    def of(cls, scene: Scene) -> "AdventureStatus":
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

    def headline(self, voice: Voice) -> Iterator[Block]:
        if self.party:
            hours = _HOURS[self.clock.cycle - 1]
            yield Text(voice.say("status_clock", **structs.asdict(self.clock), hours=hours, place=self.place))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        fight = self.encounter
        marks = dict.fromkeys(fight.acted, "acted") | dict.fromkeys(fight.fled, "fled") if fight else {}
        if members := {name: self.characters[name] for name in self.party + self.away}:
            yield Heading(voice.say("heading_party"))
            yield _bars(voice, members, marks | dict.fromkeys(self.away, "away"))
        if fight:
            yield Heading(voice.say("heading_enemies"))
            yield _bars(voice, {f"{name} {enemy.species}": enemy for name, enemy in fight.enemies.items()}, {})

    def cast(self, voice: Voice) -> Grid:
        sheets = {
            name: to_builtins(each) | _pools(each) | {"class": each.class_ or None}
            for name, each in self.characters.items()
        }
        return grid(voice, Hero, sheets, "class", "level", "hp", "mp", "xp", "silver", "items")


def _pools(each: Vitals | Fighter) -> dict[str, str]:
    return {"hp": f"{each.hp}/{each.max_hp}", "mp": f"{each.mp}/{each.max_mp}"}


def _bars(voice: Voice, fighters: Mapping[str, Vitals], marks: Mapping[str, str]) -> Grid:
    rows: list[list[str | Bar]] = []
    digits = len(str(max(max(each.max_hp, each.max_mp) for each in fighters.values())))
    for name, each in fighters.items():
        is_low = each.hp * 3 <= each.max_hp
        hp = Bar(each.hp, each.max_hp, 10, "red" if is_low else "green", f" {each.hp:{digits}}/{each.max_hp}")
        mp = Bar(each.mp, each.max_mp, 6, "blue", f" {each.mp:{digits}}/{each.max_mp}")
        xp = f"{each.xp}/{each.xp_needed}" if isinstance(each, HeroStatus) else ""
        mark = "down" if each.down else marks.get(name)
        notes = [voice.word(mark)] if mark else []
        if each.effects:
            notes.append(Fighter.describe(voice, "effects", to_builtins(each.effects)))
        rows.append([voice.text(name), str(each.level), hp, mp, xp, voice.text(notes)])
    return Grid(rows, ["", "Lv", "HP", "MP", voice.word("xp") if rows[0][4] else "", ""], fixed=5)


class FighterSheet(SheetView):
    record: Fighter

    def rows(self, voice: Voice) -> dict[str, str]:
        rows = super().rows(voice) | _pools(self.record)
        return {field: rows[field] for field in self.record.shown() if field in rows.keys() - {"base_hp", "base_mp"}}
