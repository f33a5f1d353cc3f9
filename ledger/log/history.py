"""Reading the log as it stood at one entry."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge

from ledger.log.entry import ANY_BATTLE, Entry, Secret, Step, T, decode, encode, link, seal
from ledger.log.store import Store
from ledger.log.timeline import Timeline
from ledger.refusal import Refusal

_LINKED = "(SELECT hash FROM entries AS earlier WHERE earlier.number = entries.number - 1), hash, body"


def _checked(row: tuple[int, bytes | None, bytes, bytes], shape: type[T]) -> T:
    """An altered entry is never shown, or played back, as if it were sound."""
    number, previous, digest, body = row
    if not isinstance(body, bytes) or not isinstance(previous, bytes | None) or link(previous or b"", body) != digest:
        raise Refusal("damaged_entry", entry=number)
    return decode(body, number, shape)


def _pattern(part: object) -> str:
    # GLOB skips ahead to the pattern's first letter, so it is quick only if that is not a bracket or a quote.
    text = encode(part).decode().lstrip('["').removesuffix("]")
    return "*" + "".join(f"[{letter}]" if letter in "*?[" else letter for letter in text) + "*"


class History:
    def __init__(self, store: Store, last: int) -> None:
        self.store = store
        self.last = last

    def require(self, number: int) -> None:
        if not 1 <= number <= self.last:
            raise Refusal("no_such_entry", entry=number, last=self.last)

    def entry(self, number: int) -> Entry:
        """Entry `number` as it was written."""
        self.require(number)
        rows = self.store.query(f"SELECT number, {_LINKED} FROM entries WHERE number = ?", (number,))
        if not rows:
            raise Refusal("damaged_entry", entry=number)
        return _checked(rows[0], Entry)

    def payload(self, number: int) -> bytes | None:
        payload: bytes | None = self.store.value("SELECT secret FROM entries WHERE number = ?", (number,))
        return payload

    def secret(self, entry: Entry) -> Entry | None:
        """What a sealed entry hides, unless this is a players' copy."""
        payload = self.payload(entry.number) if entry.sealed else None
        if payload and (not isinstance(payload, bytes) or seal(payload) != entry.sealed):
            raise Refusal("damaged_entry", entry=entry.number)
        return decode(payload, entry.number, Secret).entry if payload else None

    def written(self, first: int = 1, *, holding: Sequence[object] = (), newest: bool = False) -> Iterator[Entry]:
        """Entries as written. `holding` is a quick sieve: it keeps those whose JSON has any of these strings, or
        an array that begins with any of these lists.
        """
        where, needles = " OR ".join(["body GLOB ?"] * len(holding)) or "1", [_pattern(part) for part in holding]
        return (
            _checked(row, Entry) for row in self.store.rows(_LINKED, first, self.last, where, needles, newest=newest)
        )

    def steps_back_to(self, number: int) -> Iterator[Step]:
        return (_checked(row, Step) for row in self.store.rows(_LINKED, number + 1, self.last, newest=True))

    def with_source(self, source: str, limit: int) -> list[int]:
        sql = "SELECT number FROM entries WHERE source = ? AND +number <= ? ORDER BY number DESC LIMIT ?"
        return [number for (number,) in reversed(self.store.query(sql, (source, self.last, limit)))]

    def about(self, number: int) -> list[Entry]:
        """The disputes, verdicts and revelations that concern an entry."""
        sql = "SELECT number FROM entries WHERE about = ? AND +number <= ? ORDER BY number"
        return [self.entry(later) for (later,) in self.store.query(sql, (number, self.last))]

    def lowest_reach(self, first: int) -> int:
        """The oldest entry whose standing can differ between entry `first` - 1 and now."""
        reach = self.store.value("SELECT min(+reach) FROM entries WHERE number BETWEEN ? AND ?", (first, self.last))
        return int(min(first, reach or first))

    def timeline(self, first: int = 1, last: int | None = None) -> Timeline:
        """The standing of entries `first` to `last`, from only those corrections that reach them."""
        sql = "SELECT number FROM entries WHERE reach <= ? AND +number BETWEEN ? AND ?"
        numbers = sorted(self.store.query(sql, (last or self.last, first, self.last)), reverse=True)
        return Timeline(self.entry(number) for (number,) in numbers)

    def counted(
        self, first: int = 1, *, holding: Sequence[object] = (), timeline: Timeline | None = None
    ) -> Iterator[Entry]:
        """The moves that count from entry `first` on, as amended, in the game's order."""
        timeline = timeline or self.timeline(first)
        revised = [entry for entry in timeline.revised if entry.place[0] >= first]
        return _in_game_order(self.written(first, holding=holding), revised, timeline)

    def filed_under(self, battle: str) -> tuple[list[Entry], range]:
        """A battle's entries as written, and their span, with those that amendments brought into it."""
        sql = f"SELECT number, {_LINKED} FROM entries WHERE battle IN (?, ?) AND +number <= ?"
        rows = sorted(self.store.query(sql, (battle, ANY_BATTLE, self.last)))
        entries = [_checked(row, Entry) for row in rows]
        own = [entry for entry in entries if entry.battle == battle]
        moved = [new.entry for entry in entries for new in entry.revisions if new.entry and new.entry.battle == battle]
        numbers = [entry.number for entry in (*own, *moved)] or [self.last]
        return own, range(min(numbers), max(numbers) + 1)

    def battle(self, battle: str) -> list[Entry]:
        """The moves of one battle that count, in the game's order."""
        entries, span = self.filed_under(battle)
        timeline = self.timeline(span[0], span[-1])
        revised = [entry for entry in timeline.revised_in(battle) if entry.number in span]
        return list(_in_game_order(entries, revised, timeline))


def _in_game_order(written: Iterable[Entry], revised: list[Entry], timeline: Timeline) -> Iterator[Entry]:
    untouched = (entry for entry in written if not entry.is_correction and timeline.current(entry) is entry)
    return merge(untouched, revised, key=lambda entry: entry.place) if revised else untouched
