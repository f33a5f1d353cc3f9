"""Laying news out in Discord's Markdown or as plain text, and in parts that each fit one message."""

import re
from collections.abc import Iterable, Iterator

MAX_PART = 2000
# These leave room in a part for a heading above the longest line.
_MAX_LINE, _MAX_HEADING = 1700, 100
# No character takes more than two units, escaped or not.
_PIECE = _MAX_LINE // 2 - 5

_MARKUP = re.compile(
    r"""(?P<link>https?://[A-Za-z0-9][-A-Za-z0-9._/#?=&%+:]*)   # Discord would take a backslash for part of it
    | [\\`*_~|<] | \](?=\()
    | ^(?:>|\#(?=\#*\s)|[+-](?=[\s#])) | (?:(?<=^\d)|(?<=^\d\d))\.(?=\s)
    """,
    re.VERBOSE,
)
# A zero-width space keeps a name from becoming a mention or a forum's BBCode, even when it is pasted by hand.
_CALLS_OUT = re.compile(r"@|\[(?=/?[A-Za-z*])")


def size(text: str) -> int:
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Markup:
    def __init__(self, *, is_plain: bool = False) -> None:
        self._is_plain = is_plain

    def heading(self, text: str) -> str:
        text = self._safe(text if len(text) <= _MAX_HEADING else f"{text[: _MAX_HEADING // 2]}…{text[-40:]}")
        return f"■ {text}" if self._is_plain else f"**{text}**"

    def lines(self, text: str, prefix: str = "") -> list[str]:
        """One, unless it is too long for a part."""
        whole = self._safe(text)
        return [prefix + line for line in ([whole] if size(whole) <= _MAX_LINE else map(self._safe, _pieces(text)))]

    def _safe(self, text: str) -> str:
        text = _CALLS_OUT.sub("\\g<0>\u200b", " ".join(line.strip() for line in text.split("\n")).strip())
        return text if self._is_plain else _MARKUP.sub(lambda found: found["link"] or f"\\{found[0]}", text)


def _pieces(text: str) -> Iterator[str]:
    """Each ends at a sentence if it can, or else between words."""
    start = 0
    while start < len(text):
        piece = text[start : start + _PIECE]
        if start + _PIECE < len(text):
            ends = (max(map(piece.rfind, marks)) for marks in (("。", ". ", "\n"), (" ", "、")))
            piece = piece[: next((end + 1 for end in ends if end > _PIECE // 2), _PIECE)]
        yield f"…{piece}" if start else piece
        start += len(piece)


class Passage:
    """Lines that stay together if they can. Where they cannot, `carried_on` heads the rest."""

    def __init__(self, lines: list[str], carried_on: str | None = None) -> None:
        self.lines, self.carried_on = lines, carried_on
        self.text = "\n".join(lines)


def whole(passages: Iterable[Passage]) -> str:
    return "\n\n".join(passage.text for passage in passages)


def parts(passages: Iterable[Passage]) -> list[str]:
    made: list[str] = []

    def add(text: str, joint: str, opening: str | None = None) -> None:
        if made and size(made[-1] + joint + text) <= MAX_PART:
            made[-1] += joint + text
        else:
            made.append(f"{opening}\n{text}" if opening else text)

    for passage in passages:
        if size(passage.text) <= MAX_PART:
            add(passage.text, "\n\n")
            continue
        kept = 2 if passage.carried_on else 1  # a heading is never left at the foot of a part
        add("\n".join(passage.lines[:kept]), "\n\n")
        for line in passage.lines[kept:]:
            add(line, "\n", passage.carried_on)
    return made
