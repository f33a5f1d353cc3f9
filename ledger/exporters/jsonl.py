"""The whole log as JSON Lines, and a campaign rebuilt from it."""

import io
import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from ledger.audit.checks import Progress, audit
from ledger.campaign import Campaign, new_campaign_file
from ledger.files import file_trouble
from ledger.log import snapshots
from ledger.log.entry import Entry, decode, encode
from ledger.log.history import History
from ledger.log.store import Store
from ledger.refusal import Refusal
from ledger.version import FORMAT

MAX_LINE = 500_000_000


class Line(Struct, omit_defaults=True):
    """The body is a string, so that its exact bytes survive any JSON library."""

    format: int
    number: int
    hash: str
    body: str
    secret: str | None = None

    @classmethod
    def of(cls, row: Iterable[Any], *, for_players: bool) -> Line:
        """From an entry's number, hash, body and secret, as they are stored."""
        number, *columns = row
        try:
            digest, body, secret = (column and column.decode() for column in columns)
        except UnicodeError, AttributeError:
            raise Refusal("damaged_entry", entry=number) from None
        return cls(FORMAT, number, digest, body, None if for_players else secret)


def lines(history: History, first: int, *, for_players: bool) -> Iterator[Line]:
    for row in history.store.rows("hash, body, secret", first, history.last):
        yield Line.of(row, for_players=for_players)


def render(history: History, *, for_players: bool, progress: Progress) -> Iterator[str]:
    for line in lines(history, 1, for_players=for_players):
        if line.number % 1024 == 0:
            progress(line.number, history.last)
        yield encode(line).decode() + "\n"


def is_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise file_trouble(path, error) from None


def _texts(path: Path) -> Iterator[str]:
    with path.open("rb") as raw:
        # JSON has no \x, so a line in another encoding is illegible, and does not pass for an edited one.
        text = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), errors="backslashreplace")
        yield from (line for line in iter(lambda: text.readline(MAX_LINE), "") if line.strip())


def _load(path: Path, target: Path) -> None:
    """Every line goes in as it is, by its position. Judging them is the audit's job."""
    with closing(Store(target, new=True)) as store:
        store.begin()
        number = 0
        for number, text in enumerate(_texts(path), 1):
            filed = Entry(number, "", 0, {})
            try:
                line = msgspec.json.decode(text, type=Line)
            except ValueError, RecursionError:
                if number == 1 and '"body"' not in text:
                    raise Refusal("not_a_log", path=str(path)) from None
                store.append(filed, b"", b"", None)
                continue
            if line.format != FORMAT:
                raise Refusal("newer_file" if line.format > FORMAT else "not_a_log", path=str(path))
            with suppress(Refusal):
                filed = structs.replace(decode(line.body.encode(), number, Entry), number=number)
            digest = line.hash if line.number == number else ""
            store.append(filed, digest.encode(), line.body.encode(), line.secret.encode() if line.secret else None)
        if not number:
            raise Refusal("empty_log", path=str(path))
        store.commit()


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[Store]:
    """A campaign file, or a JSON Lines export as if it were one."""
    path = Path(path)
    if is_database(path):
        with closing(Store(path)) as store:
            yield store
        return
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / path.name
        scratch.touch()
        _load(path, scratch)
        with closing(Store(scratch)) as store:
            yield store


def restore(source: str | os.PathLike[str], path: str | os.PathLike[str], progress: Progress | None = None) -> Campaign:
    """A new campaign file from an export or a backup, and only if that passes the audit."""
    source = Path(source)
    with new_campaign_file(Path(path)) as scratch:
        if is_database(source):
            with closing(Store(source)) as store:
                store.copy_to(scratch)
        else:
            _load(source, scratch)
        with Campaign(scratch) as campaign:
            snapshots.discard(campaign.store)
            report = audit(campaign.store, progress=progress)
            if not report.ok:
                problem = next(verdict.problem for verdict in report.verdicts.values() if verdict.problem)
                raise Refusal("restore_failed", path=str(source), problem=problem)
            campaign.rebuild()
    return Campaign(path)
