"""The secret end of a key chain, kept in the user's data folder and never in a campaign file.

The file holds the number of the last key used on this machine, then every `STRIDE`th key.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import FileIO
from operator import call
from pathlib import Path

from ledger.dice.derivation import CHAIN_LENGTH, follows, hashed
from ledger.files import PRIVATE, data_folder, file_trouble, staged
from ledger.log.entry import Key

STRIDE = 125
_MARK = 8
_KEY = 32
# The mark is written in place, so the file's times need not wait for the disk, where the system allows that.
_sync_contents = getattr(os, "fdatasync", os.fsync)


class NoKey(Exception):
    """The secret is elsewhere, damaged or spent, so a new commitment is needed."""


def _path(commitment: str) -> Path:
    # The commitment comes from a campaign file, so only its hash is trusted as a file name.
    return data_folder().joinpath("keys", f"{hashed(commitment.encode(), 1).hex()[:32]}.key")


def new_chain() -> str:
    """Make and store a chain. Returns its public end."""
    value, waypoints = os.urandom(_KEY), []
    for _ in range(CHAIN_LENGTH // STRIDE):
        waypoints.append(value)
        value = hashed(value, STRIDE)
    with staged(_path(value.hex()), mode=PRIVATE) as scratch:
        scratch.write_bytes(bytes(_MARK) + b"".join(reversed(waypoints)))
    return value.hex()


@lru_cache(maxsize=1)
def _stretch(waypoint: bytes) -> list[bytes]:
    """The keys that it leads back to, lowest first."""
    keys = [waypoint]
    while len(keys) < STRIDE:
        keys.append(hashed(keys[-1], 1))
    return keys[::-1]


class Keyring:
    """Hands out keys within one write, which the campaign file's lock protects."""

    def __init__(self, commitment: str, *, reserve: int, run: Callable[[Callable[[], None]], None] = call) -> None:
        """`reserve` keys are marked as used ahead of need, so that a batch need not mark each one.

        `run` is given the wait for the disk. Other processes see a mark without it, so only a power cut needs it.
        """
        self.commitment = commitment
        self._path = _path(commitment)
        self._reserve, self._run = reserve, run
        self._checked: list[bytes] = []
        try:
            self._stored = self._path.read_bytes()
        except FileNotFoundError, NotADirectoryError:
            raise NoKey from None
        except OSError as error:
            raise file_trouble(self._path, error) from None
        self._used = self._marked = int.from_bytes(self._stored[:_MARK])

    def next_after(self, last: Key) -> Key:
        """The first that this machine has never used, even for a copy of the campaign. `spend` it before rolling."""
        number = max(last.number, self._used) + 1
        waypoint, place = divmod(number - 1, STRIDE)
        start = _MARK + waypoint * _KEY
        keys = _stretch(self._stored[start : start + _KEY])
        key = Key(number, keys[place].hex())
        if keys is not self._checked and not follows(key, last):
            raise NoKey
        self._checked = keys
        return key

    def spend(self, key: Key) -> None:
        if key.number > self._marked and key.number > self._mark_now():
            self._mark(key.number + self._reserve)
        self._used = key.number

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
        with self._opened() as file:
            file.write(number.to_bytes(_MARK))
        self._marked = number
        self._run(self._sync)

    def _sync(self) -> None:
        with self._opened() as file:
            _sync_contents(file.fileno())

    @contextmanager
    def _opened(self) -> Iterator[FileIO]:
        try:
            with self._path.open("r+b", buffering=0) as file:
                yield file
        except OSError as error:
            raise file_trouble(self._path, error) from None
