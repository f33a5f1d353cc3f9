"""What is offered is accepted, and no ordinary move that is accepted is missing.

The lines that are tried here follow the table in docs/moves.md, and owe nothing to the games' own lists.
"""

import random
from contextlib import suppress
from itertools import product

import pytest

from commands.declaring.call import Call
from commands.interpreter.lines import split_line
from commands.interpreter.parsing import parse
from ledger import api
from ledger.engine.decide import rehearse
from ledger.engine.draft import Draft
from ledger.games.adventure.sheets import Enemy, Hero, Item, Journey, Place, Spell
from ledger.games.war.battles import open_battles
from ledger.games.war.sheets import Pc, Territory
from ledger.refusal import Refusal
from ledger.views.moves import awaited_moves, characters, legal_moves
from ledger.views.waiting import waiting
from tests.players import adventure_move, seeded, war_move


def adventure_lines(draft):
    heroes, spells, items = draft.names(Hero), draft.names(Spell), draft.names(Item)
    remedies = [item.name for item in draft.all(Item) if item.hp or item.mp or item.cures]
    yield from ("encounter enemies", "encounter start", "encounter hunt", "travel", "rest", "gather", "wait")
    here = draft.get(Journey).place
    yield from (f"go {place}" for place in draft.names(Place) if place != here)
    for who in heroes:
        yield from (f"encounter {word} {who}" for word in ("attack", "wait", "flee", "return"))
        yield f"heal {who} --time"
        for target, strong in product(draft.names(Enemy) + heroes, ("", " --strong")):
            yield f"encounter attack {who} {target}{strong}"
            yield from (f"encounter cast {who} {spell} {target}{strong}" for spell in spells)
        for item in items:
            yield from (f"encounter item {who} {item}", f"equip {who} {item}", f"equip {who} {item} --off")
            yield from (f"give {who} {other} {item}" for other in heroes if other != who)
        for other in heroes:
            yield from (f"encounter item {who} {item} {other}" for item in remedies)
            yield from (f"heal {other} --healer {who} --item {item}" for item in remedies)
            yield from (f"heal {other} --healer {who} --spell {spell}" for spell in spells)


def war_lines(draft):
    pcs = draft.names(Pc)
    for battle in open_battles(draft):
        lines = [f"siege {word}" for word in ("order", "bout", "sortie", "retreat", "claim", "close")]
        for side in ("attack", "defence"):
            lines.append(f"siege muster {side}")
            if battle.kind == "outpost" and battle.unit(side).is_player:
                lines += [f"siege muster {side} --knight {knight}" for knight in pcs]
                bout = f"siege bout --for {side}" if battle.defence.is_player else "siege bout"
                lines += [bout, *(f"{bout} --{side} {name}" for name in battle.unit(side).left[1:] if name)]
        for who in pcs:
            lines += [f"{words} {who}" for words in ("duel concede", "siege concede", "siege declare")]
            lines += [f"siege defend {who} --apart", f"siege order --for {who}"]
            lines += [f"siege reinforce {who}{how}" for how in ("", " --continue", " --declare")]
            targets = [""] if getattr(battle, "is_simple", False) else ["", *getattr(battle, "hits", ())]
            lines += [f"{word} attack {who} {target}" for word, target in product(("duel", "siege"), targets)]
        yield from (f"{line} --battle {battle.name}" for line in lines)
    for who in pcs:
        yield from (f"siege fort {territory} --attacker {who}" for territory in draft.names(Territory))
        yield from (f"heal {who} --healer {healer}" for healer in pcs)
        yield from (f"heal {who} --bonus", f"heal {who} --no-bonus", f"heal {who} --lost")


def request_of(game, line):
    invocation = parse(split_line(line))
    return invocation.command.function(Call(game.seat, {}), **invocation.given)


def is_progress(move):
    return not move.command.startswith(("duel concede", "siege concede", "siege declare"))


