"""Which names a few letters may stand for."""

import re
from collections.abc import Iterable

from msgspec import Struct

from ledger.names import fold

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_WORD = r"[^\s・=_/()\[\]「」-]+"
# Japanese has no spaces, but a word ends where the script changes, as in メーデの特効薬.
_JAPANESE_WORD = "[ァ-ヶー]{2,}|[々一-鿿]{2,}"
# Such as 12, e1, b1 and W12: e1 is never short for e10.
_NUMBERED = r"[#a-zえ敵]?[\d.]+"


class Spelling(Struct, gc=False):
    """`text` is the name itself, its reading or a nickname."""

    text: str
    name: str


def sound(text: str) -> str:
    """The same in any case or width, in hiragana or katakana, with spaces or without."""
    return fold(text).translate(_HIRAGANA).replace(" ", "").replace("・", "")


def is_numbered(text: str) -> bool:
    return bool(re.fullmatch(_NUMBERED, fold(text)))


def meant(typed: str, spellings: list[Spelling], *, takes_beginnings: bool = True) -> list[str]:
    """The names that fit best. Several are a tie."""
    key = sound(typed)
    whole = _names(each for each in spellings if sound(each.text) == key)
    if whole or not key or is_numbered(typed):
        return whole
    fitting = [each for each in spellings if key in sound(each.text) and not is_numbered(each.text)]
    worded = _names(each for each in fitting if key in _words(each.text))
    begun = _names(each for each in fitting if sound(each.text).startswith(key))
    # Hana is Hana Mori, though there is a Hanako.
    if not takes_beginnings or (len(worded) == 1 and worded[0] in begun):
        return worded
    later = (each for each in fitting if any(word.startswith(key) for word in _words(each.text)))
    return list(dict.fromkeys(begun + worded)) or _names(later)


def _words(text: str) -> list[str]:
    folded = fold(text)
    return list(map(sound, re.findall(_WORD, folded) + re.findall(_JAPANESE_WORD, folded)))


def _names(spellings: Iterable[Spelling]) -> list[str]:
    return list(dict.fromkeys(each.name for each in spellings))
