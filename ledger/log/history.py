"""Reading the log as it stood at one entry."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Self

from ledger.log.entry import ANY_BATTLE, Entry, Label, Secret, Step, decode, encode, link, number_of, seal
from ledger.log.merged import MERGE, Bundle
from ledger.log.store import Store
from ledger.log.timeline import Timeline
from ledger.refusal import Refusal

Row = tuple[int, bytes | None, bytes, bytes]
_SEARCHES = 4
_LINKED = "(SELECT hash FROM entries AS earlier WHERE earlier.number = entries.number - 1), hash, body"


def _checked[T](row: Row, shape: type[T]) -> T:
    """An altered entry is never shown, or played back, as if it were sound."""
    number, previous, digest, body = row
    if not isinstance(body, bytes) or not isinstance(previous, bytes | None) or link(previous or b"", body) != digest:
        raise Refusal("damaged_entry", entry=number)
    return decode(body, number, shape)


def _glob(text: str) -> str:
    return "*" + "".join(f"[{letter}]" if letter in "*?[" else letter for letter in text) + "*"


def _pattern(part: object) -> str:
    # GLOB skips ahead to the pattern's first letter, so it is quick only if that is not a bracket or a quote.
    return _glob(encode(part).decode().lstrip('["').removesuffix("]"))


class History:
    def __init__(self, store: Store, last: int) -> None:
        self.store = store
        self.last = last
        # Entries that reach into several battles. A merge may hold thousands of moves, so each is read once.
        self._bundles: dict[int, Bundle] = {}
        self._searches = 0

    def up_to(self, last: int) -> Self:
        shorter = copy(self)
        shorter.last = last
        return shorter

    def as_told(self, entry: Entry, body: bytes) -> Entry:
        """This and `spellings` are for a history that follows renamings."""
        return entry

    def spellings(self, part: object) -> list[object]:
        return [part]

    def _read(self, row: Row) -> Entry:
        if row[0] in self._bundles:
            return self._bundles[row[0]].entry
        entry = self.as_told(_checked(row, Entry), row[3])
        if entry.battle == ANY_BATTLE:
            self._bundles[row[0]] = Bundle(entry)
        return entry

    def require(self, number: int) -> None:
        if not 1 <= number <= self.last:
            raise Refusal("no_such_entry", entry=number, last=self.last)

    def entry(self, number: int) -> Entry:
        """Entry `number` as it was written."""
        self.require(number)
        if number in self._bundles:
            return self._bundles[number].entry
        rows = self.store.query(f"SELECT number, {_LINKED} FROM entries WHERE number = ?", (number,))
        if not rows:
            raise Refusal("damaged_entry", entry=number)
        return self._read(rows[0])

    def move(self, label: Label) -> Entry:
        """An entry, or one of the moves that it merged, as it was written."""
        entry = self.entry(number_of(label))
        found = entry if isinstance(label, int) else self._parts_of(entry).get(label)
        if found is None:
            raise Refusal("no_such_part", entry=label, merge=entry.number)
        return found

    def payload(self, entry: Entry) -> bytes | None:
        if entry.part:
            return self._merged_payloads.get(entry.sealed or "")
        payload: bytes | None = self.store.value("SELECT secret FROM entries WHERE number = ?", (entry.number,))
        return payload

    @cached_property
    def _merged_payloads(self) -> dict[str, bytes]:
        """A merge seals those of its moves together, with any that an earlier one lacked."""
        sealed = filter(None, map(self.secret, self.merges()))
        return {digest: text.encode() for each in sealed for digest, text in each.request["payloads"].items()}

    def secret(self, entry: Entry) -> Entry | None:
        """What a sealed entry hides, unless this is a players' copy."""
        payload = self.payload(entry) if entry.sealed else None
        if payload and (not isinstance(payload, bytes) or seal(payload) != entry.sealed):
            raise Refusal("damaged_entry", entry=entry.number)
        return decode(payload, entry.number, Secret).entry if payload else None

    def written(self, first: int = 1, *, holding: Sequence[object] = (), newest: bool = False) -> Iterator[Entry]:
        """Entries as written. `holding` is a quick sieve: it keeps those whose JSON has any of these strings, or
        an array that begins with any of these lists.
        """
        needles = [_pattern(each) for part in holding for each in self.spellings(part)]
        where = " OR ".join(["body GLOB ?"] * len(needles)) or "1"
        return map(self._read, self.store.rows(_LINKED, first, self.last, where, needles, newest=newest))

    def with_parts(self, first: int = 1, *, holding: Sequence[object] = (), newest: bool = False) -> Iterator[Entry]:
        """As `written`, with each merge followed by its moves."""
        for entry in self.written(first, holding=holding, newest=newest):
            if entry.reach is None:
                yield entry
            else:
                yield from [entry, *self._parts_of(entry).values()][:: -1 if newest else 1]

    def _parts_of(self, entry: Entry) -> dict[Label, Entry]:
        return self._bundles[entry.number].parts if entry.number in self._bundles else {}

    def merges(self) -> list[Entry]:
        return [each.entry for each in self._bundles_with("type", MERGE) if each.entry.kind == MERGE]

    def _bundles_with(self, field: str, value: str | None = None) -> list[Bundle]:
        """At least those with this field, or this text in it. After a few searches, it is quicker to read them all."""
        self._searches += 1
        sql, values = "SELECT number FROM entries WHERE battle = ? AND +number <= ?", [ANY_BATTLE, self.last]
        if self._searches <= _SEARCHES:
            text = f'{field}":' + (encode(value).decode() if value else "")
            sql, values = f"{sql} AND body GLOB ?", [*values, _glob(text)]
        numbers = sorted(number for (number,) in self.store.query(sql, values))
        return [self._bundles.get(number) or Bundle(self.entry(number)) for number in numbers]

    def steps_back_to(self, number: int) -> Iterator[Step]:
        return (_checked(row, Step) for row in self.store.rows(_LINKED, number + 1, self.last, newest=True))

    def with_source(self, source: str, limit: int) -> list[Label]:
        sql = "SELECT number FROM entries WHERE source = ? AND +number <= ? ORDER BY number DESC LIMIT ?"
        own = [number for (number,) in self.store.query(sql, (source, self.last, limit))]
        moves = (move for each in self._bundles_with("source", source) for move in each.parts.values())
        merged = [move.label for move in moves if move.source == source]
        return sorted([*own, *merged], key=number_of)[-limit:]

    def about(self, label: Label) -> list[Entry]:
        """The disputes, verdicts and revelations that concern an entry."""
        sql = "SELECT number FROM entries WHERE about = ? AND +number <= ? ORDER BY number"
        found = [self.entry(later) for (later,) in self.store.query(sql, (number_of(label), self.last))]
        for merge in (each.entry for each in self._bundles_with("about")):
            if not self.timeline(merge.number, merge.number).undone_by(merge.number):
                found += [each.entry for each in merge.revisions if each.entry and each.entry.about]
        return sorted((each for each in found if each.request.get("entry") == label), key=lambda each: each.place)

    def lowest_reach(self, first: int) -> int:
        """The oldest entry whose standing can differ between entry `first` - 1 and now."""
        reach = self.store.value("SELECT min(+reach) FROM entries WHERE number BETWEEN ? AND ?", (first, self.last))
        return int(min(first, reach or first))

    def timeline(self, first: int = 1, last: int | None = None) -> Timeline:
        """The standing of entries `first` to `last`, from only those corrections that reach them."""
        return Timeline(self.corrections(first, last))

    def corrections(self, first: int = 1, last: int | None = None) -> Iterator[Entry]:
        """Newest first."""
        sql = "SELECT number FROM entries WHERE reach <= ? AND +number BETWEEN ? AND ?"
        numbers = sorted(self.store.query(sql, (last or self.last, first, self.last)), reverse=True)
        return (self.entry(number) for (number,) in numbers)

    def counted(
        self, first: int = 1, *, holding: Sequence[object] = (), timeline: Timeline | None = None
    ) -> Iterator[Entry]:
        """The moves that count from entry `first` on, as amended, in the game's order."""
        timeline = timeline or self.timeline(first)
        revised = [entry for entry in timeline.revised if entry.place[0] >= first]
        return _in_game_order(self.written(first, holding=holding), revised, timeline)

    def filed_under(self, battle: str) -> tuple[list[Entry], range]:
        """A battle's entries as written, and their span, with those that were merged or amended into it."""
        sql = f"SELECT number, {_LINKED} FROM entries WHERE battle = ? AND +number <= ? ORDER BY number"
        own = list(map(self._read, self.store.query(sql, (battle, self.last))))
        bundles = self._bundles_with("battle", battle)
        own += [move for each in bundles for move in each.parts_in.get(battle, ())]
        moved = [move for each in bundles for move in each.revised_in.get(battle, ())]
        numbers = [entry.number for entry in (*own, *moved)] or [self.last]
        return own, range(min(numbers), max(numbers) + 1)

    def battle(self, battle: str) -> list[Entry]:
        """The moves of one battle that count, in the game's order."""
        entries, span = self.filed_under(battle)
        timeline = self.timeline(span[0], span[-1])
        revised = [entry for entry in timeline.revised_in(battle) if entry.number in span]
        return list(_in_game_order(entries, revised, timeline))


def _in_game_order(written: Iterable[Entry], revised: list[Entry], timeline: Timeline) -> Iterator[Entry]:
    untouched = (
        entry for entry in written if not (entry.is_correction or entry.part) and timeline.current(entry) is entry
    )
    return heapq.merge(untouched, revised, key=lambda entry: entry.place) if revised else untouched
