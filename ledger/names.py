"""Matching what people type, whatever its case or width."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
lazy import unicodedata
lazy from difflib import get_close_matches
lazy from unicodedata import category

from ledger.refusal import Refusal

MAX_NAME = 100
MAX_TEXT = 20_000
MAX_DIGITS = 18
MAX_CHOICES = 12
LIST_SEPARATORS = ",;、，；､\n"
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# Fillers, joiners and variation selectors that Unicode files under letters and marks, though they show nothing.
_BLANKS = "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"


def narrow(text: str) -> str:
    """Full-width letters, digits and signs as their ASCII twins."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def fold(text: str) -> str:
    return _folded(text) if len(text) <= MAX_NAME else _folded.__wrapped__(text)


@lru_cache(maxsize=16_384)  # a search of a large roster folds every name in it
def _folded(text: str) -> str:
    return " ".join(narrow(text).casefold().split())


def sound(text: str) -> str:
    """The same in any case or width, in hiragana or katakana, with spaces or without."""
    return fold(text).translate(_HIRAGANA).replace(" ", "").replace("・", "")


def invisible_in(text: str) -> str:
    """The characters that a reader cannot see, ordinary spaces aside."""

    def is_invisible(letter: str) -> bool:
        return (category(letter)[0] == "C" and letter not in "\t\r\n") or bool(re.match(_BLANKS, letter))

    return "" if text.isascii() and text.isprintable() else "".join(filter(is_invisible, text))


def lookup(typed: str, names: Collection[str]) -> str | None:
    if typed in names:
        return typed
    folded = fold(typed)
    return next((name for name in names if fold(name) == folded), None)


def match(typed: str, names: Collection[str], what: str) -> str:
    found = lookup(typed, names)
    if found is None:
        raise unknown(typed, names, what)
    return found


def unknown(typed: str, names: Collection[str], what: str) -> Refusal:
    typed, spellings = typed[: 2 * MAX_NAME], {fold(name): name for name in names}
    close = [spellings[name] for name in get_close_matches(fold(typed)[:MAX_NAME], spellings, cutoff=0.5)]
    # Keys cannot be looked up as names can, so all of them are given.
    limit = len(names) if what == "key" else MAX_CHOICES
    if close:
        return Refusal(
            "near_miss", what=what, typed=typed, names=close, **({"all": list(names)} if what == "key" else {})
        )
    if names:
        return Refusal("unknown_name", what=what, typed=typed, names=list(names)[:limit], more=len(list(names)[limit:]))
    return Refusal("none_defined", what=what, typed=typed)


def canonical(typed: str, aliases: Mapping[str, str], what: str) -> str:
    """The keyword that `typed` stands for, in a table made by `aliases`."""
    return aliases[spelling_in(typed, aliases, what)]


def spelling_in(typed: str, aliases: Mapping[str, str], what: str) -> str:
    """A refusal offers each keyword once, and says which Japanese word stands for it."""
    if (found := lookup(typed, aliases)) is not None:
        return found
    refusal = unknown(typed, aliases, what)
    if refusal.code == "unknown_name":
        japanese = {keyword: word for word, keyword in reversed(list(aliases.items())) if not word.isascii()}
        refusal.facts |= {"names": list(dict.fromkeys(aliases.values())), "more": 0, "japanese": japanese}
    raise refusal


def open_keyword(typed: str, aliases: Mapping[str, str], what: str) -> str:
    """A keyword, or a word of the table's own, unless that looks like a slip for a keyword."""
    word = fold(typed).replace(" ", "-").replace("_", "-")
    if word in aliases:
        return aliases[word]
    if close := get_close_matches(word[:MAX_NAME], aliases, cutoff=0.8):
        raise Refusal("near_miss", what=what, typed=typed, names=close)
    return fold(new_name(typed))


def aliases(*groups: str) -> dict[str, str]:
    """From "keyword other spellings" groups, a table of each spelling to its keyword."""
    return {word: group.split()[0] for group in groups for word in group.split()}


def new_name(typed: str) -> str:
    name = typed.strip()
    if not name or len(name) > MAX_NAME or re.search(r"[\x00-\x1f\x7f-\x9f]", name):
        raise Refusal("bad_name", typed=typed[: MAX_NAME + 1], limit=MAX_NAME)
    return name


def required_text(typed: str) -> str:
    if not typed.strip():
        raise Refusal("text_required")
    if len(typed) > MAX_TEXT:
        raise Refusal("text_too_long", limit=MAX_TEXT)
    return typed.strip()


def repeated(words: Iterable[str]) -> str | None:
    return next((word for word, count in Counter(words).items() if count > 1), None)


def split_list(text: str) -> list[str]:
    return [part.strip() for part in re.split(f"[{LIST_SEPARATORS}]", text) if part.strip()]


def whole_number(text: str) -> int:
    digits = narrow(text).strip()
    if not re.fullmatch(rf"[+-]?[0-9]{{1,{MAX_DIGITS}}}", digits):
        raise Refusal("not_a_number", typed=text)
    return int(digits)
