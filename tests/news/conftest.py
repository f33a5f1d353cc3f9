from contextlib import closing

import pytest

from tests.news.fake_discord import FakeDiscord


@pytest.fixture
def discord():
    with closing(FakeDiscord()) as fake:
        yield fake
    assert fake.faults == []


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr("ledger.webhook.herald.LOOK_SECONDS", 0.02)
    monkeypatch.setattr("ledger.webhook.herald.FIRST_RETRY_SECONDS", 0.02)
