from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from ledger.dice.chance import Live
from ledger.dice.notation import parse
from ledger.dice.odds import odds
from ledger.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        *[(f"{count}d{sides}", [sides] * count) for count in (1, 2, 5) for sides in (1, 2, 5)],
        *[(f"4d5{sieve}{amount}", [5] * 4) for sieve in ("kh", "kl", "dh", "dl") for amount in (0, 1, 3, 4, 5)],
        ("(2d4-1d6)*1d3/2r", [4, 4, 6, 3]),
        ("-1d4+1d66", [4, 6, 6]),
        ("2b4+1b6>=4", [4, 4, 6]),
    ],
)
def test_a_distribution_is_what_rolling_every_combination_gives(text, dice):
    rolls = product(*(range(1, sides + 1) for sides in dice))
    assert odds(text)[0] == Counter(parse(text).command.roll(Live(faces), "").total for faces in rolls)


@pytest.mark.parametrize(
    ("text", "chance"), [("2d6>=9", Fraction(5, 18)), ("2d20kh1=20", Fraction(39, 400)), ("1d6>6", 0), ("1d6", None)]
)
def test_the_chance_of_a_comparison(text, chance):
    assert odds(text)[1] == chance


@pytest.mark.parametrize(("text", "outcomes"), [("100d6", 6**100), ("20d20kh10", 20**20), ("200d100", 100**200)])
def test_large_pools_account_for_every_outcome(text, outcomes):
    assert sum(odds(text)[0].values()) == outcomes


@pytest.mark.parametrize("text", ["200d10000", "100d100*100d100", "200d1000kh100", "1d6/(1d2-1)", "choice[a,b]"])
def test_what_cannot_be_counted_is_refused(text):
    with pytest.raises(Refusal):
        odds(text)
