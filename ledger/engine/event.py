"""What happened, and reading it back from an entry."""

from functools import cache

from msgspec import Struct, ValidationError, convert

from ledger.log.entry import Entry
from ledger.refusal import Refusal


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class Fact(Struct, tag=_snake_case, gc=False):
    """The terms of one sentence. Its tag is the sentence's key."""


class Event(Fact):
    """Something that happened, with the terms that explain it. It is stored, so its fields are part of the format."""


def tag_of(shape: type[Struct]) -> str:
    return str(shape.__struct_config__.tag)


@cache
def _by_tag[E: Event](shapes: tuple[type[E], ...]) -> dict[str, type[E]]:
    return {tag_of(shape): shape for shape in shapes}


def events_of[E: Event](entry: Entry, *shapes: type[E]) -> list[E]:
    """An entry's events of these classes, in order. A field that an old one lacks has its default."""
    wanted = _by_tag(shapes)
    try:
        return [convert(event, wanted[event["type"]]) for event in entry.events if event["type"] in wanted]
    except ValidationError, LookupError, TypeError:
        raise Refusal("damaged_entry", entry=entry.number) from None


def has_event(entry: Entry, shape: type[Event]) -> bool:
    """Whether the entry begins with one."""
    return bool(entry.events) and entry.events[0].get("type") == tag_of(shape)
