"""The adventure's state: who is playing, what the world holds, where and when the party is."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert, field

from ledger.engine.edits import LARGEST, Count, Positive, Signed
from ledger.engine.event import Fact
from ledger.engine.record import Record
from ledger.language.voice import Voice
from ledger.log.entry import Fields
from ledger.log.state import Records
from ledger.names import aliases

ABILITIES = aliases("body 体力", "magic 魔力", "luck 運")
CYCLES_A_DAY = 4
MAX_LEVEL = 9999

Rank = Annotated[int, Meta(ge=1, le=5)]
Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
# Wide enough for any maximum that growth can give, and for a correction that `clamp` then brings back.
Points = Annotated[int, Meta(ge=-LARGEST * MAX_LEVEL, le=LARGEST * MAX_LEVEL)]
Side = Literal["party", "enemies"]
SpellKind = Literal["attack", "heal", "cure", "buff", "debuff", "ailment", "other"]
PlaceKind = Literal["road", "town", "ruins", "cave", "deep-ruins", "deep-cave", "wasteland", "peak"]
FightKind = Literal["wild", "raid", "hunt"]
Helper = Literal["warrior", "healer", "mage"]


class Effect(Struct):
    """A20: a buff, debuff or ailment on its bearer, for `turns` more of the bearer's actions."""

    name: str
    turns: int
    stat: str
    amount: int
    cancels: bool
    is_ailment: bool
    # Cast after the bearer acted in this phase, so this phase does not count.
    is_fresh: bool = False


class EffectLeft(Fact):
    name: str
    turns: int


class Clock(Fact):
    day: int
    cycle: int


class _Able(Record):
    """Anyone, or any species, with abilities."""

    merged = keywords = ("abilities",)
    tallies = ("abilities", "items")

    @classmethod
    def describe(cls, voice: Voice, field: str, value: Any) -> str:
        if value and field == "effects":
            return voice.text(convert(value, list[EffectLeft]))
        if value and isinstance(value, dict) and field == "items":
            return voice.say("item_list", items=value)
        return super().describe(voice, field, value)


class Fighter(_Able):
    level: Level = 1
    hp: Points = 0
    mp: Points = 0
    base_hp: Positive = 1
    base_mp: Count = 0
    hp_per_level: Count = 0
    mp_per_level: Count = 0
    power: Count = 0
    abilities: dict[str, Signed] = {}
    spells: list[str] = []
    effects: list[Effect] = []
    armour: Signed = 0

    @property
    def max_hp(self) -> int:
        return self.base_hp + self.hp_per_level * (self.level - 1)

    @property
    def max_mp(self) -> int:
        return self.base_mp + self.mp_per_level * (self.level - 1)

    @property
    def level_bonus(self) -> int:
        return self.level // 5

    @property
    def is_down(self) -> bool:
        return self.hp <= 0

    @property
    def label(self) -> str:
        return self.name

    @property
    def cancelled_by(self) -> str | None:
        return next((effect.name for effect in self.effects if effect.cancels), None)

    def modifiers(self, stat: str) -> dict[str, int]:
        return {effect.name: effect.amount for effect in self.effects if effect.stat == stat}

    def bonuses(self, stat: str, worn: list[Item]) -> dict[str, int]:
        """What armour, equipment and effects add to `physical`, `magical` or `defence`."""
        terms = {"@armour": self.armour} if stat == "defence" and self.armour else {}
        terms |= {item.name: amount for item in worn if (amount := getattr(item, stat))}
        return terms | self.modifiers(stat) if self.effects else terms

    def clamp(self) -> None:
        self.hp = max(0, min(self.hp, self.max_hp))
        self.mp = max(0, min(self.mp, self.max_mp))
        if self.is_down:
            self.effects = []


# What people call an entry of the world and say of it. No rule reads them.
_LORE = ("reading", "description")
_FIGHTER_KEYS = (
    *("level", "hp", "mp", "base_hp", "base_mp", "hp_per_level", "mp_per_level"),
    *("power", "armour", "abilities", "spells", "effects"),
)


