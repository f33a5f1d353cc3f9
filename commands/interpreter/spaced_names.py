"""A name that has spaces, and was typed without quotes."""

import re

from commands.declaring.aids import aids
from commands.interpreter.lines import Line, Word, as_typed
from commands.interpreter.short_names import AMOUNT
from ledger.engine.draft import Draft
from ledger.names import fold
from ledger.tabletop.adjust import components


def with_names_joined(draft: Draft, words: list[str]) -> list[str]:
    """Each run of words that is a whole name becomes one word, the longest first."""
    stored = (name for table in draft.state.records.values() for name in table)
    nicknames = (each.word for game in aids() for each in game.nicknames(draft))
    every = (*stored, *nicknames, *(name for each in components(draft) for name in each.names))
    names = {name for name in map(fold, every) if " " in name}
    longest = max((name.count(" ") + 1 for name in names), default=1)
    joined: list[str] = Line() if isinstance(words, Line) else []
    start = 0
    while start < len(words):
        runs = (words[start : start + count] for count in range(min(longest, len(words) - start), 1, -1))
        run = next((run for run in runs if _is_name(run, names)), None)
        joined.append(_as_one(run) if run else words[start])
        start += len(run) if run else 1
    return joined


def _is_name(run: list[str], names: set[str]) -> bool:
    text = " ".join(map(as_typed, run))
    return fold(text) in names or fold(re.sub(AMOUNT, "", text)) in names


def _as_one(run: list[str]) -> Word:
    """Within free text, it still reads as it was typed."""
    gaps = [word.gap if isinstance(word, Word) else " " for word in run]
    one = Word(" ".join(run))
    one.raw, one.gap = run[0] + "".join(map(str.__add__, gaps[1:], run[1:], strict=True)), gaps[0]
    one.is_quoted = one.has_open_quote = False
    return one
