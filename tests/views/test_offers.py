"""What a button promises is what the rules then do."""

import random
import re
from fractions import Fraction
from itertools import product

import pytest

from ledger.dice.chance import Live
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.registry import games
from ledger.games.adventure.actions import Attack, Cast, Flee
from ledger.games.war.forts import FortAttack
from ledger.language.voice import LANGUAGES, Voice, percent
from ledger.refusal import Refusal
from ledger.views import board
from ledger.views.lines import Line
from ledger.views.moves import characters, legal_moves
from ledger.views.offers import buttons
from ledger.views.telling import Telling
from ledger.views.turn import Turn
from ledger.views.waiting import waiting
from tests.players import adventure_move, seeded, war_move


def offers(game, who, language="en"):
    draft = Draft.viewing(game.campaign.state())
    return {
        button.command: button.offer
        for each in games()
        for button in buttons(draft, Voice(language), each, each.candidates(draft, who))
    }


def share(game, request, sides, count, happens):
    """Of all the ways that the dice can fall, through the rule itself."""
    draft, ways = Draft.viewing(game.campaign.state()), list(product(range(1, sides + 1), repeat=count))
    outcomes = (decide(draft.state, request, Live(faces), blank(draft.entry, 0)).events for faces in ways)
    return percent(Fraction(sum(any(map(happens, events)) for events in outcomes), len(ways)))


@pytest.mark.parametrize(
    "move", [Attack("Isen", "e1"), Attack("Hana", "e1", True), Cast("Isen", "Ember", "e1"), Flee("Kuro")], ids=str
)
def test_an_adventurers_odds_are_exact(starter, move):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Isen abilities.body=-1", "ruling check_target 8")
    starter("encounter attack Hana --strong --dice 6,6", "undo")
    succeeds = share(starter, move, 6, 2, lambda event: event["type"] in ("damaged", "fled"))
    assert offers(starter, move.who)[move.command_line()].details[0] == succeeds


