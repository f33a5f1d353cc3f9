"""Tidy tables, for SQL or Datasette. This is a report: it cannot be played on or audited."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import structs
from sqlite_utils import Database

from ledger.engine.draft import Draft
from ledger.engine.game import SqlRow
from ledger.engine.registry import games
from ledger.exporters.scope import Scope
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import Dice, Entry, Fields, encode
from ledger.refusal import Refusal
from ledger.views.lines import Line
from ledger.views.status import Status
from ledger.views.story import story, witness_of

_FLUSH_EVERY = 2000
_COLUMNS = {
    "entries": "number:int session:int time written command battle standing counts:int "
    "by note source force witness secret:int story label",
    "events": "entry:int position:int type counts:int secret:int sentence data",
    "dice": "entry:int position:int purpose who sides:int face:int card origin counts:int secret:int",
    "messages": "entry:int position:int tab who text at counts:int secret:int",
    "characters": "name",
}


def _tables() -> dict[str, dict[str, type]]:
    tables: dict[str, dict[str, type]] = defaultdict(dict)
    for declared in (_COLUMNS, *(game.sql_tables for game in games())):
        for name, text in declared.items():
            tables[name] |= {column.removesuffix(":int"): int if ":" in column else str for column in text.split()}
    return dict(tables)


TABLES = _tables()


def are_ours(names: set[str]) -> bool:
    """An export from before a game was added lacks that game's tables."""
    return _COLUMNS.keys() <= names <= TABLES.keys()


def write(scope: Scope, voice: Voice, path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as connection:
            database = Database(connection, execute_plugins=False)
            with database.atomic():
                _fill(database, scope, voice)
    except sqlite3.Error as error:
        raise Refusal("file_error", path=str(path.parent), reason=str(error)) from None


def _fill(database: Database, scope: Scope, voice: Voice) -> None:
    for name, columns in TABLES.items():
        key = ("entry", "position") if "position" in columns else next(iter(columns))
        links = [("entry", "entries", "number")] if "entry" in columns else []
        database.table(name).create(columns, pk=key, foreign_keys=links)
    pending: dict[str, list[list[Any]]] = defaultdict(list)

    def flush() -> None:
        for name, rows in pending.items():
            database.table(name).insert_all([list(TABLES[name]), *rows], batch_size=_FLUSH_EVERY)
        pending.clear()

    for name, row in _rows(scope, voice):
        pending[name].append([_cell(row.get(column)) for column in TABLES[name]])
        if len(pending[name]) >= _FLUSH_EVERY:
            flush()
    flush()


def _cell(value: Any) -> Any:
    value = encode(value).decode() if isinstance(value, list | dict) else value
    return without_direction_marks(value) if isinstance(value, str) else value


def _rows(scope: Scope, voice: Voice) -> Iterator[SqlRow]:
    spare = count(scope.history.last + 1)  # a merged move needs a whole number of its own
    for span in scope.spans:
        for line in scope.lines(span):
            entry = line.entry
            if entry.is_correction and entry.request.get("insert") and entry.number in scope.timeline.revisions:
                continue  # a missed post stands in for its amendment
            if entry.part:
                line = structs.replace(line, entry=structs.replace(entry, number=next(spare), part=[]))
            yield from _entry_rows(line, span.number, str(entry.label), voice)
    characters = Status.of(scope.state).characters()
    yield from (("characters", {"name": name, **row}) for name, row in characters.items())
    for game in games():
        yield from game.sql_rows(Draft.viewing(scope.state))


def _entry_rows(line: Line, session: int, label: str, voice: Voice) -> Iterator[SqlRow]:
    entry, counts = line.entry, not line.is_struck
    parts: list[Entry] = [entry, line.secret] if line.secret else [entry]
    yield "entries", {
        "number": entry.number,
        "label": label,
        "session": session,
        "time": entry.time,
        "written": entry.at,
        "command": entry.kind,
        "battle": entry.fought_in,
        "witness": witness_of(entry),
        "standing": line.standing,
        "counts": counts,
        "by": entry.by,
        "note": entry.note or parts[-1].note,
        "source": entry.source or parts[-1].source,
        "force": entry.force,
        "secret": bool(entry.sealed),
        "story": "\n".join(text for part in parts for text in story(voice, part)),
    }  # fmt: skip
    listed: dict[str, list[Fields]] = {"events": [], "dice": [], "messages": []}
    for part in parts:
        shared = {"entry": entry.number, "counts": counts, "secret": part is not entry}
        listed["events"] += [shared | {"type": e["type"], "sentence": voice.event(e), "data": e} for e in part.events]
        listed["dice"] += [shared | row for row in _draw_rows(part)]
        listed["messages"] += [shared | message for message in part.request.get("messages", ())]
    for name, rows in listed.items():
        yield from ((name, row | {"position": position}) for position, row in enumerate(rows, 1))
    for game in games() if counts else ():
        yield from game.sql_rows_of(entry)


def _draw_rows(entry: Entry) -> Iterator[Fields]:
    for draw in entry.draws:
        shared = {"purpose": draw.purpose, "origin": draw.origin}
        if draw.origin == "held":
            continue  # listed under the entry that held it
        if isinstance(draw, Dice):
            yield from (shared | {"who": draw.who or None, "sides": draw.sides, "face": face} for face in draw.faces)
        else:
            yield from (
                shared | {"who": who or None, "card": card} for who, card in zip(draw.holders, draw.cards, strict=True)
            )
