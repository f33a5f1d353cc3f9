import pytest

from tests.game import events


@pytest.fixture
def fort(war):
    war("siege fort Port --attacker Ada", "siege defend Ben")
    return war


def beat_attacker(game, who="Ada"):
    return game(f"siege attack {who} --dice 2", "siege attack Ben --dice 95")


@pytest.mark.parametrize(("territory", "day"), [("Port", 4), ("Seat", 6)])
def test_w16_a_win_by_default_is_claimed_after_the_deadline(war, territory, day):
    war(f"siege fort {territory} --attacker Ada --when 2026-05-01T12:00+09:00")
    war.refuses(f"siege claim --when 2026-05-0{day}T11:59+09:00", "too_soon_to_claim")
    war.refuses("siege attack Ada", "no_defender_yet")
    assert war.sheet(territory, "owner") == "Blue"
    war(f"siege claim --when 2026-05-0{day}T03:00Z")
    assert war.sheet(territory, "owner", "lord") == ("Red", "Ada")


def test_w16_a_defender_typed_in_late_still_counts(war):
    war("siege fort Port --attacker Ada --when 2026/5/1", "siege defend Ben")
    war.refuses("siege claim", "already_defended")


def test_w17_the_attack_goes_first_and_a_side_of_several_rolls_for_its_order(war):
    result = war("siege fort Port --attacker Ada,Abe", "siege defend Ben,Bea --dice 1,2,100,99")
    assert events(result, "order_set", "names") == [["Abe", "Ada", "Ben", "Bea"]]


def test_w18_a_successful_defence_restores_the_outposts(fort):
    beat_attacker(fort)
    assert fort.sheet("Port", "outposts") == {"Quay": "fallen"}
    fort("siege close")
    assert fort.sheet("Port", "owner", "outposts") == ("Blue", {"Quay": "standing"})


def test_w19_the_last_winner_is_lord_and_may_rename(fort):
    fort.refuses("siege rename Port Quay Pier", "no_lord")
    beat_attacker(fort)
    fort("siege reinforce Abe", "siege attack Abe --dice 95", "siege close", "siege rename Port Quay Pier")
    assert fort.sheet("Port", "owner", "lord", "outposts") == ("Red", "Abe", {"Pier": "standing"})
    assert [change["entry"] for change in fort("why Quay")["changes"]] == [1, 8, 9]
    assert [line["entry"] for line in fort("log --name Pier")["entries"]] == [1, 9]


@pytest.mark.parametrize(
    ("who", "territory", "king"), [("Zed", "Seat", "Zed"), ("Zed", "Port", None), ("Ada", "Seat", None)]
)
def test_w19_the_brigade_makes_a_king_by_taking_a_capital(war, who, territory, king):
    war(f"siege fort {territory} --attacker {who}", "siege defend Ben", f"siege attack {who} --dice 95", "siege close")
    assert war.status["king"] == king


def test_w19_w24_an_unaffiliated_winner_needs_a_reason_and_wins_for_the_opener(fort):
    beat_attacker(fort)
    fort.refuses("siege reinforce Una", "reinforcer_needs_reason")
    fort("siege reinforce Una --note 'a debt'", "siege attack Una --dice 95", "siege close")
    assert fort.sheet("Port", "owner", "lord") == ("Red", "Ada")


def test_w20_a_declaration_adds_25_to_later_dice_only(fort):
    fort("siege attack Ada --dice 26", "siege declare Ada")
    assert fort.battle("hits")["Ben"] == 0
    fort.refuses("siege declare Ada", "already_declared")
    assert events(fort("siege attack Ben --dice 70", "siege attack Ada --dice 70"), "struck", "total") == [95]


@pytest.mark.parametrize(("ruling", "how"), [("modified", "unbalanced"), ("fumbles", "fumble")])
def test_w20_a_natural_one(fort, ruling, how):
    assert events(
        fort(f"ruling natural_one {ruling}", "siege declare Ada", "siege attack Ada --dice 1"), "struck", "how"
    ) == [how]


@pytest.mark.parametrize(
    ("declarer", "face", "beaten"),
    [("Ada", 25, "defence"), ("Ada", 24, "attack"), ("Ben", 75, "defence"), ("Ben", 74, "attack")],
)
def test_w20_with_simple_dice_a_last_stand_comes_off_the_roll(war, declarer, face, beaten):
    war("siege fort Port --attacker Ada", "siege defend Ben --simple", f"siege declare {declarer}")
    assert events(war(f"siege attack Ada --dice {face}"), "side_beaten", "side") == [beaten]


def test_w21_w22_a_beaten_declarer_is_judged_only_when_the_battle_closes(fort):
    fort.refuses("siege close", "nobody_beaten")
    fort("siege declare Ada")
    beat_attacker(fort)
    fort.refuses("siege attack Ben", "awaits_reinforcement")
    assert fort.sheet("Ada", "fate", "bans") == ("fit", [])
    fort("siege close")
    assert (fort.sheet("Ada", "fate", "bans"), fort.sheet("Ben", "fate")) == (("awaiting_treatment", ["Port"]), "fit")


