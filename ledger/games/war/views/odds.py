"""The exact odds of a treatment and of a duel, and the figure to beat in a bout."""

from fractions import Fraction
from typing import Literal

from ledger.dice.odds import odds
from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.game_views import Chances
from ledger.games.war import treatment
from ledger.games.war.battles import Unit
from ledger.games.war.combat import MAX_HITS
from ledger.games.war.forts import CONTINUED_BONUS, DECLARED_BONUS
from ledger.games.war.odds import first_attacker_wins, simple_die_wins
from ledger.games.war.outposts import bout_bonus
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Fate, Pc
from ledger.games.war.treatment import Recovery
from ledger.refusal import within


class OddsTreatment(Fact):
    how: Recovery | Literal["survives"]
    dice: str
    # The fate that a whole recovery returns them to.
    before: Fate = "fit"


class OddsDuel(Fact):
    first: int
    second: int


def treatment_odds(draft: Draft, who: str, healers: list[str]) -> Chances:
    """With the bonus taken wherever these healers allow it, since it never does harm."""
    patient, pcs = draft.find(Pc, who), [draft.get(Pc, name) for name in draft.split_names(Pc, healers)]
    bonus = treatment.possible_bonus(draft, patient, pcs)
    dice = "1D100" if len(pcs) == 1 else f"1D100+{len(pcs) - 1}D10"
    if bonus:
        dice += f"+{bonus}"
    ways = odds(dice)[0]
    bands: dict[Recovery, Fraction] = dict.fromkeys(("whole", "scarred", "unfit", "lost"), Fraction())
    for total, count in ways.items():
        bands[treatment.band(total)] += Fraction(count, sum(ways.values()))
    before = patient.fate_before if patient.fate in ("awaiting_treatment", "lost") else patient.fate
    outcomes = [(OddsTreatment(how, dice, before), chance) for how, chance in bands.items()]
    return [(OddsTreatment("survives", dice), 1 - bands["lost"]), *outcomes]


def bout_figures(unit: Unit) -> dict[str, int]:
    """Of a side that has rolled: its die, and with a sortie's bonus the total to beat."""
    bonus = bout_bonus(unit)
    return {} if unit.face is None else {"face": unit.face, "bonus": bonus, "total": unit.face + bonus}


def duel_odds(draft: Draft, hits: int = 2, *, is_simple: bool = False) -> Chances:
    """That whoever attacks first wins, for each pair of declarations."""
    within("hits", hits, 1, MAX_HITS)
    one_fumbles = draft.get(WarRulings).natural_one == "fumbles"
    rows = []
    for first in (0, DECLARED_BONUS, CONTINUED_BONUS):
        for second in (0, DECLARED_BONUS):
            if is_simple:
                chance = simple_die_wins(first, second)
            else:
                chance = first_attacker_wins(hits, (first, second), one_fumbles=one_fumbles)
            rows.append((OddsDuel(first, second), chance))
    return rows
