"""Fitting words into a terminal's columns, of which a kanji takes two."""

from collections.abc import Iterable
from unicodedata import east_asian_width


def cells(text: str) -> int:
    return len(text) + sum(east_asian_width(letter) in "WF" for letter in text)


def cut(text: str, width: int) -> str:
    text = text[:width]
    while text and cells(text) > width:
        text = text[:-1]
    return text


def packed(parts: Iterable[str], width: int, gap: str) -> list[str]:
    """As many to a row as fit. None is broken, and one that is wider than a row is cut."""
    rows: list[str] = []
    for part in parts:
        if rows and cells(rows[-1] + gap + part) <= width:
            rows[-1] += gap + part
        else:
            rows.append(cut(part, width))
    return rows
