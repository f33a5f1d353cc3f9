"""Reading a time as people type it and forums print it. What it leaves out is filled in from the present."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone, tzinfo

from ledger.names import narrow
from ledger.refusal import Refusal

MAX_LENGTH = 200
# Late at night the hours run on, and 29:59 is the last minute before six.
LAST_HOUR = 29
_REIWA = 2018
_LEAP_GAP = 8

_CLOCK = (
    r"(?:(?<=\d)T|\bAT )?(?:(?P<before>午前|午後|深夜|夜中|夕方|朝|昼|夜|\b[AP]M) ?)?(?<![\d+-])(?P<hour>\d\d?)"
    r"(?:[:時] ?(?P<minute>\d\d?)(?!\d)分?(?:(?::|(?<=分) ?)(?P<second>\d\d?)(?:\.\d+)?秒?)?|時(?P<half>半)?"
    r"|(?= ?[AP]\.?M\b))(?: ?(?P<after>[AP])\.?M\b\.?)?"
)
_ZONE = r"\(?(?:(?<![A-Z])(Z|JST|UTC|GMT)|(?=\+)|(?<= )(?=-))(?:([+-])(\d\d?)(?::?([0-5]\d))?)?\)?$"
_WEEKDAYS = "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY".split()  # noqa: SIM905
_YOUBI = "月火水木金土日"
_WEEKDAY = (
    rf"\(([{_YOUBI}])(?:曜日?)?(?:・?祝)?\)|([{_YOUBI}])曜日?|\(祝\)"
    r"|\(?\b(MON|TUE|WED|THU|FRI|SAT|SUN)(?:(?:S|NES|RS|UR)?DAY|S|RS?)?\b\.?\)?"
)
_MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER".split()  # noqa: SIM905
_MORNING, _NIGHT = ("午前", "朝", "AM", "A"), ("夜", "深夜", "夜中")
_DAYS_AGO = {"今日": 0, "本日": 0, "きょう": 0, "TODAY": 0, "昨日": 1, "きのう": 1, "YESTERDAY": 1}
_DAYS_AGO |= {"一昨日": 2, "おととい": 2}


def read_time(typed: str, now: datetime) -> datetime:
    """Where the year or the date is left out, the latest such moment up to `now`. Any other may be in the future."""
    if len(typed) > MAX_LENGTH:
        raise Refusal("bad_time", typed=typed[:MAX_LENGTH])
    clock, text = _cut(_CLOCK, _out_of_header(narrow(typed).upper()))
    offset, text = _cut(_ZONE, text.rstrip())
    weekday, text = _cut(_WEEKDAY, text)
    text = " ".join(re.sub("[,、·・]|の", " ", text).split())
    if not (text or clock):
        raise Refusal("bad_time", typed=typed)
    try:
        zone, since_midnight = _zone(offset), _since_midnight(clock, typed)
        today, named = now.astimezone(zone).date(), _weekday(weekday)
        days = _days(text, today, typed) if text else [today - timedelta(ago) for ago in range(9)]
        if not text and named is not None:
            days = [day for day in days if day.weekday() == named]
        for day in days:
            moment = datetime(day.year, day.month, day.day, tzinfo=zone) + since_midnight
            moment = moment if zone else moment.astimezone()
            if moment <= now:
                break
    except ValueError, OverflowError, OSError:
        raise Refusal("bad_time", typed=typed) from None
    if named not in (None, day.weekday()):
        raise Refusal("wrong_weekday", typed=typed, date=day.isoformat(), weekday=f"weekday_{day.weekday()}")
    return moment


def _out_of_header(text: str) -> str:
    """A post's first line has its number and its author before the time, and an id after it."""
    text = re.sub(
        r"^.*(?:投稿日時?|日時|POSTED|DATE) ?:|\bID:\S*|\bNO\.\d+|[\[\]「」【】<>]", " ", " ".join(text.split())
    )
    return re.sub(r"^ *\d+ ?:.*?: ?(?=\d{4}[-/])", "", text).strip()


def _cut(pattern: str, text: str) -> tuple[re.Match[str] | None, str]:
    found = re.search(pattern, text)
    return found, f"{text[: found.start()]} {text[found.end() :]}" if found else text


