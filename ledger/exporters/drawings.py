"""The map and the HP chart, as SVG."""

from functools import lru_cache
from html import escape
from math import cos, hypot, sin, tau

from ledger.language.passages import Chart, Map

# Okabe and Ito's palette, which stays distinct under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777")
WIDTH = 760
MAX_RELAXED = 80


def _figure(parts: list[str], width: int, height: int, names: list[str]) -> str:
    """It has no `style` attribute, which the live page's content policy forbids."""
    keys = (
        f'<span><svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{_colour(index)}"/></svg>{escape(name)}</span>'
        for index, name in enumerate(names)
    )
    picture = (
        f'<svg role="img" aria-label="{escape(", ".join(names))}" viewBox="0 0 {width} {height}">{"".join(parts)}</svg>'
    )
    return f"<figure>{picture}<figcaption>{' '.join(keys)}</figcaption></figure>"


def _colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


@lru_cache(maxsize=4)
def _layout(neighbours: tuple[tuple[str, frozenset[str]], ...]) -> dict[str, tuple[float, float]]:
    """A ring, then relaxed so that neighbours draw together. Coordinates run from 0 to 1.

    It takes no account of owners, so a conquest moves nothing.
    """
    names = dict(neighbours)
    places = {name: (cos(tau * index / len(names)), sin(tau * index / len(names))) for index, name in enumerate(names)}
    ideal = 1.6 / len(names) ** 0.5
    for step in range(120 if len(names) <= MAX_RELAXED else 0):
        for name, (x, y) in places.items():
            push_x, push_y = -x, -y
            for other, (other_x, other_y) in places.items():
                distance = max(0.01, hypot(x - other_x, y - other_y))
                pull = distance / ideal if other in names[name] else 0
                force = (ideal / distance) ** 2 - pull
                push_x, push_y = push_x + (x - other_x) * force, push_y + (y - other_y) * force
            stride = min(0.1, 0.1 * (1 - step / 120) / max(0.01, hypot(push_x, push_y)))
            places[name] = x + push_x * stride, y + push_y * stride

    def spread(values: tuple[float, ...]) -> list[float]:
        span = max(values) - min(values)
        return [(value - min(values)) / span if span > 0.001 else 0.5 for value in values]

    xs, ys = zip(*places.values(), strict=True)
    return dict(zip(places, zip(spread(xs), spread(ys), strict=True), strict=True))


def draw_map(block: Map, width: int = WIDTH) -> str:
    height, margin = min(900, 160 + 40 * len(block.regions)), width // 7
    layout = _layout(tuple((name, frozenset(each.adjacent)) for name, each in block.regions.items()))
    places = {
        name: (round(margin + x * (width - 2 * margin)), round(30 + y * (height - 90)))
        for name, (x, y) in layout.items()
    }
    owners = sorted({each.owner for each in block.regions.values()})
    roads, towns = [], []
    for name, each in block.regions.items():
        x, y = places[name]
        roads += [
            f'<path class="road" d="M{x} {y}L{places[to][0]} {places[to][1]}"/>' for to in each.adjacent if name < to
        ]
        if each.is_contested:
            towns.append(f'<circle class="contested" cx="{x}" cy="{y}" r="{22 if each.is_capital else 17}"/>')
        towns.append(
            f'<circle cx="{x}" cy="{y}" r="{17 if each.is_capital else 11}" '
            f'fill="{_colour(owners.index(each.owner))}"/>'
            f'<text class="town" x="{x}" y="{y + 33}">{each.marked(escape(name))}</text>'
            f'<text class="town small" x="{x}" y="{y + 48}">{escape(each.caption)}</text>'
        )
    return _figure(roads + towns, width, height, owners)


def draw_chart(chart: Chart) -> str:
    top = max(1, *(value for points in chart.series.values() for _, value in points))

    def x(number: int) -> int:
        return round(50 + (number - chart.first) / max(1, chart.last - chart.first) * (WIDTH - 70))

    def y(value: int) -> int:
        return round(220 - value / top * 200)

    parts = [
        f'<path class="road" d="M50 {y(value)}H{WIDTH - 20}"/>'
        f'<text class="small" text-anchor="end" x="44" y="{y(value) + 4}">{value}</text>'
        for value in sorted({0, top // 2, top})
    ]
    ticks = sorted({chart.first + (chart.last - chart.first) * step // 4 for step in range(5)})
    parts += [f'<text class="town small" x="{x(number)}" y="240">#{number}</text>' for number in ticks]
    for index, points in enumerate(chart.series.values()):
        steps = "".join(f"H{x(number)}V{y(value)}" for number, value in points[1:])
        start = f"M{x(points[0][0])} {y(points[0][1])}"
        parts.append(
            f'<path fill="none" stroke-width="2" stroke="{_colour(index)}" d="{start}{steps}H{x(chart.last)}"/>'
        )
    return _figure(parts, WIDTH, 250, list(chart.series))
