"""Setting a record's fields from what people write: a world file's row, a spreadsheet's cell, `hp-=3`."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, inspect

from ledger.engine.draft import Draft
from ledger.engine.record import Record
from ledger.log.entry import Fields
from ledger.names import MAX_TEXT, aliases, canonical, fold, lookup, match, narrow, new_name, split_list, whole_number
from ledger.refusal import Refusal

LARGEST = 1_000_000_000
MAX_LIST = 1000
# One section of a world, by name.
Rows = dict[str, Fields]

Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST)]
Signed = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]

# Turns a field's spelling into its keyword or a record's own name. In a list or table it gets each key, and in a
# list it may give several.
Speller = Callable[[str], Any]
Spellers = Mapping[str, Speller]

COUNTERS = "個つ本枚体匹"
# A table's key and its amount: `luck:2`, `Salve×3`, `薬草3個`.
_PAIR = rf"(.+?)(?:(?:[=＝:：×*]| x)?\s*(\d+)[{COUNTERS}]|(?:[=＝:：×*]| x)\s*(\S+))?"
_YES_NO = aliases("true yes y 1 はい ○ 〇 ◯ ✓ 有 あり", "false no n 0 いいえ × ✕ 無 なし -")
_NOBODY = ("", "none", "null", "-", "なし", "無所属")


def means_nobody(text: str) -> bool:
    return fold(text) in _NOBODY


@cache
def _fields(shape: type[Record]) -> dict[str, tuple[str, Any, inspect.Type]]:
    return {
        field.encode_name: (field.name, field.type, inspect.type_info(field.type))
        for field in msgspec.structs.fields(shape)
    }


@contextmanager
def located(section: str, name: str, key: str = "") -> Iterator[None]:
    """Say which row and key a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        if "section" in refusal.facts:
            raise
        raise Refusal("in_row", section=section, name=name, key=key, cause=refusal.as_event()) from None


def require_short_lists(row: Fields) -> None:
    """Each name in a list is compared with the others."""
    for value in row.values():
        items = split_list(value[: MAX_TEXT + 1]) if isinstance(value, str) and len(value) > MAX_LIST else value
        if isinstance(items, list | dict) and len(items) > MAX_LIST:
            raise Refusal("list_too_long", limit=MAX_LIST)
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise Refusal("text_too_long", limit=MAX_TEXT)


def upsert[R: Record](
    draft: Draft, shape: type[R], name: str, row: Fields, required: tuple[str, ...] = (), famous: Rows | None = None
) -> R:
    """The record called `name`, made if it is new. `famous` holds what a new one starts with, by its name."""
    if record := draft.search(shape, name):
        return record
    for key in required:
        if key not in row:
            with located(shape.kind, name, key):
                raise Refusal("value_required", key=key)
    return draft.add(shape(new_name(name), **(famous or {}).get(fold(name), {})))


def assign(record: Record, row: Fields, spellers: Spellers | None = None) -> None:
    for key, value in row.items():
        with located(record.kind, record.name, key):
            field = match(key, record.editable, "key")
            earlier = getattr(record, field) if field in record.merged else None
            _store(record, field, value, spellers or {})
            if earlier:
                setattr(record, field, earlier | getattr(record, field))


def edit(record: Record, text: str, spellers: Spellers) -> str:
    """Apply one `field=value`, `field+=value` or `field.key-=value`. Returns the field."""
    key, part, operator, typed = split_edit(text)
    key = match(key, record.editable, "key")
    attribute, _, info = _fields(type(record))[key]
    value, spell = getattr(record, attribute), spellers.get(key)
    if isinstance(info, inspect.DictType) and (part or operator != "="):
        # `items+=Salve` means `items.Salve+=1`.
        for name, amount in ({part: typed} if part else _from_text(typed, info)).items():
            name = lookup(name, value) or (spell or str)(name)
            value = value | {name: _combine(value.get(name, 0), operator, str(amount), info.value_type, None)}
    elif part:
        raise Refusal("bad_edit", typed=text)
    else:
        value = _combine(value, operator, typed, info, spell)
    _store(record, key, value, spellers)
    return key


