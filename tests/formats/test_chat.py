import pytest

from tests.formats import samples
from tests.game import events


def bring(game, folder, name, data):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return game(f"import {name}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_ccfolia_log_gives_talk_declared_rolls_and_status_changes(starter, folder, encoding):
    result = bring(starter, folder, "log.html", samples.ccfolia_log().replace("\n", "\r\n").encode(encoding))
    assert [(die["sides"], die["face"]) for die in result["dice"]] == [(6, 6), (6, 1), (100, 3), (4, 2), (4, 4)]
    assert [(gap["left"], gap["found"]) for gap in events(result, "chat_gap")] == [(50, 48)]
    assert starter.sheet("Hana", "hp") == 41
    chronicle = starter.text("export --players")
    assert "Who goes there?  \n  &lt;b>Speak" in chronicle and "KeyNo.20c" in chronicle


@pytest.mark.parametrize(
    ("name", "secrets"), [("log.html", ["trapdoor", " heir"]), ("room.zip", ["1D88", "whispered"])]
)
def test_secrets_stay_secret(starter, folder, name, secrets):
    bring(starter, folder, name, samples.FILES[name])
    public = starter.text("export --players --format jsonl") + starter.text("export --players") + starter.text("log")
    assert not any(secret in public for secret in secrets)
    assert all(secret in starter.text("export --secrets") for secret in secrets)


def test_a_later_export_of_the_room_adds_only_its_new_messages(starter, folder):
    bring(starter, folder, "one.html", samples.ccfolia_log())
    assert starter("import one.html")["entry"] is None
    later = [*samples.TALK, samples.TALK[1], ("main", "system", "[ Hana ] HP : 40 → 30")]
    result = bring(starter, folder, "two.html", samples.ccfolia_log(later))
    assert (events(result, "chat_imported", "messages"), events(result, "chat_gap", "left")) == ([2], [41])


def test_another_room_may_say_the_same_thing(starter, folder):
    bring(starter, folder, "one.html", samples.ccfolia_log())
    other = [samples.TALK[0], ("main", "A", "new"), ("main", "B", "room")]
    assert events(bring(starter, folder, "two.html", samples.ccfolia_log(other)), "chat_imported", "messages") == [3]


def test_udonarium_tabs_are_merged_by_time(starter, folder):
    bring(starter, folder, "room.zip", samples.room())
    messages = starter("show 2")["request"]["messages"]
    assert [(each["who"], each["text"][:7]) for each in messages] == [
        ("Hana", "3d6"),
        ("Hana", "(3D6) ＞"),
        ("Isen", "between"),
        ("Hana", "last"),
    ]
    assert starter.audit().dice["declared"] == 3


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (lambda: samples.room(" " * 1_000_001), "file_too_large"),
        (lambda: samples.room(name="data.xml"), "not_a_room"),
        (lambda: samples.room()[:200], "bad_room"),
        (lambda: samples.room('<!DOCTYPE x [<!ENTITY a "a">]><chat-tab-list/>'), "bad_room"),
        (lambda: b"<html><p>a web page</p></html>", "no_messages"),
    ],
)
def test_what_is_no_log_is_refused(starter, folder, monkeypatch, data, code):
    monkeypatch.setattr("ledger.importers.udonarium.MAX_LOG_MB", 1)
    (folder / "file").write_bytes(data())
    starter.refuses("import file", code)


def test_a_ccfolia_character_comes_in(starter, folder):
    result = bring(starter, folder, "touka.json", samples.FILES["touka.json"])
    assert starter.sheet("トウカ", "hp", "max_hp", "level", "abilities") == (21, 30, 4, {"body": 3})
    assert result["notices"] == [{"type": "columns_ignored", "names": ["SAN"]}]


def test_a_character_survives_the_trip_out_and_back(starter, adventure, folder):
    starter("adjust Kuro hp=7")
    bring(adventure, folder, "kuro.json", starter.text("ccfolia Kuro"))
    fields = ("hp", "max_hp", "mp", "level", "class", "abilities", "power", "silver")
    assert adventure.sheet("Kuro", *fields) == starter.sheet("Kuro", *fields)


def test_a_character_with_no_mp_at_all_is_not_down(starter, folder):
    bring(
        starter,
        folder,
        "c.json",
        '{"kind":"character","data":{"name":"石","status":[{"label":"HP","value":3,"max":8}]}}',
    )
    assert starter.sheet("石", "hp", "max_mp", "down") == (3, 0, False)
    assert len(starter("adjust 石 hp=0", "heal 石 --time")["dice"]) == 1
