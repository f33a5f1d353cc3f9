"""How this table reads the games' rules."""

from functools import cache

from ledger.engine.draft import Draft
from ledger.engine.edits import edit
from ledger.engine.event import Event
from ledger.engine.record import Rulings
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.names import match


@cache
def _holders() -> dict[str, type[Rulings]]:
    return {key: game.rulings for game in games() if game.rulings for key in game.rulings.editable}


def rulings(draft: Draft) -> dict[str, str]:
    return {key: ruling_text(getattr(draft.single(shape), key)) for key, shape in _holders().items()}


def ruling_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


class RulingSet(Event):
    key: str
    before: str
    after: str


class SetRuling(Request, tag="ruling"):
    argument_count = 2
    key: str
    value: str

    def decide(self, draft: Draft) -> None:
        self.key = match(self.key.replace("-", "_"), _holders(), "ruling")
        holder = draft.single(_holders()[self.key])
        before = ruling_text(getattr(holder, self.key))
        edit(holder, f"{self.key}={self.value}", {})
        holder.check()
        draft.tell(RulingSet(self.key, before, ruling_text(getattr(holder, self.key))))
