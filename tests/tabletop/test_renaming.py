"""`rename` and `remove`."""

import random
import re

import pytest

from ledger.engine.draft import Draft
from ledger.log.entry import encode
from ledger.refusal import Refusal
from ledger.tabletop.renaming import ChangeName, every_name, names_in
from ledger.tabletop.sections import groups
from tests.game import events
from tests.players import adventure_move, seeded, war_move


@pytest.fixture
def duel(war):
    """Entry 3 is Ada's hit on Ben, and entry 4 renames him."""
    war("duel start Ada Ben --dice 70,30", "duel attack Ada --dice 60", "rename Ben Benno")
    return war


@pytest.fixture
def outpost(war):
    war("siege outpost Vale East --attacker Ada --captain B4")
    war("siege muster attack --dice 2,1,2", "siege muster defence --dice 1")
    return war


def test_an_open_battle_goes_on_under_either_name(duel):
    duel("duel attack Benno --dice 60", "duel attack Ada ben --dice 5")
    assert duel.battle("hits") == {"Ada": 1, "Benno": 1}
    assert "Ben" not in duel.status["characters"]


@pytest.mark.parametrize("line", ["show 3", "show b1", "log --name Ben", "log --name Benno", "stats Ben", "export"])
def test_the_history_is_told_with_the_new_name(duel, line):
    told = duel.text(line).replace("character Ben is now", "")
    assert "Benno" in told and not re.search(r"\bBen\b", told)


def test_what_is_stored_keeps_the_name_of_its_time(duel):
    assert duel.campaign.history().entry(3).events[0]["target"] == "Ben"
    assert "Ben" in duel("status --at 3")["characters"]


def test_why_follows_a_value_through_two_renamings(war):
    war("adjust B1 defeats=1", "rename B1 Bo", "adjust B1 defeats=2", "rename Bo Boris", "adjust Boris defeats=3")
    for name in ("B1", "Bo", "Boris"):
        changes = war(f"why {name} defeats")["changes"]
        assert [(each["entry"], each["after"]) for each in changes] == [(1, 0), (2, 1), (4, 2), (6, 3)]


@pytest.mark.parametrize("name", ["Ben", "Benno"])
def test_an_earlier_entry_is_amended_by_either_name(duel, name):
    duel("duel attack Benno --dice 60", f"amend 3 duel attack Ada {name} --dice 5 --yes")
    assert duel.battle("hits") == {"Ada": 1, "Benno": 0}


def test_undo_and_void_give_the_name_back_and_later_moves_follow(duel):
    assert "Ben" in duel("undo", "status")["characters"]
    duel("redo", "duel attack Benno --dice 60", "amend 4 rename Ben Benny --yes")
    assert duel.battle("hits") == {"Ada": 1, "Benny": 1}
    duel("void 4 --yes")
    assert duel.battle("hits") == {"Ada": 1, "Ben": 1}
    assert events(duel("show 7"), "struck", "who") == ["Ben"]


def test_two_may_trade_names(war):
    war("adjust B1 defeats=1", "adjust B3 defeats=3", "rename B1 spare", "rename B3 B1", "rename spare B3")
    assert (war.sheet("B1", "defeats"), war.sheet("B3", "defeats")) == (3, 1)
    assert [each["entry"] for each in war("why B1 defeats")["changes"]] == [1, 3]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *[("rename Ben ADA", "name_taken"), ("rename Ben Ben", "already_called"), ("rename Ben ' '", "bad_name")],
        *[("rename Bem Bo", "near_miss"), ("rename East West", "name_taken"), ("remove Bem", "near_miss")],
    ],
)
def test_what_is_refused(war, line, code):
    war.refuses(line, code)


def test_namesakes_are_told_apart_and_never_mixed_up(war):
    war("add character B1 faction=Red", "siege outpost Vale East --attacker B1 --captain B4")
    war("siege muster attack --dice 1,1", "siege muster defence --dice 1")
    assert "npc:B1" in war.refuses("rename B1 Boris", "namesakes")
    war("rename npc:B1 Boris", "siege bout --dice 90,1", "siege concede defence")
    assert war.sheet("Boris", "defeats") == 1
    assert events(war("show 3"), "outpost_attacked", "attacker") == ["B1"]
    assert war("show b1")["units"]["defence"] == ["Boris", "B2", "B3", None]


def test_held_dice_are_completed_under_the_new_names(war):
    war("duel start Ada,Abe Ben --dice 30 --hold", "rename Abe 'Abe the Bold'")
    assert "Abe the Bold" in war.status["waiting"][0]["command"]
    war("duel start Ada,Abe Ben --dice 70,10")
    assert war.battle("next") == "Abe the Bold"


