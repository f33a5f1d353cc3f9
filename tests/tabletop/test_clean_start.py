"""A starter world without its cast, and the first session's title."""

import re

import pytest

from ledger.importers.worlds import find_world
from tests.game import events

LORE = ("spell", "item", "species", "place", "roll", "table")


@pytest.mark.parametrize(("language", "species", "spell"), [("en", "Jackal", "Ember"), ("ja", "山犬", "火の粉")])
def test_your_own_roster_plays_in_the_starter_world(war, folder, language, species, spell):
    war(f"init own --no-cast --lang {language}")
    status = war.status
    assert (status["characters"], status["npcs"], status["territories"]) == ({}, {}, {})
    (folder / "pcs.csv").write_text(f"name,hp,mp,spells\nTeo,30,30,{spell}\n", "utf-8")
    war("import pcs.csv", f"encounter start --enemy {species}:9 --dice 6,1")
    assert events(war(f"encounter cast Teo {spell} --dice 6,6"), "damaged", "amount") == [9]


def test_the_war_keeps_its_map(war):
    war("init own --world war --no-cast")
    assert (war.status["characters"], war.status["npcs"], war.sheet("Greymoor", "owner")) == ({}, {}, "Kingdom")


def test_the_japanese_world_has_no_english_and_every_kanji_has_a_reading():
    world = find_world("adventure", "ja")
    for row in (row for section in LORE for row in world[section]):
        words = " ".join([row["name"], row["description"], *row.get("rows", ()), row.get("dice", "")])
        assert not re.search("[a-z]{2}", words), words
        assert not re.search("[一-鿿]", row["name"]) or re.fullmatch("[ぁ-ゖー]+", row["reading"])


def test_a_title_is_the_current_sessions_and_can_be_undone(war):
    war('init own --title "The first night"')
    assert (war.status["session"], war.status["session_title"]) == (1, "The first night")
    war("session start", "session title Ashes", "session title Embers")
    assert (war.status["session"], war.status["session_title"]) == (2, "Embers")
    assert [each["title"] for each in war("session list")["sessions"]] == ["The first night", "Embers"]
    assert "## Session 2: Embers" in war.text("export")
    assert war("undo", "session list")["sessions"][1]["title"] == war.status["session_title"] == "Ashes"
    war.refuses("session title ' '", "text_required")


@pytest.mark.parametrize("world", ["adventure", "war"])
def test_status_says_to_import_a_roster(war, world):
    war(f"init own --world {world} --no-cast")
    assert "ledger import" in war.text("status")
