import pytest

from tests.game import events

OPEN = "siege outpost Isle Reef --attacker Ada --defender Ben"
WIN, LOSE = "siege bout --dice 2,1", "siege bout --dice 1,2"


def mustered(game, opening=OPEN):
    """R1 and R2 against B1 and B2, who is one defeat from being lost."""
    game(opening, "siege muster attack --dice 2,1,2", "siege muster defence --dice 2,1,2")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("siege outpost Vale East --attacker Bea --defender Ben", "own_territory"),
        ("siege outpost Vale East --attacker Una --defender Ben", "unaffiliated"),
        ("siege outpost Vale East --attacker Ada --defender Zed", "wrong_faction"),
        ("siege outpost Vale East --attacker Ada --captain R1", "wrong_faction"),
        ("siege outpost Vale East --attacker Ada", "defender_or_captain"),
        ("siege outpost Port Quay --attacker Ada --defender Ben", "already_fallen"),
        ("siege outpost Isle Reef --attacker Zed --defender Bea", "already_under_siege"),
        ("siege fort Vale --attacker Ada", "outposts_standing"),
    ],
)
def test_w8_who_may_attack_what(war, line, code):
    war(OPEN)
    war.refuses(line, code)


def test_w8_outposts_may_fall_to_different_enemies(war):
    for outpost, attacker in (("East", "Ada"), ("West", "Zed")):
        war(f"siege outpost Vale {outpost} --attacker {attacker} --defender Ben", "siege concede defence")
    assert war("siege fort Vale --attacker Ada")["battle"] == "b3"


@pytest.mark.parametrize(
    ("title", "bonus"),
    [
        ("元帥", 4),
        ("将官", 3),
        ("佐官", 2),
        ("尉官", 1),
        ("団長", 4),
        ("副団長", 3),
        ("万騎長", 2),
        ("千騎長", 2),
        ("百騎長", 1),
        ("十騎長", 1),
        ("一般兵", 0),
        ("none", 0),
    ],
)
def test_w9_titles_add_troops(war, title, bonus):
    war(f"adjust Ada title={title}", OPEN, "siege muster attack --dice 10")
    assert war.battle("troops")["attack"] == 10 + bonus


@pytest.mark.parametrize(("ruling", "troops"), [("down", 10), ("up", 11)])
def test_w9_each_adjacent_territory_adds_half_on_both_sides(war, ruling, troops):
    war(f"ruling half_troops {ruling}", "siege outpost Vale East --attacker Ada --defender Ben")
    assert events(war("siege muster attack --dice 10", "siege muster defence --dice 10"), "troops_rolled", "total") == [
        10.5
    ]
    assert war.battle("troops") == {"attack": troops, "defence": troops}


def test_w9_in_the_brigade_a_title_gives_nothing_and_a_pc_half(war):
    war("siege outpost Isle Reef --attacker Zed --defender Ben")
    assert events(war("siege muster attack --dice 3"), "troops_rolled", "total") == [3.5]


def test_w10_a_machine_knight_fills_a_place_and_gains_no_defeat(war):
    war(OPEN)
    war.refuses("siege muster attack --knight Mech", "not_an_engineer")
    war("undo", "siege outpost Isle Reef --attacker Ali --defender Ben")
    war.refuses("siege muster attack --knight Amy", "not_a_machine_knight")
    war("siege muster attack --knight Mech --dice 2,7")
    assert war.battle("units", "b2")["attack"] == ["Mech", "R7"]
    assert events(war("siege concede attack"), "npc_defeated", "who") == ["R7"]


def test_w11_repeats_the_lost_and_the_absent_are_rolled_again(war):
    result = war("adjust R8 lost=true", "adjust R2 absent=true", OPEN, "siege muster attack --dice 2,8,3,3,2,1")
    assert war.battle("units")["attack"] == ["R3", "R1"]
    assert result["dice"][1]["sides"] == 8


@pytest.mark.parametrize(
    ("dice", "unit"),
    [("3,4,3,2", ["B4", "B3", "B2"]), ("4", ["B1", "B2", "B3", "B4"]), ("5", ["B1", "B2", "B3", "B4", None])],
)
def test_w11_with_troops_enough_all_come_without_dice(war, dice, unit):
    war(OPEN, f"siege muster defence --dice {dice}")
    assert war.battle("units")["defence"] == unit


def test_w12_the_winner_stays_on_and_players_pick_who_goes_in(war):
    war(OPEN, "siege muster attack --dice 9")
    war.refuses("siege bout", "not_mustered")
    result = war("siege muster defence --dice 5", "siege bout --attack R5 --defence B3 --dice 7,7,9,8")
    assert events(result, "bout_fought", "how") == ["tie", "attack"]
    war.refuses("siege bout --attack R1", "winner_stays_on")
    assert [events(war(WIN), "bout_fought", "defender")[0] for _ in range(4)] == ["B1", "B2", "B4", None]


def test_w12_each_side_may_post_its_pick_and_its_die_days_apart(war):
    mustered(war)
    war("siege bout --attack R2 --dice 60 --hold")
    assert war.status["waiting"][0]["purpose"] == "defence_bout"
    fought = events(war("siege bout --defence B2 --dice 59"), "bout_fought")[0]
    assert (fought["attacker"], fought["defender"], fought["how"]) == ("R2", "B2", "attack")
    assert war.audit().dice["declared"] == 8


