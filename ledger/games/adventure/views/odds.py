"""The exact odds of a strong attack."""

from typing import Literal

from ledger.dice.odds import chance_of, odds
from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.game_views import Chances
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero
from ledger.games.adventure.strikes import STRONG_COSTS, strong_target


class OddsStrong(Fact):
    how: Literal["success", "failure", "double_one"]
    target: int
    cost: int


def strong_attack(draft: Draft, who: str) -> Chances:
    scene, ways = Scene(draft), odds("2d6")[0]
    target = strong_target(scene, draft.find(Hero, who))
    on_success, on_failure, on_double_one = STRONG_COSTS[scene.rulings.strong_attack_cost]
    success, double_one = chance_of(ways, lambda total: total >= target), chance_of(ways, lambda total: total == 2)
    return [
        (OddsStrong("success", target, on_success), success),
        (OddsStrong("failure", target, on_failure), 1 - success - double_one),
        (OddsStrong("double_one", target, on_double_one), double_one),
    ]
