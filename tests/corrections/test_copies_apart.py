"""Two copies are played apart at random, corrected, and merged both ways, round after round."""

import random
import shutil
from collections import Counter

import pytest
from msgspec import structs

from ledger import api
from ledger.dice.chance import faces_of
from ledger.engine.draft import Draft
from ledger.log.entry import Dice
from ledger.log.merged import brought_by
from ledger.refusal import Refusal
from tests.game import Game
from tests.players import adventure_move, seeded, war_move


def play(campaign, rng, name, movers):
    for _ in range(rng.randint(5, 25)):
        share, moves = rng.random(), list(campaign.history().counted(2))[-8:]
        options = {"by": name, "note": f"{name} {rng.random()}"}
        try:
            if share < 0.1:
                campaign.do(api.Roll("2d100"), **options)
            elif share < 0.85 or not moves:
                seeded(campaign, rng.choice(movers)(Draft.viewing(campaign.state()), rng), rng, **options)
            elif share < 0.9:
                campaign.do(api.Undo(rng.choice([None, moves[-1].battle])))
            elif share < 0.93:
                campaign.do(api.Void(rng.choice(moves).label, afresh=True))
            else:
                target = rng.choice(moves)
                dice = [
                    rng.randint(1, each.sides) for each in target.draws if isinstance(each, Dice) for _ in each.faces
                ]
                campaign.do(api.Amend(target.label, dice=dice, afresh=True))
        except Refusal:
            continue


def merge(into, path):
    planned = api.plan_merge(into.campaign, path)
    return planned and into.campaign.do(structs.replace(planned, afresh=True))


def entered_in_both(*games):
    """The notes of moves that happened to be the same post, of which each copy keeps its own."""
    notes = set()
    for history in (game.campaign.history() for game in games):
        for twin in (each for merge in history.merges() for each in brought_by(merge) if each.twin):
            notes |= {twin.move.note, history.move(twin.twin).note}
    return notes


def first_written(game, apart_from=()):
    """Every die that the log holds, by the move that it was first rolled for. Each move has a note of its own."""
    timeline = game.campaign.history().timeline()
    moves = (move for move in game.campaign.history().with_parts(2) if move.note not in apart_from)
    kept = (move for move in moves if not (move.part and timeline.undone_by(move.number)))
    return Counter((move.note, tuple(faces_of(move.draws))) for move in kept if faces_of(move.draws))


def counting(game):
    return Counter(move.note for move in game.campaign.history().counted(2))


def what_counts(game):
    """Where both copies made the same move, each keeps its own, so notes are not compared."""
    return Counter((move.kind, tuple(faces_of(move.draws))) for move in game.campaign.history().counted(2))


def standing(game):
    """Without the ids of battles, which may differ."""
    now = game.status
    sheets = {name: sheet | {"judgement_pending": None} for name, sheet in now["characters"].items()}
    return sheets, now["npcs"], now["territories"], now["clock"], now["encounter"]


@pytest.mark.parametrize("seed", range(6))
def test_no_die_is_lost_or_doubled_and_both_audits_stay_clean(starter, folder, seed):
    rng = random.Random(seed)
    play(starter.campaign, rng, "both", [war_move, adventure_move])
    one, two = starter, Game(shutil.copy(starter.path, folder / "two.ledger"))
    for _ in range(3):
        for game, name in ((one, "one"), (two, "two")):
            with game.campaign.batch():
                play(game.campaign, rng, name, [war_move, adventure_move] if seed % 2 else [war_move])
        rolled = first_written(one) | first_written(two)
        one, two = rng.sample([one, two], 2)
        if seed % 3 == 0:  # both at once, from the files as they were sent
            sent = [shutil.copy(game.path, folder / f"sent{index}.ledger") for index, game in enumerate((two, one))]
            for game, path in zip((one, two), sent, strict=True):
                merge(game, path)
        # What one copy had to drop is dropped in the other, which may in turn cost that a move.
        assert any([merge(one, two.path), merge(two, one.path)] == [None, None] for _ in range(6))
        twins = entered_in_both(one, two)
        for game in (one, two):
            assert first_written(game, twins) == {key: count for key, count in rolled.items() if key[0] not in twins}
            assert set(counting(game).values()) == {1}
        assert what_counts(one) == what_counts(two)
        assert standing(one) == standing(two)
        reports = [game.audit() for game in (one, two)]
        assert [report.ok for report in reports] == [True, True]
        assert reports[0].dice["verified"] == reports[1].dice["verified"]
    for game in (one, two):
        assert game.text("export") and game.text("log --all --lang ja")
    (two if one is starter else one).close()
