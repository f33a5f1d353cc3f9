"""The adventure's part of a world, and corrections to its sheets."""

import re

from ledger.engine.draft import Draft
from ledger.engine.edits import LARGEST, Rows, Spellers, assign, edit, located, split_edit, upsert, whole_value
from ledger.engine.holds import lapse
from ledger.engine.random_tables import RandomTable
from ledger.engine.world import Section
from ledger.games.adventure.experience import GIISHI, level_up
from ledger.games.adventure.journeys import end_journey_at
from ledger.games.adventure.phases import settle
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import ABILITIES, Enemy, Fight, Hero, Item, Place, RankBounds, Species, Spell
from ledger.games.adventure.vitals import CutToMaximum, effect_of
from ledger.log.entry import Fields
from ledger.names import aliases, canonical, fold, match, narrow, open_keyword, split_list
from ledger.refusal import Refusal, within

SPELL_KINDS = aliases(
    "attack 攻撃", "heal 回復", "cure 治癒", "buff バフ 強化", "debuff デバフ 弱体", "ailment 状態異常", "other その他"
)
PLACE_KINDS = aliases(
    *("road 街道", "town まち 町 街", "ruins 廃墟", "cave 洞窟"),
    *("deep-ruins 廃墟の奥", "deep-cave 洞窟の奥", "wasteland 荒れ地", "peak 山 廃城"),
)
STATS = ABILITIES | aliases("physical power 物理", "magical 魔法", "defence defense 防御", "hp", "mp")
# What the rules say of these by name, which a world need not repeat.
_MEDICINES: Rows = {name: {"revives": True} for name in ("秘薬エグラナーシュ", "メーデの特効薬", "サローの魔力特効薬")}
_SPECIES: Rows = {"豚": {"herd": True}, "黒角": {"solitary_from_level": 1}, "ヴェルツ": {"solitary_from_level": 20}}


def _spellers(draft: Draft) -> Spellers:
    return {
        "class": lambda name: _class_named(draft, name),
        "abilities": lambda name: open_keyword(name, ABILITIES, "ability"),
        "spells": lambda typed: _spells_named(draft, typed),
        "cures": lambda name: draft.find(Spell, name).name,
        "items": lambda name: draft.find(Item, name).name,
        "equipped": lambda name: draft.find(Item, name).name,
        "enemies": lambda name: draft.find(Species, name).name,
        "stat": lambda name: name and open_keyword(name, STATS, "value"),
    }


def _spells_named(draft: Draft, typed: str) -> list[str]:
    """A ・ parts two names, unless it is within one."""
    names = [typed] if draft.search(Spell, typed) else re.split("[・･]", typed)
    is_list = all(draft.search(Spell, name) for name in names)
    return [draft.find(Spell, name).name for name in (names if is_list else [typed])]


def _class_named(draft: Draft, typed: str) -> str:
    """A32 goes by the class's exact name."""
    if fold(typed) not in GIISHI and any(name in fold(typed) for name in GIISHI):
        draft.forbid(Refusal("unclear_word", what="class", typed=typed, word=GIISHI[0]))
    return typed


def define_spells(draft: Draft, rows: Rows) -> None:
    spellers = {**_spellers(draft), "kind": lambda kind: canonical(kind, SPELL_KINDS, "value")}
    spells = [upsert(draft, Spell, name, row, ("kind",)) for name, row in rows.items()]
    for spell, row in zip(spells, rows.values(), strict=True):  # a cure may name a later ailment
        assign(spell, row, spellers)


