from msgspec import Struct


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class Event(Struct, tag=_snake_case, gc=False):
    """Something that happened, with the terms that explain it. Its tag is its key in `ledger.language`."""
