import pytest

from tests.game import events


@pytest.fixture
def fort(war):
    """Entry 4 is a miss by Ada, and entry 6 her hit."""
    war("siege fort Port --attacker Ada", "siege defend Ben", "siege attack Ada --dice 20", "siege attack Ben --dice 2")
    war("siege attack Ada --dice 70", "roll 1d100")
    return war


def test_an_amendment_is_a_preview_until_confirmed_and_one_undo_takes_it_back(fort):
    before = fort.status
    assert fort("amend 4 --dice 60")["entry"] is None
    assert fort.status == before
    fort("amend 4 --dice 60 --yes")
    assert fort.status["waiting"][0]["type"] == "waits_reinforcement"
    assert (fort("show 4")["dice"], fort("show 4")["standing"]) == ([{"sides": 100, "face": 60}], "amended")
    fort("undo")
    assert (fort.status["waiting"], fort("show 4")["standing"]) == (before["waiting"], "counts")


def test_no_die_is_rolled_again(fort):
    rolled, key = fort("show 7")["dice"], fort.campaign.state().key
    fort("amend 4 --dice 60 --yes")
    assert (fort("show 7")["dice"], fort.campaign.state().key) == (rolled, key)


def test_conflicts_are_all_listed_and_each_must_be_settled(fort):
    message = fort.refuses("amend 4 --dice 95 --yes", "conflicts")
    assert "#5" in message and "#6" in message
    fort.refuses("amend 4 --dice 95 --yes --drop 5", "conflicts")
    fort.refuses("amend 4 --dice 95 --yes --drop 3", "not_a_later_entry")
    fort("amend 4 --dice 95 --yes --drop 5 --drop 6", "siege close")
    assert fort.sheet("Port", "owner") == "Red"


def test_dice_that_would_serve_another_purpose_must_be_given_again(adventure):
    adventure(
        "party Ann", "encounter start --enemy Monk:1 --dice 1,6", "adjust e1 mp=30", "encounter enemies --dice 6,6"
    )
    adventure.refuses("amend 4 adjust e1 mp=3 --yes", "conflicts")
    adventure("amend 4 adjust e1 mp=3 --dice-for 5=4 --yes")
    assert (adventure.sheet("e1", "mp"), adventure.sheet("Ann", "hp")) == (7, 50)
    assert adventure.audit().dice == {"verified": 0, "declared": 5, "abandoned": 2}


@pytest.mark.parametrize(
    "words", ["duel attack Ada Zed", "'duel attack Ada Zed'", "duel attack Ada Zed --battle b1 --dice 61"]
)
def test_a_wrong_command_is_replaced_and_keeps_its_dice(war, words):
    war("duel start Ada Ben Zed --dice 3,2,1", "duel attack Ada Ben --dice 60", f"amend 3 {words} --yes")
    assert war.battle("hits") == {"Ada": 0, "Ben": 0, "Zed": 1}


def test_a_post_may_be_moved_to_the_battle_it_belongs_to(war):
    war("duel start Ada Ben --dice 2,1", "duel start Ada Zed --dice 2,1", "duel attack Ada --battle b1 --dice 60")
    war("amend 4 duel attack Ada --battle b2 --yes")
    assert (war.battle("entries"), war.battle("entries", "b2")) == ([2], [3, 4])


def test_a_post_forced_in_twice_draws_a_warning_and_can_be_voided(war):
    line = "adjust B1 defeats+=1 --source https://forum.example/1#2"
    assert war(line, f"{line} --force twice")["notices"][0]["entries"] == [2]
    war("adjust B1 defeats+=1", "void 3 --yes")
    assert [(change["entry"], change["after"]) for change in war("why B1 defeats")["changes"]] == [
        (1, 0),
        (2, 1),
        (4, 2),
    ]


