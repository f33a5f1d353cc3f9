"""The who, when and why that any entry may have."""

from collections.abc import Sequence
from typing import Any, TypedDict

from ledger import times
from ledger.dice.chance import Face, bare_faces
from ledger.log.entry import Entry
from ledger.names import MAX_TEXT, fold, invisible_in, whole_number
from ledger.refusal import Refusal
from ledger.version import RULES
lazy from ledger.dice.pasted import pasted_faces


class Options(TypedDict, total=False):
    """What every writing command takes. docs/python.md explains each."""

    dice: str | Sequence[int | str] | None
    cards: str | Sequence[str] | None
    hold: bool
    challenge: str | None
    note: str | None
    by: str | None
    source: str | None
    when: str | None
    force: str | None
    secret: bool
    ticket: str | None


def circumstances(number: int, options: Options) -> Entry:
    entry = Entry(number, times.now(), RULES, {})
    value: Any
    for field, value in options.items():
        if field not in Options.__optional_keys__:
            raise TypeError(f"unknown option {field!r}")
        if value is None or field in ("dice", "cards", "hold", "secret"):
            continue
        if len(value) > MAX_TEXT:
            raise Refusal("text_too_long", limit=MAX_TEXT)
        if field == "force" and not value.strip():
            raise Refusal("reason_required")
        setattr(entry, field, times.parse(value) if field == "when" else value.strip() or None)
    if challenge := options.get("challenge"):
        entry.challenge = _challenge(challenge)
    return entry


def parse_dice(typed: str | Sequence[int | str]) -> list[int]:
    """Bare faces, or results as they were posted."""
    if not isinstance(typed, str):
        return [face for each in typed for face in _faces_in(each)]
    try:
        return bare_faces(typed)
    except Refusal:
        if faces := pasted_faces(typed):
            return faces
        raise


def _faces_in(item: int | str) -> list[int]:
    if isinstance(item, str) and item.strip():
        return parse_dice(item)
    return [item if isinstance(item, Face) else whole_number(str(item))]


def _challenge(typed: str) -> str:
    """One spelling for all that look alike, since each other spelling would be another roll to choose from."""
    if hidden := invisible_in(typed):
        raise Refusal("invisible_challenge", code=f"U+{ord(hidden[0]):04X}")
    if not fold(typed):
        raise Refusal("text_required")
    return fold(fold(typed))  # folding the case can leave text that is not yet normal
