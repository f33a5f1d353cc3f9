"""The keys of dice that merges brought in. Each is held to the chain that it came from."""

from collections import defaultdict

from ledger.dice.derivation import CHAIN_LENGTH, follows
from ledger.log.entry import Key


class Chains:
    """Remembers the key last checked on each, since a copy's keys come nearly in order."""

    def __init__(self) -> None:
        self._checked: dict[str, Key] = {}
        self._spent: dict[str, bytearray] = defaultdict(lambda: bytearray(CHAIN_LENGTH + 1))

    def spend(self, commitment: str, key: Key) -> bool:
        """Of a key that is known to be sound. Returns whether it had rolled before."""
        spent = self._spent[commitment]
        was_spent, spent[key.number] = spent[key.number], True
        return bool(was_spent)

    def holds(self, commitment: str, key: Key) -> bool:
        known = self._checked.get(commitment, Key(0, commitment))
        if not (key == known or follows(key, known) or follows(known, key)):
            return False
        self._checked[commitment] = key
        return True
