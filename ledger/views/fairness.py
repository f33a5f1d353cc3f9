"""Each roller's faces beside what chance expects, and whether the difference means anything."""

from collections import Counter, defaultdict
from math import erfc, exp, lgamma, log, sqrt

from ledger.log.entry import Dice, Fields
from ledger.log.history import History

MAX_BINS = 10
# Pearson's test is unreliable when fewer than this are expected in a bin.
MIN_EXPECTED = 5
# Shared among all the rows, so that a table of many fair players is not bound to accuse one.
FALSE_ALARM_RATE = 0.01


def fairness(history: History) -> list[Fields]:
    """Undone dice are included, since they were rolled. Secret ones are not, and a misread one counts as corrected."""
    timeline = history.timeline()
    faces: dict[tuple[str, int, str], Counter[int]] = defaultdict(Counter)
    for written in history.written():
        revision = timeline.revision(written.number)
        entry = revision.entry if revision and revision.entry else written
        draws = entry.draws if entry is written or written.key is None else written.draws
        for draw in draws:
            if isinstance(draw, Dice) and draw.origin != "held" and draw.sides > 1:
                faces[_roller(draw, entry.by), draw.sides, draw.origin].update(draw.faces)
    rows = [_row(*key, counts) for key, counts in sorted(faces.items())]
    tested = [row for row in rows if row["p"] is not None]
    for row in tested:
        row["verdict"] = "odd" if row["p"] < FALSE_ALARM_RATE / len(tested) else "ordinary"
    return rows


def _roller(draw: Dice, by: str | None) -> str:
    """A die that the rules give to a character is theirs. The world's dice are the GM's, or whoever signed them."""
    is_enemy = draw.who.rpartition(" e")[2].isdigit()
    is_world = is_enemy or draw.purpose in ("level", "attack_bout", "defence_bout")
    return ("" if is_world else draw.who) or by or ""


def _row(who: str, sides: int, origin: str, counts: Counter[int]) -> Fields:
    total, bins = counts.total(), sides if sides <= 2 * MAX_BINS else MAX_BINS
    spans = [range(index * sides // bins + 1, (index + 1) * sides // bins + 1) for index in range(bins)]
    observed = [sum(count for face, count in counts.items() if face in span) for span in spans]
    expected = [total * len(span) / sides for span in spans]
    needed = -(-MIN_EXPECTED * sides // min(map(len, spans)))
    statistic = sum((seen - due) ** 2 / due for seen, due in zip(observed, expected, strict=True))
    return {
        "who": who or None,
        "sides": sides,
        "origin": "verified" if origin == "key" else "declared",
        "count": total,
        "mean": sum(face * count for face, count in counts.items()) / total,
        "expected_mean": (sides + 1) / 2,
        "faces": [f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans],
        "observed": observed,
        "expected": expected,
        "needed": needed,
        "p": chi_square_tail(statistic, bins - 1) if total >= needed else None,
        "verdict": "too_few",
    }


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic this large from fair dice, by the closed form for whole degrees of freedom."""
    if statistic == 0:
        return 1.0
    half, start = statistic / 2, freedom % 2 / 2
    terms = (exp((start + step) * log(half) - half - lgamma(start + step + 1)) for step in range(freedom // 2))
    return min(1.0, sum(terms) + (erfc(sqrt(half)) if freedom % 2 else 0))
