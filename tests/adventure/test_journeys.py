import pytest

from tests.game import events


def where(game):
    now = game.status
    return now["place"], now["clock"]["day"], now["journey"]


@pytest.mark.parametrize("start", ["Town", "Ruin", "Moor", "Glade"])
def test_a6_a_party_that_sets_out_meets_only_what_a_road_holds(adventure, start):
    adventure(f"go {start}", "travel --days 4 --to Vault --dice 1,2")
    assert where(adventure) == (None, 2, {"to": "Vault", "days_left": 3})
    result = adventure("encounter start --dice 1,1,1,1,6,1")
    assert (events(result, "rank_rolled"), events(result, "appeared", "rank")) == ([], [1])


def test_a6_a_wipe_on_the_way_from_town_is_no_wipe_in_town(adventure):
    adventure("party Ann", "go Town", "travel --days 2 --dice 2", "encounter start --enemy Rat:1")
    assert events(adventure("adjust Ann hp=0 --dice 3,4"), "woke_at_well", "level") == [[5, 2]]


@pytest.mark.parametrize(("start", "ground"), [("Lane", "Lane"), ("Moor", "Moor"), ("Town", None), ("Ruin", None)])
def test_a6_with_no_destination_open_ground_is_roamed_and_any_other_place_is_left(adventure, start, ground):
    adventure(f"go {start}", "travel --days 2 --dice 1,3")
    assert where(adventure) == (ground, 3, None)


def test_a6_the_ground_named_with_via_holds_until_arrival(adventure):
    adventure("go Town", "travel --days 3 --to Ruin --via Moor --dice 2")
    assert events(adventure("encounter start --dice 6,6,1,1,1,1,6,1"), "appeared", "rank") == [5]
    adventure("encounter end", "travel --dice 4")
    assert where(adventure) == ("Moor", 2, {"to": "Ruin", "days_left": 2})
    adventure("encounter end", "travel --dice 1")
    assert where(adventure) == ("Ruin", 4, None)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("travel --dice 1,1", ("Town", 5, None)),
        ("travel --to Town --dice 1,1", ("Town", 5, None)),
        ("travel --days 2 --dice 1", ("Lane", 4, {"to": "Town", "days_left": 1})),
        ("travel --days 9 --dice 1,1", ("Town", 5, None)),
        ("travel --days 1 --to Town", ("Town", 3, None)),
        ("travel --to Ruin", ("Ruin", 3, None)),
        ("go Moor", ("Moor", 2, None)),
    ],
)
def test_a6_an_interrupted_journey_is_taken_up_or_changed(adventure, line, expected):
    adventure("travel --days 4 --to Town --dice 1,2", "encounter end")
    assert adventure.status["waiting"][0]["command"] == "travel"
    adventure(line)
    assert where(adventure) == expected


def test_a7_an_ability_on_one_sheet_is_not_the_lowest_of_the_others(adventure):
    adventure("add character Cy abilities=lore:4", "party Ann", "go Glade")
    assert events(adventure("rest --dice 4,4"), "checked", "ability") == ["magic"]
    adventure("add character Ann abilities=lore:0")
    assert events(adventure("rest --dice 5,4"), "checked", "ability") == ["lore"]


@pytest.mark.parametrize(
    "moving_on", ["go Moor", "travel --dice 1", "party Ann Bo", "encounter start --enemy Rat:1", "wait --dice 6,6"]
)
@pytest.mark.parametrize("held", ["gather --dice 6", "check Ann body --dice 6", "magic Bo light --dice 6"])
def test_held_dice_lapse_with_their_place_and_moment(adventure, held, moving_on):
    adventure("go Glade", f"{held} --hold")
    assert events(adventure(moving_on), "hold_lapsed", "entry") == [3]
    assert "waits_dice" not in [wait["type"] for wait in adventure.status["waiting"]]


def test_the_dice_held_for_an_encounter_that_is_waived_lapse(adventure):
    adventure("travel --dice 2", "encounter start --dice 1 --hold")
    assert events(adventure("encounter end"), "hold_lapsed", "entry") == [3]


def test_dice_held_for_a_revival_are_completed(adventure):
    line = "heal Ann --healer Bo --spell Mend"
    adventure("adjust Ann hp=0", f"{line} --dice 6 --hold", f"{line} --dice 5")
    assert (adventure.sheet("Ann", "hp"), adventure.status["waiting"]) == (1, [])
