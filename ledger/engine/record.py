from typing import ClassVar

from msgspec import Struct

from ledger.log.entry import Fields
from ledger.log.state import Records


class Record(Struct, gc=False):
    """A piece of the state: a character, a battle, the clock."""

    kind: ClassVar[str]
    # The fields that `adjust` and world files may set.
    editable: ClassVar[tuple[str, ...]] = ()
    # Tables that a world's row adds to, rather than replaces.
    merged: ClassVar[tuple[str, ...]] = ()

    name: str

    @classmethod
    def upgraded(cls, row: Fields, records: Records) -> Fields:
        """A stored row, with any field that it predates and whose default would be wrong for it."""
        return row
