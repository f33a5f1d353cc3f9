"""Everyone's HP and MP, in a row or two for the foot of the prompt."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Enemy, Hero
from ledger.language.fitting import cells, cut, packed
from ledger.language.voice import printable

_GAP = " | "
_MAX_ROWS = 2
_TITLES = {
    *("a", "the", "of", "old", "young", "big", "little", "great", "mad", "elder", "saint", "st"),
    *("brother", "sister", "father", "mother", "uncle", "aunt", "sir", "dame", "lord", "lady", "king", "queen"),
    *("prince", "princess", "captain", "master", "mistress", "doctor", "dr", "mr", "mrs", "ms", "miss"),
    *("シスター", "ブラザー", "サー", "レディ", "ドクター", "キャプテン"),
}
# `HP38/40 MP56/60`, `HP38 MP56` or `38/56`.
_Detail = Literal["maximums", "labels", "bare"]
# From the fullest to the tightest: how many columns a name may take, and how the figures are written.
_FORMS: tuple[tuple[int, _Detail], ...] = (
    *((40, "maximums"), (12, "maximums")),
    *((40, "labels"), (12, "labels"), (8, "labels")),
    *((12, "bare"), (8, "bare")),
)


def gauges(scene: Scene, width: int) -> list[str]:
    rows = _fitted(partial(_party, scene), width)
    return rows + _fitted(partial(_foes, scene.foes), width) if scene.fight else rows


def _fitted(parts: Callable[[int, _Detail], list[str]], width: int) -> list[str]:
    for limit in range(1, _MAX_ROWS + 1):
        for form in _FORMS:
            if len(rows := packed(parts(*form), width, _GAP)) <= limit:
                return rows
    rows = packed(parts(4, "bare"), width - 2, _GAP)
    return rows if len(rows) <= _MAX_ROWS else [*rows[: _MAX_ROWS - 1], f"{rows[_MAX_ROWS - 1]} …"]


def _party(scene: Scene, columns: int, detail: _Detail) -> list[str]:
    def gauge(hero: Hero) -> str:
        name = _mark(scene, hero) + _short(hero.name, columns, [each.name for each in scene.party])
        if detail == "maximums":
            return f"{name} HP{hero.hp}/{hero.max_hp} MP{hero.mp}/{hero.max_mp}"
        return f"{name} HP{hero.hp} MP{hero.mp}" if detail == "labels" else f"{name} {hero.hp}/{hero.mp}"

    gauges = list(map(gauge, scene.members if scene.fight else scene.party))
    return gauges if detail != "bare" or not gauges else [f"HP/MP {gauges[0]}", *gauges[1:]]


def _mark(scene: Scene, hero: Hero) -> str:
    """In ASCII, since terminals differ on how wide other signs are."""
    fight = scene.fight
    if hero.is_down:
        return "!"
    if fight and hero.name in fight.fled:
        return "~"
    return "*" if fight and fight.acting == "party" and hero.name not in fight.acted and not hero.cancelled_by else ""


def _foes(foes: list[Enemy], columns: int, detail: _Detail) -> list[str]:
    names = [foe.called or foe.species for foe in foes]
    return [
        f"{foe.name} {_short(foe.called or foe.species, columns, names)} HP{foe.hp}"
        + (f"/{foe.max_hp}" if detail == "maximums" else "")
        for foe in foes
    ]


def _short(name: str, columns: int, among: list[str]) -> str:
    """If the whole is too long, its first word that is no title and tells it from the others, or else both its ends."""
    whole = printable(name)
    if cells(whole) <= columns:
        return whole
    taken = {cut(word, columns) for other in among if other != name for word in _words(other)}
    words = [cut(word, columns) for word in _words(name)]
    telling = [word for word in words if word not in taken]
    return telling[0] if telling else cut(words[0], columns - 1 - cells(whole[-1])) + f"~{whole[-1]}"


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\s・＝]+", printable(name)) or [printable(name)]
    return [word for word in words if word.lower().rstrip(".") not in _TITLES] or words
