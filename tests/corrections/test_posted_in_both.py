"""A post that both admins entered counts once, however each of them typed it."""

import pytest

from tests.corrections.conftest import BACK, MERGE
from tests.formats.samples import ccfolia_log
from tests.game import events

POST = "--source https://forum.example/9"
OUTPOST = "siege outpost Vale East --attacker Ada --defender Ben"


def settled(war, other):
    """Both ways, and then there is nothing left to take."""
    merged = war(MERGE)
    other.text(BACK)
    assert "nothing" in war.text(MERGE)
    assert all(war.status[key] == other.status[key] for key in ("characters", "npcs", "territories"))
    return merged


@pytest.fixture
def mustered(war, other):
    war(OUTPOST, "siege muster attack --dice 3,1,2,3", "siege muster defence --dice 4")
    other(BACK)


@pytest.mark.parametrize("is_whole_here", [True, False])
def test_a_bout_entered_whole_in_one_copy_and_by_sides_in_the_other(war, other, mustered, is_whole_here):
    whole, halves = (war, other) if is_whole_here else (other, war)
    whole("siege bout --dice 80,20")
    halves("siege bout --for defence --dice 20", "siege bout --for attack --dice 80")
    other("siege bout --dice 5,6")
    settled(war, other)
    for game in (war, other):
        assert game("show b2")["left"] == {"attack": ["R2", "R3"], "defence": ["B2", "B3", "B4"]}


def test_a_muster_entered_whole_in_one_copy_and_held_in_the_other(war, other):
    war(f"{OUTPOST} {POST}", "siege muster attack --dice 3,1,2,3")
    other(f"{OUTPOST} {POST}", "siege muster attack --dice 3,1 --hold", "siege muster attack --dice 2,3")
    assert events(settled(war, other), "merged", "moves") == [0]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("--when 2026-12-01T21:30+09:00", "--when 2026-12-01T12:30:40Z"),
        (f"--when 2026/12/1 {POST}", f"--when 2026/12/1 {POST}#top"),
        (POST, f"{POST} --when 2026/12/1"),
        ("--note 'at the ford'", "--note 'at the ford' --by Ryo"),
    ],
)
def test_one_time_source_or_note_is_enough(war, other, ours, theirs):
    war("rename B1 Boris", f"adjust Boris defeats+=1 {ours}")
    other(f"adjust B1 defeats+=1 {theirs}")
    settled(war, other)
    assert war.sheet("Boris", "defeats") == 1


def test_two_posts_of_one_thread_are_two_and_a_doubtful_pair_is_pointed_out(war, other):
    war(f"adjust B1 defeats+=1 {POST} --when 2026/12/1", "adjust B3 defeats+=1")
    other(f"adjust B1 defeats+=1 {POST} --when 2026/12/2", "adjust B3 defeats+=1")
    assert events(settled(war, other), "alike_in_both", "pairs") == [["#3 = #3", "#4 = #4"]]
    assert (war.sheet("B1", "defeats"), war.sheet("B3", "defeats")) == (2, 2)


def test_a_muster_that_our_move_has_changed_keeps_its_dice_if_the_other_merges_first(war, other):
    war("adjust Ben title=general")
    other(BACK)
    war("adjust Ben title=")
    other(OUTPOST, "siege muster attack --dice 3,1,2,3", "siege muster defence --dice 1", "siege bout --dice 80,20")
    assert "have them merge your copy" in war.refuses(MERGE, "conflicts")
    other(BACK)
    settled(war, other)
    assert war.audit().dice["abandoned"] == 0


def test_a_conflict_leads_with_the_move_that_came_out_otherwise(war, other):
    war("adjust Ada title=general")
    other(BACK)
    war("adjust Ada title=")
    other(OUTPOST, "siege muster attack --dice 1,1 --hold", "siege muster attack --dice 2,3,4")
    told = war.refuses(MERGE, "conflicts")
    assert told.index("#5 would now read") < told.index("troops: 1") < told.index("#6 (“Ada musters")


def test_held_dice_that_only_one_copy_has_completed(war, other):
    war("note apart", "duel start Abe Bea --dice 30 --hold")
    other("duel start Abe Bea --dice 30 --hold", "duel start Abe Bea --dice 70")
    settled(war, other)
    assert [wait["type"] for wait in war.status["waiting"]] == ["waits_attack"] * 2


