"""The GM's forms for silver and items."""

from collections.abc import Iterator
from functools import partial

from ledger.engine.edits import LARGEST
from ledger.engine.request import quote
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero, Item
from ledger.games.adventure.views.lists import Shop
from ledger.language.panels import Amount, Choice, Form, FormFold, Menu
from ledger.language.voice import Voice

# The command line takes more.
MAX_KINDS = 4


def folds(scene: Scene, voice: Voice) -> list[FormFold]:
    return list(_folds(scene, voice))


def _folds(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    heroes, items = everyone(scene), Shop.of(scene.draft).items
    if items and not scene.fight:
        yield FormFold("buy", voice.say("form_buy"), partial(_buy, voice, heroes, items))
    for hero in (each for each in heroes if each.items and not scene.fight):
        yield FormFold(f"sell {hero.name}", voice.say("form_sell", who=hero.name), partial(_sell, scene, voice, hero))
    yield FormFold("loot", voice.say("form_loot"), partial(_loot, voice, heroes, items))
    for word in ("pay", "charge"):
        yield FormFold(word, voice.say(f"form_{word}"), partial(_payment, voice, word, heroes))


def everyone(scene: Scene) -> list[Hero]:
    """The party first."""
    names = dict.fromkeys([*(hero.name for hero in scene.party), *scene.draft.names(Hero)])
    return [scene.draft.get(Hero, name) for name in names]


def _purses(voice: Voice, heroes: list[Hero]) -> list[Choice]:
    return [
        Choice(voice.text(hero.name), f" {quote(hero.name)}", voice.say("shop_price", price=hero.silver))
        for hero in heroes
    ]


def _terms(voice: Voice, most: int) -> tuple[Amount, Amount]:
    return (
        Amount(voice.say("form_count"), " ", most, default=1),
        Amount(voice.say("form_price"), " --price ", LARGEST, minimum=0, blank=voice.say("form_listed_price")),
    )


def _buy(voice: Voice, heroes: list[Hero], items: list[Item]) -> Form:
    wares = [
        Choice(voice.text(item.name), f" {quote(item.name)}", voice.say("shop_price", price=item.price))
        for item in items
    ]
    fields = (
        Menu(voice.say("form_buyer"), _purses(voice, heroes), is_wide=True),
        Menu(voice.say("form_item"), wares, is_wide=True),
        *_terms(voice, LARGEST),
    )
    return Form("buy", fields, voice.say("form_buy"), "", is_mild=True)


def _sell(scene: Scene, voice: Voice, hero: Hero) -> Form:
    wares = [
        Choice(
            voice.text(name),
            f" {quote(name)}",
            voice.say(
                "form_stock", count=count, price=scene.draft.get(Item, name).price, is_worn=name in hero.equipped
            ),
        )
        for name, count in hero.items.items()
    ]
    fields = Menu(voice.say("form_item"), wares, is_wide=True), *_terms(voice, max(hero.items.values()))
    return Form(f"sell {quote(hero.name)}", fields, voice.say("form_sell", who=hero.name), "", is_mild=True)


def _loot(voice: Voice, heroes: list[Hero], items: list[Item]) -> Form:
    wares = [Choice(voice.text(item.name), f" {quote(item.name)}") for item in items]
    fields: list[Menu | Amount] = [
        Menu(voice.say("form_finder"), [Choice(voice.text(hero.name), f" {quote(hero.name)}") for hero in heroes]),
        Amount(voice.say("form_coins"), " --silver ", LARGEST, blank=voice.say("form_none")),
    ]
    for place in range(min(len(items), MAX_KINDS)):
        label = voice.say("form_another_item" if place else "form_item")
        fields.append(Menu(label, wares, is_optional=True, leads=True, blank=voice.say("form_none")))
        fields.append(Amount(voice.say("form_count"), "×", LARGEST, default=1, blank="1"))
    return Form("loot", fields, voice.say("form_loot"), "", is_mild=True)


def _payment(voice: Voice, word: str, heroes: list[Hero]) -> Form:
    # A browser takes an empty value for no choice at all.
    party = [Choice(voice.say("form_each_member"), " "), Choice(voice.say("form_split"), " --split")]
    fields = (
        Amount(voice.say("form_coins"), " ", LARGEST),
        Menu(voice.say(f"form_{word}_whom"), [*party, *_purses(voice, heroes)], has_default=True, is_wide=True),
    )
    return Form(word, fields, voice.say(f"form_{word}"), "", is_mild=True)
