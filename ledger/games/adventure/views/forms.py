"""The adventure's moves that take a number, as forms."""

from collections.abc import Iterator
from functools import partial

from ledger.engine.moves import refusal_of
from ledger.engine.request import quote
from ledger.games.adventure.belongings import Give
from ledger.games.adventure.journeys import Travel
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero, Place
from ledger.language.panels import Amount, Choice, Form, FormFold, Menu
from ledger.language.voice import Voice

# The command line takes more.
MAX_DAYS = 99


def of_gm(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    draft = scene.draft
    places = [name for name in draft.names(Place) if name != scene.journey.place]
    if places and not refusal_of(draft.state, Travel(1, places[0]), draft.entry):
        yield FormFold("journey", voice.say("form_journey"), partial(_journey, scene, voice, places))


def _journey(scene: Scene, voice: Voice, places: list[str]) -> Form:
    choices = [
        Choice(voice.text(name), f" --to {quote(name)}", voice.word(scene.draft.get(Place, name).sort))
        for name in places
    ]
    fields = Menu(voice.say("form_destination"), choices), Amount(voice.say("form_days"), " --days ", MAX_DAYS)
    return Form("travel", fields, voice.say("form_set_out"), voice.say("ask_journey"))


def gifts(scene: Scene, voice: Voice, hero: Hero) -> Iterator[FormFold]:
    draft, who = scene.draft, hero.name
    other = next((name for name in draft.stored(Hero) if name != who), None)
    if other is None:
        return
    if not refusal_of(draft.state, Give(who, other, silver=1), draft.entry):
        yield FormFold(f"silver {who}", voice.say("form_silver"), partial(_silver, scene, voice, hero))
    several = [
        item for item in hero.items if not refusal_of(draft.state, Give(who, other, [item], count=2), draft.entry)
    ]
    if several:
        yield FormFold(f"items {who}", voice.say("form_items"), partial(_items, scene, voice, hero, several))


def _takers(scene: Scene, voice: Voice, giver: Hero) -> Menu:
    names = dict.fromkeys([*(hero.name for hero in scene.party), *scene.draft.names(Hero)])
    choices = [Choice(voice.text(name), f" {quote(name)}") for name in names if name != giver.name]
    return Menu(voice.say("form_taker"), choices)


def _silver(scene: Scene, voice: Voice, hero: Hero) -> Form:
    amount = Amount(voice.say("form_silver_amount", silver=hero.silver), " --silver ", hero.silver)
    fields = _takers(scene, voice, hero), amount
    return Form(f"give {quote(hero.name)}", fields, voice.say("form_silver"), voice.say("ask_gift"))


def _items(scene: Scene, voice: Voice, hero: Hero, items: list[str]) -> Form:
    choices = [Choice(voice.text(item), f" {quote(item)}", f"×{hero.items[item]}") for item in items]
    fields = (
        _takers(scene, voice, hero),
        Menu(voice.say("form_item"), choices),
        Amount(voice.say("form_count"), " --count ", max(hero.items[item] for item in items)),
    )
    return Form(f"give {quote(hero.name)}", fields, voice.say("form_give"), voice.say("ask_gift"))
