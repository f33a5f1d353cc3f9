import pytest

from tests.game import events


def win(game, levels, *enemies):
    names = ["Ann", "Bo", "Cy"][: len(levels)]
    game(
        f"party {' '.join(names)}", *(f"adjust {name} level={level}" for name, level in zip(names, levels, strict=True))
    )
    game(f"encounter start {' '.join(f'--enemy {enemy}' for enemy in enemies)}")
    return game(*(f"adjust e{number} hp=0" for number in range(1, len(enemies) + 1)))


@pytest.mark.parametrize(
    ("levels", "enemies", "xp"),
    [
        ([6, 8, 10], ["Rat:20"], 14),  # the original's three examples, two of them corrected
        ([3], ["Rat:3"], 30),
        ([40], ["Rat:1"], 1),
        ([99], ["Rat:1", "Rat:1"], 2),
        ([1, 2], ["Rat:1", "Hag:2"], 45),  # the halves cancel, as they would not if rounded early
        ([1, 2], ["Rat:1"], 14),
    ],
)
def test_a31_experience(adventure, levels, enemies, xp):
    assert events(win(adventure, levels, *enemies), "xp_earned", "xp") == [xp]


def test_a31_the_base_may_count_once(adventure):
    adventure("ruling xp_base once")
    assert events(win(adventure, [1], "Rat:1", "Hag:1"), "xp_earned", "xp") == [60]


def test_a31_the_fallen_and_the_fled_share_and_every_enemys_level_counts(adventure):
    adventure("encounter start --enemy Rat:1 --enemy Rat:21 --dice 6,1", "adjust e1 hp=0", "adjust Bo hp=0")
    adventure("encounter flee Ann --result success", "encounter flee Cy --result success")
    assert [adventure.sheet(name, "xp") for name in ("Ann", "Bo", "Cy")] == [11, 11, 11]


def test_a31_no_enemy_defeated_gives_nothing(adventure):
    assert events(adventure("encounter start --enemy Rat:1", "encounter end"), "xp_earned") == []


@pytest.mark.parametrize(
    ("who", "level", "cost"),
    [
        ("Ann", 9, 20),
        ("Ann", 10, 30),
        ("Ann", 29, 30),
        ("Ann", 30, 50),
        ("Cy", 4, 20),
        ("Cy", 5, 30),
        ("Cy", 14, 30),
        ("Cy", 15, 50),
        ("Cy", 29, 50),
        ("Cy", 30, 100),
    ],
)
def test_a32_the_cost_of_a_level(adventure, who, level, cost):
    adventure(f"adjust {who} level={level} xp={cost - 1}")
    assert adventure.sheet(who, "level") == level
    adventure(f"adjust {who} xp+=3")
    assert adventure.sheet(who, "level", "xp") == (level + 1, 2)


def test_a32_one_fight_may_give_several_levels(adventure):
    win(adventure, [9], "Bear:9")
    assert adventure.sheet("Ann", "level", "xp") == (12, 10)


@pytest.mark.parametrize(("edit", "is_down"), [("hp=1 mp=1", False), ("hp=0", True), ("mp=0", True)])
def test_a33_no_hp_or_no_mp_is_down(adventure, edit, is_down):
    adventure(f"adjust Ann {edit}")
    assert adventure.sheet("Ann", "down") == is_down


def test_a34_in_town_the_fallen_go_to_the_shrine_and_the_unlucky_leave(adventure):
    adventure("go Town", "encounter start --enemy Rat:1", "adjust Bo hp=0", "adjust e1 hp=0 --dice 3,4,4,4")
    assert (adventure.sheet("Bo", "hp"), adventure.status["party"]) == (40, ["Ann", "Bo"])
    adventure.refuses("party Cy", "is_away")
    adventure("session start")
    assert adventure.status["party"] == ["Ann", "Bo", "Cy"]


def test_a35_a_wipe_in_town_is_paid_for(adventure):
    adventure(
        "go Town", "party Ann Bo", "encounter start --enemy Rat:1 --enemy Rat:1", "adjust e1 hp=0", "adjust Ann hp=0"
    )
    adventure("adjust Bo mp=0 --dice 5,5,5,5,1,1,2,2")
    assert adventure.sheet("Ann", "hp", "silver", "xp") == (50, 0, 0)
    assert adventure.sheet("Ann", "items")["Red"] == 1
    assert adventure.sheet("Bo", "mp", "silver", "items") == (60, 0, {"Blue": 1})


@pytest.mark.parametrize(("dice", "hp"), [("4,4", 1), ("4,3", 0)])
def test_a36_a_healing_spell_and_luck_revive(adventure, dice, hp):
    adventure("adjust Ann hp=0", f"heal Ann --healer Bo --spell Mend --dice {dice}")
    assert (adventure.sheet("Ann", "hp"), adventure.sheet("Bo", "mp")) == (hp, 56)


@pytest.mark.parametrize(
    ("edit", "item", "after"),
    [("hp=0 mp=5", "Gold", (30, 5)), ("hp=0 mp=0", "Gold", (30, 30)), ("hp=5 mp=0", "Blue", (5, 20))],
)
def test_a36_a_medicine_restores_what_is_at_zero(adventure, edit, item, after):
    adventure(f"adjust Cy {edit}", f"heal Cy --healer Bo --item {item}")
    assert adventure.sheet("Cy", "hp", "mp") == after


