"""Any mix of play and correction must equal simply playing the moves that are left."""

import random
from contextlib import suppress

import pytest

from ledger.corrections.amend import Amend, Void
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.dice.chance import Live, cards_of, faces_of
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.registry import request_from
from ledger.log.entry import Dice
from ledger.log.state import evolve
from ledger.refusal import Refusal
from tests.players import adventure_move, seeded, war_move


class Naive:
    """Keeps the whole list of moves after every entry, and knows nothing of timelines or revisions."""

    def __init__(self, campaign):
        self.start = campaign.state().copy()
        self.moves, self.after, self.undo, self.redo = [], {1: []}, [], []

    def become(self, moves):
        self.undo, self.redo, self.moves = [*self.undo, self.moves], [], moves

    def step_back(self):
        self.redo.append(self.moves)
        self.moves = self.undo.pop()

    def step_forward(self):
        self.undo.append(self.moves)
        self.moves = self.redo.pop()

    def records(self):
        state = self.start.copy()
        for entry, dice in self.moves:
            request, again = request_from(entry.request), None
            for each in (request, *request.looser()):  # a troop who was named may no longer be the one to go in
                with suppress(Refusal):
                    chance = Live(dice, cards_of(entry.draws))
                    again = decide(state, each, chance, blank(entry, entry.rules), serial=entry.serial)
                    break
            evolve(state.records, again.changes)
            state.serial = max(state.serial, entry.serial or 0)
        return state.records


def settled(campaign, request):
    """Drops whatever conflicts, as an admin might. Returns the numbers dropped."""
    while True:
        try:
            campaign.do(request)
            return request.drop
        except Refusal as refusal:
            if refusal.code != "conflicts":
                raise
            request.drop += [conflict["entry"] for conflict in refusal.facts["conflicts"]]


def one_step(campaign, naive, rng):
    share = rng.uniform(0.5, 0.86) if naive.redo else rng.random()  # a redo is possible only just after an undo
    if share < 0.7 or not (naive.moves or naive.redo):
        entry = seeded(
            campaign, rng.choice([adventure_move, war_move])(Draft.viewing(campaign.state()), rng), rng
        ).entry
        naive.become([*naive.moves, (entry, faces_of(entry.draws))])
    elif share < 0.78:
        campaign.do(Undo())
        naive.step_back()
    elif share < 0.86:
        assert bool(naive.redo) == _is_allowed(campaign, Redo())
        campaign.do(Redo())
        naive.step_forward()
    elif share < 0.89:
        number = rng.choice(list(naive.after)[-12:])
        campaign.do(Rewind(number))
        naive.become(naive.after[number])
    else:
        target, _ = rng.choice(naive.moves[-12:])
        dice = [rng.randint(1, draw.sides) for draw in target.draws if isinstance(draw, Dice) for _ in draw.faces]
        is_void = share < 0.93
        dropped = settled(campaign, Void(target.number) if is_void else Amend(target.number, dice=dice))
        kept = [move for move in naive.moves if move[0].number not in dropped + [target.number] * is_void]
        naive.become([(entry, dice if entry is target else faces) for entry, faces in kept])


def _is_allowed(campaign, request):
    try:
        return bool(campaign.preview(request))
    except Refusal:
        return False


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_agrees_and_leaves_earlier_entries_byte_for_byte(starter, seed):
    campaign, rng = starter.campaign, random.Random(seed)
    naive, rows = Naive(campaign), []
    with campaign.batch():
        while campaign.state().entry < 250:
            try:
                one_step(campaign, naive, rng)
            except Refusal:
                continue
            naive.after[campaign.state().entry] = naive.moves
            assert campaign.state().records == naive.records()
            assert [move.number for move in campaign.history().counted(2)] == [entry.number for entry, _ in naive.moves]
            earlier, rows = rows, campaign.store.query("SELECT * FROM entries ORDER BY number")
            assert rows[: len(earlier)] == earlier
    assert {"undo", "redo", "rewind", "amend", "void"} <= {entry.kind for entry in campaign.history().written()}
    counting = {entry.number for entry, _ in naive.moves}
    for line in starter("log --all")["entries"][1:]:
        assert line["kind"] in ("undo", "redo", "rewind", "amend", "void") or line["counts"] == (
            line["entry"] in counting
        )
        assert starter(f"show {line['entry']}")["counts"] == line["counts"]
