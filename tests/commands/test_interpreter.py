import json

import pytest
from msgspec import structs

from commands.declaring.seat import ROLES, Seat
from commands.interpreter.access import Forbidden
from commands.interpreter.execute import execute
from commands.interpreter.grammar import grammar_of
from commands.interpreter.help import examples
from commands.interpreter.index import all_commands
from ledger import api
from ledger.engine.view import View
from ledger.refusal import Refusal
from ledger.views.status import Status
from tests.game import process

WATCHERS = "status, moves, log, show, why, stats, odds, odds strong, odds treatment, odds duel, map, roster, bulletin, checkpoint, session list, ccfolia, shop, spells, bestiary, export"  # noqa: E501
PLAYERS = {
    "": "roll draw say check heal equip give keep",
    "dispute ": "open",
    "encounter ": "attack cast item wait flee return",
    "duel ": "start attack concede",
    "siege ": "outpost muster bout sortie retreat auto fort defend order claim attack declare reinforce concede",
}
AT_THE_MACHINE = "init use backup restore demo import play run completion serve invite checker merge"
WEBHOOK = {"webhook", "webhook set", "webhook clear", "webhook ping", "webhook send"}


def open_to(role):
    watchers = set(WATCHERS.split(", "))
    players = watchers | {group + word for group, words in PLAYERS.items() for word in words.split()}
    return {"watcher": watchers, "player": players, "gm": set(all_commands()) - {*AT_THE_MACHINE.split(), *WEBHOOK}}[
        role
    ]


@pytest.fixture
def seats(starter):
    far = structs.replace(starter.seat, is_local=False)
    starter("adjust Hana player=Mika", "adjust Asta player=Mika")
    player = structs.replace(far, role="player", player="Mika")
    return {"gm": far, "player": player, "watcher": structs.replace(far, role="watcher")}


def code(seat, line):
    outcome = execute(seat, line).outcome
    return outcome.code if isinstance(outcome, Refusal) else None


def test_every_example_is_answered_with_a_view_or_a_refusal_and_nothing_is_printed(starter, capfd):
    for line in (line for command in all_commands().values() for line in examples(command)):
        outcome = execute(starter.seat, line).outcome
        assert isinstance(outcome, View) or outcome.code != "unexpected", line
    assert capfd.readouterr() == ("", "")


def test_a_view_is_typed_and_keeps_its_moment(starter):
    view = execute(starter.seat, "status").outcome
    starter("adjust Hana hp=3")
    assert isinstance(view, Status) and (view.entry, view.games[0].characters["Hana"].hp) == (1, 56)


def test_a_lines_own_settings_last_for_that_line(starter):
    reply = execute(starter.seat, "status --json --lang ja")
    assert (reply.seat.wants_json, reply.seat.language, reply.next_seat) == (True, "ja", starter.seat)


@pytest.mark.parametrize("command", all_commands().values(), ids=lambda command: command.name)
def test_every_command_against_every_seat(command):
    """A new command is the GM's alone until it is named here."""
    for role in ROLES:
        outcome = execute(Seat(role, campaign_name="none"), examples(command)[0]).outcome
        is_turned_away = isinstance(outcome, Forbidden) and outcome.facts["words"] == command.name
        assert is_turned_away == (command.name not in open_to(role)), role
    for parameter in grammar_of(command).by_name.values():
        if parameter.metavar in ("FILE", "CAMPAIGN"):
            assert parameter.touches_files


@pytest.mark.parametrize(
    "line",
    [
        *(f"roll 1d6 {option}" for option in ("--dice 6", "--by GM", "--force x", "--when 2026/1/1", "--secret")),
        *("draw --cards H", "encounter attack Hana --result success", "heal Asta --lost", "log --secrets"),
        *("siege outpost Dunes Oasis --attacker Asta --defender Berit", "export --secrets", "s2d6", "-c other status"),
    ],
)
def test_a_player_supplies_no_dice_results_names_or_secrets(seats, line):
    assert code(seats["player"], line) == "not_for_this_seat"


@pytest.mark.parametrize("line", ["export -o out.md", "audit other.ledger", "status -c other", "amend 1 import x.csv"])
def test_a_gm_from_afar_touches_no_file(seats, folder, line):
    before = set(folder.iterdir())
    assert code(seats["gm"], line) in ("only_at_the_machine", "cannot_amend_to")
    assert set(folder.iterdir()) == before


def test_a_player_makes_their_own_characters_moves_under_their_own_name(starter, seats):
    starter("encounter start --enemy Jackal:40 --dice 6,1", "duel start Berit Asta --dice 70,30")
    player = seats["player"]
    for line in (
        "attack Isen",
        "duel attack Berit",
        "duel concede Berit",
        "siege fort Larkfield --attacker Asta,Corin",
    ):
        assert code(player, line) == "not_your_move"
    assert (code(player, "duel attack Asta"), starter.status["entry"]) == ("out_of_turn", 5)
    assert [execute(player, line).outcome.result.entry.by for line in ("attack hana", "2d6")] == ["Mika", "Mika"]
    assert {move.who for move in execute(player, "moves").outcome.moves} == {"Asta"}
    assert (code(seats["watcher"], "2d6"), code(seats["watcher"], "status")) == ("not_for_this_seat", None)


