"""A GM's `field=value` words, as typed with an IME or with short names, in the one spelling that is stored."""

import re
from functools import cache, partial

from commands.declaring.abbreviations import whole_name
from commands.interpreter.short_names import AMOUNT, Speller
from ledger.engine.draft import Draft
from ledger.engine.edits import means_nobody, split_edit
from ledger.engine.registry import games, mentions, record_types
from ledger.language.voice import Voice
from ledger.names import fold, lookup, narrow, split_list
from ledger.tabletop.adjust import components, in_edit

# With an IME on, the keys . and - give 。 and ー.
_EDIT = r"([^.．。=＝]+?)(?:[.．。]([^=＝]+?))?\s*([-+－＋−ー]?)[=＝](.*)"
# Naming one makes one.
_MAY_BE_NEW = ("player",)


@cache
def _fields() -> set[str]:
    return {field for shape in record_types().values() for field in shape.editable}


@cache
def _keys() -> dict[str, str]:
    """By its word on a sheet or at the head of a roster's column."""
    headers = {word: key for game in games() for word, key in game.headers.items()}
    return headers | {fold(Voice("ja").word(field)): field for field in sorted(_fields())}


def spelled_edit(speller: Speller, subject: str, typed: str) -> str:
    if not (found := re.fullmatch(_EDIT, typed.strip(), re.DOTALL)):
        return typed
    key, part, sign, value = fold(found[1]), found[2] or "", found[3], found[4]
    if sign == "ー" and part and any(part + sign in table for table in speller.now.state.records.values()):
        part, sign = part + sign, ""  # エリクサー＝2
    elif sign == "ー" and not part and key + sign in _keys():
        key, sign = key + sign, ""  # プレイヤー＝ミカ
    key = key if key in _fields() else _keys().get(key, key)
    if not part and (group := next(filter(None, (game.grouped_keys.get(key) for game in games())), None)):
        key, part = group, key
    if part and not any(part in table for table in speller.now.state.records.values()):
        part = _component(speller.now, subject, key, part)
    sign, tables = sign.replace("ー", "-"), speller.now.state.records.values()
    is_amount = part or any(isinstance(table.get(subject, {}).get(key), int) for table in tables)
    if is_amount and re.fullmatch(r"[-－ー−]?\d+", value):
        value = narrow(value.replace("ー", "-"))
    text = f"{key}.{part}{sign}={value}" if part else f"{key}{sign}={value}"

    swap = partial(_whole, speller)
    if not part and (rows := mentions().get(f"{key}.name")):  # a list of named rows, as effects are
        text = f"{key}{sign}={','.join(rows[0](name, swap, {}) for name in split_list(value))}"
    text = in_edit(text, swap, {})
    return typed if split_edit(text) == split_edit(typed) else text


def _whole(speller: Speller, name: str, *groups: str) -> str:
    groups, stem = tuple(group for group in groups if group not in _MAY_BE_NEW), re.sub(AMOUNT, "", name)
    if whole := name if means_nobody(name) else speller.in_groups(name, *groups):
        return whole
    return (speller.in_groups(stem, *groups) or stem) + name.removeprefix(stem) if stem != name else name


def _component(draft: Draft, subject: str, field: str, typed: str) -> str:
    """Such as one of a territory's outposts, whose former names count as exact too."""
    held = [each for each in components(draft) if (each.holder.name, each.field) == (subject, field)]
    if not held or any(lookup(typed, each.names) for each in held):
        return typed
    return whole_name(draft, typed, [each.names[0] for each in held]) or typed


def spelled_field(speller: Speller, subject: str, typed: str) -> str:
    """One key of a table, as `why` takes it: `items.Sal`, `所持品。きず`."""
    return spelled_edit(speller, subject, f"{typed}+=0").removesuffix("+=0") if re.search("[.．。]", typed) else typed
