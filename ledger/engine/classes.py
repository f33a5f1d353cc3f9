from msgspec import Struct

from ledger.engine.event import Event
from ledger.engine.mentions import Mentions
from ledger.engine.record import Record
from ledger.engine.request import Request


class Classes(Struct, frozen=True):
    """All that one package can store. A class that is in no such list is never read back."""

    requests: tuple[type[Request], ...] = ()
    events: tuple[type[Event], ...] = ()
    records: tuple[type[Record], ...] = ()
    # Where they hold names, for `rename` and `remove`.
    mentions: Mentions = {}
