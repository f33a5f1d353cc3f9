"""The exact odds of the games' own gambles."""

from fractions import Fraction

from ledger.dice.odds import chance_of, odds
from ledger.engine.draft import Draft
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero
from ledger.games.adventure.strikes import STRONG_COSTS, strong_target
from ledger.games.war import treatment
from ledger.games.war.combat import MAX_HITS, SIMPLE_TARGET
from ledger.games.war.forts import CONTINUED_BONUS, DECLARED_BONUS
from ledger.games.war.odds import first_attacker_wins
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Pc
from ledger.log.entry import Fields
from ledger.refusal import within

# What each row is, as a sentence's facts, and its chance. The first row is the gamble's success.
Chances = list[tuple[Fields, Fraction]]


def strong_attack(draft: Draft, who: str) -> Chances:
    scene, ways = Scene(draft), odds("2d6")[0]
    target = strong_target(scene, draft.find(Hero, who))
    costs = STRONG_COSTS[scene.rulings.strong_attack_cost]
    success, double_one = chance_of(ways, lambda total: total >= target), chance_of(ways, lambda total: total == 2)
    return [
        ({"type": "odds_strong", "how": how, "target": target, "cost": cost}, chance)
        for how, cost, chance in zip(
            ("success", "failure", "double_one"), costs, (success, 1 - success - double_one, double_one), strict=True
        )
    ]


def treatment_odds(draft: Draft, who: str, healers: list[str]) -> Chances:
    """With the bonus taken wherever these healers allow it, since it never does harm."""
    patient, pcs = draft.find(Pc, who), [draft.get(Pc, name) for name in draft.split_names(Pc, healers)]
    bonus = treatment.possible_bonus(draft, patient, pcs)
    dice = "1D100" + f"+{len(pcs) - 1}D10" * (len(pcs) > 1) + f"+{bonus}" * (bonus > 0)
    ways = odds(dice)[0]
    bands = dict.fromkeys(("whole", "scarred", "unfit", "lost"), Fraction())
    for total, count in ways.items():
        bands[treatment.band(total)] += Fraction(count, sum(ways.values()))
    rows = {"survives": 1 - bands["lost"]} | bands
    return [({"type": "odds_treatment", "how": how, "dice": dice}, chance) for how, chance in rows.items()]


def duel(draft: Draft, hits: int = 2, *, is_simple: bool = False) -> Chances:
    """That whoever attacks first wins, for each pair of declarations."""
    within("hits", hits, 1, MAX_HITS)
    one_fumbles = draft.get(WarRulings).natural_one == "fumbles"
    rows: Chances = []
    for first in (0, DECLARED_BONUS, CONTINUED_BONUS):
        for second in (0, DECLARED_BONUS):
            if is_simple:
                chance = odds(f"1D100+{first}-{second}>={SIMPLE_TARGET}")[1] or Fraction()
            else:
                chance = first_attacker_wins(hits, (first, second), one_fumbles=one_fumbles)
            rows.append(({"type": "odds_duel", "first": first, "second": second}, chance))
    return rows
