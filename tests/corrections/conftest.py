import shutil

import pytest

from tests.game import Game

# Into the fixture `war` from `other`, and the other way.
MERGE, BACK = "merge other.ledger --yes", "merge game0.ledger --yes"


@pytest.fixture
def other(war, folder):
    """The copies part after entry 2, with b1 open and Ada to attack."""
    war("duel start Ada Ben --dice 70,30 --hits 5")
    game = Game(shutil.copy(war.path, folder / "other.ledger"))
    yield game
    assert game.audit().ok
    game.close()
