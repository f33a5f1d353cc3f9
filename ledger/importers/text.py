"""Reading the files that people bring."""

from pathlib import Path
from typing import IO

lazy from charset_normalizer import from_bytes

from ledger.files import file_trouble
from ledger.refusal import Refusal

MEGABYTE = 1_000_000
MAX_DATA_MB = 20
MAX_LOG_MB = 100
MAX_VALUES = 300_000
# What Excel, Notepad and browsers save on Japanese and Western machines.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "cp1252"]


def past_limit(limit: int, what: str, name: str) -> Refusal:
    return Refusal("file_too_complex", path=name, what=f"too_many_{what}", limit=limit)


def require_at_most(count: int, limit: int, what: str, name: str) -> None:
    """For whatever a parser's time and memory grow by, since a small file can hold a great deal of it."""
    if count > limit:
        raise past_limit(limit, what, name)


def require_few_values(text: str, name: str) -> None:
    """Of TOML or JSON, by the signs that part or escape them."""
    require_at_most(sum(map(text.count, "=,.[{\\")) - text.count("[["), MAX_VALUES, "values", name)


def read_limited(file: IO[bytes], name: str, limit_mb: int) -> bytes:
    data = file.read(limit_mb * MEGABYTE + 1)
    if len(data) > limit_mb * MEGABYTE:
        raise Refusal("file_too_large", path=name, limit=limit_mb)
    return data


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_limited(file, str(path), limit_mb)
    except OSError as error:
        raise file_trouble(path, error) from None


def decoded(data: bytes, name: str) -> str:
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    # It ranks by how natural the text looks, which invented names do not. Valid UTF-8 is never an accident.
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if best is None:
        raise Refusal("not_text", path=name)
    return str(best)


def read_text(path: Path, limit_mb: int = MAX_DATA_MB) -> str:
    return decoded(read_bytes(path, limit_mb), str(path))
