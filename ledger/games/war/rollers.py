"""Whose dice one command rolls, where each side may roll its own (`--for`)."""

from ledger.engine.draft import Draft


class Rollers:
    """With nobody named, everyone as often as ties need. Otherwise those named, once each."""

    def __init__(self, draft: Draft, named: list[str] | None) -> None:
        self._chance = draft.chance
        self.unused = named and named[:]

    def take_turn(self, roller: str) -> bool:
        """Whether this roller's die comes now. Held dice were posted already, so they come first in any case."""
        if self.unused is None or self._chance.held:
            return True
        if roller not in self.unused:
            return False
        self.unused.remove(roller)
        return True
