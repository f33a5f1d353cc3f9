"""Times are taken as forums write them."""

from datetime import datetime, timedelta

import pytest

from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.typed_times import read_time

# A Monday.
NOW = datetime.fromisoformat("2027-01-04T12:00+09:00")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, "2026-12-01T21:30")
            for typed in (
                *(
                    "12/1 21:30",
                    "12月1日(火) 21時30分",
                    "12月1日（火）午後9時半",
                    "１２／１　２１：３０",
                    "12-01 21:30",
                ),
                *("26/12/01(火) 21:30", "26年12月1日 火曜日 午後 9:30", "令和8年12月1日21:30", "21:30 12/1"),
                *("Dec 1 9:30pm", "Tue, Dec 1st, 2026 at 9:30 P.M.", "1 December 2026 21:30", "2026-12-01T21:30"),
                "午後9:30 · 2026年12月1日",
                *("[2026/12/01 21:30]", "「12/1 21:30」", "2026/12/01 21:30 No.123", "12/1 夜9時半", "34日前 21:30"),
                *("投稿日：2026/12/01(火) 21:30 ID:x8Kd92a0", "12 ：名無し：2026/12/01(火) 21:30 ID:x8Kd"),
            )
        ],
        ("2026/12/01(火) 21:30:15.12", "2026-12-01T21:30:15"),
        ("12月1日 21時30分15秒", "2026-12-01T21:30:15"),
        ("12/1(火) 25:00", "2026-12-02T01:00"),
        ("12/1 深夜1時", "2026-12-02T01:00"),
        ("12/1 夜12時", "2026-12-02T00:00"),
        ("12/1 昼11時", "2026-12-01T11:00"),
        ("12/31 24:00", "2027-01-01T00:00"),
        ("1/4 11:59", "2027-01-04T11:59"),
        ("1/4 12:01", "2026-01-04T12:01"),
        ("2/29", "2024-02-29T00:00"),
        ("Dec 1", "2026-12-01T00:00"),
        ("12/25/26", "2026-12-25T00:00"),
        ("12/25/2026 9 AM", "2026-12-25T09:00"),
        ("25:00", "2027-01-04T01:00"),
        ("21:30", "2027-01-03T21:30"),
        ("12:00", "2027-01-04T12:00"),
        ("12:15 AM", "2027-01-04T00:15"),
        ("金曜 21時", "2027-01-01T21:00"),
        ("昨日 21:30", "2027-01-03T21:30"),
        ("昨日の25時", "2027-01-04T01:00"),
        ("Yesterday at 12:30 PM", "2027-01-03T12:30"),
        ("今日", "2027-01-04T00:00"),
    ],
)
def test_what_is_left_out_is_the_latest_that_has_been(typed, meant):
    assert read_time(f"{typed} JST", NOW) == datetime.fromisoformat(f"{meant}+09:00")


@pytest.mark.parametrize(
    "typed", ["today 21:30 -05:00", "1/3 21:30-0500", "2027-01-03T21:30:00.5-05:00", "21:30 UTC-5"]
)
def test_the_day_is_that_of_the_zone_named(typed):
    assert read_time(typed, NOW).isoformat() == "2027-01-03T21:30:00-05:00"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(typed, "no_such_date") for typed in ("13/1", "2/30 10:00", "25/12/2026", "2026/2/29")],
        *[(typed, "no_such_time") for typed in ("12/1 30:00", "21:60", "午前13時", "25:00 PM")],
        *[(typed, "unclear_date") for typed in ("12/1/26", "3/2/2026", "10/11/12")],
        *[(typed, "bad_time") for typed in ("", "soon", "3時間前", "12/1 21", "21:30 22:30", "JST", "1" * 500)],
        *[(typed, "bad_time") for typed in ("12/1 21:30 EST", "21:30 +99:00", "12/1 21:305")],
        ("12/1(水) 21:30", "wrong_weekday"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_unclear_or_impossible_says_so(typed, code):
    with pytest.raises(Refusal) as caught:
        read_time(typed, NOW)
    assert caught.value.code == code
    assert typed[:20] in Voice("ja").refusal(caught.value)


@pytest.mark.parametrize("typed", ["Yesterday at 9:30 PM", "昨日 午後 9時30分", "{:%b %d} 21:30", "{:%m/%d} 21:30"])
def test_the_stored_time_is_absolute_and_the_reply_says_it(war, typed):
    yesterday = datetime.now() - timedelta(1)
    war.text(f"roll --when {typed.format(yesterday)} 1d6")
    assert f"was taken as {yesterday:%Y-%m-%d} 21:30" in war.errors
    assert war("show 2")["when"].startswith(f"{yesterday:%Y-%m-%d}T21:30:00")


def test_an_amendment_stores_its_time_absolute_too(war):
    (notice,) = war("roll 1d6", "amend 2 --when 昨日 21:30 --yes")["notices"]
    assert war("show 3")["request"]["when"] == notice["when"]
    assert war("note x --when 2026/1/1 21:30")["notices"] == []
