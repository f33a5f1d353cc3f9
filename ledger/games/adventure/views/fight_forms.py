"""The GM's forms for who is in a fight."""

from collections.abc import Iterator
from functools import partial

from ledger.engine.moves import refusal_of
from ledger.engine.request import quote
from ledger.games.adventure.meeting import MAX_ENEMIES, StartEncounter
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import MAX_LEVEL, Species
from ledger.language.panels import Amount, Choice, Form, FormFold, Menu
from ledger.language.voice import Voice

# The command line takes more.
MAX_GROUPS = 4


def opening(scene: Scene, voice: Voice) -> Iterator[FormFold]:
    draft = scene.draft
    if not scene.fight and draft.state.records.get(Species.kind) and any(not hero.is_down for hero in scene.party):
        yield FormFold("enemies", voice.say("form_enemies"), partial(_start, scene, voice))


def _start(scene: Scene, voice: Voice) -> Form:
    draft = scene.draft
    species = [
        each
        for each in draft.all(Species)
        if not refusal_of(draft.state, StartEncounter(enemy=[each.name]), draft.entry)
    ]
    fields = list(_groups(voice, species))
    return Form("encounter start", fields, voice.say("offer.encounter start"), voice.say("ask_enemies"), is_mild=True)


def _groups(voice: Voice, species: list[Species]) -> Iterator[Menu | Amount]:
    choices = [
        Choice(voice.text(each.name), f" --enemy {quote(each.name)}", voice.say("form_rank", rank=each.rank))
        for each in sorted(species, key=lambda each: (each.rank, each.order))
    ]
    for place in range(MAX_GROUPS):
        label, blank = voice.say("form_more_enemies" if place else "form_enemy"), voice.say("form_none") * bool(place)
        yield Menu(label, choices, is_optional=place > 0, is_wide=True, leads=True, blank=blank)
        yield Amount(voice.word("level"), ":", MAX_LEVEL, blank=voice.say("form_rolled"))
        yield Amount(voice.say("form_heads"), "×", MAX_ENEMIES, default=1, blank="1")
