"""A muster says what to roll next, and why a number brought nobody."""

import pytest

from ledger.campaign import Campaign
from tests.game import events, process


@pytest.fixture
def siege(war):
    war("adjust R2 lost=yes", "adjust R4 absent=yes", "adjust R8 number=10")
    war("siege outpost Vale East --attacker Ada --captain B4")
    return war


def said(text):
    return " ".join(text.split())


def test_a_held_muster_says_what_to_roll(siege):
    assert "4 troops: 4D10" in said(siege.text("siege muster attack --dice 1d10=4 --hold"))
    assert "4 troops: 4D10" in said(siege.text("status"))
    assert "兵員4人：4D10" in siege.text("status --lang ja")
    (wait,) = siege("siege muster attack --dice (4D10) ＞ 12[1,1,2,8] ＞ 12 --hold")["waiting"]
    assert (wait["so_far"]["count"], wait["so_far"]["members"]) == (3, ["R1"])
    assert (
        "4 troops, with R1 so far: 3D10 more. Passed over: 1 (R1, already drawn), 2 (R2, lost), "
        "8 (no NPC has that number)" in said(siege.text("status"))
    )


def test_a_script_is_told_too(siege):
    done = process("-c", siege.path, "run", "-", input="siege muster attack --dice 1 --hold")
    assert "1 troop: 1D10" in said(done.stdout)


def test_too_few_dice_say_how_many_more_and_why(siege):
    refusal = siege.refuses("siege muster attack --dice 3,4,5", "needs_dice")
    assert "3 troops, with R5 so far: 2D10 more. Passed over: 4 (R4, absent)." in refusal


def test_the_story_keeps_the_reasons(siege):
    siege("adjust B4 title=none", "siege muster defence --dice 1,4,3", "adjust B4 lost=yes")
    assert "B3. Passed over: 4 (B4, the captain)." in said(siege.text("log"))


def test_a_muster_held_with_knights_or_by_auto_counts_its_places(war):
    war("siege outpost Vale East --attacker Ali --defender Ben", "siege muster attack --knight Mech --dice 3 --hold")
    war("siege outpost Vale West --attacker Ada --defender Bea", "siege auto --battle b2 --dice 2 --hold")
    status = said(war.text("status"))
    assert "3 troops, with Mech so far: 2D8 more" in status and "2 troops: 2D8" in status


def test_a_muster_of_earlier_rules_is_still_confirmed(war, monkeypatch):
    for module in ("ledger.engine.options", "ledger.campaign"):
        monkeypatch.setattr(f"{module}.RULES", 4)
    world = {"faction": [{"name": "Red"}, {"name": "Blue"}], "character": [{"name": "Ada", "faction": "Red"}]}
    world["territory"] = [{"name": "Vale", "owner": "Blue", "outposts": ["East"]}]
    world["npc"] = [{"name": name, "faction": "Blue" if name == "B" else "Red"} for name in "BXYZ"]
    Campaign.create("old.ledger", world).close()
    war("-c old.ledger siege outpost Vale East --attacker Ada --captain B")
    assert events(war("-c old.ledger siege muster attack --dice 2,1,1,2"), "unit_drawn", "passed_over") == [[]]
    assert "unconfirmed" not in war("-c old.ledger audit")["findings"]
