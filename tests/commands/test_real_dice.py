"""The table's own dice at the prompt: all of them, or only the players'."""

from itertools import chain, repeat

import pytest
from msgspec import structs

from commands.interpreter.execute import execute
from ledger.dice.cards import pack_without
from ledger.dice.derivation import KeyDice
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from tests.game import events


def play(game, mode, line, *answers):
    """The questions that were asked, each after what was wrong with the answer before it."""
    left, asked = list(answers), []

    def ask(question, slip):
        asked.append(f"{slip.code} " if slip else "")
        asked[-1] += Voice().say(f"ask_{question.code}", **question.facts)
        if not left:
            raise Refusal("no_answer")
        return left.pop(0)

    reply = execute(structs.replace(game.seat, dice=mode, ask=ask), line)
    assert not left and getattr(reply.outcome, "code", "no_answer") == "no_answer", reply.outcome
    return asked


@pytest.fixture
def generated(monkeypatch):
    """Decides the generator's faces, for a game that is not audited."""

    def decide(*faces):
        coming = chain(faces, repeat(1))
        monkeypatch.setattr(KeyDice, "face", lambda self, size: next(coming))

    return decide


def draws(game, number):
    return [(draw.purpose, draw.origin) for draw in game.campaign.history().entry(number).draws]


def test_a_question_says_who_does_what_to_whom_and_the_target(adventure):
    adventure("encounter start --enemy Hag:1 --dice 6,1")
    assert play(adventure, "real", "encounter cast Bo Dart", "3 3") == [
        "Bo casts Dart on Hag e1.\nRoll 2D6 + magic 3 for magic check (Bo), against 9:"
    ]
    assert play(adventure, "players", "encounter attack Ann --strong", "1 2") == [
        "Ann attacks Hag e1.\nRoll 2D6 for strong attack (Ann), against 8:"
    ]


@pytest.mark.parametrize("answer", ["2", "２", "pig", "P"])
def test_the_species_is_chosen_from_a_list_and_takes_no_die(adventure, answer):
    asked = play(adventure, "real", "encounter start", "3", answer, "1 1", "1 1", "1 1", "6", "1")
    assert "1. Rat, 2. Pig\nChoose the species" in asked[0] and asked[1].startswith("out_of_range")
    assert adventure.sheet("e2", "species") == "Pig"
    assert "species" not in dict(draws(adventure, 2))


@pytest.mark.parametrize(
    ("party", "answers", "table", "target"),
    [
        ("Ann Bo", ["4"], "1-3 Ann, 4-6 Bo:", "Bo"),
        ("Ann Bo Cy", ["7", "5"], "1-2 Ann, 3-4 Bo, 5-6 Cy:", "Cy"),
        ("Ann Bo Cy Di", ["6", "4"], "1 Ann, 2 Bo, 3 Cy, 4 Di, 5-6 again:", "Di"),
    ],
)
def test_a_tie_is_settled_by_a_d6(adventure, party, answers, table, target):
    adventure("add character Di hp=30", *(f"adjust {name} hp=30" for name in ("Ann", "Bo", "Cy")), f"party {party}")
    adventure("encounter start --enemy Rat:1 --dice 1,6")
    asked = play(adventure, "real", "encounter enemies", " ".join("S" * (len(party.split()) + 1)), *answers, "6 6")
    assert asked[1].startswith("Roll 1D6") and asked[1].endswith(table)
    assert adventure.sheet(target, "hp") == 26


def test_players_draw_their_cards_and_the_rest_is_generated_and_verified(adventure):
    adventure("encounter start --enemy Hag:1x2 --dice 1,6")
    assert play(adventure, "players", "encounter enemies", "H7 S D") == ["Draw 3 for targets (Ann, Bo, Cy):"]
    first, *rest = draws(adventure, 3)
    assert (first, rest[:2], {origin for _, origin in rest}) == (
        ("targets", "typed"),
        [("card_by_die", "key")] * 2,
        {"key"},
    )
    assert adventure.status["encounter"]["acting"] == "party"
    assert "D10" not in adventure.text("stats")


def test_the_enemies_cards_come_from_what_the_players_left():
    left = pack_without(["H", "HA", "joker"], 1)
    assert (len(left), left.count("joker"), "HA" in left, sum(card[0] == "H" for card in left)) == (51, 1, False, 11)