def define_items(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        item = upsert(draft, Item, name, row, famous=_MEDICINES)
        assign(item, row, _spellers(draft))
        if item.damage and item.is_remedy:
            raise Refusal("harms_and_heals", item=item.name)


def define_species(draft: Draft, rows: Rows) -> None:
    known = len(draft.names(Species))
    for name, row in rows.items():
        is_new = draft.search(Species, name) is None
        species = upsert(draft, Species, name, row, ("rank", "hp"), famous=_SPECIES)
        if is_new:
            species.order, known = known, known + 1
        assign(species, row, _spellers(draft))


def define_ranks(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        bounds = upsert(draft, RankBounds, match(narrow(name), list("12345"), "rank"), row)
        assign(bounds, row)
        if bounds.min_level and bounds.max_level and bounds.min_level > bounds.max_level:
            raise Refusal("bounds_reversed", rank=bounds.name)


def define_places(draft: Draft, rows: Rows) -> None:
    spellers = {**_spellers(draft), "kind": lambda kind: canonical(kind, PLACE_KINDS, "value")}
    for name, row in rows.items():
        plain = {key: value for key, value in row.items() if key != "table"}
        assign(upsert(draft, Place, name, row, ("kind",)), plain, spellers)


def define_yields(draft: Draft, rows: Rows) -> None:
    """Once the tables exist."""
    spellers = {"table": lambda name: draft.find(RandomTable, name).name}
    for name, row in rows.items():
        if "table" in row:
            assign(draft.find(Place, name), {"table": row["table"]}, spellers)


HERO_KEYS = (*(key for key in Hero.editable if key not in ("effects", "base_hp", "base_mp")), "max_hp", "max_mp")


def define_heroes(draft: Draft, rows: Rows) -> None:
    known = len(draft.names(Hero))
    for name, row in rows.items():
        is_new = draft.search(Hero, name) is None
        hero = upsert(draft, Hero, name, row, () if "max_hp" in row else ("hp",))
        if is_new:
            hero.order, known = known, known + 1
        was_full = {"hp": is_new or hero.hp == hero.max_hp, "mp": is_new or hero.mp == hero.max_mp}
        assign(hero, {key: row[key] for key in row if key.removeprefix("max_") not in was_full}, _spellers(draft))
        for pool, is_full in was_full.items():
            _define_pool(hero, pool, row, is_full=is_full)
        with located(hero.kind, hero.name):
            _make_sound(draft, hero)


def hero_notices(rows: list[Fields]) -> list[Fields]:
    """One who gives `max_hp` keeps the maxima elsewhere, and needs no growth."""
    heroes = [row for row in rows if "hp" in row and "max_hp" not in row]
    has_growth = any(key in row for row in rows for key in ("hp_per_level", "mp_per_level"))
    return [{"type": "no_growth"}] if heroes and not has_growth else []


def _define_pool(hero: Hero, pool: str, row: Fields, *, is_full: bool) -> None:
    """`hp` is the maximum at level 1. `max_hp` is the maximum now, and beside it `hp` is the current value."""
    key = f"max_{pool}" if f"max_{pool}" in row else pool
    if key in row:
        growth = 0 if key == pool else getattr(hero, f"{pool}_per_level") * (hero.level - 1)
        with located(hero.kind, hero.name, key):
            maximum = within(pool, whole_value(row[key]), growth + (pool == "hp"), LARGEST)
        setattr(hero, f"base_{pool}", maximum - growth)
    if key != pool and pool in row:
        assign(hero, {pool: row[pool]})
    elif is_full:
        setattr(hero, pool, getattr(hero, f"max_{pool}"))


def start_at(draft: Draft, typed: str) -> None:
    """Once play has begun, loading a world must neither move the party unasked nor seem to."""
    scene, place = Scene(draft), draft.find(Place, typed)
    journey = scene.journey
    if journey.place == place.name:
        return
    if journey.time or journey.due or scene.fight:
        draft.forbid(Refusal("start_after_play", place=place.name))
    end_journey_at(journey, place)
    lapse(draft, scene.held_dice)


def adjust(draft: Draft, fighter: Hero | Enemy, edits: list[str]) -> None:
    max_mp = fighter.max_mp
    for text in edits:
        key, _, operator, value = split_edit(text)
        if key == "effects":
            _edit_effects(draft, fighter, operator, split_list(value))
        else:
            edit(fighter, text, _spellers(draft))
    if isinstance(fighter, Hero) and all(split_edit(text)[0] != "mp" for text in edits):
        fighter.fill_first_mp(max_mp)
    asked = {"HP": fighter.hp, "MP": fighter.mp}
    _make_sound(draft, fighter)
    for pool, kept in (("HP", fighter.hp), ("MP", fighter.mp)):
        if kept < asked[pool]:
            draft.tell(CutToMaximum(fighter.label, pool, asked[pool], kept))
    after_edit(draft)


def _edit_effects(draft: Draft, fighter: Hero | Enemy, operator: str, typed: list[str]) -> None:
    spells = [draft.find(Spell, name) for name in typed if fold(name) != "none"]
    names = [spell.name for spell in spells]
    kept = [] if operator == "=" else [effect for effect in fighter.effects if effect.name not in names]
    fighter.effects = kept if operator == "-=" else kept + [effect_of(spell) for spell in spells]


def _make_sound(draft: Draft, fighter: Hero | Enemy) -> None:
    if isinstance(fighter, Hero):
        was_equipped = draft.stored(Hero).get(fighter.name, {}).get("equipped", ())
        for name in fighter.equipped:
            if name not in was_equipped and not fighter.items.get(name):
                raise Refusal("item_not_carried", who=fighter.name, item=name, count=0)
        fighter.tidy_items()
        level_up(Scene(draft), fighter)
    fighter.clamp()


def after_edit(draft: Draft) -> None:
    """A correction may have felled the last enemy, or the last member still to act."""
    if draft.maybe(Fight, ""):
        settle(Scene(draft))


SECTIONS = {
    "spell": Section(define_spells, Spell.editable, "spells 魔法"),
    "item": Section(define_items, Item.editable, "items アイテム", required_column="price", can_be_found=True),
    "species": Section(
        define_species, Species.editable, "bestiary monster monsters エネミー 魔物 種族", required_column="rank"
    ),
    "rank": Section(define_ranks, other_names="ランク", naming_key="rank"),
    "place": Section(define_places, Place.editable, "places 場所", finish=define_yields),
}
HEADERS = ABILITIES | aliases(
    *("rank ランク", "level lv レベル", "xp exp 経験値", "max_hp 最大hp", "max_mp 最大mp", "hp_per_level hp成長"),
    *("mp_per_level mp成長", "power 体力参考値", "abilities 能力値", "class クラス", "silver 銀貨 所持金"),
    *("items 所持品 アイテム", "equipped 装備", "spells 魔法", "tameable 駆使 駆使可能 調教", "herd 群れ"),
    *("solitary_from_level 単独レベル", "kind 種類 種別", "cost 消費mp 消費", "base 基本値", "price 価格 値段"),
    *("revives 蘇生", "enemies 出現エネミー", "armour armor 装甲 防護点", "damage ダメージ", "everyone all 全体"),
    *("description 説明 解説",),
)
