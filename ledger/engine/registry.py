"""The classes that stored requests, events and records are read into."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

import msgspec

from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.log.entry import Entry, Fields
from ledger.refusal import Refusal

S = TypeVar("S", bound=msgspec.Struct)
_PACKAGES = ("ledger.games.adventure", "ledger.games.war", "ledger.tabletop", "ledger.corrections")


def _family(base: type[S]) -> list[type[S]]:
    """Found by import, so that a new rule needs no line here."""
    for package in _PACKAGES:
        for module in iter_modules(import_module(package).__path__):
            import_module(f"{package}.{module.name}")
    shapes = [base]
    for shape in shapes:
        shapes += shape.__subclasses__()
    return shapes[1:]


def _by_tag(base: type[S]) -> dict[str, type[S]]:
    return {tag: shape for shape in _family(base) if isinstance(tag := shape.__struct_config__.tag, str)}


@cache
def request_types() -> dict[str, type[Request]]:
    return _by_tag(Request)


@cache
def event_types() -> dict[str, type[Event]]:
    return _by_tag(Event)


@cache
def record_types() -> dict[str, type[Record]]:
    return {shape.kind: shape for shape in _family(Record) if hasattr(shape, "kind")}


def request_from(stored: Fields) -> Request:
    """A command or an option that this version lacks is from a newer one. A value of the wrong type is a fault."""
    command = stored.get("type")
    if not isinstance(command, str):
        raise Refusal("bad_request", reason="`type` is not text")
    if shape := request_types().get(command):
        try:
            return msgspec.convert(stored, shape)
        except msgspec.ValidationError as error:
            if stored.keys() <= {"type", *shape.__struct_encode_fields__}:
                raise Refusal("bad_request", reason=str(error)) from None
    raise Refusal("newer_command", command=command)


def command_of(entry: Entry) -> str:
    try:
        return request_from(entry.request).command_line()
    except Refusal:  # from a newer version
        return entry.kind
