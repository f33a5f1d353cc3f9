"""Lines that leave out their first word: `2d6+3`, and during a fight `attack Hana`."""

import re
from functools import cache
from importlib import import_module

from msgspec import Struct

from commands.declaring.aids import games_modules
from ledger.game_list import GAMES
from ledger.log.state import State

_BARE_ROLL = r"s?(-?\(*\d|-?\(*d\d|c[(\d]|choice|(x|rep|repeat)\d)"
_OTHER_NAMES = dict.fromkeys(("exit", "q"), "quit")


class Shorthand(Struct, frozen=True):
    """While the state has a record of `kind`, `group` may be left out before any of `words`."""

    kind: str
    group: str
    words: tuple[str, ...]

    def applies(self, state: State) -> bool:
        return self.kind in state.records


@cache
def shorthands() -> list[Shorthand]:
    modules = (*games_modules("words"), *(import_module(f"commands.games.{game}") for game in GAMES))
    declared = (getattr(module, "SHORTHAND", None) for module in modules)
    return [Shorthand(*each) for each in declared if each]


def shorthand_for(word: str) -> Shorthand | None:
    return next((each for each in shorthands() if word in each.words), None)


def groups_in_use(state: State) -> set[str]:
    return {each.group for each in shorthands() if each.applies(state)}


def short_words(state: State) -> list[str]:
    return [word for each in shorthands() if each.applies(state) for word in each.words]


def is_bare_roll(word: str) -> bool:
    return bool(re.match(_BARE_ROLL, word))


def proper_name(word: str) -> str:
    return _OTHER_NAMES.get(word, word)
