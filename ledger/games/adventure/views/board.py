"""The adventure on the live page: where the party is, the fight, and a character's own sheet."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec import to_builtins

from ledger.engine.event import Fact
from ledger.engine.game_views import Coloured, Company, Spot
from ledger.games.adventure.experience import cost_of_next_level
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import ABILITIES, CYCLES_A_DAY, Enemy, Fight, Fighter, Hero, Item, Journey, Spell
from ledger.games.adventure.views.lists import Shop
from ledger.games.adventure.views.status import HOURS, Health, health_of, is_low
from ledger.games.adventure.views.waiting import WaitsWell, waits
from ledger.games.adventure.views.wording import item_phrases, spell_phrases
from ledger.language import Style
from ledger.language.blocks import Text
from ledger.language.panels import Figure, Figures, Gauge, Panel, Part, Tag, Tags, Ware, Wares
from ledger.language.voice import Voice

_TONES: dict[Health, Style] = {"hurt": "warn", "badly_hurt": "bad", "near_death": "bad"}


class FoldShop(Fact):
    pass


def spots(scene: Scene) -> Iterator[Spot]:
    yield Spot("journey", "board", partial(_journey, scene), (Journey.kind, Fight.kind))
    if scene.fight:
        yield Spot("enemies", "board", partial(_enemies, scene), (Enemy.kind, Fight.kind))
    yield Spot("party", "board", partial(_party, scene), (Hero.kind, Journey.kind, Fight.kind))
    if scene.draft.state.records.get(Item.kind):
        yield Spot("shop", "world", partial(_shop, scene), fold=FoldShop())


def companies(scene: Scene) -> list[Company]:
    party = Company([hero.name for hero in _members(scene)], is_fighting=False)
    return [party, Company(scene.fight.members, is_fighting=True)] if scene.fight else [party]


def coloured(scene: Scene) -> list[Coloured]:
    """The whole roster, oldest first, so that neither a newcomer nor a change of party moves a colour."""
    rows = scene.draft.stored(Hero)
    enemies = [(enemy.label, f"{enemy.species} {enemy.name}") for enemy in scene.enemies] if scene.fight else []
    return [*sorted(rows, key=lambda name: rows[name]["order"]), *enemies]


def _members(scene: Scene) -> list[Hero]:
    return [*scene.party, *(scene.draft.get(Hero, name) for name in scene.journey.away)]


def _journey(scene: Scene, voice: Voice) -> Panel:
    journey = scene.journey
    begins, ends = HOURS[journey.cycle - 1].split("-")
    clock = Gauge(
        voice.say("board_clock", day=journey.day, begins=begins, ends=ends), journey.cycle, CYCLES_A_DAY, "pips"
    )
    where = voice.say("board_place", place=journey.place, to=journey.bound_for if journey.days_left else None)
    pending = waits(scene)
    if journey.days_left and any(isinstance(wait, WaitsWell) for wait in pending):
        where = voice.say("board_well")
    return Panel(where, [clock, *(wait.sentence(voice) for wait in pending)])


def _pools(fighter: Fighter) -> list[Gauge]:
    gauges = [Gauge("HP", fighter.hp, fighter.max_hp, "danger" if is_low(fighter.hp, fighter.max_hp) else "health")]
    return [*gauges, Gauge("MP", fighter.mp, fighter.max_mp, "magic")] if fighter.max_mp else gauges


def _effects(voice: Voice, fighter: Fighter) -> list[Tag]:
    return [
        Tag(voice.say("effect_left", **to_builtins(each)), "bad" if each.is_ailment or each.amount < 0 else "good")
        for each in fighter.effects
    ]


def _enemies(scene: Scene, voice: Voice) -> Panel:
    figures = []
    for enemy in scene.enemies:
        health = health_of(enemy)
        tags = [Tag(voice.word(health), _TONES.get(health)), *_effects(voice, enemy)]
        tags += [Tag(voice.say("board_aim", who=enemy.aim), "warn")] * bool(enemy.aim and not enemy.is_down)
        steps = get_args(Health)[::-1]
        rough = Gauge(
            "", steps.index(health), len(steps) - 1, "danger" if _TONES.get(health) == "bad" else "health", False
        )
        gauges = [rough] if enemy.name in voice.veiled else _pools(enemy)
        figure = Figure(voice.text(enemy.label), f"Lv {enemy.level}", gauges, tags)
        figure.state = "out" if enemy.is_down else "active" if scene.battle.acting == "enemies" else ""
        figures.append(figure)
    return Panel(voice.say("heading_enemies"), [Figures(figures)])


def downed(voice: Voice, hero: Hero) -> str:
    """With what is at 0, since that decides which medicine works."""
    return voice.say("board_down", pools=empty_pools(hero))


def empty_pools(hero: Hero) -> list[str]:
    return ["HP"] * (hero.hp <= 0) + ["MP"] * hero.is_drained


def _condition(scene: Scene, voice: Voice, hero: Hero) -> list[Tag]:
    if hero.is_down:
        return [Tag(downed(voice, hero), "bad")]
    fight = scene.fight
    if hero.name not in (fight.members if fight else scene.roll_call) and hero.name not in scene.journey.away:
        return [Tag(voice.say("tag_not_in_party"), "warn"), *_effects(voice, hero)]
    marks = {"away": scene.journey.away, "fled": fight.fled if fight else (), "acted": fight.acted if fight else ()}
    return [Tag(voice.word(mark)) for mark, names in marks.items() if hero.name in names][:1] + _effects(voice, hero)


def _party(scene: Scene, voice: Voice) -> Panel:
    fight = scene.fight
    awaited = [hero.name for hero in scene.to_act if not hero.cancelled_by] if fight and fight.acting == "party" else []
    figures = []
    for hero in _members(scene):
        tags = [Tag(voice.word("to_act"), "bold")] * (hero.name in awaited) + _condition(scene, voice, hero)
        figure = Figure(voice.text(hero.name), f"Lv {hero.level}", _pools(hero), tags)
        figure.state = "out" if hero.is_down else "active" if hero.name in awaited else ""
        figures.append(figure)
    helper = [Text(voice.say("board_helper", helper=fight.helper), "dim")] if fight and fight.helper else []
    return Panel(voice.say("heading_party"), [Figures(figures), *helper])


def own_sheet(scene: Scene, voice: Voice, hero: Hero) -> Panel:
    abilities = dict.fromkeys(ABILITIES.values(), 0) | hero.abilities | {"power": hero.power, "silver": hero.silver}
    items = [_carried(voice, scene.draft.get(Item, name), hero) for name in hero.items]
    spells = [_known(voice, scene.draft.get(Spell, name)) for name in hero.spells]
    parts: list[Part] = [
        *_pools(hero),
        Gauge(voice.word("xp"), hero.xp, cost_of_next_level(hero), "growth"),
        Tags([Tag(f"{voice.word(name)} {value}") for name, value in abilities.items()]),
        *(
            Wares(voice.say(f"sheet_{title}"), wares)
            for title, wares in (("items", items), ("spells", spells))
            if wares
        ),
    ]
    return Panel(
        voice.text(hero.name),
        parts,
        f"{voice.text(hero.class_)} Lv {hero.level}".strip(),
        _condition(scene, voice, hero),
    )


def _ware(voice: Voice, thing: Item | Spell, figure: str, phrases: list[str]) -> Ware:
    return Ware(voice.text(thing.name), figure, voice.text(phrases), voice.text(thing.description))


def _carried(voice: Voice, item: Item, owner: Hero) -> Ware:
    figure = voice.say("sheet_carried", count=owner.items[item.name], is_equipped=item.name in owner.equipped)
    return _ware(voice, item, figure, item_phrases(voice, item))


def _known(voice: Voice, spell: Spell) -> Ware:
    return _ware(voice, spell, f"MP {spell.cost}", spell_phrases(voice, spell))


def _shop(scene: Scene, voice: Voice) -> Panel:
    wares = [
        _ware(voice, item, voice.say("shop_price", price=item.price), item_phrases(voice, item))
        for item in Shop.of(scene.draft).items
    ]
    return Panel("", [Text(voice.say("shop_how"), "dim"), Wares("", wares)])
