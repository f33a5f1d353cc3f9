"""A phone's foot agrees with itself and owns up to what it leaves out, and a correction tells what it changed."""

import pytest

from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.views import board
from ledger.views.lines import Line
from ledger.views.telling import Telling
from tests.game import events

TWO_ON_HANA = "encounter start --enemy Jackal:9 --enemy Jackal:9 --dice 1,6"


def told(game, result, language="en"):
    """The story's lines and the foot's, as a player has them."""
    voice = Voice(language, board.veiled(Draft.viewing(game.campaign.state())))
    telling = Telling.of(voice, Line(game.campaign.history().entry(result["entry"])))
    return [each.text for each in telling.lines], [each.text for each in telling.gist]


def test_two_blows_that_fell_someone_are_one_wound(starter):
    phase = "encounter enemies --cards H,S,S,H,D --dice 6,6,6,6"
    starter(TWO_ON_HANA, "encounter target e1 Hana", "encounter target e2 Hana")
    hp = sum(events(starter(phase), "damaged", "amount"))
    result = starter("undo", f"adjust Hana hp={hp}", phase)
    assert told(starter, result)[1] == [f"Hana takes {hp}. HP {hp} → 0.", "Hana is down."]


@pytest.mark.parametrize(("language", "more"), [("en", "+2 more"), ("ja", "ほか2件")])
def test_a_spell_on_five_counts_the_two_that_do_not_fit(starter, language, more):
    starter("add spell Hail kind=attack cost=1 base=3 everyone=yes", "adjust Isen spells=Hail")
    result = starter("encounter start --enemy Jackal:90×5 --dice 6,1", "encounter cast Isen Hail --dice 6,6")
    *wounds, last = told(starter, result, language)[1]
    assert ([each[:9] for each in wounds], last) == (["Jackal e1", "Jackal e2", "Jackal e3"], more)
    assert "HP" not in "".join(wounds)


def test_the_blow_that_felled_someone_comes_before_other_wounds(starter):
    starter("add spell Hail kind=attack cost=1 base=3 everyone=yes", "adjust Isen spells=Hail")
    starter("encounter start --enemy Jackal:90×4 --dice 6,1", "adjust e4 hp=1")
    foot = told(starter, starter("encounter cast Isen Hail --dice 6,6"))[1]
    assert foot[1].startswith("Jackal e4 takes") and foot[2:] == ["Jackal e4 is down.", "+2 more"]


def test_a_shortened_enemy_phase_asks_for_a_tap_and_not_a_command(starter):
    starter("encounter start --enemy Jackal:9×4 --dice 1,6")
    number = starter("encounter enemies")["entry"]
    assert Telling.of(Voice(), Line(starter.campaign.history().entry(number))).lines[-1].aside == "Tap for the details."


def test_paying_three_shows_three(starter):
    foot = told(starter, starter("pay 30"))[1]
    assert [each.split()[0] for each in foot] == ["Hana", "Isen", "Kuro"]


def conquest(game):
    game("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege declare Berit")
    blow = game("siege attack Asta --dice 99")["entry"]
    game("siege close", "heal Berit --lost")
    return blow


@pytest.mark.parametrize(
    "line", ["amend {0} --dice 2 --drop {1} --drop {2} --yes", "void {0} --drop {1} --drop {2} --yes", "rewind {0}"]
)
def test_a_correction_says_what_it_took_back(starter, line):
    blow = conquest(starter)
    lines, foot = told(starter, starter(line.format(blow, blow + 1, blow + 2)))
    assert "Fort battle b1: undecided again" in lines
    assert any(each.startswith("Larkfield:") and "Empire → Kingdom" in each for each in lines)
    assert any(each.startswith("Berit:") and "lost → fit" in each for each in lines)
    assert foot[3].endswith(" more")
    assert line.startswith("rewind") or foot[1] == f"Entries {blow + 1}, {blow + 2} are dropped."


def test_an_undo_keeps_an_enemys_figures_veiled(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "encounter cast Isen Ember e1 --dice 6,6")
    lines, _ = told(starter, starter("undo"))
    assert "e1: the figures are the GM's while the fight is on" in lines
    assert any(each.startswith("Isen: MP") for each in lines)
    assert str(starter.sheet("e1", "hp")) not in "".join(lines)