def test_a_fight_begins_in_one_entry_with_only_the_partys_die_asked_for(new_game, generated):
    game = new_game("adventure", is_audited=False)
    generated(2, 1, 1, 1, 1, 3)
    assert len(play(game, "players", "encounter start", "Rat", "5")) == 2
    assert draws(game, 2)[:2] == [("party_initiative", "typed"), ("count", "key")]
    assert (game.status["entry"], list(game.status["encounter"]["enemies"])) == (2, ["e1", "e2"])


def test_generated_dice_are_stored_before_a_player_is_asked_again(new_game, generated):
    game = new_game("adventure", is_audited=False)
    generated(4, 5, 3, 2)
    asked = play(game, "players", "encounter start --enemy Rat", "3")
    assert "a tie" in asked[1] and game.status["encounter"] is None
    assert draws(game, 2) == [("party_initiative", "typed"), ("level", "key"), ("enemy_initiative", "key")]
    game("encounter start --enemy Rat --dice 1")
    assert (game.sheet("e1", "level"), game.status["encounter"]["acting"]) == (9, "enemies")


def test_whatever_the_dice_a_start_and_a_wipe_are_finished_and_pass_the_audit(adventure):
    def ask(question, slip):
        facts = question.facts
        return " ".join(["H" if question.code == "needs_cards" else "1"] * facts.get("count", 1))

    seat = structs.replace(adventure.seat, dice="players", ask=ask)
    adventure("go Moor")
    for _ in range(12):
        assert not execute(seat, "encounter start").exit_code
        assert events(adventure("encounter end"), "fight_ended")
    adventure("party Cy", "adjust Cy hp=1", "encounter start --enemy Rat:1 --dice 1,6")
    assert not execute(seat, "encounter enemies --modifier 9").exit_code
    assert (adventure.sheet("Cy", "silver"), adventure.status["waiting"][0]["type"]) == (2, "waits_well")
    assert "unconfirmed" not in adventure.audit().findings


def test_secrets_and_autoplay_ask_for_nothing(adventure):
    adventure("encounter start --enemy Rat:1 --dice 6,1")
    assert play(adventure, "players", "check Ann luck --secret") + play(adventure, "players", "encounter auto") == []
    assert adventure.status["encounter"] is None


def test_a_players_die_too_many_is_refused_before_any_is_generated(adventure):
    adventure.refuses("encounter start --enemy Rat --players-dice --dice 3,4", "dice_left_over")


def test_a_correction_that_leaves_a_mixed_move_short_of_dice_is_a_conflict(adventure):
    adventure("party Cy", "adjust Cy hp=20", "encounter start --enemy Rat:1 --dice 1,6")
    adventure("encounter enemies --players-dice --modifier 9")
    assert "silver" in adventure.refuses("amend 3 adjust Cy hp=1 --yes", "conflicts")


def test_a_move_in_two_entries_outlives_an_amendment_before_it(adventure):
    adventure("pay 5", "party Cy", "adjust Cy hp=1", "encounter start --enemy Rat:1 --dice 1,6")
    assert events(adventure("encounter enemies --players-dice --modifier 9"), "dice_held", "purpose") == ["silver_left"]
    adventure("encounter enemies --modifier 9 --dice 6,6", "amend 2 pay 3 --yes")
    assert adventure.sheet("Cy", "silver") == 7


def test_a_roll_that_is_secret_by_its_notation_is_generated_too(adventure):
    assert play(adventure, "players", "roll s2d6") == []


def test_too_long_an_answer_is_asked_for_again(adventure):
    asked = play(adventure, "players", "encounter start --enemy Titan:1", "6 6")
    assert asked[1].startswith("dice_beyond_asked")
    adventure("encounter start --enemy Rat:1 --dice 1,6")
    assert play(adventure, "players", "encounter enemies", "H S D C", "はーと７ スペード じょーかー")[1].startswith(
        "cards_beyond_asked"
    )


def test_a_question_says_what_the_die_decides_and_says_it_once(adventure):
    days = play(adventure, "players", "travel --days 2 --to Glade", "1", "3")
    assert [each.partition(":")[0] for each in days] == ["On the way, on day 1", "On the way, on day 2"]
    first, second = play(adventure, "players", "wait", "6", "6")
    assert first.startswith("Day 3, cycle 1: a failure brings enemies.") and second.startswith("Roll [6] + 1D6")
    levels = play(adventure, "real", "encounter start --enemy Hagx2", "1 1", "1 1", "6 1")
    assert levels[1].startswith("The level of Hag e2 is the dice + 5.")
