"""The chronicle as one HTML file, which needs no network and runs no script."""

from collections.abc import Iterable, Iterator
from html import escape
from urllib.parse import quote

from ledger.exporters.drawings import draw_chart, draw_map
from ledger.language.blocks import Grid
from ledger.language.passages import Chart, Contents, Heading, Item, Paragraph, Passage

_HEAD = """<!DOCTYPE html>
<html lang="{language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title><style>{style}</style></head><body>
"""
_STYLE = """
:root { color-scheme: light dark; --paper: #fffdf8; --ink: #222; --faint: #666; --rule: #d8d2c4 }
@media (prefers-color-scheme: dark) { :root { --paper: #1c1b19; --ink: #e8e4da; --faint: #a5a095; --rule: #45423b } }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: var(--paper); color: var(--ink);
  font: 16px/1.6 system-ui, sans-serif; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid var(--rule) }
.entry { display: flex; gap: .8rem; margin: .5rem 0 }
.label { flex: 0 0 4rem; text-align: right; color: var(--faint) }
.entry p { margin: 0; white-space: pre-wrap }
.detail { color: var(--faint); font-size: .8rem }
.scroll { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .25rem .7rem; border-bottom: 1px solid var(--rule); text-align: left }
figure { margin: 1rem 0 } figcaption span { margin-right: 1rem }
figcaption svg { width: .8em; height: .8em; margin-right: .3em }
svg text { fill: var(--ink); font-size: 14px; paint-order: stroke; stroke: var(--paper); stroke-width: 4px }
svg .small { fill: var(--faint); font-size: 11px } .town { text-anchor: middle }
.road { stroke: var(--rule); stroke-width: 2px }
"""


def render(blocks: Iterable[Passage], language: str) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Heading) and block.level == 1:
            yield _HEAD.format(language=language, title=escape(block.text), style=_STYLE)
        yield _block(block) + "\n"
    yield "</body></html>\n"


def _block(block: Passage) -> str:
    if isinstance(block, Item):
        return _item(block)
    if isinstance(block, Heading):
        anchor = f' id="{_anchor(block.text)}"' if block.level == 2 else ""
        return f"<h{block.level}{anchor}>{escape(block.text)}</h{block.level}>"
    if isinstance(block, Paragraph):
        return f"<p><strong>{escape(block.text)}</strong></p>" if block.is_strong else f"<p>{escape(block.text)}</p>"
    if isinstance(block, Contents):
        return (
            "<ul>"
            + "".join(f'<li><a href="#{_anchor(text)}">{escape(text)}</a></li>' for text in block.headings)
            + "</ul>"
        )
    if isinstance(block, Grid):
        rows = [_row("th", block.headers), *(_row("td", row) for row in block.rows)]
        return f'<div class="scroll"><table>{"".join(rows)}</table></div>'
    return f"<h2>{escape(block.caption)}</h2>{draw_chart(block)}" if isinstance(block, Chart) else draw_map(block)


def _anchor(heading: str) -> str:
    return quote(heading, safe="").replace("%", "-")


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"


def _item(item: Item) -> str:
    lines = []
    for text, is_turn in item.lines:
        tag = "del" if item.is_struck else "strong" if is_turn else ""
        lines.append(f"<p><{tag}>{escape(text)}</{tag}></p>" if tag else f"<p>{escape(text)}</p>")
    lines += [f'<p class="detail">{escape(detail)}</p>' for detail in item.details]
    return f'<div class="entry"><span class="label">{escape(item.label)}</span><div>{"".join(lines)}</div></div>'
