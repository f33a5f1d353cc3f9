import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import commands
import ledger
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.registry import event_types, record_types, request_types, without_duplicates
from ledger.engine.request import Request
from ledger.game_list import GAMES
from ledger.games.adventure.scene import Deed


def descendants(base):
    return {each for child in base.__subclasses__() for each in (child, *descendants(child))}


def test_every_class_that_can_be_stored_is_listed():
    for module in pkgutil.walk_packages(ledger.__path__, "ledger."):
        importlib.import_module(module.name)
    ours = {shape for base in (Request, Event, Record) for shape in descendants(base)}
    stored = {
        shape
        for shape in ours
        if shape.__module__.startswith("ledger.") and (shape.__struct_config__.tag or hasattr(shape, "kind"))
    }
    assert stored - {Deed} == {*request_types().values(), *event_types().values(), *record_types().values()}


def test_a_second_class_for_one_name_is_refused():
    with pytest.raises(TypeError, match="'note' is claimed by both"):
        without_duplicates([("note", int), ("roll", str), ("note", float)])


@pytest.mark.parametrize("game", GAMES)
def test_a_games_commands_import_no_other_game(game):
    """The import contracts cannot pair two folders by name."""
    folder = Path(commands.__file__).parent / "games" / game
    named = {
        name for path in folder.glob("*.py") for name in re.findall(r"ledger\.games\.(\w+)", path.read_text("utf-8"))
    }
    assert named == {game}
