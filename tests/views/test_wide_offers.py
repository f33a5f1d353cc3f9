"""Buttons for what hits or heals a whole side, and for items that do damage."""

import pytest

from ledger.engine.draft import Draft
from ledger.games.adventure.actions import Cast, UseItem
from ledger.language.voice import Voice
from ledger.views.turn import Turn
from ledger.views.waiting import waiting
from tests.views.test_offers import offers, share

FIGHT = "encounter start --enemy Jackal:90 --enemy Jackal:90 --dice 6,1"


@pytest.fixture
def game(starter):
    starter(
        "add spell Hail kind=attack cost=5 base=8 everyone=yes",
        "add spell Hymn kind=heal cost=6 base=8 everyone=yes",
        "add spell Wall kind=buff cost=2 stat=defence amount=2 everyone=yes",
        "add item Bomb damage=12 everyone=yes",
        "add item Dart damage=7",
        "adjust Isen spells=Hail,Hymn,Wall items=Bomb,Dart abilities.luck=0",
    )
    return starter


def shown(game, line):
    offer = offers(game, "Isen")[line]
    return [offer.target, *offer.details]


@pytest.mark.parametrize(
    "move", [Cast("Isen", "Hail"), UseItem("Isen", "Bomb"), UseItem("Isen", "Dart", "e2")], ids=str
)
def test_the_odds_are_exact(game, move):
    game(FIGHT)
    hits = share(game, move, 6, 2 if isinstance(move, Cast) else 1, lambda event: event["type"] == "damaged")
    offer = offers(game, "Isen")[move.command_line()]
    assert (offer.details[0], offer.is_aside, offer.warning) == (hits, False, "")


def test_damage_is_told_once_and_allows_for_armour(game):
    game(FIGHT)
    assert shown(game, "encounter cast Isen Hail") == ["all enemies", "83.33%", "9 damage each", "MP -5"]
    game("adjust e1 armour=3")
    assert shown(game, "encounter item Isen Bomb") == ["all enemies", "50%", "9–12 damage each"]
    assert shown(game, "encounter item Isen Dart e1") == ["Jackal e1", "50%", "4 damage"]
    draft = Draft.viewing(game.campaign.state())
    (actions,) = Turn.of_player(draft, Voice(), waiting(draft), ["Isen"]).hands[0].sections.values()
    assert [each.shared_details for each in actions if each.offer.action == "Use Dart"] == [["50%", "up to 7 damage"]]


def test_healing_names_who_gains_and_is_put_aside_only_if_nobody_does(game):
    line = "heal Isen --healer Isen --spell Hymn"
    assert offers(game, "Isen")[line].is_aside and shown(game, line) == ["the whole party", "no effect", "MP -6"]
    game("adjust Hana hp=10", "adjust Kuro hp=10")
    assert not offers(game, "Isen")[line].is_aside
    assert shown(game, line) == ["the whole party", "Hana, Kuro: HP +9", "MP -6"]
    game(FIGHT, "adjust Kuro hp=0")
    assert shown(game, "encounter cast Isen Hymn") == ["the whole party", "Hana: HP +9", "MP -6"]
    assert shown(game, "encounter cast Isen Hymn Kuro") == ["Kuro", "27.78%", "revives", "HP +1", "Isen's MP -6"]
    assert shown(game, "encounter cast Isen Wall") == ["the whole party", "83.33%", "defence +2 for 3 turns", "MP -2"]