def test_a_siege_follows_its_factions_territory_outpost_and_troops(outpost):
    outpost("rename Blue Azure", "rename Vale Dale", "rename East Dawn", "rename R2 Rolf", "rename B4 Brand")
    outpost("siege bout --attack R2 --dice 90,1", "siege concede defence")
    assert outpost.sheet("Dale", "owner", "outposts") == ("Azure", {"Dawn": "fallen", "West": "standing"})
    assert "Dale" in outpost.sheet("Hill", "adjacent")
    assert not re.search(r"Blue|Vale|East|R2|B4", outpost.text("show b1"))
    outpost("rename West Dusk", "siege outpost Vale West --attacker Ada --captain B4")


def test_a_roster_imported_again_brings_no_name_back_and_undoes_no_play(war, folder):
    roster = folder / "npcs.csv"
    roster.write_text("name,faction,number,defeats\nNed,Red,20,0\nNia,Red,21,0\n", "utf-8")
    war("import npcs.csv", "adjust Ned defeats=2", "rename Ned Ted", "rename Red Crimson", "remove Nia")
    before = war.status
    war("import npcs.csv")
    assert war.status == before
    roster.write_text("name,faction,number,defeats\nTed,Crimson,20,0\nNia,Crimson,21,0\n", "utf-8")
    war("import npcs.csv")
    assert war.status == before
    roster.write_text("name,faction,number,defeats\nNed,Red,22,0\nNia,Red,21,1\n", "utf-8")
    assert events(war("import npcs.csv"), "rows_left_out", "names") == [["Nia"]]
    assert war.sheet("Ted", "number", "defeats") == (22, 2)
    assert not {"Ned", "Nia"} & war.status["npcs"].keys()
    assert "Nia" in war("add npc Nia faction=Red", "status")["npcs"]


@pytest.mark.parametrize(
    ("name", "user"), [("Ada", "b1"), ("B2", "b1"), ("Vale", "b1"), ("East", "b1"), ("Band", "Zed"), ("Kim", "Una")]
)
def test_what_is_in_use_is_not_removed_and_the_refusal_says_by_what(outpost, name, user):
    outpost("adjust Una player=Kim")
    assert user in outpost.refuses(f"remove {name}", "in_use")


def test_a_removal_takes_every_sheet_and_can_be_undone(war):
    war("adjust Una player=Kim")
    before = war.status
    after = war("remove Una", "remove Kim", "remove Hill", "remove West", "remove R8", "status")
    assert "Una" not in after["characters"] and not after["players"] and "R8" not in after["npcs"]
    assert war.sheet("Vale", "adjacent", "outposts") == (["Port"], {"East": "standing"})
    assert war("rewind 2", "status") | {"entry": 2} == before


def test_one_who_takes_a_removed_name_does_not_take_its_history(war):
    war("adjust B1 defeats=1", "remove B1", "adjust B3 defeats=3", "rename B3 B1")
    assert [each["after"] for each in war("why B1 defeats")["changes"]] == [0, 3]
    assert "B1†" in war.text("export")


def _play(campaign, rng, count):
    for _ in range(count):
        try:
            seeded(campaign, rng.choice([adventure_move, war_move])(Draft.viewing(campaign.state()), rng), rng)
        except Refusal:
            continue


@pytest.mark.parametrize("seed", range(4))
def test_after_renaming_everything_in_mid_play_no_old_name_is_left_anywhere(starter, seed):
    """So a new field that holds a name, and is in no list of mentions, fails here."""
    campaign, rng = starter.campaign, random.Random(seed)
    with campaign.batch():
        starter("adjust Asta player=Mika")
        _play(campaign, rng, 350)
        draft = Draft.viewing(campaign.state().copy())
        olds = [name for name in every_name(draft) if name not in names_in(draft, "rank")]
        assert len(olds) == len(set(olds)) > 50 and len(groups()) == 12
        for number, name in enumerate(olds):
            campaign.do(ChangeName(name, f"N{number}"))
        _play(campaign, rng, 50)
    old = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in olds))
    for entry in campaign.retold().written(2):
        if entry.kind != "rename":
            assert not old.findall(re.sub(r'"former_names":{.*?}|"outposts":\[.*?]', "", encode(entry).decode())), entry
    for kind, rows in campaign.state().records.items():
        stored = re.sub(r'"former_names":{.*?}|"outposts":\[.*?]', "", encode(rows).decode())
        assert kind == "renaming" or not old.findall(stored)
    chronicle = "".join(line for line in starter.text("export").splitlines() if "Renamed" not in line)
    assert not old.findall(chronicle)


def test_a_held_command_keeps_its_own_words(war):
    war("rename Ben duel", "duel start Abe Bea --dice 30 --hold", "rename duel Final")
    assert war.status["waiting"][0]["command"] == "duel start Abe Bea --dice N"


def test_adjusting_a_name_points_to_rename(war):
    assert "ledger rename" in war.refuses("adjust Ada name=Adela", "use_rename")
