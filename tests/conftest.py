import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ledger.campaign import Campaign
from ledger.importers.worlds import find_world, read_world
from tests.game import WORLDS, Game

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def _isolate(patch, folder):
    for name in ("LEDGER_CAMPAIGN", "LEDGER_DEBUG", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        patch.delenv(name, raising=False)
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        patch.setenv(name, str(folder / "data"))
    patch.setenv("LEDGER_LANG", "en")
    patch.setenv("COLUMNS", "80")
    patch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    patch.chdir(folder)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """No test touches the user's campaigns or keys."""
    _isolate(monkeypatch, tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def templates(tmp_path_factory):
    """Making a key chain takes a while, so each world is made once and copied."""
    folder = tmp_path_factory.mktemp("templates")
    worlds = {name: read_world(WORLDS / f"{name}.toml") for name in ("adventure", "war")} | {
        "starter": find_world("starter")
    }
    with pytest.MonkeyPatch.context() as patch:
        _isolate(patch, folder)
        for name, world in worlds.items():
            Campaign.create(folder / f"{name}.ledger", world).close()
    return folder


@pytest.fixture
def new_game(templates, folder):
    """A game that no test tampers with must end with a clean audit."""
    games = []
    shutil.copytree(templates / "data", folder / "data")

    def make(world, *, is_audited=True):
        path = folder / f"game{len(games)}.ledger"
        shutil.copy(templates / f"{world}.ledger", path)
        games.append((Game(path), is_audited))
        return games[-1][0]

    yield make
    for game, is_audited in games:
        report = game.audit() if is_audited else None
        game.close()
        assert report is None or report.ok, report.verdicts


@pytest.fixture
def adventure(new_game):
    return new_game("adventure")


@pytest.fixture
def war(new_game):
    return new_game("war")


@pytest.fixture
def starter(new_game):
    return new_game("starter")