def test_a36_nothing_else_revives(adventure):
    adventure("adjust Cy hp=0")
    adventure.refuses("heal Cy --healer Ann --item Balm", "needs_revival")
    adventure.refuses("heal Cy --healer Bo --item Blue", "needs_revival")
    adventure.refuses("heal Cy --healer Cy --item Balm", "is_down")
    adventure.refuses("heal Ann --time", "not_down")


def test_a36_time_rolls_hp_first(adventure):
    adventure("adjust Cy hp=0 mp=0", "heal Cy --time --dice 2,5")
    assert adventure.sheet("Cy", "hp", "mp") == (2, 5)


def test_a36_one_revived_in_a_fight_takes_their_action(adventure):
    adventure("encounter start --enemy Titan:1 --dice 6,1", "adjust Cy hp=0", "encounter item Ann Red Cy")
    assert adventure.status["waiting"][0]["who"] == ["Bo", "Cy"]


def test_a37_a_wipe_elsewhere_costs_silver_items_and_levels(adventure):
    adventure(
        "party Ann Cy",
        "adjust Ann xp=7",
        "encounter start --enemy Rat:1",
        "adjust Ann hp=0",
        "adjust Cy hp=0 --dice 3,4,3,4",
    )
    assert adventure.sheet("Ann", "hp", "silver", "level", "xp", "items") == (50, 7, 2, 7, {"Sword": 1, "Red": 1})
    assert adventure.sheet("Cy", "silver", "level", "items") == (4, 1, {})


def test_a37_the_owner_may_pick_what_stays_until_time_passes(adventure):
    adventure("party Ann", "encounter start --enemy Rat:1", "adjust Ann hp=0")
    adventure.refuses("keep Ann Balm Balm Red", "bad_keep")
    adventure("keep Ann Balm Balm", "wait")
    assert adventure.sheet("Ann", "items") == {"Balm": 2}
    adventure.refuses("keep Ann Balm Red", "nothing_forfeited")


def test_silver_and_items_change_hands(adventure):
    adventure("buy Ann Staff", "sell Ann Balm --price 4", "loot Bo Balm Balm --silver 5", "give Bo Cy Balm --silver 55")
    assert [adventure.sheet(name, "silver") for name in ("Ann", "Bo", "Cy")] == [144, 0, 59]
    assert adventure.sheet("Cy", "items") == {"Balm": 2}
    adventure.refuses("buy Cy Staff", "not_enough_silver")
    adventure.refuses("sell Cy Balm 3", "item_not_carried")


def test_a_slot_holds_one_item_and_what_is_sold_comes_off(adventure):
    adventure("buy Ann Staff", "equip Ann Sword", "equip Ann Staff")
    assert adventure.sheet("Ann", "equipped") == ["Staff"]
    adventure("sell Ann Staff")
    assert adventure.sheet("Ann", "equipped") == []


@pytest.mark.parametrize(
    "line", ["heal Ann --healer Bo --spell Mend --dice 1,1", "magic Bo light --cost 4 --result success --dice 1,1"]
)
def test_a34_one_who_spends_their_last_mp_in_town_goes_to_the_shrine_at_once(adventure, line):
    result = adventure("party Ann Bo", "go Town", "adjust Bo mp=4", line)
    assert (adventure.sheet("Bo", "mp"), events(result, "left_party", "who")) == (60, ["Ann"])


def test_a34_not_outside_a_town_nor_by_the_gms_adjustment(adventure):
    adventure("adjust Bo mp=4", "heal Ann --healer Bo --spell Mend", "go Town", "adjust Cy hp=0")
    assert (adventure.sheet("Bo", "down"), adventure.sheet("Cy", "down")) == (True, True)


def test_a37_xp_stays_short_of_the_next_level(adventure):
    adventure("party Bo", "adjust Bo level=11 xp=29", "encounter start --enemy Rat:1", "adjust Bo hp=0")
    assert adventure.sheet("Bo", "level", "xp") == (8, 19)


@pytest.mark.parametrize("edit", ["xp=20", "level=2", "base_mp=3"])
def test_a_first_mp_does_not_fell_its_owner(adventure, edit):
    adventure("add character Ox hp=9 mp=0 mp_per_level=3", f"adjust Ox {edit}")
    assert adventure.sheet("Ox", "mp", "down") == (3, False)


def test_nor_does_it_when_it_comes_with_a_fights_xp(adventure):
    adventure("add character Ox hp=9 mp=0 mp_per_level=3", "party Ox", "encounter start --enemy Rat:1")
    adventure("adjust e1 hp=0")
    assert adventure.sheet("Ox", "level", "mp", "down") == (2, 3, False)


def test_several_of_an_item_are_given_by_their_count(adventure):
    adventure("adjust Bo items=Balm:30", "adjust Cy items=", "give Bo Cy Balm --count 24")
    assert (adventure.sheet("Bo", "items"), adventure.sheet("Cy", "items")) == ({"Balm": 6}, {"Balm": 24})
    adventure.refuses("give Bo Cy Balm --count 7", "item_not_carried")
    adventure.refuses("give Bo Cy Balm --count 0", "out_of_range")
    adventure.refuses("give Bo Cy --silver 1 --count 2", "count_needs_item")
