"""Tidy tables, for SQL or Datasette. This is a report: it cannot be played on or audited."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from ledger.engine.draft import Draft
from ledger.exporters.scope import Scope
from ledger.games.war.battles import KINDS
from ledger.language.entries import story
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import Dice, Entry, Fields, encode
from ledger.refusal import Refusal
from ledger.views.listing import Line
from ledger.views.status import status

_FLUSH_EVERY = 2000
_COLUMNS = {
    "entries": "number:int session:int time written command battle standing counts:int "
    "by note source force secret:int story",
    "events": "entry:int position:int type counts:int secret:int sentence data",
    "dice": "entry:int position:int purpose who sides:int face:int card origin counts:int secret:int",
    "messages": "entry:int position:int tab who text at counts:int secret:int",
    "characters": "name class level:int xp:int hp:int max_hp:int mp:int max_mp:int down:int silver:int items "
    "faction title jobs fate bans",
    "npcs": "name faction number:int title defeats:int lost:int absent:int",
    "territories": "name owner lord capital:int outposts adjacent",
    "battles": "battle kind territory outpost open:int how winner winners entry:int",
    "treatments": "entry:int who healers rolled:int bonus:int total:int fate",
}
TABLES = {
    name: {column.removesuffix(":int"): int if ":" in column else str for column in text.split()}
    for name, text in _COLUMNS.items()
}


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
            database.conn.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(TABLES[name]))})", rows)
        pending.clear()

    for name, row in _rows(scope, voice):
        pending[name].append([_cell(row.get(column)) for column in TABLES[name]])
        if len(pending[name]) >= _FLUSH_EVERY:
            flush()
    flush()


def _cell(value: Any) -> Any:
    value = encode(value).decode() if isinstance(value, list | dict) else value
    return without_direction_marks(value) if isinstance(value, str) else value


def _rows(scope: Scope, voice: Voice) -> Iterator[tuple[str, Fields]]:
    for span in scope.spans:
        for line in scope.lines(span):
            if not (
                line.entry.request.get("insert")
                and line.entry.number in scope.timeline.revisions
                and line.entry.is_correction
            ):
                yield from _entry_rows(line, span.number, voice)  # a missed post stands in for its amendment
    now = status(scope.state)
    for name in ("characters", "npcs", "territories"):
        yield from ((name, {"name": key, **row}) for key, row in now[name].items())
    for shape in KINDS:
        for battle, record in Draft.viewing(scope.state).stored(shape).items():
            yield "battles", {"battle": battle, "kind": shape.kind, "open": True, **_where(record)}


def _where(record: Fields) -> Fields:
    return {"territory": record.get("siege", {}).get("territory"), "outpost": record.get("outpost")}


def _entry_rows(line: Line, session: int, voice: Voice) -> Iterator[tuple[str, Fields]]:
    entry, counts = line.entry, not line.is_struck
    parts: list[Entry] = [entry, line.secret] if line.secret else [entry]
    yield "entries", {
        "number": entry.number,
        "session": session,
        "time": entry.time,
        "written": entry.at,
        "command": entry.kind,
        "battle": entry.fought_in,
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
    for event in entry.events if counts else ():
        if event["type"] == "battle_closed":
            yield (
                "battles",
                event | _where(event["record"]) | {"open": False, "winner": event["side"], "entry": entry.number},
            )
        elif event["type"] in ("treated", "declared_lost"):
            yield "treatments", {"fate": "lost"} | event | {"entry": entry.number}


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
