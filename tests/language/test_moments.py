"""Japanese dates: short where that is plain, and always the same moment when read back."""

import time
from datetime import UTC, datetime, timedelta, timezone

import pytest

from ledger.language import moments
from ledger.language.voice import Voice
from ledger.typed_times import read_time

JAPAN = timezone(timedelta(hours=9))


@pytest.fixture
def machine_in(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the zone cannot be set here")

    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(
    ("machine", "moment", "written"),
    [
        ("JST-9", "2020-12-02T20:00:00+09:00", "2020/12/2(水) 20:00"),
        ("UTC0", "2020-12-02T20:00:00+09:00", "2020/12/2(水) 20:00(JST)"),
        ("UTC0", "2020-12-02T08:05:00+00:00", "2020/12/2(水) 08:05(UTC)"),
        ("JST-9", "2020-12-02T20:00:00-08:00", "2020/12/2(水) 20:00(UTC-8)"),
        ("JST-9", "2020-12-02T20:00:00+05:30", "2020/12/2(水) 20:00(UTC+5:30)"),
    ],
)
def test_a_time_is_written_as_people_do_and_reads_back(machine_in, machine, moment, written):
    machine_in(machine)
    assert Voice("ja").time(moment) == written
    assert read_time(written, datetime.now(UTC)) == datetime.fromisoformat(moment)
    assert datetime.fromisoformat(moments.replaced(written, lambda iso, _: iso)) == datetime.fromisoformat(moment)


@pytest.mark.parametrize("days", [-179, -1, 3, 179])
def test_a_near_date_has_no_year_unless_it_is_to_be_kept(machine_in, days):
    machine_in("JST-9")
    moment = (datetime.now(JAPAN) + timedelta(days)).replace(second=0, microsecond=0)
    written = Voice("ja").time(moment.isoformat())
    assert written.startswith(f"{moment.month}/{moment.day}(")
    assert Voice("ja", is_kept=True).time(moment.isoformat()) == f"{moment.year}/{written}"
    assert datetime.fromisoformat(moments.replaced(written, lambda iso, _: iso)) == moment
    assert days > 0 or read_time(written, datetime.now(UTC)) == moment


def test_what_only_looks_like_a_time_is_left_alone():
    assert moments.replaced("13/45(水) 20:00", lambda iso, _: iso) == "13/45(水) 20:00"


def test_the_chronicle_has_the_year_and_json_is_the_same_in_both_languages(war):
    assert f"{datetime.now().year}/" in war.text("--lang ja export")
    war("note x --when 2020-12-02T20:00+09:00")
    assert war("--lang ja log") == war("log")
