"""What a game may offer to save typing. It is `AIDS` in the game's `aids.py`, and a game needs none."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from msgspec import Struct

from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.request import Request
from ledger.game_list import GAMES
from ledger.language.voice import Voice


class Nickname(Struct):
    """Another word for `name`. One with a `kind` serves only an argument that asks for that kind of record."""

    word: str
    name: str
    kind: str | None = None


class Menu(Struct):
    """Moves to choose by number, each with its label. One may be None, so that the rest keep their numbers."""

    title: str
    moves: list[tuple[str, Request] | None]


class Aids:
    def nicknames(self, draft: Draft) -> Iterable[Nickname]:
        return ()

    def gauges(self, draft: Draft, voice: Voice, width: int) -> list[str]:
        """Rows for the foot of the prompt."""
        return []

    def menu(self, draft: Draft, voice: Voice) -> Menu | None:
        """For the foot of the prompt, where it stands in place of what is waited for."""
        return None

    def group_meant(self, draft: Draft, word: str, argument: str) -> str | None:
        """The group whose `word` is meant before this argument, though `word` is a shared command too."""
        return None

    def likelier_targets(self, draft: Draft, move: Request) -> dict[str, Fact]:
        """For a move of the menu that was given no target: how each choice stands, by the word for them.

        It is empty where the default is the plain choice.
        """
        return {}


def games_modules(name: str) -> Iterator[ModuleType]:
    """The module of this name among the commands of each game that has one."""
    paths = (f"commands.games.{game}.{name}" for game in GAMES)
    return (import_module(path) for path in paths if find_spec(path))


def aids() -> list[Aids]:
    return [module.AIDS for module in games_modules("aids")]