class Hero(Fighter):
    """Anyone on the party's side: a player's character, a tamed monster or a story helper."""

    kind = "hero"
    is_notable = True
    editable = (*_FIGHTER_KEYS, "class", "xp", "silver", "items", "equipped", "tamed")
    figure_words = ABILITIES | aliases(
        *("level lv レベル", "level_bonus レベル補正", "power 体力参考値", "xp exp 経験値", "silver 銀貨 所持金"),
        *("hp", "mp", "max_hp maxhp 最大hp", "max_mp maxmp 最大mp"),
        *(
            "physical physical_damage 物理 物理ダメージ",
            "magical magic_damage 魔法 魔法ダメージ",
            "defence defense 防御",
        ),
    )

    order: int = 0
    class_: str = field(default="", name="class")
    xp: Count = 0
    silver: Count = 0
    items: dict[str, Count] = {}
    equipped: list[str] = []
    tamed: bool = False

    @classmethod
    def upgraded(cls, row: Fields, records: Records) -> Fields:
        # `tame` has always given a monster its species for a class.
        return row if "tamed" in row else row | {"tamed": row["class"] in records.get(Species.kind, ())}

    @property
    def is_drained(self) -> bool:
        """One who has no MP at all, as many a beast and imported character, cannot run out."""
        return self.mp <= 0 < self.max_mp

    @property
    def is_down(self) -> bool:
        return self.hp <= 0 or self.is_drained

    def figures(self, records: Records) -> dict[str, dict[str, int]]:
        """As in a check, an ability that only others have counts as 0. An effect on HP or MP is no modifier."""
        abilities = [*ABILITIES.values(), *(name for row in records[self.kind].values() for name in row["abilities"])]
        figures = {name: {f"@{name}": self.abilities.get(name, 0)} | self.modifiers(name) for name in abilities}
        worn = [Item.read(records[Item.kind][name], records) for name in self.equipped]
        figures |= {stat: self.bonuses(stat, worn) for stat in ("physical", "magical", "defence")}
        plain = ("level", "level_bonus", "power", "xp", "silver", "hp", "mp", "max_hp", "max_mp")
        return figures | {name: {f"@{name}": getattr(self, name)} for name in plain}

    def fill_first_mp(self, earlier_max_mp: int) -> None:
        """One who has just come by MP starts with all of it, since an empty pool would take them down."""
        if not earlier_max_mp:
            self.mp = self.max_mp

    def carry(self, item: str, count: int) -> None:
        self.items[item] = self.items.get(item, 0) + count
        self.tidy_items()

    def tidy_items(self) -> None:
        self.items = {item: count for item, count in self.items.items() if count > 0}
        self.equipped = [item for item in self.equipped if item in self.items]


class Enemy(Fighter):
    kind = "enemy"
    is_passing = True
    editable = _FIGHTER_KEYS

    species: str = ""
    rank: int = 1
    # The GM's: a name of its own, and whom it goes for when it next picks a target.
    called: str = ""
    aim: str | None = None
    pattern_step: int = 0
    spell_step: int = 0

    @property
    def label(self) -> str:
        return f"{self.called or self.species} {self.name}"


class Species(_Able):
    kind = "species"
    editable = (
        *("rank", "hp", "mp", "hp_per_level", "mp_per_level", "power", "abilities", "spells"),
        *("armour", "tameable", "herd", "solitary_from_level", *_LORE),
    )

    order: int = 0
    rank: Rank = 1
    hp: Positive = 1
    mp: Count = 0
    hp_per_level: Count = 0
    mp_per_level: Count = 0
    power: Count = 0
    abilities: dict[str, Signed] = {}
    spells: list[str] = []
    tameable: bool = False
    herd: bool = False
    solitary_from_level: Level | None = None
    armour: Signed = 0
    reading: str = ""
    description: str = ""

    def embody(self, fighter: Fighter, level: int) -> None:
        fighter.level, fighter.power, fighter.armour = level, self.power, self.armour
        fighter.base_hp, fighter.hp_per_level = self.hp, self.hp_per_level
        fighter.base_mp, fighter.mp_per_level = self.mp, self.mp_per_level
        fighter.abilities, fighter.spells = dict(self.abilities), self.spells[:]
        fighter.hp, fighter.mp = fighter.max_hp, fighter.max_mp


