import pytest

from tests.game import events


def start(game, *enemies, party="Ann Bo Cy"):
    game(f"party {party}", f"encounter start {' '.join(f'--enemy {enemy}' for enemy in enemies)} --dice 1,6")


def moves(game, count):
    """What a lone enemy does, turn after turn."""
    made = []
    for _ in range(count):
        result = game("encounter enemies --result failure")
        made += events(result, "spell_cast", "spell") + ["hit"] * len(events(result, "attacked"))
        made += ["rest"] * len(events(result, "enemy_rested"))
        game("encounter wait Ann --result failure")
    return made


# Ann has 50 HP, Bo 40 and Cy 60.
@pytest.mark.parametrize(
    ("party", "cards", "targets"),
    [
        ("Ann Bo", "H,H,D", ["Ann"]),  # the original's examples, in its order, but for the two jokers
        ("Ann Bo", "H,S,H,C", ["Ann", "Bo"]),
        ("Bo Ann", "joker,D,S,H", ["Bo", "Ann"]),
        ("Ann Bo Cy", "H,S,D,S,joker,D", ["Bo", "Bo", "Bo"]),
        ("Bo Ann", "H,C,S", ["Ann"]),
        ("Ann Bo Cy", "H,H,H,S", ["Ann"]),  # one suit: the highest HP
        ("Ann Bo Cy", "H,D,S,D", ["Ann"]),  # one colour: the lowest HP
        ("Ann Bo Cy", "H,joker,joker,H", ["Ann"]),  # two jokers: the higher HP
    ],
)
def test_a27_who_is_attacked(adventure, party, cards, targets):
    start(adventure, *["Rat:1"] * len(targets), party=party)
    assert events(adventure(f"encounter enemies --cards {cards} --result failure"), "targeted", "target") == targets


def test_a27_jokers_on_both_sides_rest_the_enemies_and_hold_their_pattern(adventure):
    start(adventure, "Monk:1", "Rat:1", party="Ann Bo")
    adventure("adjust e1 hp=1 mp=20", "encounter enemies --cards joker,C,S,joker --dice 4,1")
    assert adventure.sheet("e1", "hp", "mp") == (5, 24)
    result = adventure("encounter wait Ann", "encounter wait Bo", "encounter enemies --cards H,H,H,S --result failure")
    assert events(result, "spell_cast", "who") == ["Monk e1"]


def test_a27_blows_within_the_phase_do_not_change_who_is_strongest(adventure):
    start(adventure, "Rat:1", "Rat:1", party="Ann Bo")
    result = adventure("adjust Ann hp=41", "encounter enemies --cards H,H,H,H --result success")
    assert events(result, "targeted", "target") == ["Ann", "Ann"]


def test_a27_a_tie_is_one_die_before_the_check(adventure):
    start(adventure, "Rat:1", party="Ann Bo")
    result = adventure("adjust Ann hp=40", "encounter enemies --cards H,H,H --dice 2,6,6")
    assert (result["dice"][0], adventure.sheet("Bo", "hp")) == ({"sides": 2, "face": 2}, 36)


def test_a27_the_cards_are_judged_again_when_the_target_has_fallen(adventure):
    start(adventure, "Rat:1", "Rat:1")
    result = adventure("adjust Bo hp=1", "encounter enemies --cards H,H,D,joker,S --result success")
    assert events(result, "targeted", "target") == ["Bo", "Ann"]


def test_a26_the_fallen_draw_no_card_and_get_no_turn(adventure):
    start(adventure, "Rat:1", "Rat:1")
    result = adventure("adjust e1 hp=0", "adjust Bo hp=0", "encounter enemies --result failure")
    assert list(events(result, "cards_turned", "hands")[0]) == ["Rat e2", "Ann", "Cy"]


def test_a26_one_character_draws_none_even_with_tamed_monsters(adventure):
    start(adventure, "Rat:1", party="Ann")
    assert adventure("encounter enemies")["cards"] == []
    adventure("encounter end", "tame Hag Pip", "encounter start --enemy Rat:1 --dice 1,6")
    assert events(adventure("encounter enemies --dice 6,6"), "attacked", "target") == ["Ann"]
    adventure("adjust Ann hp=0", "encounter wait Pip")
    assert events(adventure("encounter enemies --dice 6,6"), "attacked", "target") == ["Pip"]


def test_a26_beside_two_characters_a_tamed_monster_draws_a_card(adventure):
    adventure("party Ann Bo", "tame Rat Pip", "encounter start --enemy Rat:1 --dice 1,6")
    assert len(adventure("encounter enemies")["cards"]) == 4


def test_a26_one_pack_holds_only_so_many_of_a_card(adventure):
    start(adventure, "Rat:1", party="Ann Bo")
    adventure.refuses("encounter enemies --cards H7,H7,H7 --dice 1,1", "card_too_often")
    adventure("ruling decks 1")
    adventure.refuses("encounter enemies --cards H7,H7,S --dice 1,1", "card_too_often")


@pytest.mark.parametrize(
    ("species", "pattern"),
    [
        ("Bear", ["hit", "hit", "Dart", "hit"]),
        ("Hag", ["Bolt", "Dart", "hit", "Bolt"]),
        ("Monk", ["Dart", "hit", "Dart", "hit"]),
        ("Titan", ["hit"] * 4),
    ],
)
def test_a28_patterns(adventure, species, pattern):
    start(adventure, f"{species}:1", party="Ann")
    assert moves(adventure, 4) == pattern


def test_a28_undo_restores_the_pattern(adventure):
    start(adventure, "Monk:1", party="Ann")
    assert (moves(adventure, 1), adventure("undo", "undo") and moves(adventure, 1)) == (["Dart"], ["Dart"])
    assert adventure.sheet("e1", "mp") == 35


@pytest.mark.parametrize(("mp", "first"), [(12, "Bolt"), (11, "Dart"), (10, "Dart"), (9, "rest")])
def test_a29_a30_an_enemy_skips_what_it_cannot_afford_and_rests_when_low(adventure, mp, first):
    start(adventure, "Hag:1", party="Ann")
    adventure(f"adjust e1 mp={mp}")
    assert moves(adventure, 1) == [first]


def test_a30_a_rest_advances_the_pattern_and_no_mp_is_no_fall(adventure):
    start(adventure, "Monk:1", party="Ann")
    adventure("adjust e1 mp=0")
    assert moves(adventure, 2) == ["rest", "hit"]


@pytest.mark.parametrize(("rank", "dice"), [(1, "2"), (2, "2"), (3, "1,1"), (4, "1,1,1"), (5, "1,1,1")])
def test_a30_rest_dice_by_rank(adventure, rank, dice):
    adventure(f"add species Hag rank={rank}")
    start(adventure, "Hag:1", party="Ann")
    adventure("adjust e1 hp=1 mp=1", f"encounter enemies --dice {dice}")
    assert adventure.sheet("e1", "hp", "mp") == (1 + sum(map(int, dice.split(","))),) * 2