def test_a_missed_post_goes_in_at_its_place_and_can_itself_be_corrected(fort):
    assert fort("amend 6 --insert siege declare Ada --yes")["entry"] == 8
    assert (events(fort("show 6"), "struck", "total"), fort.battle("entries")) == ([95], [2, 3, 4, 5, 8, 6])
    assert fort.text("export").index("declares an assault") < fort.text("export").index("**#6**")
    fort("void 8 --yes")
    assert events(fort("show 6"), "struck", "total") == [70]


def test_later_entries_keep_the_rulings_of_their_time(fort):
    fort("siege declare Ben", "siege attack Ben --dice 1", "ruling natural_one fumbles", "amend 4 --dice 19 --yes")
    assert events(fort("show 9"), "struck", "how") == ["unbalanced"]


def test_a_misread_held_die_flows_into_the_entry_that_completed_it(war):
    war("duel start Ada Ben --dice 30 --hold", "duel start Ada Ben --dice 70", "amend 2 --dice 80 --yes")
    assert war.battle("next") == "Ada"


def test_a_time_can_be_corrected(war):
    war("siege fort Port --attacker Ada", "amend 2 --when 2026/1/1 --yes", "siege claim")
    assert war.sheet("Port", "owner") == "Red"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *[("void 1", "lasting_entry"), ("void 7", "entry_not_counted"), ("void 8", "correction_entry")],
        *[("amend 4", "amends_nothing"), ("amend 4 undo", "cannot_amend_to"), ("amend 4 status", "cannot_amend_to")],
        *[
            ("amend 4 roll s1d100", "cannot_amend_to"),
            ("amend 4 roll 2d6", "other_purpose"),
            ("amend 4 --insert", "insert_what"),
        ],
    ],
)
def test_what_cannot_be_amended(fort, line, code):
    fort("undo")
    fort.refuses(f"{line} --yes", code)


@pytest.fixture
def bouts(war):
    """Three troops against four. Entries 5 to 7 are bouts, won by the attack, the attack and the defence."""
    war("siege outpost Vale East --attacker Ada --defender Ben", "siege muster attack --dice 3,1,2,3")
    war("siege muster defence --dice 4", "siege bout --dice 64,31", "siege bout --defence B3 --dice 70,20")
    war("siege bout --for defence --dice 50", "siege bout --for attack --dice 10")
    return war


def test_after_a_misread_bout_each_side_keeps_its_later_dice_whoever_now_stands(bouts):
    bouts("amend 5 --dice 14,31 --yes")
    fought = [events(bouts(f"show {number}"), "bout_fought")[0] for number in (6, 8)]
    told = [(each["attacker"], each["attack_face"], each["defender"], each["defence_face"]) for each in fought]
    assert told == [("R2", 70, "B1", 20), ("R2", 10, "B2", 50)]
    assert bouts.audit().dice["abandoned"] == 2


def test_a_conflict_leads_with_its_first_cause_and_can_be_rolled_afresh(fort):
    fort("siege attack Ben --dice 3", "siege attack Ada --dice 4", "adjust B1 defeats=1")
    lines = fort.refuses("amend 4 --dice 95 --yes", "conflicts").splitlines()
    assert "#4 would now read" in lines[1] and "a critical" in lines[2]
    assert [line for line in lines if "would not fit" in line] == [lines[-4]] and "#5" in lines[-4]
    assert "#6, #8, #9" in lines[-3] and "--afresh" in lines[-2]
    fort("amend 4 --dice 95 --yes --afresh")
    assert (fort.battle("entries"), fort.sheet("B1", "defeats"), fort("show 7")["counts"]) == ([2, 3, 4], 1, True)
    assert fort.audit().dice["abandoned"] == 5


def test_a_conflict_over_dice_speaks_of_the_game(war):
    war("siege outpost Vale East --attacker Ada --captain B4", "siege muster attack --dice 2,1,2")
    cause = war.refuses("amend 3 --insert adjust R1 lost=yes", "conflicts").splitlines()[-3]
    assert "which nobody rolled" in cause and "--" not in cause.partition("would not fit")[2]
