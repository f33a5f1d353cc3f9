"""Where the news has been told up to. It is remembered on this machine, and never in the campaign."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ledger.files import PRIVATE, data_folder, staged
from ledger.log.state import State
from ledger.log.store import Store
from ledger.tabletop.identity import campaign_id

_KEPT = 50


class Mark(Struct, frozen=True):
    entry: Annotated[int, Meta(ge=0, lt=10**12)] = 0
    hash: str = ""
    # Where the last telling that held any news began.
    previous: int | None = None


# Oldest first. The older ones serve when the file is put back to an earlier copy.
Marks = list[Mark]


def latest(marks: Marks, store: Store) -> Mark:
    """The newest that is still part of this log, or else its start."""
    return next((mark for mark in reversed(marks) if store.hash_of(mark.entry) == mark.hash.encode()), Mark())


def moved(marks: Marks, state: State, previous: int | None = None) -> Marks:
    return [*(mark for mark in marks[-_KEPT:] if mark.hash != state.hash), Mark(state.entry, state.hash, previous)]


def own_file(state: State, folder: str) -> Path:
    """The campaign's, under the data folder. Its id is hashed, since a file from elsewhere could hold any text."""
    return data_folder() / folder / sha256(campaign_id(state).encode(errors="replace")).hexdigest()[:32]


def printed_marks(state: State) -> Marks:
    try:
        return msgspec.json.decode(own_file(state, "bulletins").read_bytes(), type=Marks)
    except OSError, ValueError:
        return []


def keep_printed_marks(state: State, marks: Marks) -> None:
    with staged(own_file(state, "bulletins"), replace=True, mode=PRIVATE) as scratch:
        scratch.write_bytes(msgspec.json.encode(marks))