def check(game, rng, lines):
    """Returns the kinds of move that were offered."""
    campaign = game.campaign
    draft = Draft.viewing(campaign.state())

    def in_full(request):
        return rehearse(draft.state, request, draft.entry, None)[0].command_line()

    offered = legal_moves(draft, [None, *characters(draft)])
    for move in offered:
        assert request_of(game, move.command) == move.request
        result = seeded(campaign, move.request, rng, preview=True)
        assert "spoiled" not in [event["type"] for event in result.events], move.command
    answered = {getattr(move.request, "battle", None) for move in awaited_moves(draft)}
    assert {getattr(move.request, "battle", None) for move in offered if is_progress(move)} - {None} <= answered
    spelled = {in_full(move.request) for move in offered}
    for line in lines(draft):
        with suppress(Refusal):
            request = request_of(game, line)
            seeded(campaign, request, rng, preview=True)
            assert in_full(request) in spelled, line
    return {type(move.request).__name__ for move in offered}


@pytest.mark.parametrize(
    ("world", "seed", "play", "lines", "kinds"),
    [
        ("starter", 1, adventure_move, adventure_lines, "Attack Cast UseItem Flee EnemyPhase Heal Equip Gather"),
        ("adventure", 2, adventure_move, adventure_lines, "Attack Cast DoNothing Travel Go Give"),
        ("starter", 3, war_move, war_lines, "DuelAttack Muster Bout Sortie Defend FortAttack Declare Reinforce"),
        ("war", 4, war_move, war_lines, "AttackOutpost AttackFort Retreat CloseFort ConcedeSiege Treat"),
    ],
)
def test_throughout_random_play(new_game, world, seed, play, lines, kinds):
    game, rng, seen, situations = new_game(world), random.Random(seed), set(), set()
    with game.campaign.batch():
        for step in range(600):
            draft = Draft.viewing(game.campaign.state())
            now = {draft.get(Journey).place, *map(type, waiting(draft))}
            if step % 25 == 0 or not now <= situations:
                seen |= check(game, rng, lines)
            situations |= now
            with suppress(Refusal):
                seeded(game.campaign, play(draft, rng), rng)
    assert set(kinds.split()) <= seen


def commands(game, line):
    return [move["command"] for move in game(line)["moves"]]


def test_each_move_is_a_line_that_plays(starter):
    starter("encounter start --enemy Jackal:40 --dice 6,1")
    for command in commands(starter, "moves isen"):
        assert starter(command, "undo")["events"][0]["type"] == "undone"
    assert [move.command for move in api.moves(starter.campaign, "Isen")] == commands(starter, "moves Isen")


def test_with_no_name_it_lists_the_gm_and_whoever_is_waited_for(starter):
    starter("duel start Asta Berit --dice 70,30")
    assert {move["who"] for move in starter("moves")["moves"]} == {None, "Asta"}
    assert commands(starter, "moves Berit")[0] == "duel concede Berit --battle b1"
    starter("encounter start --enemy Jackal:4 --dice 1,6")
    assert "Hana has no move" in starter.text("moves Hana")
    starter.refuses("moves Hanna", "near_miss")


@pytest.mark.parametrize("name", ["--secret", "-x", "O'Brien", "two words", "#", "a,b"])
def test_whatever_a_character_is_called(adventure, name):
    adventure.campaign.do(api.Define({"character": [{"name": name, "hp": 9}]}))
    adventure.campaign.do(api.FormParty([name]))
    adventure("encounter start --enemy Rat:1 --dice 6,1")
    move = api.moves(adventure.campaign, name)[0]
    assert waiting(Draft.viewing(adventure.campaign.state()))[0].command == move.command
    assert adventure(move.command)["events"][0]["who"] == name


def test_with_no_name_it_lists_whoever_could_answer_a_wait_that_names_nobody(starter):
    def awaited():
        return [move["command"] for move in starter("moves")["moves"] if move["who"]]

    starter("siege fort Larkfield --attacker Asta")
    assert "siege defend Berit --battle b1" in awaited() and all("defend" in command for command in awaited())
    starter("siege defend Berit", "siege declare Berit", "siege attack Asta --dice 99")
    assert "siege reinforce Falk --continue --battle b1" in awaited()
    starter("siege close")
    assert "heal Berit --healer Falk" in awaited() and "heal Berit --lost" in commands(starter, "moves")
    starter("siege outpost Greymoor Beacon --attacker Corin --captain Agate", "siege muster attack")
    assert commands(starter, "moves").count("siege muster defence --battle b2") == 1
    starter("siege muster defence", "siege bout --dice 64 --hold")
    assert "siege bout --battle b2" in awaited()
