"""Which names a few letters may stand for."""

import re
from collections.abc import Collection, Iterable

from msgspec import Struct

from commands.declaring.aids import aids
from ledger.engine.draft import Draft
from ledger.names import fold, sound
from ledger.refusal import Refusal

MAX_CANDIDATES = 12
_WORD = r"[^\s・=_/()\[\]「」-]+"
# Japanese has no spaces, but a word ends where the script changes, as in メーデの特効薬.
_JAPANESE_WORD = "[ァ-ヶー]{2,}|[々一-鿿]{2,}"
# Such as 12, e1, b1 and W12: e1 is never short for e10.
_NUMBERED = r"[#a-zえ敵]?[\d.]+"


class Spelling(Struct, gc=False):
    """`text` is the name itself, its reading or a nickname."""

    text: str
    name: str


def whole_name(draft: Draft, typed: str, names: Collection[str], *, takes_beginnings: bool = True) -> str | None:
    """The one of `names` that is meant, if any. A tie is refused."""
    if name := draft.lookup(typed, names):
        return name
    found = meant(typed, spellings_of(draft, names), takes_beginnings=takes_beginnings)
    return only_one(typed, found) if found else None


def only_one(typed: str, found: list[str]) -> str:
    if len(found) > 1:
        more = max(0, len(found) - MAX_CANDIDATES)
        raise Refusal("several_names", typed=typed, names=found[:MAX_CANDIDATES], more=more)
    return found[0]


def spellings_of(draft: Draft, names: Iterable[str], kinds: Collection[str] = ()) -> list[Spelling]:
    """Each name, with its nicknames and the readings of both. `kinds` are the records that are asked for."""
    known = dict.fromkeys(names)
    nicknames = (each for game in aids() for each in game.nicknames(draft) if each.kind in (None, *kinds))
    written = [Spelling(name, name) for name in known]
    written += [Spelling(each.word, each.name) for each in nicknames if each.name in known]
    tables = draft.state.records.values()
    rows = ((table[each.text], each.name) for table in tables for each in written if each.text in table)
    return written + [Spelling(row["reading"], name) for row, name in rows if row.get("reading")]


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
