"""The adventure's moves that take a number, as forms."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ledger.engine.draft import Draft
from ledger.engine.moves import refusal_of
from ledger.engine.request import quote
from ledger.games.adventure.belongings import Give, Keep
from ledger.games.adventure.journeys import Travel
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero, Journey, Place
from ledger.games.adventure.views import fight_forms, trade_forms
from ledger.language.panels import Amount, Choice, Form, FormFold, Menu
from ledger.language.voice import Voice

# The command line takes more.
MAX_DAYS = 99
# Past this, a number is quicker typed than picked.
MAX_PICKED = 12


def of_gm(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    draft = scene.draft
    places = [name for name in draft.names(Place) if name != scene.journey.place]
    if places and not refusal_of(draft.state, Travel(1, places[0]), draft.entry):
        yield FormFold("journey", voice.say("form_journey"), partial(_journey, scene, voice, places))
    yield from fight_forms.folds(scene, voice)
    yield FormFold(
        "trades", voice.say("form_trades", is_peace=not scene.fight), partial(trade_forms.folds, scene, voice)
    )


def _journey(scene: Scene, voice: Voice, places: list[str]) -> Form:
    choices = [
        Choice(voice.text(name), f" --to {quote(name)}", voice.word(scene.draft.get(Place, name).sort))
        for name in places
    ]
    fields = (
        Menu(voice.say("form_destination"), choices, is_wide=True),
        Amount(voice.say("form_days"), " --days ", MAX_DAYS),
    )
    return Form("travel", fields, voice.say("form_set_out"), voice.say("ask_journey"), is_mild=True)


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
    others = (hero.name for hero in trade_forms.everyone(scene) if hero.name != giver.name)
    choices = [Choice(voice.text(name), f" {quote(name)}") for name in others]
    return Menu(voice.say("form_taker"), choices)


def _silver(scene: Scene, voice: Voice, hero: Hero) -> Form:
    amount = Amount(voice.say("form_silver_amount", silver=hero.silver), " --silver ", hero.silver)
    fields = _takers(scene, voice, hero), amount
    return Form(f"give {quote(hero.name)}", fields, voice.say("form_silver"), voice.say("ask_gift"), is_mild=True)


def _items(scene: Scene, voice: Voice, hero: Hero, items: list[str]) -> Form:
    choices = [Choice(voice.text(item), f" {quote(item)}", f"×{hero.items[item]}") for item in items]
    fields = (
        _takers(scene, voice, hero),
        Menu(voice.say("form_item"), choices),
        Amount(voice.say("form_count"), " --count ", max(hero.items[item] for item in items)),
    )
    return Form(f"give {quote(hero.name)}", fields, voice.say("form_give"), voice.say("ask_gift"), is_mild=True)


def keeping(draft: Draft, voice: Voice, who: str) -> Iterator[FormFold]:
    """A37, for one who has a choice."""
    forfeited = draft.get(Journey).forfeited.get(who) if who in draft.stored(Hero) else None
    if not forfeited:
        return
    kept = Counter(draft.get(Hero, who).items)
    owned = kept + Counter(forfeited)
    has_choice = len(owned) > 1 and kept.total() > 0
    if has_choice and not refusal_of(draft.state, Keep(who, list(kept.elements())), draft.entry):
        yield FormFold(f"keep {who}", voice.say("form_keep"), partial(_kept, voice, who, kept, owned))


def _kept(voice: Voice, who: str, kept: Counter[str], owned: Counter[str]) -> Form:
    def field(item: str) -> Menu | Amount:
        label, words = voice.say("form_keep_count", item=item, count=owned[item]), f" {quote(item)}×"
        if (most := min(owned[item], kept.total())) > MAX_PICKED:
            return Amount(label, words, most, minimum=0, default=kept[item])
        counts = dict.fromkeys([kept[item], *range(most + 1)])
        return Menu(label, [Choice(str(count), f"{words}{count}") for count in counts], has_default=True)

    action = voice.say("form_keep_action", count=kept.total())
    return Form(f"keep {quote(who)}", [*map(field, sorted(owned))], action, voice.say("ask_keep"), is_mild=True)
