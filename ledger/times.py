"""Times are stored as ISO 8601 text with the offset of whoever wrote them."""

import re
import time
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from ledger.names import narrow
from ledger.refusal import Refusal

_TYPED = (
    r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日? ?(?:\(\w+\))?"
    r"(?:[ T]*(\d\d?)[:時](?:(\d\d?)分?)?(?::?(\d\d)(?:\.\d+|秒)?)?)? ?(Z|UTC|JST|[+-]\d\d(?::?\d\d)?)?"
)
_ZONES = {"Z": "+00:00", "UTC": "+00:00", "JST": "+09:00"}


def now() -> str:
    return _local(int(time.time()))


@lru_cache(maxsize=1)
def _local(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


def parse(text: str) -> str:
    """A time as typed or as a forum prints it. The year comes first, so day and month cannot be confused."""
    found = re.fullmatch(_TYPED, narrow(text).strip().upper())
    try:
        if not found:
            raise ValueError(text)
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
        zone = _ZONES.get(found[7], found[7] or "")
        moment = datetime.fromisoformat(f"{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{zone}")
        moment = moment if zone else moment.astimezone()
    except (ValueError, OverflowError, OSError):
        raise Refusal("bad_time", typed=text) from None
    if moment.timestamp() > time.time():
        raise Refusal("future_time", typed=text, now=now())
    return moment.isoformat()


def hours_between(first: str, second: str) -> float:
    return (datetime.fromisoformat(second) - datetime.fromisoformat(first)) / timedelta(hours=1)


def add_hours(moment: str, hours: float) -> str:
    return (datetime.fromisoformat(moment) + timedelta(hours=hours)).isoformat()


def is_before(first: str, second: str) -> bool:
    return datetime.fromisoformat(first) < datetime.fromisoformat(second)


def in_utc(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds / 1000, UTC).isoformat(timespec="milliseconds")
