"""The exact chances of a blow, a bout and a single match."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from ledger.games.war.combat import SIMPLE_TARGET, Blow, band

# Whose turn it is, and whether each fighter is off balance.
Stance = tuple[int, bool, bool]
_STANCES: list[Stance] = list(product((0, 1), (False, True), (False, True)))


@cache
def blows(bonus: int, *, is_off_balance: bool, one_fumbles: bool) -> Counter[Blow]:
    """How many of the attack die's hundred faces give each."""
    return Counter(band(face, bonus, is_off_balance=is_off_balance, one_fumbles=one_fumbles) for face in range(1, 101))


@cache
def bout_won(lead: int, face: int | None = None, other_face: int | None = None) -> Fraction:
    """By a side whose bonus is `lead` above the other's, given any die that is in already. A tie is rolled afresh."""
    own, others = ([known] if known else range(1, 101) for known in (face, other_face))
    margins = [mine + lead - theirs for mine, theirs in product(own, others)]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    if face or other_face:
        return (wins + ties * bout_won(lead)) / len(margins)
    return Fraction(wins, len(margins) - ties)


def simple_die_wins(bonus: int, penalty: int) -> Fraction:
    return Fraction(sum(face + bonus - penalty >= SIMPLE_TARGET for face in range(1, 101)), 100)


def first_attacker_wins(hits: int, bonuses: tuple[int, int], *, one_fumbles: bool) -> Fraction:
    """Misses go round in circles, so each count of hits is a small linear system, solved from the end backwards."""
    bands = {
        (turn, is_off): blows(bonuses[turn], is_off_balance=is_off, one_fumbles=one_fumbles)
        for turn, is_off in product((0, 1), (False, True))
    }
    chances: dict[tuple[int, int], dict[Stance, Fraction]] = {}
    for taken in product(reversed(range(hits)), repeat=2):
        rows = []
        for index, (turn, *off) in enumerate(_STANCES):
            row = [Fraction(column == index) for column in range(len(_STANCES))] + [Fraction()]
            for how, faces in bands[turn, off[1 - turn]].items():
                chance, is_off = Fraction(faces, 100), how == "unbalanced"
                stance = (1, off[0], is_off) if turn == 0 else (0, is_off, off[1])
                if how == "critical" or (how.startswith("hit") and taken[1 - turn] + 1 == hits):
                    row[-1] += chance if turn == 0 else 0
                elif how.startswith("hit"):
                    row[-1] += chance * chances[taken[0] + turn, taken[1] + 1 - turn][stance]
                else:
                    row[_STANCES.index(stance)] -= chance
            rows.append(row)
        chances[taken[0], taken[1]] = dict(zip(_STANCES, _solve(rows), strict=True))
    return chances[0, 0][0, False, False]


def _solve(rows: list[list[Fraction]]) -> list[Fraction]:
    """Gauss-Jordan. The diagonal dominates, so no pivot is zero."""
    for index in range(len(rows)):
        pivot = rows[index] = [value / rows[index][index] for value in rows[index]]
        for row in rows:
            if row is not pivot and (factor := row[index]):
                row[:] = [value - factor * unit for value, unit in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
