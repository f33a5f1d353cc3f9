"""Exact odds. Nothing is rolled or written."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from commands.declare import Hits, Member, Simple, argument, command, option
from commands.desk import Desk
from commands.screen import bar, print_table
from ledger.dice.odds import Ways
from ledger.dice.odds import odds as distribution

if TYPE_CHECKING:
    from ledger.views.gambles import Chances

MAX_BARS = 30


def percent(chance: Fraction | float) -> str:
    """Never 0% or 100% for what is merely close."""
    if 0 < chance < 0.00005 or 0.99995 < chance < 1:
        return "<0.01%" if chance < 0.5 else ">99.99%"
    return f"{float(chance):.2%}"


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _line(desk: Desk, what: object, chance: Fraction) -> str:
    return desk.say(
        "odds_chance", what=what, percent=percent(chance), fraction=chance.denominator < 10**9 and _exact(chance)
    )


@command("odds", writes=False)
def odds(
    desk: Desk,
    words: Annotated[
        list[str], argument("EXPRESSION", "A sum, with or without a comparison.", "加算ロールの式。比較も書けます。")
    ],
) -> None:
    """Chart a roll's exact distribution, and give the chance of its comparison.

    ダイス式の厳密な分布をグラフにし、成功率を表示します。

    odds "2d6+3>=9"
    odds 4d6kh3
    """
    ways, chance = distribution(" ".join(words))
    total = sum(ways.values())
    mean = Fraction(sum(value * count for value, count in ways.items()), total)
    if desk.as_json:
        exact = {
            "probability": None if chance is None else _exact(chance),
            "mean": _exact(mean),
            "outcomes": str(total),
        }
        desk.print_json(exact | {"ways": {str(value): str(count) for value, count in ways.items()}})
        return
    bars = _bars(ways, total)
    tallest = max(bars.values())
    print_table(
        desk,
        [
            (span, percent(share).rjust(7), bar(float(share), float(tallest), 44, "cyan", empty=""))
            for span, share in bars.items()
        ],
        fixed=2,
    )
    desk.print(
        desk.say(
            "odds_summary",
            low=min(ways),
            high=max(ways),
            mean=f"{round(mean * 100) / 100:g}" if abs(mean) < 10**5 else round(mean),
        )
    )
    if chance is not None:
        desk.print(_line(desk, desk.voice.word("success"), chance), "bold")


def _bars(ways: Ways, total: int) -> dict[str, Fraction]:
    """A bar for each total, or for equal spans of many. Tails too thin to see join the bars at the ends."""
    values, peak = list(ways), max(ways.values())
    visible = [value for value in values if len(values) <= MAX_BARS or ways[value] * 10_000 >= peak]
    width = 1 if len(visible) <= MAX_BARS else -(-(visible[-1] - visible[0] + 1) // MAX_BARS)
    groups: dict[int, list[int]] = {}
    for value in values:
        groups.setdefault((min(max(value, visible[0]), visible[-1]) - visible[0]) // width, []).append(value)
    return {
        f"{span[0]}..{span[-1]}" if len(span) > 1 else str(span[0]): Fraction(sum(ways[value] for value in span), total)
        for span in groups.values()
    }


def _show(desk: Desk, chances: "Chances") -> None:
    if desk.as_json:
        rows = [facts | {"probability": _exact(chance)} for facts, chance in chances]
        desk.print_json({"probability": rows[0]["probability"], "rows": rows})
    else:
        desk.print("\n".join(_line(desk, facts, chance) for facts, chance in chances))


@command("odds strong", writes=False)
def strong(desk: Desk, who: Member) -> None:
    """The odds of this character's next strong attack.

    そのキャラクターの次の強攻撃の確率を表示します。

    odds strong Hana
    """
    from ledger.views import gambles

    _show(desk, gambles.strong_attack(desk.draft(), who))


@command("odds treatment", writes=False)
def treatment(
    desk: Desk,
    patient: Annotated[str, argument("PC", "The patient.", "治療を受けるPC。")],
    healer: Annotated[list[str], option("--healer PC", "Each healer.", "治療するPC（一人ずつ）。")],
) -> None:
    """The odds of a treatment by these healers, with the +25 where they may add it.

    治療の確率を表示します。付与できる場合は+25を含めます。

    odds treatment Berit --healer Sayo --healer Falk
    """
    from ledger.views import gambles

    _show(desk, gambles.treatment_odds(desk.draft(), patient, healer))


@command("odds duel", writes=False)
def duel(desk: Desk, hits: Hits = None, simple: Simple = False) -> None:
    """The odds of a single match, with and without declaring.

    シングルマッチの勝率を、強襲・死守の宣言の有無ごとに表示します。

    odds duel --hits 3
    """
    from ledger.views import gambles

    _show(desk, gambles.duel(desk.draft(), 2 if hits is None else hits, is_simple=simple))
