"""Times are stored as ISO 8601 text with the offset of whoever wrote them."""

import time
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from ledger.refusal import Refusal
lazy from ledger.typed_times import read_time


def now() -> str:
    return _local(int(time.time()))


@lru_cache(maxsize=1)
def _local(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


def parse(text: str) -> str:
    """A time as typed or as a forum prints it, made absolute."""
    present = datetime.fromtimestamp(time.time(), UTC)
    moment = read_time(text, present)
    if moment > present:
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
