"""Healers who decline a treatment's bonus one by one."""

import pytest

from tests.game import events


@pytest.fixture
def waits(starter):
    starter(*(f"adjust {who} jobs=priest" for who in ("Asta", "Edda")), "adjust Hob jobs=")
    starter("adjust Corin fate=awaiting_treatment")
    return lambda: starter("heal Corin --healer Asta,Edda,Hob --dice 20,5,5")


@pytest.mark.parametrize("ruling", ["once", "each"])
def test_another_may_still_add_their_own_bonus(starter, waits, ruling):
    starter(f"ruling healer_bonus {ruling}")
    waits()
    assert events(starter("heal Corin --no-bonus --for asta"), "healer_declined", "names") == [["Edda"]]
    assert events(starter("heal Corin --bonus"), "treated", "bonus") == [25]


def test_the_last_to_decline_settles_it_whatever_they_are_called_by_then(starter, waits):
    waits()
    starter("heal Corin --no-bonus --for Asta", "rename Asta Astrid")
    assert starter.status["waiting"][0]["who"] == ["Edda"]
    assert events(starter("heal Corin --no-bonus --for Edda"), "treated", "total") == [30]
    starter("undo", "undo", "undo")
    assert events(starter("heal Corin --no-bonus --for Asta,Edda"), "treated", "fate") == ["lost"]


def test_only_one_who_could_give_it_declines_it_and_only_once(starter, waits):
    starter.refuses("heal Corin --healer Asta --no-bonus --for Asta", "for_only_declines")
    waits()
    starter.refuses("heal Corin --bonus --for Asta", "for_only_declines")
    assert "Asta, Edda" in starter.refuses("heal Corin --no-bonus --for Hob", "no_bonus_to_decline")
    starter("heal Corin --no-bonus --for Asta")
    starter.refuses("heal Corin --no-bonus --for Asta", "no_bonus_to_decline")
