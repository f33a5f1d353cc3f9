"""Reading a stored request back."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import msgspec

from ledger.log.entry import Fields
from ledger.model.parts import Request
from ledger.refusal import Refusal

_PACKAGES = ("ledger.adventure", "ledger.war", "ledger.general")


@cache
def request_types() -> dict[str, type[Request]]:
    """Found by import, so that a new rule needs no line here."""
    for package in _PACKAGES:
        for module in iter_modules(import_module(package).__path__):
            import_module(f"{package}.{module.name}")
    shapes: list[type[Request]] = [Request]
    for shape in shapes:
        shapes += shape.__subclasses__()
    return {tag: shape for shape in shapes if isinstance(tag := shape.__struct_config__.tag, str)}


def request_from(stored: Fields) -> Request:
    try:
        return msgspec.convert(stored, request_types()[stored["type"]])
    except (KeyError, TypeError, msgspec.ValidationError):
        raise Refusal("unknown_request") from None