def test_w13_a_side_out_of_troops_must_choose(war):
    mustered(war)
    war.refuses("siege retreat", "troops_remain")
    war(LOSE, LOSE)
    war.refuses("siege bout", "must_choose")
    war("siege retreat")
    assert (war.battle("winner"), war.sheet("Ada", "fate")) == ("defence", "fit")


def test_w13_a_sortie_adds_25_and_must_beat_all_who_remain(war):
    mustered(war)
    war(LOSE, LOSE, "siege sortie", "siege bout --dice 1,25", "siege bout --dice 1,26,1,25", "siege sortie")
    war("siege bout --dice 50,49")
    assert war.battle("winner") == "attack"


def test_w13_under_single_one_roll_decides(war):
    mustered(war)
    war("ruling sortie single", LOSE, LOSE, "siege sortie", "siege bout --dice 1,25")
    assert war.battle("winner") == "attack"


def test_w13_there_is_no_declaring_at_an_outpost(war):
    war(OPEN)
    war.refuses("siege declare Ada --battle b1", "wrong_battle_kind")


def test_w14_only_the_losing_unit_gains_defeats_and_five_is_lost(war):
    mustered(war)
    war("adjust B1 defeats=3", LOSE, WIN, WIN, "siege retreat")
    assert [war.sheet(name, "defeats", "lost") for name in ("B1", "B2", "B3", "R1")] == [
        (4, False),
        (5, True),
        (0, False),
        (0, False),
    ]
    assert war.sheet("Isle", "outposts") == {"Reef": "fallen"}


def test_w15_an_npc_captain_has_a_title_sorties_alone_adds_nothing_and_is_defeated(war):
    war(
        "siege outpost Isle Reef --attacker Ada --captain B4",
        "siege muster attack --dice 1,1",
        "siege muster defence --dice 1",
    )
    assert war.battle("units")["defence"] == ["B1", "B2", "B3", None]
    war(*[WIN] * 5)
    assert (war.battle("winner"), war.sheet("B4", "defeats")) == ("attack", 1)


def test_auto_plays_a_battle_out_from_any_point(war):
    assert events(war(OPEN, "siege muster attack", "siege auto"), "bout_fought")
    assert war.battle("winner") in ("attack", "defence")


def test_an_npc_lost_elsewhere_sees_the_battle_out_and_is_not_counted_again(war):
    mustered(war)
    war("adjust B2 defeats=5", WIN, WIN, "siege retreat")
    assert war.sheet("B2", "defeats") == 5


def test_a_captain_lost_elsewhere_cannot_sortie(war):
    mustered(war)
    war(LOSE, LOSE, "adjust Ada fate=lost")
    war.refuses("siege sortie", "unfit_for_siege")
    assert events(war("siege auto"), "retreated", "who") == ["Ada"]


def test_a_siege_waits_for_the_admin_when_its_territory_changes_hands(war):
    war(OPEN, "adjust Isle owner=Band")
    assert war.status["waiting"][0]["command"] == "siege cancel --battle b1"
    war.refuses("siege muster attack", "changed_hands")
    war('siege muster attack --force "posted before the treaty"', "siege cancel")
    assert (war.battle("winner"), war.sheet("Ada", "bans")) == (None, [])


def test_w30_a_ban_may_cover_the_territory_and_w31_a_win_elsewhere_lifts_it(war):
    war("ruling ban_scope territory", "siege outpost Vale East --attacker Ada --defender Ben", "siege concede Ada")
    assert (war.sheet("Ada", "bans"), war.sheet("Ben", "bans")) == (["Vale"], [])
    assert "since entry 4" in war.refuses("siege outpost Vale West --attacker Ada --defender Ben", "is_banned")
    war(OPEN, "siege concede Ben", "siege outpost Vale West --attacker Ada --defender Ben")
    assert war.sheet("Ada", "bans") == []


def test_w30_a_ban_covers_the_target_and_the_fort(war):
    war("siege outpost Vale East --attacker Ada --defender Ben", "siege concede Ada")
    war(
        "siege rename Vale East Dawn --force renamed",
        "siege outpost Vale West --attacker Ada --defender Ben",
        "siege concede Ben",
    )
    war.refuses("siege outpost Vale Dawn --attacker Ada --defender Ben", "is_banned")
    assert all("Vale (fort, Dawn)" in war.text(line) for line in ("show Ada", "roster", "bulletin --standing"))
    war("adjust Vale outposts.Dawn=fallen")
    war.refuses("siege fort Vale --attacker Ada", "is_banned")


def test_w31_an_override_stays_on_show(war):
    war("adjust Ada bans+=Isle")
    assert "--force" in war.refuses(OPEN, "is_banned")
    war(f"{OPEN} --force deadlock")
    assert "deadlock" in war.text("log")
    assert war.audit().overrides == [{"entry": 3, "reason": "deadlock"}]


def test_a_held_muster_keeps_its_die_when_an_npc_joins(war):
    war("siege outpost Vale East --attacker Ada --defender Ben", "siege muster attack --dice 2,8 --hold")
    war("add npc R9 faction=Red")
    war.refuses("siege muster attack --dice 9", "no_such_face")
    assert war("siege muster attack --dice 1", "show b1")["units"]["attack"] == ["R8", "R1"]