def test_a_spell_shows_its_effect_and_cost(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Hana hp=50", "adjust Isen abilities.luck=0 mp=50")
    shown = offers(starter, "Isen")
    assert shown["encounter cast Isen Ember e1"].details == ["83.33%", "10 damage", "MP -4"]
    assert shown["encounter cast Isen Ember e1 --strong"].details == [
        "41.67%",
        "30 damage",
        "MP -14",
        "a miss: MP -34, double 1: -54",
    ]
    assert shown["encounter cast Isen Mend Hana"].details == ["HP +11", "MP -4"]
    assert shown["encounter item Isen Tonic Isen"].details == ["50.00%", "MP +15"]


def test_a_blows_odds_follow_declarations_and_balance(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege attack Asta --dice 30")
    starter("siege attack Berit --dice 2", "siege declare Asta")
    move = FortAttack("Asta", battle="b1")
    hit = share(starter, move, 100, 1, lambda event: event.get("how", "").startswith("hit"))
    critical = share(starter, move, 100, 1, lambda event: event.get("how") == "critical")
    shown = offers(starter, "Asta")
    assert shown[move.command_line()].details == [f"hit {hit}", f"critical {critical}"]
    assert (
        shown["siege concede Asta --battle b1"].warning
        and offers(starter, "Berit")["siege declare Berit --battle b1"].warning
    )


def test_a_bouts_odds_count_the_die_that_is_in(starter):
    starter(
        "siege outpost Greymoor Beacon --attacker Asta --defender Berit", "siege muster attack", "siege muster defence"
    )
    line = "siege bout --for attack --battle b1"
    assert offers(starter, "Asta")[line].details[-1] == "the attack wins 50.00%"
    starter("siege bout --for defence --dice 80")
    assert offers(starter, "Asta")[line].details[-1] == "the attack wins 20.50%"  # twenty faces, and half of the tie


def _all_offers(hand):
    yield from (button for actions in hand.sections.values() for action in actions for button in action.buttons)
    yield from (button for fold in hand.folds for button in _all_offers(fold.open()))


@pytest.mark.parametrize("choose", [adventure_move, war_move])
def test_throughout_random_play_every_legal_move_has_a_button_in_words(starter, choose):
    rng, campaign = random.Random(5), starter.campaign
    for step in range(240):
        try:
            seeded(campaign, choose(Draft.viewing(campaign.state()), rng), rng)
        except Refusal:
            continue
        if step % 8:
            continue
        draft, voice = Draft.viewing(campaign.state()), Voice(LANGUAGES[step // 8 % 2])
        shown = list(_all_offers(Turn.of_gm(draft, voice, waiting(draft)).hands[0]))
        assert {move.command for move in legal_moves(draft, [None, *characters(draft)])} <= {
            each.command for each in shown
        }
        panels = [board.panel_at(draft, voice, spot) for spot in board.spots(draft).values()]
        words = [text for each in shown for text in (each.offer.action, each.offer.warning, *each.offer.details)]
        assert not re.search(r"--[a-z]|'type':|`", f"{words}{panels}")


def test_a_move_that_fells_its_own_maker_says_so_and_asks_first(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Isen mp=4", "adjust Hana mp=30")
    shown = offers(starter, "Isen") | offers(starter, "Hana") | offers(starter, "Kuro")
    assert shown["encounter cast Isen Ember e1"].details[-1] == "Isen goes down"
    assert shown["encounter attack Hana e1 --strong"].details[-1] == "on a miss, Hana goes down"
    asked = [
        "cast Isen Ember e1",
        "attack Hana e1 --strong",
        "item Hana Longsword Hana",
        "attack Kuro e1 --strong",
        "attack Hana e1",
    ]
    assert [bool(shown[f"encounter {line}"].warning) for line in asked] == [True, True, True, False, False]


def test_a_question_names_what_will_last(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege declare Asta")
    assert "judged lost" in offers(starter, "Asta")["siege concede Asta --battle b1"].warning
    starter("siege concede Asta")
    warning = offers(starter, None)["siege close --battle b1"].warning
    assert "Asta is judged lost" in warning and "Asta is banned" in warning


def test_past_the_deadline_it_is_the_attackers_turn_and_no_defenders(starter):
    starter("siege fort Larkfield --attacker Asta --when 2026-01-01T00:00Z")
    draft = Draft.viewing(starter.campaign.state())
    assert [Turn.of_player(draft, Voice(), waiting(draft), [who]).standing for who in ("Asta", "Berit")] == [
        "yours",
        "idle",
    ]
    assert "siege defend Berit --battle b1" not in offers(starter, "Berit")
    starter("siege defend Berit")  # the GM may still type in a post that came in time


def gist(game, line):
    number = game(line)["entry"]
    return [text.text for text in Telling.of(Voice(), Line(game.campaign.history().entry(number))).gist]


THREE_JACKALS = "encounter start" + " --enemy Jackal:9" * 3 + " --dice 1,6"


def test_the_gist_of_an_entry_keeps_who_came_who_fell_and_what_was_undone(starter):
    assert [text.split(" appears")[0] for text in gist(starter, THREE_JACKALS)] == [f"Jackal e{n}" for n in (1, 2, 3)]
    assert gist(starter, "encounter enemies --cards H,S,S,H,S,D --dice 1,1,1,1,1,1")[0].startswith("Jackal e3 attacks")
    starter("undo", "adjust Hana hp=1")
    assert "Hana is down." in gist(starter, "encounter enemies --cards H,S,S,H,S,D --dice 6,6,6,6,6,6")
    assert gist(starter, "encounter cast Kuro Ward Kuro --dice 1,1")[-1].endswith("failure.")
    assert gist(starter, "undo")[0].startswith("Undid entry")


def test_the_gist_of_a_wipe_is_no_good_news(starter):
    starter("party Hana", "adjust Hana hp=1", "encounter start --enemy Jackal:9 --dice 1,6")
    while "wakes at the well" not in (told := "".join(gist(starter, "encounter enemies"))):
        starter("undo")
    assert "The whole party is down" in told and "back on their feet" not in told
