"""A long enemy phase, as the live page tells it."""

import pytest

from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.views import board
from ledger.views.lines import Line
from ledger.views.telling import Telling


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_takes_two_lines_an_enemy_and_shows_players_no_enemys_figures(adventure, language):
    adventure("encounter start --enemy Hag:1x3 --dice 1,6", "adjust e1 effects+=Venom")
    number = adventure("encounter enemies --cards S,H,D,S,H,D --dice 6,6,6,6,6,6")["entry"]
    line, veiled = (
        Line(adventure.campaign.history().entry(number)),
        board.veiled(Draft.viewing(adventure.campaign.state())),
    )
    gms, players = (
        [each.text for each in Telling.of(Voice(language, veil), line).lines] for veil in (frozenset(), veiled)
    )
    assert len(gms) == len(players) == 9
    for figures in ("40 → 28", "100 → 97"):
        assert figures in "".join(gms) and figures not in "".join(players)
    assert "50 → 35" in "".join(players)
