"""The secret end of a key chain, kept in the user's data folder and never in a campaign file.

The file holds the number of the last key used on this machine, then every `STRIDE`th key.
"""

import os
from contextlib import suppress
from pathlib import Path

from ledger.dice.derivation import CHAIN_LENGTH, follows, hashed
from ledger.files import PRIVATE, data_folder, file_trouble, staged
from ledger.log.entry import Key

STRIDE = 125
_MARK = 8
_KEY = 32


class NoKey(Exception):
    """The secret is elsewhere, damaged or spent, so a new commitment is needed."""


def _path(commitment: str) -> Path:
    # The commitment comes from a campaign file, so only its hash is trusted as a file name.
    return data_folder() / "keys" / f"{hashed(commitment.encode(), 1).hex()[:32]}.key"


def new_chain() -> str:
    """Make and store a chain. Returns its public end."""
    value, waypoints = os.urandom(_KEY), []
    for _ in range(CHAIN_LENGTH // STRIDE):
        waypoints.append(value)
        value = hashed(value, STRIDE)
    with staged(_path(value.hex()), mode=PRIVATE) as scratch:
        scratch.write_bytes(bytes(_MARK) + b"".join(reversed(waypoints)))
    return value.hex()


class Keyring:
    """Hands out keys within one write, which the campaign file's lock protects."""

    def __init__(self, commitment: str, *, reserve: int) -> None:
        """`reserve` keys are marked as used ahead of need, so that a batch need not mark each one."""
        self.commitment = commitment
        self._path = _path(commitment)
        self._reserve = reserve
        self._stretch: dict[int, bytes] = {}
        try:
            self._stored = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            raise NoKey from None
        except OSError as error:
            raise file_trouble(self._path, error) from None
        self._used = self._marked = int.from_bytes(self._stored[:_MARK])

    def next_after(self, last: Key) -> Key:
        """The first that this machine has never used, even for a copy of the campaign. `spend` it before rolling."""
        number = max(last.number, self._used) + 1
        if number in self._stretch:
            return Key(number, self._stretch[number].hex())
        key = self._unfold(number)
        if not follows(key, last):
            self._stretch.clear()
            raise NoKey
        return key

    def spend(self, key: Key) -> None:
        if key.number > self._marked and key.number > self._mark_now():
            self._mark(key.number + self._reserve)
        self._used = key.number

    def _unfold(self, number: int) -> Key:
        waypoint = (number - 1) // STRIDE
        value = self._stored[_MARK + waypoint * _KEY :][:_KEY]
        self._stretch.clear()
        for index in range((waypoint + 1) * STRIDE, number - 1, -1):
            self._stretch[index] = value
            value = hashed(value, 1)
        return Key(number, self._stretch[number].hex())

    def release(self) -> None:
        """Give back what was reserved and not used, unless a copy of the campaign has gone past it meanwhile."""
        if self._marked > self._used and self._mark_now() == self._marked:
            self._mark(self._used)

    def _mark_now(self) -> int:
        """A copy of the campaign has a lock of its own, and may have moved it."""
        with suppress(OSError), self._path.open("rb", buffering=0) as file:
            return int.from_bytes(file.read(_MARK))
        return 0

    def _mark(self, number: int) -> None:
        try:
            with self._path.open("r+b", buffering=0) as file:
                file.write(number.to_bytes(_MARK))
                os.fsync(file.fileno())
        except OSError as error:
            raise file_trouble(self._path, error) from None
        self._marked = number
