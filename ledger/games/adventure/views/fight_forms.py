"""The GM's forms for who is in a fight."""

from collections.abc import Iterator
from functools import partial

from ledger.engine.moves import refusal_of
from ledger.engine.request import quote
from ledger.games.adventure.gm import AddEnemies, Join
from ledger.games.adventure.meeting import MAX_ENEMIES, StartEncounter
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import MAX_LEVEL, Enemy, Hero, Species
from ledger.language.panels import Amount, Choice, Form, FormFold, Menu, Words
from ledger.language.voice import Voice

# The command line takes more.
MAX_GROUPS = 4


def folds(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    if scene.fight:
        yield FormFold("ruling", voice.say("form_ruling"), lambda: list(_rulings(scene, voice)))
        return
    if scene.draft.state.records.get(Species.kind) and any(not hero.is_down for hero in scene.party):
        yield FormFold("enemies", voice.say("form_enemies"), partial(_start, scene, voice))
    if len(scene.party) < len(scene.draft.stored(Hero)):
        yield FormFold("join", voice.say("form_join_party"), partial(_join, scene, voice, "form_join_party"))


def _rulings(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    if any(_latecomers(scene)):
        yield FormFold("join", voice.say("form_join"), partial(_join, scene, voice, "form_join"))
    yield FormFold("add", voice.say("form_add"), partial(_add, scene, voice))
    foes = Menu(voice.say("form_enemy"), [_foe(voice, foe) for foe in scene.foes], is_wide=True)
    heroes = [Choice(voice.text(each.name), f" {quote(each.name)}") for each in scene.standing]
    further: dict[str, list[Menu | Words]] = {
        "target": [Menu(voice.say("form_prey"), heroes, is_wide=True)],
        "name": [Words(voice.say("form_called"))],
        "run": [],
    }
    for word, fields in further.items():
        title = voice.say(f"form_{word}")
        form = partial(Form, f"encounter {word}", [foes, *fields], title, voice.say(f"ask_{word}"), word != "run")
        yield FormFold(word, title, form)


def _foe(voice: Voice, foe: Enemy) -> Choice:
    return Choice(voice.text(foe.label), f" {foe.name}", f"HP {foe.hp}/{foe.max_hp}")


def _latecomers(scene: Scene) -> Iterator[str]:
    draft = scene.draft
    return (name for name in draft.names(Hero) if not refusal_of(draft.state, Join([name]), draft.entry))


def _join(scene: Scene, voice: Voice, title: str) -> Form:
    choices = [Choice(voice.text(name), f" {quote(name)}") for name in _latecomers(scene)]
    fields = [Menu(voice.say("form_latecomer"), choices, is_wide=True)]
    return Form("encounter join", fields, voice.say(title), voice.say("ask_join") * bool(scene.fight), is_mild=True)


def _start(scene: Scene, voice: Voice) -> Form:
    fields = list(_groups(voice, _allowed(scene, StartEncounter)))
    return Form("encounter start", fields, voice.say("offer.encounter start"), voice.say("ask_enemies"), is_mild=True)


def _add(scene: Scene, voice: Voice) -> Form:
    fields = list(_groups(voice, _allowed(scene, AddEnemies)))
    return Form("encounter add", fields, voice.say("form_add"), voice.say("ask_add"), is_mild=True)


def _allowed(scene: Scene, move: type[StartEncounter | AddEnemies]) -> list[Species]:
    draft = scene.draft
    return [each for each in draft.all(Species) if not refusal_of(draft.state, move(enemy=[each.name]), draft.entry)]


def _groups(voice: Voice, species: list[Species]) -> Iterator[Menu | Amount]:
    choices = [
        Choice(voice.text(each.name), f" --enemy {quote(each.name)}", voice.say("form_rank", rank=each.rank))
        for each in sorted(species, key=lambda each: (each.rank, each.order))
    ]
    for place in range(MAX_GROUPS):
        label, blank = voice.say("form_more_enemies" if place else "form_enemy"), voice.say("form_none") * bool(place)
        yield Menu(label, choices, is_optional=place > 0, is_wide=True, leads=True, blank=blank)
        yield Amount(voice.say("form_level"), ":", MAX_LEVEL, blank=voice.say("form_rolled"))
        yield Amount(voice.say("form_heads"), "×", MAX_ENEMIES, default=1, blank="1")
