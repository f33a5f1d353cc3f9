"""A GM's `field=value` words, as typed with an IME or with short names, in the one spelling that is stored."""

import re
from functools import cache

from commands.interpreter.short_names import Speller
from ledger.engine.edits import split_edit
from ledger.engine.registry import games, record_types
from ledger.language.voice import Voice
from ledger.names import fold
from ledger.tabletop.adjust import in_edit

# With an IME on, the keys . and - give 。 and ー.
_EDIT = r"([^.．。=＝]+?)(?:[.．。]([^=＝]+?))?\s*([-+－＋−ー]?)[=＝](.*)"
# Naming one makes one.
_MAY_BE_NEW = ("player",)


@cache
def _keys() -> dict[str, str]:
    """By its word on a sheet or at the head of a roster's column."""
    fields = [field for shape in record_types().values() for field in shape.editable]
    headers = {word: key for game in games() for word, key in game.headers.items()}
    return headers | {fold(Voice("ja").word(field)): field for field in fields} | {field: field for field in fields}


def spelled_edit(speller: Speller, typed: str) -> str:
    if not (found := re.fullmatch(_EDIT, typed.strip(), re.DOTALL)):
        return typed
    key, part, sign, value = fold(found[1]), found[2] or "", found[3], found[4]
    if sign == "ー" and part and any(part + sign in table for table in speller.now.state.records.values()):
        part, sign = part + sign, ""  # エリクサー＝2
    elif sign == "ー" and not part and key + sign in _keys():
        key, sign = key + sign, ""  # プレイヤー＝ミカ
    key = _keys().get(key, key)
    if not part and (group := next(filter(None, (game.grouped_keys.get(key) for game in games())), None)):
        key, part = group, key
    sign, value = sign.replace("ー", "-"), re.sub(r"^ー(?=\d+$)", "-", value)
    text = f"{key}.{part}{sign}={value}" if part else f"{key}{sign}={value}"

    def swap(name: str, *groups: str) -> str:
        return speller.in_groups(name, *(group for group in groups if group not in _MAY_BE_NEW)) or name

    text = in_edit(text, swap, {})
    return typed if split_edit(text) == split_edit(typed) else text
