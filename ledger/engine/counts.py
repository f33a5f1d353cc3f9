"""How many of a thing, as people write it: `Salve×3`, `Salve x3`, `Salve 3`, `Salve 3個`."""

import re
from collections.abc import Callable, Iterable

from ledger.engine.edits import COUNTERS, LARGEST
from ledger.names import MAX_DIGITS, whole_number
from ledger.refusal import within

TIMES = "×✕*＊xXｘＸ"

_NUMBER = rf"(\d{{1,{MAX_DIGITS}}})[{COUNTERS}]?"


def split_count(word: str) -> tuple[str, int | None]:
    """The name, which is empty in a word that is only a count, and the count if there is one."""
    found = re.fullmatch(rf"()[{TIMES}]?{_NUMBER}", word) or re.fullmatch(rf"(.+?) ?[{TIMES}] ?{_NUMBER}", word)
    return (found[1], whole_number(found[2])) if found else (word, None)


def counted(words: Iterable[str], is_name: Callable[[str], object], least: int = 1) -> list[tuple[str, int]]:
    """Each name with its count. A word that is a name as it stands is never read as a count."""
    pairs: list[tuple[str, int | None]] = []
    for word in words:
        name, count = (word, None) if is_name(word) else split_count(word)
        if name:
            pairs.append((name, count))
        elif pairs and pairs[-1][1] is None:
            pairs[-1] = pairs[-1][0], count
        else:
            pairs.append((word, None))
    return [(name, 1 if count is None else within("count", count, least, LARGEST)) for name, count in pairs]


def with_count(name: str, count: int) -> str:
    return name if count == 1 else f"{name}×{count}"
