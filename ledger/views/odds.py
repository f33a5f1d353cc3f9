"""Exact odds: of any roll, and of a game's own gambles."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import to_builtins

from ledger.dice.odds import Ways
from ledger.engine.event import Fact
from ledger.engine.game_views import Chances
from ledger.engine.view import View
from ledger.language.blocks import Bar, Block, Grid, Text
from ledger.language.voice import Voice, percent

MAX_BARS = 30


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _line(voice: Voice, what: Fact | str, chance: Fraction) -> str:
    fraction = _exact(chance) if chance.denominator < 10**9 else None
    return voice.say("odds_chance", what=what, percent=percent(chance), fraction=fraction)


class RollOdds(View):
    ways: Ways
    # Of the comparison, if there is one.
    chance: Fraction | None

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * count for value, count in self.ways.items()), sum(self.ways.values()))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        shares, mean = _bars(self.ways), self.mean
        tallest = float(max(shares.values()))
        rows: list[list[str | Bar]] = [
            [span, percent(share).rjust(7), Bar(float(share), tallest, 44, "cyan", has_track=False)]
            for span, share in shares.items()
        ]
        yield Grid(rows, fixed=2)
        rounded = f"{round(mean * 100) / 100:g}" if abs(mean) < 10**5 else round(mean)
        yield Text(voice.say("odds_summary", low=min(self.ways), high=max(self.ways), mean=rounded))
        if self.chance is not None:
            yield Text(_line(voice, voice.word("success"), self.chance), "bold")

    def as_json(self) -> dict[str, object]:
        return {
            "probability": None if self.chance is None else _exact(self.chance),
            "mean": _exact(self.mean),
            "outcomes": str(sum(self.ways.values())),
            "ways": {str(value): str(count) for value, count in self.ways.items()},
        }


def _bars(ways: Ways) -> dict[str, Fraction]:
    """A bar for each total, or for equal spans of many. Tails too thin to see join the bars at the ends."""
    values, peak, total = list(ways), max(ways.values()), sum(ways.values())
    visible = [value for value in values if len(values) <= MAX_BARS or ways[value] * 10_000 >= peak]
    width = 1 if len(visible) <= MAX_BARS else -(-(visible[-1] - visible[0] + 1) // MAX_BARS)
    groups: dict[int, list[int]] = {}
    for value in values:
        groups.setdefault((min(max(value, visible[0]), visible[-1]) - visible[0]) // width, []).append(value)
    return {
        f"{span[0]}..{span[-1]}" if len(span) > 1 else str(span[0]): Fraction(sum(ways[value] for value in span), total)
        for span in groups.values()
    }


class GambleOdds(View):
    chances: Chances

    def blocks(self, voice: Voice) -> list[Block]:
        return [Text(_line(voice, outcome, chance)) for outcome, chance in self.chances]

    def as_json(self) -> dict[str, object]:
        rows = [to_builtins(outcome) | {"probability": _exact(chance)} for outcome, chance in self.chances]
        return {"probability": rows[0]["probability"], "rows": rows}
