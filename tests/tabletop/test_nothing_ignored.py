"""What is accepted takes effect."""

import pytest

from ledger.refusal import Refusal
from ledger.tabletop.world import Define
from tests.game import events


@pytest.mark.parametrize("row", ["character Ada name=Adda", "npc R1 名前=R0", "rank 1 rank=2"])
def test_a_name_is_no_key(war, row):
    war.refuses(f"add {row}", "name_as_key")


def test_a_key_cannot_be_given_twice(war):
    war.refuses("add npc R1 defeats=1 敗北回数=2", "key_twice")
    for world in ({"npc": [{"name": "R1", "defeats": 1, "Defeats": 2}]}, {"npc": [], "NPC": []}):
        with pytest.raises(Refusal, match="key_twice"):
            war.campaign.do(Define(world))


def test_an_imported_start_places_the_party_until_play_has_begun(adventure, folder):
    (folder / "one.toml").write_text('start = "Town"')
    (folder / "two.toml").write_text('start = "Moor"')
    assert adventure("import one.toml", "status")["place"] == "Town"
    assert adventure("rest", "go Ruin", "import one.toml")["entry"] is None
    adventure.refuses("import two.toml", "start_after_play")
    assert adventure("import two.toml --force moved", "status")["place"] == "Moor"


@pytest.mark.parametrize(
    ("typed", "jobs"),
    [
        ("巫女・機械技師", ["shrine-maiden", "engineer"]),
        ("巫女／薬草術", ["shrine-maiden", "薬草術"]),
        ("司祭兼整備士", ["priest", "mechanic"]),
        ("巫女　司祭", ["shrine-maiden", "priest"]),
        ("Priest & Machine Knight", ["priest", "machine-knight"]),
        ("治療魔術（申請済）", ["healing-magic"]),
        ("治療魔術 (申請済み)", ["healing-magic"]),
        ("治療魔術（申請済・12/1）", ["healing-magic"]),
        ("ミコ／治療魔術：申請済", ["shrine-maiden", "healing-magic"]),
        ("Healing magic (registered)", ["healing-magic"]),
        ("ダーク・ナイト", ["ダーク・ナイト"]),
    ],
)
@pytest.mark.parametrize("command", ['add character Una "jobs={}"', 'adjust Una "jobs+={}"'])
def test_jobs_as_a_roster_writes_them(war, command, typed, jobs):
    war(command.format(typed))
    assert war.sheet("Una", "jobs") == jobs


@pytest.mark.parametrize(
    "typed", ["見習い巫女", "治療魔術（未申請）", "high priest", "治癒魔術", "機械技士", "魔術（治療）"]
)
def test_a_job_that_may_or_may_not_count_is_asked_about_once(war, typed):
    war.refuses(f'adjust Una "jobs={typed}"', "unclear_word")
    assert "--force" in war.refuses(f'add character Una "jobs={typed}"', "unclear_word")
    war(f'adjust Una "jobs={typed}" --force "it does not count"', "adjust Una jobs+=mechanic")
    war("adjust Ben fate=awaiting_treatment")
    war.refuses("heal Ben --healer Una --note kindness --bonus", "no_skilled_healer")


def test_so_is_a_class(adventure):
    adventure.refuses("adjust Ann class=祇畏士見習い", "unclear_word")


def test_what_the_rules_say_of_a_name_holds_unless_the_world_says_otherwise(war):
    war("add faction シュクロズアリ旅団", "adjust Zed faction=シュクロズアリ旅団", "add faction 旅団 brigade=no")
    war("siege outpost Isle Reef --attacker Zed --defender Ben")
    assert events(war("siege muster attack"), "troops_rolled", "terms") == [{"@brigade": 0.5}]
    war(
        "add species 豚 rank=1 hp=1",
        "add species 黒角 rank=4 hp=1",
        "add item メーデの特効薬",
        "add territory 帝都 owner=Red",
    )
    records = war.campaign.state().records
    assert (records["species"]["豚"]["herd"], records["species"]["黒角"]["solitary_from_level"]) == (True, 1)
    assert records["item"]["メーデの特効薬"]["revives"] and records["territory"]["帝都"]["capital"]
    assert not records["faction"]["旅団"]["brigade"]


@pytest.mark.parametrize("name", ["b9", "99", "#99", "type", "how", "name", "entry", "npc:R1x", "{who}"])
def test_any_name_can_be_shown(war, name):
    war(f"add character {name} faction=Red hp=9 abilities=type:1", f"adjust Vale outposts+={name}", "add item type")
    war(f"loot {name} type", f"duel start {name} Ben --dice 9,1", f"duel attack {name} --dice 60")
    assert war(f"show {name}")["name"] == name and name in war.text("show Vale")
    for line in (f"show {name}", "show b1", "show 6", "show 7", f"why {name}", "why Vale", "log", "map", "export"):
        text = war.text(line)
        assert name in text and "{'" not in text, line


def test_an_entry_or_battle_comes_before_its_namesake_who_is_pointed_to(war):
    war("duel start Ada Ben")
    assert war("show B1")["kind"] == "duel"
    assert "ledger show npc:B1" in war.errors
    assert war("show npc:B1")["faction"] == "Blue"


def test_an_option_for_another_kind_of_file_is_refused(war, folder):
    (folder / "more.toml").write_text('[[faction]]\nname = "Green"')
    for option in ("--as npc", "--secret-tab GM", "--public-tab GM"):
        war.refuses(f"import more.toml {option}", "option_not_for_file")