def _zone(found: re.Match[str] | None) -> tzinfo | None:
    if not found:
        return None
    name, sign, hours, minutes = found.groups()
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    return timezone(timedelta(hours=9) if name == "JST" and not sign else -offset if sign == "-" else offset)


def _weekday(found: re.Match[str] | None) -> int | None:
    if not found or not found.lastindex:
        return None
    name = found[found.lastindex]
    return _YOUBI.index(name) if name in _YOUBI else [each[:3] for each in _WEEKDAYS].index(name)


def _since_midnight(clock: re.Match[str] | None, typed: str) -> timedelta:
    if not clock:
        return timedelta()
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    half_day = clock["before"] or clock["after"]
    if (
        hour > (12 if half_day in _MORNING else 23 if half_day and half_day not in _NIGHT else LAST_HOUR)
        or max(minute, second) > 59
    ):
        raise Refusal("no_such_time", typed=typed, last=LAST_HOUR)
    if half_day in _NIGHT:  # the night of the 3rd runs into the 4th
        hour += 24 if hour < 6 else 12 if hour <= 12 else 0
    elif half_day and not (half_day == "昼" and hour in (10, 11)):
        hour = hour % 12 + (0 if half_day in _MORNING else 12)
    return timedelta(hours=hour, minutes=30 if clock["half"] else minute, seconds=second)


def _days(text: str, today: date, typed: str) -> list[date]:
    """The days that it may mean, the latest first."""
    if text in _DAYS_AGO:
        return [today - timedelta(_DAYS_AGO[text])]
    if ago := re.fullmatch(r"(\d{1,3}) ?(?:日前|DAYS? AGO)", text):
        return [today - timedelta(int(ago[1]))]
    year, month, day = _date_parts(text, typed)
    years = range(today.year, today.year - _LEAP_GAP - 1, -1) if year is None else [year]
    if days := _real([(each, month, day) for each in years]):
        return days
    raise Refusal("no_such_date", typed=typed)


def _real(dates: list[tuple[int, int, int]]) -> list[date]:
    days = []
    for parts in dict.fromkeys(dates):
        with suppress(ValueError):
            days.append(date(*parts))
    return days


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)


def _date_parts(text: str, typed: str) -> tuple[int | None, int, int]:
    if found := re.fullmatch(r"(?:(?:令和(\d\d?)|(\d{4}|\d\d))年 ?)?(\d\d?)月 ?(\d\d?)日?", text):
        year = _REIWA + int(found[1]) if found[1] else _year(found[2]) if found[2] else None
        return year, int(found[3]), int(found[4])
    if found := re.fullmatch(r"(?:(\d{4})[-/.] ?)?(\d\d?)[-/.] ?(\d\d?)", text):
        return int(found[1]) if found[1] else None, int(found[2]), int(found[3])
    if found := re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)", text):
        day = _only_reading(found[1], found[2], found[3], typed)
        return day.year, day.month, day.day
    text = re.sub(r"^(\d\d?) ([A-Z]+)", r"\2 \1", re.sub(r"(?<=\d)(ST|ND|RD|TH)\b|\.", "", text))
    found = re.fullmatch(r"([A-Z]{3,9}) ?(\d\d?)(?: (\d{4}))?", text)
    months = [number for number, name in enumerate(_MONTHS, 1) if found and name.startswith(found[1])]
    if not (found and months):
        raise Refusal("bad_time", typed=typed)
    return int(found[3]) if found[3] else None, months[0], int(found[2])


def _only_reading(first: str, second: str, third: str, typed: str) -> date:
    """Of 26/12/01 or 12/25/2026. A year at the end is also how those who put the day first write it."""
    year_first = [(_year(first), int(second), int(third))] if len(first) == 2 and len(third) <= 2 else []
    year_last = [(_year(third), int(first), int(second))] if len(third) > 1 else []
    day_first = [(year, day, month) for year, month, day in year_last if month <= 12]
    if not _real(year_first + year_last):
        raise Refusal("no_such_date", typed=typed)
    days = _real(year_first + year_last + day_first)
    if len(days) > 1:
        raise Refusal("unclear_date", typed=typed, dates=[day.isoformat() for day in days])
    return days[0]