def test_a_file_imported_in_both_undoes_no_play_and_doubles_no_die(war, other, folder):
    (folder / "npcs.csv").write_text("name,faction,number,defeats\nNed,Red,20,0\n", "utf-8")
    (folder / "log.html").write_text(ccfolia_log([("main", "Ada", "1d100 (1D100) ＞ 64")]), "utf-8")
    war("import npcs.csv", "adjust Ned defeats=2", "import log.html")
    other("import log.html", "import npcs.csv")
    settled(war, other)
    assert (war.sheet("Ned", "defeats"), war.audit().dice["declared"]) == (2, 3)


@pytest.mark.parametrize(("ours", "theirs", "dropped"), [(1, 2, "here:3"), (2, 1, "3")])
def test_a_longer_export_of_one_chat_takes_the_place_of_the_shorter(war, other, folder, ours, theirs, dropped):
    rolls = [("main", "Ada", f"1d100 (1D100) ＞ {face}") for face in (64, 12)]
    for game, count in ((war, ours), (other, theirs)):
        (folder / "log.html").write_text(ccfolia_log(rolls[:count]), "utf-8")
        game("import log.html")
    assert f"keeps its {ours} messages" in war.refuses(MERGE, "conflicts")
    war(f"{MERGE} --drop {dropped}")
    settled(war, other)
    (folder / "log.html").write_text(ccfolia_log(rolls), "utf-8")
    for game in (war, other):
        dice = game.audit().dice
        assert dice["declared"] - dice["abandoned"] == 2 + 2
        assert "nothing" in game.text("import log.html")


def test_a_correction_of_a_post_that_is_in_other_pieces_here_is_a_conflict(war, other, mustered):
    war("siege bout --dice 80,20")
    other("siege bout --for defence --dice 20", "siege bout --for attack --dice 80")
    war(MERGE)
    other("amend 5 --dice 8 --yes")
    for words in ("", "--drop here:6"):
        assert "--dice 8`, but it is split otherwise" in war.refuses(f"{MERGE} {words}", "conflicts")
    war("amend 6 --dice 8,20 --yes", f"{MERGE} --drop 5")
    other(f"{BACK} --drop 6")
    settled(war, other)
    assert war("show b2")["left"] == other("show b2")["left"]


@pytest.mark.parametrize("is_ours_kept", [True, False])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (["siege bout --dice 80,20 {at}", "amend 6 --dice 8,20 --yes"], "siege bout --dice 80,20 {at}"),
        (["siege bout --dice 8,20 {at}"], f"siege bout --dice 80,20 {{at}} {POST}"),
        (["siege bout --dice 8,20 {at}"], "siege bout --dice 80,20 --attack R2 {at}"),
    ],
)
def test_a_post_that_was_entered_otherwise_in_each_is_one(war, other, mustered, ours, theirs, is_ours_kept):
    at = f"--when {war.campaign.history().move(5).at}"
    war(*(line.format(at=at) for line in ours))
    other(theirs.format(at=at))
    assert "same post as #6" in war.refuses(MERGE, "conflicts")
    war(f"{MERGE} --drop {4 if is_ours_kept else 'here:6'}")
    settled(war, other)
    for game in (war, other):
        left = game("show b2")["left"]
        assert (len(left["attack"]), len(left["defence"])) == ((2, 4) if is_ours_kept else (3, 3))


@pytest.mark.parametrize("is_earlier_here", [True, False])
def test_a_battles_posts_go_in_the_order_that_they_were_posted(war, other, is_earlier_here):
    war(
        "siege fort Vale --attacker Ada --force x --when 2026-12-01T19:00Z", "siege defend Ben --when 2026-12-01T19:30Z"
    )
    other(BACK)
    early, late = (war, other) if is_earlier_here else (other, war)
    early("siege attack Ada --dice 30 --when 2026-12-01T21:00Z")
    late("siege declare Ada --when 2026-12-01T22:00Z")
    settled(war, other)
    for game in (war, other):
        assert game("show b2")["hits"] == {"Ada": 0, "Ben": 0} and "+ 25" not in game.text("show b2")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (["duel start Abe Bea --dice 70,30"], ["duel start Abe Bea --dice 70,30"]),
        (
            ["duel start Abe Bea --dice 70,30"],
            ["duel start Abe Bea --for Bea --dice 30", "duel start Abe Bea --for Abe --dice 70"],
        ),
        (["duel start Abe Bea --simple --dice 70"], ["duel start Abe Bea --simple --dice 70"]),
        ([OUTPOST], [OUTPOST]),
    ],
)
def test_a_battle_opened_in_both_a_few_minutes_apart_is_one(war, other, ours, theirs):
    war(*(f"{line} --when '2026/12/1 21:00'" for line in ours))
    other(*(f"{line} --when '2026/12/1 21:05'" for line in theirs))
    assert events(settled(war, other), "merged", "moves") == [0]
