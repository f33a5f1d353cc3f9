"""The dice that merges brought in. Each is held to its own key, and each key to the chain that it came from."""

from ledger.dice.derivation import follows
from ledger.log.entry import Key


class Chains:
    """Remembers the key last checked on each, since a copy's keys come nearly in order."""

    def __init__(self) -> None:
        self._checked: dict[str, Key] = {}

    def holds(self, commitment: str, key: Key) -> bool:
        known = self._checked.get(commitment, Key(0, commitment))
        if not (key == known or follows(key, known) or follows(known, key)):
            return False
        self._checked[commitment] = key
        return True