def test_a_player_rolls_no_order_die_but_their_own(starter, seats):
    starter("adjust Berit player=Ryo", "siege fort Larkfield --attacker Asta,Corin")
    mika, ryo = seats["player"], structs.replace(seats["player"], player="Ryo")
    assert code(ryo, "siege defend Berit") == code(ryo, "siege defend Berit,Falk --apart") == "not_your_move"
    assert execute(ryo, "siege defend Berit --apart").outcome.result.entry.draws == []
    for line in ("siege order", "siege order --for Corin", "siege order --for Asta,Corin"):
        assert code(mika, line) == code(ryo, line) == "not_your_move"
    assert [die.who for die in execute(mika, "siege order --for Asta").outcome.result.entry.draws] == ["Asta"]
    assert (code(mika, "siege order --for Asta"), code(mika, "siege order")) == ("no_die_to_roll", "not_your_move")


@pytest.mark.parametrize("line", ["siege defend Berit", "siege defend Berit --apart"])
def test_against_one_attacker_a_player_defends_in_either_form(starter, seats, line):
    starter("adjust Berit player=Mika", "siege fort Larkfield --attacker Corin")
    assert (code(seats["player"], line), starter.battle("next")) == (None, "Corin")


def test_two_players_who_tap_their_order_dice_at_once_both_roll(starter, seats):
    seen = starter("siege fort Larkfield --attacker Asta,Corin", "siege defend Berit,Falk --apart")["entry"]
    starter("siege order --for Corin --dice 9", "siege order --for Berit,Falk --dice 1,2")
    assert code(structs.replace(seats["player"], after=seen, interface="page"), "siege order --for Asta") is None


def test_a_player_treats_with_several_healers_only_if_all_are_theirs(starter, seats):
    starter("adjust Hob player=Mika", "adjust Corin fate=awaiting_treatment")
    for healers in ("Asta --healer Edda", "Edda --healer Asta", "Asta,Hob,Edda"):
        assert code(seats["player"], f"heal Corin --healer {healers}") == "not_your_move"
    entry = execute(seats["player"], "heal Corin --healer hob,asta").outcome.result.entry
    assert [(die.who, die.sides) for die in entry.draws] == [("Hob", 100), ("Asta", 10)]


def test_every_move_that_is_offered_to_a_character_is_open_to_their_player(starter, seats):
    starter("siege outpost Dunes Oasis --attacker Asta --captain Crow", "siege fort Larkfield --attacker Corin")
    starter("adjust Berit player=Mika")
    player = seats["player"]
    for setting in ("note peace", "encounter start --enemy Jackal:40 --dice 6,1"):
        starter(setting)
        for move in api.moves(starter.campaign, "Mika"):
            assert code(player, move.command) is None, move.command
            starter("undo")


@pytest.mark.parametrize("front_end", ["play", "run -"])
def test_a_script_takes_every_line_that_the_prompt_does(starter, front_end):
    lines = [
        *("2d6+3 climbing --dice 1,2", "ledger 1d6 --dice 4", "encounter start --enemy Jackal:40 --dice 6,1"),
        *(
            "attack Hana --dice 1,1",
            "wait --dice 1,1 Isen",
            "dice real",
            "flee Kuro --dice 1,1",
            "dice auto",
            "enemies",
        ),
        *("終了", "note never"),
    ]
    done = process("-c", str(starter.path), *front_end.split(), input="\n".join(lines))
    assert (done.returncode, done.stderr) == (0, "")
    assert [line["kind"].split()[-1] for line in starter("log")["entries"][1:]] == [
        *("roll", "roll", "start", "attack", "wait", "flee", "enemies")
    ]


def test_with_real_dice_a_script_generates_nothing(war):
    done = process("-c", str(war.path), "run", "-", input="dice real\n1d6")
    assert (done.returncode, "Too few dice" in done.stderr, war.status["entry"]) == (1, True, 1)


def test_where_battles_are_fought_a_short_word_outside_a_fight_is_no_command(starter):
    starter("duel start Asta Berit --dice 70,30")
    assert "duel attack" in starter.refuses("attack Asta", "no_such_command")
    starter.refuses("quit", "only_at_the_prompt")


@pytest.mark.parametrize(
    ("line", "exit_code", "refusal"),
    [
        ("duel attack Ada", 1, "no_open_battle"),
        ("rol 1d6", 2, "no_such_command"),
        ("rewind x", 2, "value_not_a_number"),
    ],
)
def test_a_refusal_has_a_json_form(war, line, exit_code, refusal):
    done = process("-c", str(war.path), "--json", *line.split())
    shown = json.loads(done.stderr)
    assert (done.returncode, done.stdout, shown["kind"], shown["code"]) == (exit_code, "", "refusal", refusal)
    assert shown["message"] + "\n" == process("-c", str(war.path), *line.split()).stderr and shown["facts"]


def test_a_script_that_stops_says_where_in_json_too(war):
    done = process("-c", str(war.path), "--json", "run", "-", input="1d6\n\n1d0")
    refusal, stop = map(json.loads, done.stderr.splitlines())
    assert (refusal["kind"], stop["code"], stop["facts"]["line"]) == ("refusal", "script_stopped", 3)


def test_an_entry_is_shown_even_if_its_hints_fail(starter, monkeypatch):
    monkeypatch.setattr("commands.interpreter.execute.waiting_after", None)
    assert starter.text("duel start Asta Berit").startswith("#2 ")
    assert "unexpected" in starter.errors
