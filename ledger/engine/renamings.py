"""Names that were changed or removed. They stay in the state, so that an old name still finds its bearer."""

from collections.abc import Iterable

from ledger.engine.record import Record
from ledger.log.state import State
from ledger.names import fold


class Renaming(Record):
    """Named by its position among the others. With no `after`, it is a removal."""

    kind = "renaming"
    # What sort of thing it was, and the kinds of record that hold one.
    group: str
    kinds: list[str]
    before: str
    after: str | None
    # The number of the entry that wrote it, and its `place` without the end.
    entry: int
    at: list[int]
    # The groups in which something else had the same name.
    namesakes: list[str]

    @property
    def place(self) -> tuple[float, ...]:
        return (*self.at, float("inf"))


def renamings_in(state: State) -> list[Renaming]:
    """Oldest first."""
    rows = state.records.get(Renaming.kind)
    return [Renaming.read(rows[name], state.records) for name in sorted(rows, key=int)] if rows else []


def renamings_before(renamings: Iterable[Renaming], place: tuple[float, ...]) -> list[Renaming]:
    return [each for each in renamings if each.place < place]


class FormerNames:
    """For each name that was given up, and not taken by another since, what last became of its bearer."""

    def __init__(self, state: State) -> None:
        self._fates: dict[str, dict[str, Renaming]] = {}
        # By group and present name.
        earlier: dict[tuple[str, str], list[str]] = {}
        for each in renamings_in(state):
            before = fold(each.before)
            own = [name for name in earlier.pop((each.group, before), []) if self._is_of(name, each.group, before)]
            for name in (*own, before):
                self._fates.setdefault(name, {})[each.group] = each
            if each.after:
                earlier[each.group, fold(each.after)] = [*own, before]
                self._fates.get(fold(each.after), {}).pop(each.group, None)

    def _is_of(self, name: str, group: str, bearer: str) -> bool:
        fate = self._fates[name].get(group)
        return bool(fate and fold(fate.after or "") == bearer)

    def __bool__(self) -> bool:
        return bool(self._fates)

    def swap(self, name: str, *groups: str) -> str:
        fates = self._fates.get(fold(name), {})
        fitting = [fate for group, fate in fates.items() if group in groups or not (groups or fate.namesakes)]
        return (fitting[0].after or name) if fitting else name

    def fate(self, typed: str, kind: str | None = None) -> Renaming | None:
        return next((each for each in self._fates.get(fold(typed), {}).values() if kind in (None, *each.kinds)), None)

    def now_called(self, typed: str, kind: str | None = None) -> str:
        found = self.fate(typed, kind)
        return (found and found.after) or typed


def borne_by(state: State, name: str, kind: str, since: int) -> str | None:
    """What the one who had this name at entry `since` is called now, whoever has it today. None if they are gone."""
    for each in renamings_in(state):
        if each.entry > since and kind in each.kinds and each.before == name:
            if each.after is None:
                return None
            name = each.after
    return name


def first_name(state: State, name: str, kind: str) -> tuple[str, int]:
    """The name that its bearer began with, and the entry after which it was theirs. No undo changes those."""
    for each in reversed(renamings_in(state)):
        if kind in each.kinds and each.after == name:
            name = each.before
        elif kind in each.kinds and each.before == name:
            return name, each.entry
    return name, 0
