"""The chronicle as GitHub-flavoured Markdown."""

import re
from collections.abc import Iterable, Iterator

from ledger.language.blocks import Grid
from ledger.language.passages import Contents, Heading, Item, Map, Paragraph, Passage

# Only what could become markup is escaped, so that `2D6[3,4]` stays readable in the source too.
_MARKUP = re.compile(
    r"""[\\`*|~$]
    | (?<![^\W_])_ | _(?![^\W_])             # emphasis, but not inside a word
    | \](?=[(\[]) | ^\[(?=[^\]]*\]:)         # links and their definitions
    | \[(?=[\^\[!]|[ xX]\])                  # footnotes, wiki links, alerts, task lists
    | ^[#>+=:-] | (?<=\s)\#(?=\#*$)          # headings, quotes, lists, rules
    | &(?=\#?\w+;)                           # entities
    """,
    re.MULTILINE | re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)", re.MULTILINE)


def escape(text: str, less_than: str = "&lt;") -> str:
    if "\n" in text or text[:1].isspace():
        text = "\n".join(line.strip() for line in text.split("\n") if line.strip())
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text)).replace("<", less_than)


def _inline(text: str) -> str:
    return escape(" ".join(text.split("\n")))


def render(blocks: Iterable[Passage]) -> Iterator[str]:
    is_listing = False
    for block in blocks:
        if isinstance(block, Item):
            yield _item(block)
        elif text := _block(block):
            yield f"\n{text}\n\n" if is_listing else f"{text}\n\n"
        else:
            continue
        is_listing = isinstance(block, Item)


def _block(block: Passage) -> str:
    if isinstance(block, Heading):
        return f"{'#' * block.level} {_inline(block.text)}"
    if isinstance(block, Paragraph):
        return f"**{_inline(block.text)}**" if block.is_strong else _inline(block.text)
    if isinstance(block, Contents):
        links = ((re.sub(r"(?<!\\)([\[\]])", r"\\\1", _inline(text)), _anchor(text)) for text in block.headings)
        return "\n".join(f"- [{text}](#{anchor})" for text, anchor in links)
    if isinstance(block, Grid):
        rows = [block.headers, *block.rows]
        lines = [[_inline(str(cell)) for cell in row] for row in rows]
        lines.insert(1, ["---"] * len(block.headers))
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return _mermaid(block) if isinstance(block, Map) else ""


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower().replace("\n", " ")).replace(" ", "-")


def _item(item: Item) -> str:
    lines = []
    for text, is_turn in item.lines:
        for line in escape(text).split("\n"):
            lines.append(f"~~{line}~~" if item.is_struck and line else f"**{line}**" if is_turn else line)
    label = (
        f"**{_inline(item.label).removeprefix(chr(92)) if item.label[:1] == '#' else _inline(item.label)}** "
        if item.label
        else ""
    )
    details = "".join(f"  - {_inline(detail)}\n" for detail in item.details)
    return "- " + label + "  \n  ".join(lines) + "\n" + details


def _mermaid(block: Map) -> str:
    def label(text: str) -> str:
        return re.sub(r"[^\w ]|_", lambda found: f"#{ord(found[0])};" if found[0].isascii() else found[0], text)

    nodes = {name: f"t{index}" for index, name in enumerate(block.regions)}
    by_owner: dict[str, list[str]] = {}
    for name, each in block.regions.items():
        caption = f"{each.marked(label(name))}<br>{label(each.caption)}"
        by_owner.setdefault(each.owner, []).append(f'    {nodes[name]}["{caption}"]')
    lines = ["```mermaid", "graph LR"]
    for index, (owner, members) in enumerate(by_owner.items()):
        lines += [f'  subgraph f{index}["{label(owner)}"]', *members, "  end"]
    for name, each in block.regions.items():
        lines += [f"  {nodes[name]} --- {nodes[other]}" for other in each.adjacent if name < other]
    return "\n".join([*lines, "```"])