def test_w21_a_sides_win_lifts_the_judgement(fort):
    fort("siege declare Ada")
    beat_attacker(fort)
    result = fort("siege reinforce Abe", "siege attack Abe --dice 95", "siege close")
    assert (events(result, "judgement_lifted", "who"), fort.sheet("Ada", "fate")) == (["Ada"], "fit")


def test_w22_w23_the_battle_closes_itself_after_the_third_reinforcement(fort):
    beat_attacker(fort)
    for who in ("Abe", "Ali", "Amy"):
        assert fort.battle("open")
        fort(f"siege reinforce {who}")
        beat_attacker(fort, who)
    assert (fort.battle("winner"), fort.battle("reinforcements")) == ("defence", {"attack": 3, "defence": 0})
    assert fort.sheet("Amy", "bans") == ["Port"]


@pytest.mark.parametrize(("ruling", "is_open"), [("side", True), ("battle", False)])
def test_w23_the_limit_may_be_shared(fort, ruling, is_open):
    fort(f"ruling reinforcement_limit {ruling}")
    for who in ("Bea", "Bob", "Bix"):
        fort("siege attack Ada --dice 95", f"siege reinforce {who}")
    fort("siege attack Ada --dice 2", "siege attack Bix --dice 95")
    assert fort.battle("open") == is_open


def test_w23_a_reinforcement_resets_hits_and_balance_but_not_a_declaration(fort):
    fort("siege declare Ada", "siege attack Ada --dice 2", "siege attack Ben --dice 60", "siege attack Ada --dice 2")
    fort("siege attack Ben --dice 2", "siege attack Ada --dice 70")
    fort.refuses("siege reinforce Ben", "has_fought")
    fort.refuses("siege reinforce Abe", "wrong_faction")
    fort("siege reinforce Bea")
    report = fort("show b1")
    assert (report["hits"]["Ada"], report["off_balance"], report["bonuses"], report["next"]) == (
        0,
        [],
        {"Ada": 25},
        "Ada",
    )


def test_w23_in_a_melee_the_hits_stay(war):
    war("siege fort Port --attacker Ada", "siege defend Ben,Bea --dice 2,1", "siege attack Ada Ben --dice 60")
    war("siege attack Ben --dice 95", "siege reinforce Abe")
    assert war.battle("hits")["Ben"] == 1


@pytest.mark.parametrize(
    ("choice", "total", "fate"),
    [("--continue", 32, "awaiting_treatment"), ("--declare", 27, "awaiting_treatment"), ("", 2, "fit")],
)
def test_w25_a_reinforcer_continues_declares_or_stays_safe(fort, choice, total, fate):
    fort("siege declare Ada")
    beat_attacker(fort)
    assert events(fort(f"siege reinforce Abe {choice}", "siege attack Abe --dice 2"), "struck", "total") == [total]
    result = fort("siege attack Ben --dice 95", "siege close")
    assert (fort.sheet("Abe", "fate"), fort.sheet("Ada", "fate")) == (fate, "awaiting_treatment")
    assert bool(events(result, "carried_home")) == (fate == "fit")


def test_w25_only_a_declaration_can_be_continued(fort):
    beat_attacker(fort)
    fort.refuses("siege reinforce Abe --continue", "nothing_to_continue")


@pytest.mark.parametrize("fate", ["unfit", "lost", "awaiting_treatment"])
def test_w29_who_takes_no_part(war, fate):
    war(f"adjust Ada fate={fate}", "adjust Abe fate=scarred")
    war.refuses("siege fort Port --attacker Ada", "unfit_for_siege")
    assert war("siege fort Port --attacker Abe")["battle"] == "b1"


def test_w30_a_ban_also_bars_reinforcing(fort):
    beat_attacker(fort)
    fort("adjust Abe bans+=Port")
    fort.refuses("siege reinforce Abe", "is_banned")


def test_w31_a_win_on_the_defence_lifts_nothing_and_one_at_a_fort_lifts_all(fort):
    fort("adjust Ada bans=Vale,Isle", "adjust Ben bans=Hill")
    beat_attacker(fort)
    fort("siege close", "siege fort Seat --attacker Ada", "siege concede defence")
    assert (fort.sheet("Ben", "bans"), fort.sheet("Ada", "bans")) == (["Hill"], [])


def test_a_fighter_lost_elsewhere_cannot_attack_but_can_be_replaced(fort):
    fort("siege declare Ada", "adjust Ada fate=lost")
    fort.refuses("siege attack Ada", "unfit_for_siege")
    fort("siege concede Ada", "siege reinforce Abe", "siege concede attack")
    assert (fort.battle("winner"), fort.sheet("Ada", "fate")) == ("defence", "lost")


def test_conceding_is_no_escape_from_a_declaration_but_cancelling_is(fort):
    fort("siege declare Ben", "siege cancel")
    assert fort.sheet("Ben", "fate") == "fit"
    fort("undo", "siege concede defence")
    assert (fort.sheet("Ben", "fate"), fort.sheet("Port", "lord")) == ("awaiting_treatment", "Ada")
