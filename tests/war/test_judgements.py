"""W21: from a declarer's defeat until the battle closes."""

import pytest


@pytest.fixture
def beaten(war):
    """Ada is beaten in b1, and was already in a duel (b2), an outpost battle (b3) and a fort battle (b4)."""
    war("siege fort Port --attacker Ada", "siege defend Ben", "siege declare Ada", "duel start Ada Zed --dice 9,1")
    war("siege outpost Isle Reef --attacker Ada --defender Bob", "siege muster attack --dice 1,1")
    war("siege muster defence --dice 1,1", "siege fort Seat --attacker Ada", "siege defend Bea")
    war("siege attack Ada --battle b1 --dice 1", "siege attack Ben --dice 99", "adjust Abe fate=awaiting_treatment")
    return war


@pytest.mark.parametrize(
    "line",
    [
        "siege outpost Vale East --attacker Ada --defender Ben",
        "siege outpost Hill Tor --attacker Ben --defender Ada",
        "duel start Ada Una",
        "duel attack Ada",
        "siege bout",
        "siege auto",
        "siege attack Ada --battle b4",
        "siege declare Ada --battle b4",
        "siege concede Bea",
        "siege concede defence --battle b3",
        "heal Abe --healer Ada",
    ],
)
def test_they_fight_and_treat_nowhere_else_until_their_side_has_won(beaten, line):
    assert "b1" in beaten.refuses(line, "judgement_pending")
    beaten("siege reinforce Ali", "siege attack Ali --dice 99", "siege close")
    assert beaten(line)["entry"]


def test_it_shows_on_their_record(beaten):
    assert beaten.sheet("Ada", "fate", "judgement_pending") == ("fit", "b1")
    assert all("pending" in beaten.text(line) for line in ("show Ada", "roster", "bulletin --standing"))
    assert "judges Ada lost" in " ".join(beaten.text("status").split())
    assert [wait["command"] for wait in beaten.status["waiting"][1:4]] == ["show b1"] * 3
    beaten("siege cancel --battle b1")
    assert beaten.sheet("Ada", "fate", "judgement_pending") == ("fit", None)


def test_a_captain_who_has_sortied_and_is_then_lost_fights_no_bout(war):
    war("siege outpost Isle Reef --attacker Ada --defender Bob", "siege muster attack --dice 1,1")
    war("siege muster defence --dice 1,1", "siege bout --dice 1,2", "siege sortie", "adjust Ada fate=lost")
    war.refuses("siege bout", "unfit_for_siege")
