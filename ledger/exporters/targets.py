"""What stands where an export is to go."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import IO

from ledger.files import file_trouble
from ledger.language.voice import LANGUAGES, Voice
from ledger.log.history import History
from ledger.log.schema import APPLICATION_ID
from ledger.refusal import Refusal
lazy from ledger.exporters.sql import are_ours

_LINE = re.compile(rb'\{"format":\d+,"number":(\d{1,12}),"hash":"([0-9a-f]{64})"')
_TAIL = 1000


def require_no_campaign(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise Refusal("not_a_plain_file", path=str(path))
        is_campaign = path.name.lower().endswith((".ledger", ".ledger-journal"))
        if path.exists() and not is_campaign:
            with path.open("rb") as file:
                is_campaign = file.read(72)[68:] == APPLICATION_ID.to_bytes(4)
    except OSError as error:
        raise file_trouble(path, error) from None
    if is_campaign:
        raise Refusal("would_overwrite_campaign", path=str(path))


def is_earlier_export(path: Path, history: History, *, keeps_secrets: bool) -> bool:
    """Or an empty file: one whose loss costs nothing."""
    try:
        with path.open("rb") as file:
            head = file.read(200)
            if head.startswith(b"SQLite format 3\0"):
                return _has_our_tables(path)
            if _LINE.match(head):
                return _is_part_of(history, file, keeps_secrets=keeps_secrets)
            file.seek(max(0, path.stat().st_size - _TAIL))
            return not head or (head.startswith((b"# ", b"<!DOCTYPE html>")) and _ends_as_a_chronicle(file.read()))
    except OSError as error:
        raise file_trouble(path, error) from None


def _ends_as_a_chronicle(tail: bytes) -> bool:
    text = re.sub(r"</p>\s*</body></html>$", "", tail.decode(errors="replace").rstrip())
    found = re.search(r"[0-9a-f]{8}-(\d+)-[0-9a-f]{32}$", text)
    return found is not None and any(
        text.endswith(Voice(language).say("chronicle_checkpoint", entry=found[1], checkpoint=found[0]))
        for language in LANGUAGES
    )


def _is_part_of(history: History, file: IO[bytes], *, keeps_secrets: bool) -> bool:
    """A log with entries or secrets that the new one would lack may be their only backup."""
    file.seek(0)
    last = None
    for line in file:
        if not keeps_secrets and b'","secret":"' in line:
            return False
        last = _LINE.match(line) if line.strip() else last
    return last is not None and history.store.hash_of(int(last[1])) == last[2]


def _has_our_tables(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            names = connection.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall()
    except sqlite3.Error:
        return False
    return are_ours({name for (name,) in names})