def split_edit(text: str) -> tuple[str, str, str, str]:
    found = re.fullmatch(r"([^.．=＝]+?)(?:[.．]([^=＝]+?))?\s*([-+－＋−]?[=＝])(.*)", text.strip(), re.DOTALL)
    if not found:
        raise Refusal("bad_edit", typed=text)
    return fold(found[1]), found[2] or "", narrow(found[3]), found[4].strip()


def _combine(old: Any, operator: str, typed: str, info: inspect.Type, spell: Speller | None) -> Any:
    if operator == "=":
        return _from_text(typed, info, spell)
    if isinstance(info, inspect.IntType):
        return old + whole_number(typed) * (1 if operator == "+=" else -1)
    if not isinstance(info, inspect.ListType):
        raise Refusal("bad_edit", typed=operator + typed)
    if operator == "+=":
        return old + split_list(typed)  # `_store` spells them
    dropped = [match(name, old, "value") for name in _spelled(split_list(typed), old, spell or str)]
    return [name for name in old if name not in dropped]


def _spelled(names: list[str], known: list[str], spell: Speller) -> list[str]:
    """What the list holds already is not questioned again."""
    spelled = (name if name in known else spell(name) for name in names)
    return list(dict.fromkeys(name for each in spelled for name in (each if isinstance(each, list) else [each])))


def _store(record: Record, key: str, value: Any, spellers: Spellers) -> None:
    attribute, annotation, info = _fields(type(record))[key]
    if isinstance(value, str):
        value = _from_text(value, info, spellers.get(key))
    elif isinstance(value, dict) and isinstance(info, inspect.UnionType) and value.keys() == {"name"}:
        value = value["name"]  # of someone who is called "none"
    try:
        value = msgspec.convert(value, annotation, strict=False)
    except msgspec.ValidationError:
        raise Refusal("bad_value", key=key, typed=str(value), expected=_expectation(info)) from None
    if spell := spellers.get(key):
        if isinstance(value, list):
            value = _spelled(value, getattr(record, attribute), spell)
        elif isinstance(value, dict):
            value = {spell(name): amount for name, amount in value.items()}
        elif value is not None:
            value = spell(value)
    setattr(record, attribute, value)


def _from_text(text: str, info: inspect.Type, spell: Speller | None = None) -> Any:
    """`spell` knows the other spellings of a closed set's keywords."""
    if len(text) > MAX_TEXT:
        raise Refusal("text_too_long", limit=MAX_TEXT)
    if isinstance(info, inspect.UnionType):
        return None if means_nobody(text) else _from_text(text, info.types[0], spell)
    if isinstance(info, inspect.IntType):
        return whole_value(text)
    if isinstance(info, inspect.BoolType):
        return canonical(text, _YES_NO, "value") == "true"
    if isinstance(info, inspect.ListType):
        return [_from_text(part, info.item_type) for part in split_list(text)]
    if isinstance(info, inspect.DictType):
        pairs = (re.fullmatch(_PAIR, part) for part in split_list(text))
        return {pair[1].strip(): _from_text(pair[2] or pair[3] or "1", info.value_type) for pair in pairs if pair}
    if isinstance(info, inspect.LiteralType):
        spellings = {str(value): value for value in info.values}
        return spellings[spell(text.strip()) if spell else match(text, spellings, "value")]
    return text.strip()


def whole_value(value: object) -> int:
    """A whole number, also as spreadsheets write one: 1,200 or 3.0."""
    plain = re.fullmatch(r"([+-]?\d{1,3}(?:,\d{3})+|[+-]?\d+)(?:[.,]0{1,2})?", narrow(str(value)).strip())
    return whole_number(plain[1].replace(",", "") if plain else str(value))


def _expectation(info: inspect.Type) -> Fields:
    if isinstance(info, inspect.UnionType):
        return _expectation(info.types[0])
    if isinstance(info, inspect.IntType):
        return {"type": "expects_number", "low": info.ge, "high": info.le}
    if isinstance(info, inspect.LiteralType):
        return {"type": "expects_one_of", "values": [str(value) for value in info.values]}
    if isinstance(info, inspect.DictType):
        return {"type": "expects_table", "each": _expectation(info.value_type)}
    if isinstance(info, inspect.ListType):
        return {"type": "expects_list", "each": _expectation(info.item_type)}
    return {"type": "expects_yes_no" if isinstance(info, inspect.BoolType) else "expects_text"}
