import pytest

from tests.game import events


def group(result):
    return [(event["who"].split()[0], event["level"]) for event in events(result, "appeared")]


@pytest.mark.parametrize(
    ("dice", "rank"),
    [
        ("1,1,1,1,1,1", 1),
        ("2,3,1,1,1,1", 1),
        ("3,3,1,1,1,1", 2),
        ("3,4,1,1,1,1", 2),
        ("4,4,1,1,1", 3),
        ("4,5,1,1,1", 3),
        ("5,5,1,1,1,1", 4),
        ("5,6,1,1,1,1", 4),
        ("6,6,1,1,1,1", 5),
    ],
)
def test_a10_the_rank_table(adventure, dice, rank):
    assert events(adventure("go Moor", f"encounter start --dice {dice},6,1"), "appeared", "rank") == [rank]


def test_a10_the_table_is_a_ruling(adventure):
    result = adventure("ruling rank_table 5,8,9,11,12", "go Moor", "encounter start --dice 4,4,1,1,1,1,6,1")
    assert events(result, "appeared", "rank") == [2]
    adventure.refuses("ruling rank_table 5,5,9,11,12", "bad_rank_table")


@pytest.mark.parametrize(
    ("place", "dice", "ranks"),
    [("Ruin", "5,5,4,5,1,1,1", [4, 3]), ("Vault", "6,6,5,5,1,1,1,1", [5, 4]), ("Glade", "3,3,4,4,1,1,1", [2, 3])],
)
def test_a9_each_place_has_only_its_own_ranks(adventure, place, dice, ranks):
    assert events(adventure(f"go {place}", f"encounter start --dice {dice},6,1"), "rank_rolled", "rank") == ranks


@pytest.mark.parametrize("place", ["Lane", "Town"])
def test_a9_roads_and_towns_need_no_rank_roll(adventure, place):
    assert group(adventure(f"go {place}", "encounter start --dice 1,1,2,2,6,1")) == [("Rat", 4)]


def test_a11_named_species_are_dealt_in_turn(adventure):
    result = adventure("encounter start --species Rat --species Hag --dice 3,1,1,1,1,1,2,6,1")
    assert group(result) == [("Rat", 2), ("Hag", 7), ("Rat", 3)]


@pytest.mark.parametrize(("ruling", "dice", "count"), [("2d6", "1,2", 3), ("1d6x2", "2", 4)])
def test_a12_a_herd_is_larger(adventure, ruling, dice, count):
    adventure(f"ruling herd_count {ruling}", "ruling level_rolls shared")
    assert group(adventure(f"encounter start --species Pig --dice {dice},3,3,6,1")) == [("Pig", 6)] * count


def test_a12_a_mixed_group_is_no_herd(adventure):
    assert len(group(adventure("encounter start --species Pig --species Rat --dice 1,3,3,6,1"))) == 1


@pytest.mark.parametrize(
    ("species", "dice", "level"),
    [("Rat", "1,2", 3), ("Hag", "1,2", 8), ("Bear", "1,2", 13), ("Stag", "1,2,3", 16), ("Titan", "1,2,3", 21)],
)
def test_a13_levels_by_rank(adventure, species, dice, level):
    assert group(adventure("go Moor", f"encounter start --species {species} --dice 1,{dice},6,1")) == [(species, level)]


def test_a13_rolled_levels_are_clamped_and_typed_ones_stand(adventure):
    adventure("add rank 1 min_level=4 max_level=9")
    result = adventure("encounter start --enemy Rat --enemy Rat --enemy Rat --enemy Rat:30 --dice 1,2,2,3,5,5,6,1")
    assert [level for _, level in group(result)] == [4, 5, 9, 30]


def test_a13_a_high_rank_on_a_road_is_five_above_the_wild_limit(adventure):
    adventure("add rank 4 max_level=25")
    result = adventure("encounter start --species Stag --species Titan --dice 2,6,1")
    assert group(result) == [("Stag", 30), ("Titan", 38)]


def test_a14_rolled_solitary_extras_are_left_out(adventure):
    result = adventure("go Moor", "encounter start --species Bear --dice 3,5,5,4,5,6,6,6,1")
    assert group(result) == [("Bear", 20), ("Bear", 19)]


def test_a14_a_typed_group_may_not_break_it(adventure):
    adventure.refuses("encounter start --enemy Bear:20 --enemy Bear:20", "solitary")
    assert len(group(adventure("encounter start --enemy Bear:20 --enemy Bear:19"))) == 2


@pytest.mark.parametrize(("dice", "first"), [("4,3", "party"), ("3,4", "enemies"), ("2,2,1,6", "enemies")])
def test_a15_initiative(adventure, dice, first):
    adventure(f"encounter start --enemy Rat:1 --dice {dice}")
    assert adventure.status["encounter"]["acting"] == first


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--enemy Rta:1", "near_miss"),
        ("--enemy Rat:0", "out_of_range"),
        ("--rank 6", "out_of_range"),
        ("--rank 2 --species Rat", "rank_mismatch"),
        ("--enemy Rat:1 --rank 1", "enemy_or_species"),
    ],
)
def test_a_bad_group_is_refused(adventure, options, code):
    adventure.refuses(f"encounter start {options}", code)