class Spell(Record):
    kind = "spell"
    editable = ("kind", "cost", "base", "stat", "amount", "turns", "cancels", "cures", "everyone", *_LORE)

    sort: SpellKind = field(default="other", name="kind")
    cost: Count = 0
    base: Count = 0
    stat: str = ""
    amount: Signed = 0
    turns: Positive = 3
    cancels: bool = False
    cures: list[str] = []
    # On all the enemies, or all the caster's side, who are standing.
    everyone: bool = False
    reading: str = ""
    description: str = ""

    @property
    def is_hostile(self) -> bool:
        return self.sort in ("attack", "debuff", "ailment")


class Item(Record):
    kind = "item"
    editable = (
        *("price", "hp", "mp", "revives", "cures", "damage", "everyone"),
        *("slot", "physical", "magical", "defence", *_LORE),
    )

    price: Count = 0
    hp: Count = 0
    mp: Count = 0
    revives: bool = False
    cures: list[str] = []
    slot: str = ""
    physical: Signed = 0
    magical: Signed = 0
    defence: Signed = 0
    damage: Count = 0
    everyone: bool = False
    reading: str = ""
    description: str = ""

    @property
    def is_remedy(self) -> bool:
        return bool(self.hp or self.mp or self.cures)

    @property
    def is_used_up(self) -> bool:
        """A lantern is not."""
        return self.is_remedy or bool(self.damage)

    @property
    def is_equipment(self) -> bool:
        return bool(self.slot or self.physical or self.magical or self.defence)


class Place(Record):
    kind = "place"
    editable = ("kind", "enemies", "table", *_LORE)

    sort: PlaceKind = field(default="road", name="kind")
    enemies: list[str] = []
    # The random table that gives `gather` its yield here.
    table: str | None = None
    reading: str = ""
    description: str = ""


class RankBounds(Record):
    kind = "rank"
    editable = ("min_level", "max_level")

    min_level: Level | None = None
    max_level: Level | None = None


class Journey(Record):
    """Where and when the party is. Times are cycles since the campaign began."""

    kind = "journey"
    also_shown = ("time", "place", "party")

    time: int = 0
    # None is a road with no name.
    place: str | None = None
    party: list[str] | None = None
    away: list[str] = []
    due: Literal["travel", "site", "raid"] | None = None
    travel_rolled_on: int = 0
    checked_at: int = -1
    stay_began_on: int = 1
    raid_fights: int = 0
    hunt_until: int = 0
    strong_attacks: dict[str, int] = {}
    # A37: what each lost in a wipe, while they may still choose what to keep.
    forfeited: dict[str, dict[str, int]] = {}
    # A6: what is left of a journey that was interrupted.
    bound_for: str | None = None
    days_left: int = 0

    @property
    def day(self) -> int:
        return self.time // CYCLES_A_DAY + 1

    @property
    def cycle(self) -> int:
        return self.time % CYCLES_A_DAY + 1

    @property
    def clock(self) -> Clock:
        return Clock(self.day, self.cycle)

    @classmethod
    def describe(cls, voice: Voice, field: str, value: Any) -> str:
        if field == "time" and value is not None:
            return voice.event(cls("", time=value).clock)
        if field == "party" and value is None:
            return voice.word("whole_cast")
        return voice.word("road") if field == "place" and not value else super().describe(voice, field, value)


class Fight(Record):
    kind = "fight"
    is_notable = True

    sort: FightKind
    first: Side
    acting: Side
    since: str
    enemies: list[str]
    members: list[str]
    # Those who have stood in the fight, and so share its XP.
    fought: list[str]
    helper: Helper | None = None
    turn: int = 1
    acted: list[str] = []
    # For each who fled: the fight's cycle in which they last had an action.
    fled: dict[str, int] = {}
    # A25: those whose double 1 draws the next attacks.
    exposed: list[str] = []
    # How many enemies have run, so that none who comes later takes the number of one.
    runaways: int = 0

    @property
    def turns_a_cycle(self) -> int:
        return 4 if self.sort == "wild" else 8

    @property
    def cycle(self) -> int:
        """A5: how many cycles the fight has begun."""
        return (self.turn - 1) // self.turns_a_cycle + 1
