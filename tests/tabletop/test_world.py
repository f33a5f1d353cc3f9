import pytest

from ledger.campaign import Campaign
from ledger.files import data_folder
from ledger.importers.worlds import find_world, parse_world, starters
from ledger.language.voice import Voice
from ledger.refusal import Refusal


@pytest.mark.parametrize(
    ("toml", "said"),
    [
        ('[[charcter]]\nname = "A"', "character"),
        ('[[character]]\nname = "A"\nhp = 5\nmp = 5\npowr = 1', 'character "A", key powr'),
        ('[[character]]\nname = "A"\nhp = "lots"\nmp = 5', '"lots" is not a whole number'),
        ('[[character]]\nname = "A"\nmp = 5', "hp is needed"),
        ('[[character]]\nname = "A"\nhp = 5\nmp = 5\nspells = ["Zap"]', 'Unknown spell: "Zap"'),
        ('[[character]]\nname = "A"\njobs = ["preist"]', "priest"),
        ('[[faction]]\nname = "F"\n[[faction]]\nname = "ｆ"', "comes twice"),
        ("[[faction]]\nbrigade = true", "faction number 1 has no name"),
        ('[faction]\nname = "F"', "[[faction]]"),
        ('[[species]]\nname = "S"\nrank = 6\nhp = 1', "from 1 to 5"),
        ('[[faction]]\nname = "F"\n[[territory]]\nname = "T"\nowner = "F"\nfallen = ["X"]', "key fallen"),
        ('start = "Nowhere"', "Nowhere"),
        ("name = ", "not valid TOML"),
    ],
)
def test_a_bad_world_names_its_cause_and_leaves_nothing_behind(folder, toml, said):
    with pytest.raises(Refusal) as caught:
        Campaign.create("campaigns/bad.ledger", parse_world(toml, "world.toml"))
    assert said in Voice().refusal(caught.value)
    assert list(folder.iterdir()) == [] and not data_folder().exists()


def test_a_world_may_state_a_war_under_way(war, folder):
    (folder / "now.toml").write_text(
        'king = "Zed"\n[rulings]\nsortie = "single"\n'
        '[[territory]]\nname = "Isle"\nowner = "Band"\nlord = "Zed"\nfallen = ["Reef"]\nadjacent = ["Hill"]\n'
        '[[character]]\nname = "Ada"\nbans = ["Isle"]\nfate = "scarred"\n[[npc]]\nname = "R1"\ndefeats = 5\n'
    )
    now = war("import now.toml", "status")
    assert (now["king"], now["rulings"]["sortie"], now["npcs"]["R1"]["lost"]) == ("Zed", "single", True)
    assert (war.sheet("Isle", "lord", "outposts"), war.sheet("Hill", "adjacent")) == (
        ("Zed", {"Reef": "fallen"}),
        ["Vale", "Isle"],
    )
    war.refuses("siege fort Isle --attacker Ada", "is_banned")


def test_changing_the_world_never_changes_the_past(adventure):
    adventure("encounter start --enemy Rat:1", "add species Rat hp=99 体力=5")
    assert adventure.sheet("e1", "max_hp") == 8
    adventure("encounter end", "encounter start --enemy Rat:1")
    assert adventure.sheet("e1", "max_hp") == 99


def test_people_join_and_change_sides_later(war):
    war(
        "add faction Green",
        "add npc G1 faction=green",
        "add character Gil 所属=Green 役職=元帥",
        "adjust Ada faction=Green",
    )
    assert (war.sheet("G1", "number"), war.sheet("Gil", "title"), war.sheet("Ada", "faction")) == (
        1,
        "marshal",
        "Green",
    )
    war.refuses("adjust R1 faction=Green", "number_taken")


def test_names_match_whatever_their_case_or_width(adventure):
    adventure("adjust ａｎｎ HP-=８ items.balm+=2 items-=Sword")
    assert adventure.sheet("Ann", "hp", "items") == (42, {"Balm": 4, "Red": 1})
    assert "Ann" in adventure.refuses("adjust Anne hp=1", "near_miss")
    adventure.refuses("adjust Ann silver-=201", "bad_value")


def test_namesakes_are_told_apart_by_field_or_prefix(war):
    war("add npc Ada faction=Red", "adjust Ada defeats=1", "adjust npc:Ada title=general")
    war.refuses("adjust Ada title=general", "namesakes")
    assert (war.status["npcs"]["Ada"]["title"], war.status["characters"]["Ada"]["title"]) == ("general", None)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", starters())
def test_every_shipped_world_loads(name, language):
    with Campaign.create("new.ledger", find_world(name, language)) as campaign:
        assert ("hero" in campaign.state().records) == ("adventure" in starters()[name])


def test_the_starter_has_all_that_the_original_names():
    world = find_world("adventure")
    named = {"水花", "洮汰", "涕涙", "慈雨", "壌土", "燕息", "平癒", "蜂屯", "豚", "黒角", "ヴェルツ"}
    named |= {"秘薬エグラナーシュ", "メーデの特効薬", "サローの魔力特効薬"}
    assert named <= {row["name"] for section in ("spell", "item", "species") for row in world[section]}


def test_play_at_the_largest_numbers_leaves_a_readable_sheet(adventure):
    adventure("add character Max level=9999 xp=1000000000 hp=1000000000 mp=1 hp_per_level=1000000000", "party Max")
    adventure("encounter start --enemy Rat:9999", "adjust e1 hp=0")
    assert adventure.sheet("Max", "hp", "xp") == (9999 * 10**9, 10**9)
