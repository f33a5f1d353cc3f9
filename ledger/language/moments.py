"""A time as each language writes it. Typed back in, it is the same moment."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone

_WEEKDAYS = "月火水木金土日"
_JAPAN = timedelta(hours=9)
# Any nearer than this, a date is plain without its year.
_NEAR = timedelta(days=180)
WRITTEN = re.compile(
    r"(?P<date>\d{4}-\d\d-\d\d) (?P<clock>\d\d:\d\d) (?:UTC|(?P<offset>[+-]\d\d:\d\d))"
    rf"|(?:(?P<year>\d{{4}})/)?(?P<month>\d\d?)/(?P<day>\d\d?)\([{_WEEKDAYS}]\) (?P<hour>\d\d):(?P<minute>\d\d)"
    r"(?:\((?:JST|(?P<utc>UTC)(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::(?P<minutes>\d\d))?)?)\))?"
)


def in_english(moment: datetime) -> str:
    text = moment.isoformat(" ", "minutes")
    return f"{text[:16]} {'UTC' if text[16:] == '+00:00' else text[16:]}"


def in_japanese(moment: datetime, *, with_year: bool = False) -> str:
    """`12/2(水) 20:00`. Its readers take that for Japan's time, so any other zone is named."""
    year = f"{moment.year}/" if with_year or abs(moment - datetime.now(UTC)) > _NEAR else ""
    return f"{year}{moment.month}/{moment.day}({_WEEKDAYS[moment.weekday()]}) {moment:%H:%M}{_zone(moment)}"


def _zone(moment: datetime) -> str:
    if moment.utcoffset() == _JAPAN:
        # A machine elsewhere would read it back in its own zone.
        return "" if datetime.now().astimezone().utcoffset() == _JAPAN else "(JST)"
    offset = f"{moment:%z}"
    hours, minutes = f"{offset[0]}{int(offset[1:3])}", offset[3:5]
    return f"(UTC{hours}:{minutes})" if minutes != "00" else f"(UTC{hours})" if moment.utcoffset() else "(UTC)"


def replaced(text: str, replacement: Callable[[str, str], str]) -> str:
    """Each time that we wrote in `text`, made anew from its ISO 8601 form and its words."""

    def anew(found: re.Match[str]) -> str:
        try:
            return replacement(_in_iso(found), found[0])
        except ValueError:  # someone's name that only looks like one
            return found[0]

    return WRITTEN.sub(anew, text)


def _in_iso(found: re.Match[str]) -> str:
    if found["date"]:
        return f"{found['date']}T{found['clock']}{found['offset'] or 'Z'}"
    offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    zone = timezone(_JAPAN if not found["utc"] else -offset if found["sign"] == "-" else offset)
    month, day, hour, minute = map(int, found.group("month", "day", "hour", "minute"))
    now, moments = datetime.now(zone), []
    for year in [int(found["year"])] if found["year"] else range(now.year - 1, now.year + 2):
        with suppress(ValueError):
            moments.append(datetime(year, month, day, hour, minute, tzinfo=zone))
    return min(moments, key=lambda moment: abs(moment - now)).isoformat(timespec="minutes")
