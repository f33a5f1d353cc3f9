"""The campaign as one command would leave it, while a rule decides that command."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import ValidationError, to_builtins

from ledger import times
from ledger.dice.chance import Chance, Live
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.log.entry import Changed, Entry, Fields
from ledger.log.state import State, difference, evolve
from ledger.log.store import Store
from ledger.names import fold, lookup, repeated, split_list, unknown
from ledger.refusal import Refusal
lazy from ledger.engine.renamings import FormerNames
lazy from ledger.log.history import History

_NOTHING: dict[str, Fields] = {}


class Overridden(Event):
    refusal: Fields
    reason: str


class Draft:
    """Hands out private copies of records. A rule edits them freely, and `changes` reports the difference.

    So the state itself is never touched, and a refusal at any point costs nothing.
    """

    __slots__ = (
        "_copies",
        "_former",
        "_history",
        "_serial",
        "_spellings",
        "_store",
        "chance",
        "entry",
        "events",
        "state",
    )

    def __init__(
        self, state: State, entry: Entry, chance: Chance, store: Store | None = None, serial: int | None = None
    ) -> None:
        self.state = state
        self.entry = entry
        self.chance = chance
        self.events: list[Event] = []
        self._store = store
        self._serial = serial or state.serial + 1
        self._copies: dict[tuple[str, str], Record | None] = {}
        self._spellings: dict[str, dict[str, str]] = {}
        self._former: FormerNames | None = None
        self._history: History | None = None

    @classmethod
    def viewing(cls, state: State) -> Draft:
        """For views: nothing done to this draft is kept, and it has no dice."""
        return cls(state, Entry(state.entry, times.now(), state.rules, {}), Live())

    @property
    def history(self) -> History:
        assert self._store
        self._history = self._history or History(self._store, self.state.entry)
        return self._history

    def stored(self, shape: type[Record]) -> Mapping[str, Fields]:
        """Every record of a kind as it was before this command: the quick way to search a large roster."""
        return shape.current_rows(self.state.records)

    def maybe[R: Record](self, shape: type[R], name: str) -> R | None:
        slot = (shape.kind, name)
        if slot in self._copies:
            return self._copies[slot]  # type: ignore[return-value]
        fields = self.state.records.get(shape.kind, _NOTHING).get(name)
        if fields is None:
            return None
        try:
            record = self._copies[slot] = shape.read(fields, self.state.records)
        except ValidationError:
            raise Refusal("damaged_entry", entry=self.state.entry) from None
        return record

    def get[R: Record](self, shape: type[R], name: str = "") -> R:
        """A record by its exact name. A record of which there is only one has the empty name."""
        record = self.maybe(shape, name)
        if record is None:
            raise unknown(name, self.names(shape), shape.kind)
        return record

    def single[R: Record](self, shape: type[R]) -> R:
        """The one record of its kind, which has its defaults until something is stored."""
        return self.maybe(shape, "") or self.add(shape(""))

    def search[R: Record](self, shape: type[R], typed: str) -> R | None:
        """A record by a name that someone typed, which may be one that it used to have."""
        if record := self.maybe(shape, typed):
            return record
        if shape.kind not in self._spellings:
            self._spellings[shape.kind] = {fold(name): name for name in self.names(shape)}
        name = self._spellings[shape.kind].get(fold(typed))
        return self.maybe(shape, self.now_called(typed, shape) if name is None else name)

    def now_called(self, typed: str, shape: type[Record] | None = None) -> str:
        """The present form of a former name. Any other comes back as it is."""
        if "renaming" not in self.state.records:
            return typed
        if self._former is None:
            self._former = FormerNames(self.state)
        return self._former.now_called(typed, shape.kind if shape else None)

    def lookup(self, typed: str, names: Collection[str]) -> str | None:
        return lookup(typed, names) or lookup(self.now_called(typed), names)

    def find[R: Record](self, shape: type[R], typed: str) -> R:
        return self.search(shape, typed) or self.get(shape, typed)

    def split_names(self, shape: type[Record], typed: Iterable[str]) -> list[str]:
        """The exact names in words such as `A,C`: at least one, and none twice."""
        parts = [part for word in typed for part in ([word] if self.search(shape, word) else split_list(word))]
        names = [self.find(shape, part).name for part in parts]
        if not names:
            raise Refusal("nobody_named")
        if twice := repeated(names):
            raise Refusal("named_twice", who=twice)
        return names

    def names(self, shape: type[Record]) -> list[str]:
        """Sorted, since the order in which records were stored depends on what has been undone."""
        names = set(self.state.records.get(shape.kind, _NOTHING))
        for (kind, name), record in self._copies.items():
            if kind == shape.kind:
                (names.add if record else names.discard)(name)
        return sorted(names)

    def all[R: Record](self, shape: type[R]) -> list[R]:
        return [self.get(shape, name) for name in self.names(shape)]

    def add[R: Record](self, record: R) -> R:
        self._copies[record.kind, record.name] = record
        if record.kind in self._spellings:
            self._spellings[record.kind][fold(record.name)] = record.name
        return record

    def remove(self, record: Record) -> None:
        self._copies[record.kind, record.name] = None

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def forbid(self, refusal: Refusal) -> None:
        """Refuse on a rule of eligibility, unless the command came with --force."""
        if not self.entry.force:
            raise Refusal(refusal.code, **refusal.facts, can_force=True)
        self.tell(Overridden(refusal.as_event(), self.entry.force))

    def new_battle(self) -> str:
        """An id that is never given twice. An entry that is decided again keeps its own."""
        self.entry.serial = self._serial
        self.entry.battle = f"b{self.entry.serial}"
        return self.entry.battle

    def enter_battle(self, name: str) -> str:
        """File this entry under an open battle, for `show`, `log --battle` and the chronicle."""
        self.entry.battle = name
        return name

    def battle_id(self, typed: str) -> str:
        """The id of a battle, open or not, as someone typed it."""
        number = fold(typed).removeprefix("b")
        if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= self.state.serial):
            raise Refusal("no_such_battle", battle=typed, last=self.state.serial)
        return f"b{int(number)}"

    def state_so_far(self) -> State:
        """For trying a move in the middle of a command that makes several."""
        state = self.state.copy()
        evolve(state.records, self.changes())
        return state

    def changes(self) -> list[Changed]:
        changes = []
        for (kind, name), record in self._copies.items():
            old = self.state.records.get(kind, _NOTHING).get(name)
            new = to_builtins(record)
            if old == new:
                continue
            if old and record:
                old = record.current_row(old, self.state.records)
            if change := difference(kind, name, old, new):
                changes.append(change)
        # Sorted, so that the order in which a rule happens to look at records is no part of its outcome.
        return sorted(changes, key=lambda change: (change.kind, change.name)) if len(changes) > 1 else changes
