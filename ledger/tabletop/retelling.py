"""The log as it is told today: with each name as it now is. What is stored never changes."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from shlex import split

from msgspec import structs

from ledger.engine.mentions import Respelling, Swap, listed
from ledger.engine.registry import mentions, request_types
from ledger.engine.renamings import Renaming
from ledger.engine.request import quote
from ledger.log.entry import Entry, Fields, encode
from ledger.log.history import History
from ledger.log.store import Store
from ledger.names import fold

# Marks one who was removed, where another has taken their name since.
GONE = "†"


def swapping(renamings: Sequence[Renaming]) -> Swap:
    """Takes a name through these in turn. Where it could as well be a namesake's, it is left alone."""
    olds = {fold(each.before) for each in renamings}

    def swap(name: str, *groups: str) -> str:
        steps = enumerate(renamings) if fold(name) in olds else ()
        for index, each in steps:
            is_clear = set(groups).isdisjoint(each.namesakes) and each.group in groups if groups else not each.namesakes
            if not is_clear or fold(each.before) != fold(name):
                continue
            if each.after is None:
                is_reused = any((later.group, later.after) == (each.group, name) for later in renamings[index:])
                return name + GONE * is_reused
            name = each.after
        return name

    return swap


def in_command(line: str, swap: Swap, holder: Fields) -> str:
    """The names in a held command. Its own words, its options and a battle's id are none."""
    words = split(line)
    is_roll = words[0] == "roll"
    start = 2 if " ".join(words[:2]) in request_types() and not is_roll else 1
    swapped = words[:start]
    for before, word in pairwise(words[start - 1 :]):
        is_name = before in ("roll", "--for") if is_roll else before != "--battle" and not word.startswith("--")
        swapped.append(listed()(word, swap, holder) if is_name else word)
    return line if swapped == words else " ".join(word if word.startswith("--") else quote(word) for word in swapped)


def reversed_of(renamings: Iterable[Renaming]) -> list[Renaming]:
    """Those that lead back to the names before them."""
    return [structs.replace(each, before=each.after, after=each.before) for each in renamings if each.after][::-1]


def respelled(entry: Entry, renamings: Sequence[Renaming]) -> Entry:
    return Respelling(mentions(), swapping(renamings)).entry(entry) if renamings else entry


def with_subject(move: Entry, swap: Swap) -> Entry:
    """Whom a renaming or a removal is of. It is told by the name of the time, but decided again by today's."""
    field = {"rename": "old", "remove": "name"}.get(move.kind)
    return structs.replace(move, request=move.request | {field: swap(move.request[field])}) if field else move


class Retold(History):
    """For reading only. Its patches lead to the present state, but not through the states that were."""

    def __init__(self, store: Store, last: int, renamings: list[Renaming]) -> None:
        super().__init__(store, last)
        self._renamings = renamings

    @cached_property
    def _needles(self) -> set[bytes]:
        return {encode(each.before)[1:-1] for each in self._renamings}

    def as_told(self, entry: Entry, body: bytes) -> Entry:
        return self._retold(entry) if any(needle in body for needle in self._needles) else entry

    def _retold(self, entry: Entry) -> Entry:
        later = [each for each in self._renamings if each.place >= entry.place]
        told = respelled(entry, later)
        if later and later[0].place == entry.place and later[0].after and later[0].group not in later[0].namesakes:
            told.changes = [change for change in told.changes if change.kind == Renaming.kind]  # as if always so
        told.revisions = [
            structs.replace(each, entry=each.entry and self._retold(each.entry)) for each in entry.revisions
        ]
        return told

    def spellings(self, part: object) -> list[object]:
        *before, name = part if isinstance(part, list) else [part]
        names = [name]
        for each in reversed(self._renamings):
            names += [each.before] if each.after in names else []
        return [[*before, each] if isinstance(part, list) else each for each in names]
