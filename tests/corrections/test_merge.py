"""Two admins, two copies."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from ledger import api
from ledger.dice.derivation import KeyDice
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id
from tests.corrections.conftest import BACK, MERGE
from tests.formats.samples import ccfolia_log
from tests.game import Failed, Game, events, forge


def test_it_previews_then_is_one_entry_that_one_undo_takes_back(war, other):
    war("adjust B1 defeats=1")
    other("duel attack Ada --dice 60 --by Ryo --when 2026-12-01T21:30+09:00", "duel attack Ben --dice 61")
    before = war.status
    assert "#4.3 b1 Ada attacks Ben" in war.text("merge other.ledger")
    assert war.status == before
    assert war(MERGE)["entry"] == 4
    assert (war.battle("hits"), war.battle("entries")) == ({"Ada": 1, "Ben": 1}, [2, "4.3", "4.4"])
    shown = war("show 4.3")
    assert (shown["by"], shown["when"], shown["standing"]) == ("Ryo", "2026-12-01T21:30:00+09:00", "merged")
    assert war("undo", "status") | {"entry": 3} == before
    assert war("show 4.3")["standing"] == "undone"
    assert war(MERGE, "show b1")["hits"] == {"Ada": 1, "Ben": 1}
    assert war.audit().dice == {"verified": 0, "declared": 4, "abandoned": 0}


def test_battles_opened_in_both_get_new_ids_and_keep_them_apart_later(war, other):
    war("duel start Abe Bea --dice 2,1")
    other("duel start Zed Bob --dice 2,1", "duel attack Zed --dice 60")
    assert events(war("merge other.ledger"), "battles_renumbered", "pairs") == [["b2 → b3"]]
    war(MERGE, "duel attack Abe --dice 60")
    other("duel attack Bob --dice 60", BACK)
    war(MERGE)
    for game, (own, theirs) in ((war, ("b2", "b3")), (other, ("b3", "b2"))):
        assert game.battle("hits", own) == {"Abe": 0, "Bea": 1}
        assert game.battle("hits", theirs) == {"Zed": 1, "Bob": 1}


def test_merging_again_or_back_doubles_nothing(war, other):
    war("adjust B1 defeats+=1")
    other("adjust B3 defeats+=1")
    war(MERGE)
    assert "nothing" in war.text(MERGE)
    other(BACK)
    for game, line in ((war, MERGE), (other, BACK)):
        assert "nothing" in game.text(line)
        assert (game.sheet("B1", "defeats"), game.sheet("B3", "defeats"), game.status["entry"]) == (1, 1, 4)


@pytest.mark.parametrize("has_own_keys", [False, True])
def test_generated_dice_stay_verifiable_and_nothing_is_rolled(war, other, folder, monkeypatch, has_own_keys):
    war("roll 1d6")
    with monkeypatch.context() as elsewhere:
        for name in ("XDG_DATA_HOME", "LOCALAPPDATA") if has_own_keys else ():
            elsewhere.setenv(name, str(folder / "elsewhere"))
        rolled = other("roll 3d100")
        other("roll 2d6", "undo", "export --players -o other.jsonl")
    key = war.campaign.state().key
    label = f"{war('merge other.jsonl --yes')['entry']}.{rolled['entry']}"
    assert (war(f"show {label}")["dice"], war(f"show {label}")["verified"]) == (rolled["dice"], True)
    assert war.campaign.state().key == key
    report = war.audit()
    assert report.dice == {"verified": 6, "declared": 2, "abandoned": 2}
    assert {each.kind for each in report.on_trust if each.entry == 4} == {"merged", "undone_draw"}


def test_a_merged_die_that_is_altered_fails_the_audit(new_game, folder):
    war = new_game("war", is_audited=False)
    other = Game(shutil.copy(war.path, folder / "other.ledger"))
    other("roll 1d1000")
    war(MERGE)
    for game in (other, war):
        game.close()

    def change(entry):
        faces = entry["request"]["moves"][0]["move"]["draws"][0][5]
        faces[0] = faces[0] % 1000 + 1

    forge(war.path, 2, change)
    assert api.audit(str(war.path)).verdicts["dice"].status == "failed"


def test_a_copy_that_fails_the_audit_or_is_another_campaign_is_refused(war, starter, folder):
    other = Game(shutil.copy(war.path, folder / "other.ledger"))
    other("roll 1d1000")
    other.close()
    forge(other.path, 2, lambda entry: entry["draws"][0][5].append(0))
    war.refuses(MERGE, "copy_fails_audit")
    war.refuses(f"merge {starter.path.name}", "not_the_same_campaign")
    assert "ledger merge" in war.refuses("import other.ledger", "is_a_campaign")
    war.refuses("merge", "merge_what")


def test_a_conflict_is_listed_and_dropping_it_settles_both_copies(war, other):
    war("duel attack Ada --dice 60")
    other("duel attack Ada --dice 5", "adjust B1 defeats=2")
    assert "#3 (“Ada attacks Ben: 1D100[5], a clean miss (2-20)”, dice [5])" in war.refuses(MERGE, "conflicts")
    war.refuses(f"{MERGE} --drop 9", "not_being_merged")
    war(f"{MERGE} --drop 3")
    other(BACK)
    for game in (war, other):
        assert (game.battle("hits"), game.sheet("B1", "defeats")) == ({"Ada": 0, "Ben": 1}, 2)
        assert game.audit().dice == {"verified": 0, "declared": 4, "abandoned": 1}


def test_a_post_that_both_admins_entered_counts_once(war, other):
    lines = ["duel attack Ada --dice 60", "duel start Abe Bea --dice 2,1 --source https://forum.example/9"]
    war(*lines)
    other("duel start Zed Bob --dice 2,1", *lines, "duel attack Abe --dice 70")
    assert events(war(MERGE), "entered_in_both", "pairs") == [["#4 = #3", "#5 = #4"]]
    assert (war.battle("hits")["Ben"], war.battle("hits", "b2")) == (1, {"Abe": 0, "Bea": 1})
    assert "nothing" in other.text(BACK)
    other("amend 4 --dice 5 --yes")
    assert war(MERGE, "show b1")["hits"]["Ben"] == 0


def test_a_merged_post_cannot_be_entered_again(war, other):
    line = "adjust B1 defeats+=1 --source https://forum.example/9"
    other(line)
    war(MERGE)
    assert "3.3" in war.refuses(line, "posted_twice")


@pytest.mark.parametrize(
    ("line", "hits"),
    [("amend 2 --dice 30,70 --drop 3 --yes", 0), ("void 3 --yes", 0), ("amend 3 --dice 5 --yes", 0), ("undo", 0)],
)
def test_their_corrections_of_shared_moves_come_across(war, other, line, hits):
    war("duel attack Ada --dice 60")
    other(BACK)
    shutil.copy(war.path, "third.ledger")
    third = Game("third.ledger")
    third(line)
    war("roll 1d6", "merge third.ledger --yes")
    third.close()
    assert war.battle("hits")["Ben"] == hits
    assert other(BACK, "show b1")["hits"]["Ben"] == hits
    assert "nothing" in war.text(MERGE)


def test_a_correction_that_was_taken_back_is_not_brought_back_by_the_copy_that_learnt_it(war, other):
    war("duel attack Ada --dice 60", "amend 3 --dice 5 --yes")
    other(BACK)
    war("undo")
    assert "nothing" in war.text(MERGE)
    assert other(BACK, "show b1")["hits"]["Ben"] == 1


def test_undoing_a_merge_takes_nothing_from_the_copy_that_it_came_from(war, other):
    war("duel attack Ada --dice 60")
    other(BACK, "roll 1d6")
    war(MERGE)
    other("rewind 2")
    war(MERGE)
    assert war.battle("hits")["Ben"] == 1


@pytest.mark.parametrize(("settling", "first"), [("--drop 2", "Ben"), ("--drop here:2", "Ada")])
def test_two_corrections_of_one_move_are_a_conflict(war, other, settling, first):
    war("amend 2 --dice 10,30 --yes")
    other("amend 2 --dice 90,30 --yes")
    assert "--drop here:2" in war.refuses(MERGE, "conflicts")
    war(f"{MERGE} {settling}")
    other.text(BACK)
    assert war.battle("next") == other.battle("next") == first


def test_a_missed_post_keeps_its_place(war, other):
    war("siege fort Port --attacker Ada", "siege defend Ben", "siege attack Ada --dice 30")
    other(BACK, "amend 3.5 --insert siege declare Ada --yes")
    war(MERGE)
    assert (events(war("show 5"), "struck", "total"), war.battle("entries", "b2")) == ([55], [3, 4, "6.4", 5])
    chronicle = war.text("export")
    assert chronicle.count("**#6.4**") == 1 and chronicle.index("**#6.4**") < chronicle.index("**#5**")


def test_a_merged_move_is_amended_disputed_and_taken_back_like_any_other(war, other):
    other("duel attack Ada --dice 60", "duel attack Ben --dice 60", "adjust R1 defeats=3")
    war(MERGE, "dispute open 3.3 It-was-6", "amend 3.3 --dice 6 --yes", "dispute resolve 3.3 Upheld")
    assert [each["type"] for each in war("show 3.3")["later"]] == ["dispute_opened", "dispute_resolved"]
    assert war("undo --battle b1", "show b1")["hits"] == {"Ada": 0, "Ben": 0}
    assert war("why R1 defeats")["changes"][-1]["entry"] == "3.5"
    assert [each["entry"] for each in war("log --name R1")["entries"]] == [1, 3, "3.5"]
    assert sum(each["count"] for each in war("stats")["dice"]) == 4
    war.refuses("void 3.9", "no_such_part")
    war.refuses("void 3", "correction_entry")
    war("export -o all.sqlite")
    with closing(sqlite3.connect("all.sqlite")) as tables:
        dice = tables.execute("SELECT label, face FROM dice JOIN entries ON entry = number WHERE dice.counts")
        assert dice.fetchall() == [("2", 70), ("2", 30), ("3.3", 6)]


def test_secrets_stay_sealed_and_can_be_revealed_and_disputes_come_too(war, other):
    other("note --secret the-heir-lives", "note --secret a-spy", "reveal 4", "dispute open 2 unfair")
    assert "the-heir" not in war.text(MERGE) + war.text("export") + war.text("export --format jsonl --players")
    assert "the-heir" in war.text("show 3.3 --secrets")
    assert war.status["waiting"][-1]["entry"] == 2
    war.refuses("reveal 3.4", "already_revealed")
    war.refuses("reveal 3", "not_secret")
    assert "the-heir" in war.text("reveal 3.3")


def test_their_moves_follow_a_name_that_was_changed_here(war, other):
    war("rename Ben Benno")
    other("duel attack Ada --dice 60", "duel attack Ben --dice 60", "rename Ada Adah")
    war(MERGE)
    other(BACK)
    assert war.battle("hits") == other.battle("hits") == {"Adah": 1, "Benno": 1}
    assert "nothing" in war.text(MERGE)


@pytest.mark.parametrize("first", [[], ["missing --yes", "roll 1d6"]])
def test_what_a_sync_dropped_is_put_back(war, other, first):
    rolled = war("duel attack Ada --dice 60", "note --secret hush", "roll 1d100")["dice"]
    other("adjust B1 defeats=3")
    shutil.copy(other.path, war.path)
    assert "ledger merge" in war.refuses("roll 1d6", "entries_missing")
    with pytest.raises(Failed):
        war("audit")
    number = war(*first, "merge --yes")["entry"]
    assert (war.battle("hits")["Ben"], war.sheet("B1", "defeats"), war(f"show {number}.5")["dice"]) == (1, 3, rolled)
    assert "hush" in war.text(f"show {number}.4 --secrets")
    assert war("roll 1d6")["entry"] == number + 1
    assert "nothing" in war.text("merge --yes").lower()


def test_the_conflicted_copy_puts_them_back_too_but_no_other_file_does(war, other):
    war("duel attack Ada --dice 60")
    shutil.copy(war.path, "conflicted.ledger")
    other("adjust B1 defeats=3")
    shutil.copy(other.path, war.path)
    other("adjust B3 defeats=3")
    war.refuses(MERGE, "entries_missing")
    assert war("merge conflicted.ledger --yes", "show b1")["hits"]["Ben"] == 1


def test_no_key_is_used_here_that_the_other_copy_has_revealed(war, other, folder, monkeypatch):
    shutil.copytree(folder / "data", folder / "elsewhere")
    with monkeypatch.context() as elsewhere:
        for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
            elsewhere.setenv(name, str(folder / "elsewhere"))
        other("roll 1d6", "roll 1d6")
    war(MERGE, "roll 1d6")
    assert war.campaign.state().key.number == 3


def test_a_pasted_result_settles_a_conflict_only_if_it_is_for_the_right_die(war, other):
    other("duel attack Ada --dice 60")
    with pytest.raises(Refusal):
        war(f"{MERGE} --dice-for '3=(1D6) ＞ 4'")
    assert war(f"{MERGE} --dice-for '3=(1D100) ＞ 4'", "show b1")["hits"]["Ben"] == 0


def test_our_own_move_can_give_way_to_theirs(war, other):
    war("duel attack Ada --dice 60")
    other("duel attack Ada --dice 5")
    war(f"{MERGE} --drop here:3")
    other(BACK)
    assert war.battle("hits") == other.battle("hits") == {"Ada": 0, "Ben": 0}


def test_what_followed_a_dropped_move_survives_the_merge_back(war, other):
    war("duel attack Ada --dice 60")
    other("duel attack Ada --dice 5", "duel attack Ben --dice 70")
    assert events(war(f"{MERGE} --drop 3"), "left_behind", "moves") == [["#3 duel attack Ada Ben --battle b1"]]
    other(BACK)
    assert war.battle("hits") == other.battle("hits") == {"Ada": 1, "Ben": 1}


def test_a_muster_keeps_its_die_when_an_npc_joins_meanwhile(war, other):
    war("siege outpost Vale East --attacker Ada --defender Ben")
    other(BACK, "siege muster attack --dice 2,8 --hold", "siege muster attack --dice 1")
    war("add npc R9 faction=Red", MERGE)
    assert war.battle("units", "b2")["attack"] == ["R8", "R1"]


@pytest.mark.parametrize("lines", [("rename Ben X", "rename Ben Y"), ("adjust B1 defeats=1", "adjust B1 defeats=2")])
def test_contradictions_are_pointed_out_and_end_alike_in_both(war, other, lines):
    war(lines[0])
    other(lines[1])
    assert events(war(MERGE), "overwrote", "entries") == [["4.3"]]
    other(BACK)
    assert all(war.status[key] == other.status[key] for key in ("characters", "npcs"))


def test_a_name_means_what_it_meant_in_the_copy_that_used_it(war, other):
    war("adjust Una player=Kim", "rename Kim Kym")
    other(BACK, "rename B1 Old")
    war("undo", MERGE)
    other("rename B3 B1", "adjust B1 defeats=3", "adjust Zed player=Kym")
    war(MERGE)
    assert (war.sheet("Old", "defeats"), war.sheet("B1", "defeats"), war.sheet("Zed", "player")) == (0, 3, "Kim")


def test_what_was_said_of_a_move_outlasts_the_merge_that_brought_it(war, other):
    war("note --secret hush")
    other(BACK, "reveal 3.3", "dispute open 3.3 unfair", "undo")
    war(MERGE)
    assert [each["type"] for each in war("show 3")["later"]] == ["revealed", "dispute_opened"]


def test_undoing_a_merge_that_both_copies_hold_is_a_correction(war, other):
    other("adjust B1 defeats+=1")
    war(MERGE)
    third = Game(shutil.copy(war.path, "third.ledger"))
    war("undo")
    assert third(BACK, "status")["npcs"]["B1"]["defeats"] == 0
    third.close()


def test_a_secret_that_a_players_export_lacked_comes_with_the_whole_copy(war, other):
    other("note --secret hush", "export --players -o players.jsonl")
    war("merge players.jsonl --yes")
    war.refuses("reveal 3.3", "secret_withheld")
    war(MERGE)
    assert "hush" in war.text("reveal 3.3")


def test_a_tab_that_is_public_in_their_chat_room_stays_sealed_in_ours(war, other, folder):
    ours = [("main", "Bo", "hi"), ("gm", "Bo", "first secret")]
    (folder / "theirs.html").write_text(ccfolia_log([("main", "Ann", "hello"), ("gm", "Ann", "harmless")]), "utf-8")
    (folder / "ours.html").write_text(ccfolia_log(ours), "utf-8")
    other("import theirs.html --public-tab gm")
    war("import ours.html", MERGE)
    (folder / "ours.html").write_text(ccfolia_log([*ours, ("gm", "Bo", "second secret")]), "utf-8")
    war("import ours.html")
    assert "harmless" in war.text("export") and "second secret" not in war.text("export")


def test_a_key_that_has_rolled_already_is_pointed_out(war, other):
    war("roll 1d100")
    other("roll 1d100")
    plan, state = api.plan_merge(war.campaign, other.path), war.campaign.state()
    move = plan.moves[0].move
    move.key, move.challenge = state.key, "chosen"
    move.draws[0].faces = [KeyDice(campaign_id(state), state.key, "chosen").face(100)]
    war.campaign.do(plan)
    assert war.audit().findings["reused_keys"].entries == [4]


def swap(war, other, *words):
    """Each merges the file as the other sent it, before either had merged."""
    for game, name in ((war, "sent0"), (other, "sent1")):
        shutil.copy(game.path, f"{name}.ledger")
    for game, name in ((war, "sent1"), (other, "sent0")):
        game.text(" ".join([f"merge {name}.ledger --yes", *words]))


def test_copies_that_merged_at_the_same_time_come_to_one_order(war, other):
    war("add npc Ned faction=Red", "adjust Ada title=marshal", "rename Ben Benno")
    other("add npc Nia faction=Red", "adjust Ada title=general", "duel attack Ada Ben --dice 60")
    swap(war, other)
    assert war.status["npcs"] != other.status["npcs"]
    swap(war, other)
    assert all(war.status[key] == other.status[key] for key in ("characters", "npcs"))
    assert "nothing" in war.text(MERGE) and "nothing" in other.text(BACK)
    for game in (war, other):
        assert game.battle("hits") == {"Ada": 0, "Benno": 1}
        assert game.text("export").count("** Ada attacks Benno") == 1


def test_one_who_was_renamed_otherwise_in_copies_that_merged_at_once_ends_with_one_name(war, other):
    war("rename Ben Benno")
    other("rename Ben Bert")
    for _ in range(3):
        swap(war, other)
    assert war.status["characters"] == other.status["characters"]
    assert "nothing" in war.text(MERGE) and "nothing" in other.text(BACK)


@pytest.mark.parametrize(("then", "names"), [("rename Bo Bert", {"Bert"}), ("remove Bo", set())])
def test_a_later_renaming_follows_one_that_is_voided(war, then, names):
    war("rename B1 Bo", then, "void 2 --yes")
    assert {"B1", "Bo", "Bert"} & set(war.status["npcs"]) == names


def test_a_move_that_only_takes_a_new_name_is_no_correction(war, other):
    war("duel attack Ada --dice 99", "bulletin")
    other("rename Ben Benno", BACK)
    assert "now reads" not in war.text(MERGE)
    assert "Ada attacks" not in war.text("bulletin")


def test_an_order_that_makes_no_difference_is_left_alone(war, other):
    war("adjust B1 defeats=1")
    other("adjust B3 defeats=1")
    swap(war, other)
    assert "nothing" in war.text(MERGE) and "nothing" in other.text(BACK)


def test_a_double_that_each_admin_drops_the_others_half_of_is_not_lost(war, other):
    war("adjust B1 defeats+=1 --note ours")
    other("adjust B1 defeats+=1 --note theirs")
    swap(war, other, "--drop 3")
    assert "--drop 4.3 keeps" in war.refuses(MERGE, "conflicts")
    war(f"{MERGE} --drop 4.3")
    other(BACK)
    assert war.sheet("B1", "defeats") == other.sheet("B1", "defeats") == 1


def test_a_muster_that_draws_another_npc_here_is_pointed_out(war, other):
    war("add npc Ned faction=Red")
    other("add npc Nia faction=Red", "siege outpost Vale East --attacker Ada --defender Ben")
    other("siege muster attack --dice 1,9")
    assert events(war("merge other.ledger"), "came_out_otherwise", "entries") == [["4.3", "4.5"]]


def test_the_other_copys_roster_undoes_no_play_here(war, other):
    other("note apart", "roster Blue --npcs -o blue.csv")
    war(MERGE, "adjust B1 defeats=3")
    assert "B1" in war.refuses("import blue.csv", "roster_from_elsewhere")
