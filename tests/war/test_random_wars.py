import random
from contextlib import suppress

import pytest

from ledger.engine.draft import Draft
from ledger.games.war.battles import KINDS
from ledger.games.war.sheets import Faction, Territory
from ledger.refusal import Refusal
from ledger.tabletop.adjust import Adjust
from ledger.views.waiting import waiting
from tests.game import assert_is_told
from tests.players import next_move, seeded, war_move


@pytest.mark.parametrize(("world", "seed"), [("war", 1), ("war", 2), ("starter", 3)])
def test_interleaved_wars_keep_one_owner_and_every_battle_can_finish(new_game, world, seed):
    campaign, rng = new_game(world).campaign, random.Random(seed)
    with campaign.batch():
        while campaign.state().entry < 1200:
            draft = Draft.viewing(campaign.state())
            factions = draft.names(Faction)
            assert all(territory.owner in factions for territory in draft.all(Territory))
            for wait in waiting(draft):
                assert_is_told(wait)
            treaty = Adjust(rng.choice(draft.names(Territory)), [f"owner={rng.choice(factions)}"])
            with suppress(Refusal):
                seeded(campaign, treaty if rng.random() < 0.02 else war_move(draft, rng), rng, note="a reason")
        for _ in range(2000):
            draft = Draft.viewing(campaign.state())
            if not (battles := [battle for shape in KINDS for battle in draft.all(shape)]):
                break
            with suppress(Refusal):
                seeded(campaign, next_move(draft, battles[0], rng), rng)
    assert battles == []
    assert campaign.state().serial > 50
