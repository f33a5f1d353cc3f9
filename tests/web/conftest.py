from contextlib import ExitStack, closing

import pytest

from tests.web.serving import Listener, Served


@pytest.fixture
def game(starter):
    starter("adjust Hana player=Mika", "adjust Asta player=Mika", "adjust Isen player=Ryo", "adjust Berit player=Ryo")
    return starter


@pytest.fixture
def table(game):
    with closing(Served(game)) as served:
        yield served


@pytest.fixture
def killable(game):
    with closing(Served(game, apart=True)) as served:
        yield served


@pytest.fixture
def listen(table):
    with ExitStack() as sockets:
        yield lambda who, **hello: Listener(sockets.enter_context(table.socket()), table.token(who), **hello)
