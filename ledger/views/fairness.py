"""Each roller's faces beside what chance expects, and whether the difference means anything."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import erfc, exp, lgamma, log, sqrt
from typing import Literal

from msgspec import Struct, structs

from ledger.dice.cards import CARD_BY_DIE
from ledger.engine.registry import games
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Heading, Text, indented
from ledger.language.voice import Voice, percent
from ledger.log.entry import Dice
from ledger.log.history import History

MAX_BINS = 10
# Among more rows than this, those that are too few to test get a line each.
MAX_IN_FULL = 6
# Pearson's test is unreliable when fewer than this are expected in a bin.
MIN_EXPECTED = 5
# Shared among all the rows, so that a table of many fair players is not bound to accuse one.
FALSE_ALARM_RATE = 0.01


class Tally(Struct):
    """One roller's faces of one die. `p` is the chance that fair dice are as uneven."""

    who: str | None
    sides: int
    origin: Literal["verified", "declared"]
    count: int
    mean: float
    expected_mean: float
    faces: list[str]
    observed: list[int]
    expected: list[float]
    needed: int
    p: float | None
    verdict: Literal["too_few", "ordinary", "odd"] = "too_few"


class Stats(View):
    dice: list[Tally]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        few = [tally for tally in self.dice if tally.verdict == "too_few"] if len(self.dice) > MAX_IN_FULL else []
        for tally in (each for each in self.dice if not few or each.verdict != "too_few"):
            yield Text(_title(voice, tally), "bold")
            cells = [
                [voice.word("face"), *tally.faces],
                [voice.word("seen"), *map(str, tally.observed)],
                [voice.word("expected"), *(f"{count:.1f}" for count in tally.expected)],
            ]
            yield Grid(cells if len(tally.faces) <= 8 else list(zip(*cells, strict=True)))
            chance = None if tally.p is None else percent(max(tally.p, 1e-9))
            verdict = voice.say(f"stats_{tally.verdict}", needed=tally.needed, percent=chance)
            yield Text(f"  {verdict}", "warn" if tally.verdict == "odd" else None)
        if few:
            yield from (Heading(voice.say("stats_all_too_few")), indented(_title(voice, tally) for tally in few))
        if not self.dice:
            yield Text(voice.say("nothing_here"))


def _title(voice: Voice, tally: Tally) -> str:
    return voice.say("stats_title", **structs.asdict(tally) | {"mean": round(tally.mean, 2)})


def fairness(history: History) -> list[Tally]:
    """Undone dice are included, since they were rolled. Secret ones are not, and a misread one counts as corrected."""
    tallies = [_tally(*key, counts) for key, counts in sorted(_faces(history).items())]
    tested = sum(tally.p is not None for tally in tallies)
    for tally in tallies:
        if tally.p is not None:
            tally.verdict = "odd" if tally.p < FALSE_ALARM_RATE / tested else "ordinary"
    return tallies


def _faces(history: History) -> dict[tuple[str, int, str], Counter[int]]:
    """A die that the rules give to a character is theirs. The world's dice are the GM's, or whoever signed them."""
    timeline, purposes = history.timeline(), {purpose for game in games() for purpose in game.gms_dice}
    gms_rollers = {who for entry in timeline.revised for game in games() for who in game.gms_rollers_in(entry)}
    faces: dict[tuple[str, int, str], Counter[int]] = defaultdict(Counter)
    for written in history.with_parts():
        if written.changes:
            gms_rollers.update(who for game in games() for who in game.gms_rollers_in(written))
        if written.part and timeline.undone_by(written.number):
            continue  # it may have been merged again
        revision = timeline.revision(written.label)
        entry = revision.entry if revision and revision.entry else written
        for draw in entry.draws if written.key is None else written.draws:
            if isinstance(draw, Dice) and draw.origin != "held" and draw.sides > 1 and draw.purpose != CARD_BY_DIE:
                owner = "" if draw.who in gms_rollers or draw.purpose in purposes else draw.who
                faces[owner or entry.by or "", draw.sides, draw.origin].update(draw.faces)
    return faces


def _tally(who: str, sides: int, origin: str, counts: Counter[int]) -> Tally:
    total, bins = counts.total(), sides if sides <= 2 * MAX_BINS else MAX_BINS
    spans = [range(index * sides // bins + 1, (index + 1) * sides // bins + 1) for index in range(bins)]
    observed = [sum(count for face, count in counts.items() if face in span) for span in spans]
    expected = [total * len(span) / sides for span in spans]
    needed = -(-MIN_EXPECTED * sides // min(map(len, spans)))
    statistic = sum((seen - due) ** 2 / due for seen, due in zip(observed, expected, strict=True))
    return Tally(
        who=who or None,
        sides=sides,
        origin="verified" if origin == "key" else "declared",
        count=total,
        mean=sum(face * count for face, count in counts.items()) / total,
        expected_mean=(sides + 1) / 2,
        faces=[f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans],
        observed=observed,
        expected=expected,
        needed=needed,
        p=chi_square_tail(statistic, bins - 1) if total >= needed else None,
    )


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic this large from fair dice, by the closed form for whole degrees of freedom."""
    if statistic == 0:
        return 1.0
    half, start = statistic / 2, freedom % 2 / 2
    terms = (exp((start + step) * log(half) - half - lgamma(start + step + 1)) for step in range(freedom // 2))
    return min(1.0, sum(terms) + (erfc(sqrt(half)) if freedom % 2 else 0))
