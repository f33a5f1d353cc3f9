"""The games, and the classes that stored requests, events and records are read into.

Each package lists its own. They are imported by name, and only when first wanted, since a roll needs none of them.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

import msgspec

from ledger.engine.classes import Classes
from ledger.engine.decide import Spoiled
from ledger.engine.draft import Overridden
from ledger.engine.event import Event, tag_of
from ledger.engine.game import Game
from ledger.engine.holds import DiceHeld, Hold, HoldLapsed
from ledger.engine.mentions import Mention
from ledger.engine.record import Record
from ledger.engine.renamings import Renaming
from ledger.engine.request import Request
from ledger.engine.world import CharacterSheet
from ledger.game_list import GAMES
from ledger.log.entry import Entry, Fields
from ledger.refusal import Refusal

_OWN = Classes(events=(Overridden, Spoiled, DiceHeld, HoldLapsed), records=(Hold, Renaming))


@cache
def games() -> tuple[Game, ...]:
    """The last two are no games of their own: all the games share the named rolls and the players."""
    shared = import_module("ledger.tabletop.roll_book").ROLL_BOOK, import_module("ledger.tabletop.players").PLAYERS
    loaded = (*games_in_turn(), *shared)
    without_duplicates((name, game) for game in loaded for name in _claims(game))
    return loaded


def _claims(game: Game) -> set[str]:
    """The names that it takes in what all games share."""
    classes = game.classes
    spaces: dict[str, Iterable[str]] = {
        "request": map(tag_of, classes.requests),
        "event": map(tag_of, classes.events),
        "record": (shape.kind for shape in classes.records),
        "ruling": game.rulings.editable if game.rulings else (),
        "section": (*game.sections, *game.settings),
        "character's key": game.character.keys if game.character else (),
    }
    return {f"{space} {name}" for space, names in spaces.items() for name in names}


def games_in_turn() -> Iterator[Game]:
    """For a question that the first game to answer settles, so that the rest are never loaded."""
    return (import_module(f"ledger.games.{name}.game").GAME for name in GAMES)


def game_of(record: Record) -> Game:
    return next(game for game in games() if type(record) in game.classes.records)


def game_playing(request: Request) -> Game | None:
    """None for what any table does, such as a roll."""
    return next((game for game in games() if type(request) in game.classes.requests), None)


def character_sheets() -> list[CharacterSheet]:
    return [game.character for game in games() if game.character]


def _listed() -> list[Classes]:
    shared = [import_module(f"ledger.{package}.classes").CLASSES for package in ("tabletop", "corrections")]
    return [_OWN, *shared, *(game.classes for game in games())]


def without_duplicates[T](named: Iterable[tuple[str, T]]) -> dict[str, T]:
    """A second claim to a name would change the meaning of entries that are already written."""
    found: dict[str, T] = {}
    for name, claimant in named:
        if name in found:
            raise TypeError(f"{name!r} is claimed by both {found[name]!r} and {claimant!r}")
        found[name] = claimant
    return found


@cache
def request_types() -> dict[str, type[Request]]:
    return without_duplicates((tag_of(shape), shape) for each in _listed() for shape in each.requests)


@cache
def event_types() -> dict[str, type[Event]]:
    return without_duplicates((tag_of(shape), shape) for each in _listed() for shape in each.events)


@cache
def record_types() -> dict[str, type[Record]]:
    return without_duplicates((shape.kind, shape) for each in _listed() for shape in each.records)


@cache
def mentions() -> dict[str, list[Mention]]:
    """Several games may each have their own reading of a field such as `who`."""
    found: dict[str, list[Mention]] = {}
    for each in _listed():
        for field, mention in each.mentions.items():
            found.setdefault(field, []).append(mention)
    return found


def request_from(stored: Fields) -> Request:
    """A command or an option that this version lacks is from a newer one. A value of the wrong type is a fault."""
    command = stored.get("type")
    if not isinstance(command, str):
        raise Refusal("bad_request", reason="`type` is not text")
    if shape := request_types().get(command):
        try:
            return msgspec.convert(stored, shape)
        except msgspec.ValidationError as error:
            if stored.keys() <= {"type", *shape.__struct_encode_fields__}:
                raise Refusal("bad_request", reason=str(error)) from None
    raise Refusal("newer_command", command=command)


def command_of(entry: Entry) -> str:
    try:
        return request_from(entry.request).command_line()
    except Refusal:  # from a newer version
        return entry.kind
