import random

import pytest

from ledger.engine.draft import Draft
from ledger.games.adventure.actions import DoNothing
from ledger.games.adventure.belongings import Charge, Loot
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.gm import AddEnemies, Aim, Join, NameEnemy, RunAway
from ledger.games.adventure.party import FormParty
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Enemy, Hero, Item, Species
from ledger.refusal import Refusal
from tests.game import assert_is_told
from tests.players import adventure_move, seeded


def gms_word(draft, rng):
    hero, species = rng.choice(draft.names(Hero)), rng.choice(draft.names(Species))
    enemy, item = rng.choice(draft.names(Enemy) or ["e1"]), rng.choice(draft.names(Item))
    in_a_fight = [
        AddEnemies([species]),
        RunAway([enemy]),
        NameEnemy(enemy, f"Boss {rng.randrange(9)}"),
        Aim(enemy, hero),
    ]
    return rng.choice([*in_a_fight, Join([hero]), FormParty(drop=[hero]), Loot(hero, [item, "2"]), Charge(9)])


@pytest.mark.parametrize(("world", "seed"), [("starter", 1), ("starter", 2), ("adventure", 3)])
def test_thousands_of_actions_keep_hp_in_range_and_a_move_open(new_game, world, seed):
    campaign, rng = new_game(world).campaign, random.Random(seed)
    with campaign.batch():
        while campaign.state().entry < 1500:
            try:
                player = gms_word if rng.random() < 0.1 else adventure_move
                result = seeded(campaign, player(Draft.viewing(campaign.state()), rng), rng)
            except Refusal as refusal:
                assert_is_told(refusal.as_event())
                continue
            for event in result.events:
                assert_is_told(event)
            draft = Draft.viewing(campaign.state())
            for fighter in (*draft.all(Hero), *draft.all(Enemy)):
                assert 0 <= fighter.hp <= fighter.max_hp and 0 <= fighter.mp <= fighter.max_mp
            if fight := (scene := Scene(draft)).fight:
                assert scene.foes and scene.standing
                free = [hero.name for hero in scene.to_act if not hero.cancelled_by]
                seeded(campaign, EnemyPhase() if fight.acting == "enemies" else DoNothing(free[0]), rng, preview=True)
