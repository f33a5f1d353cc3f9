import pytest

from tests.game import events

MISS = "encounter enemies --result failure"


@pytest.fixture
def fight(adventure):
    adventure("encounter start --enemy Titan:1 --dice 6,1")
    return adventure


def solo(game, who):
    game(f"party {who}", "encounter start --enemy Titan:1 --dice 6,1")


@pytest.mark.parametrize(("level", "damage"), [(4, 7), (5, 8), (9, 8), (10, 9)])
def test_a16_the_level_bonus(fight, level, damage):
    assert events(fight(f"adjust Ann level={level}", "encounter attack Ann --dice 3,3"), "damaged", "amount") == [
        damage
    ]


def test_a17_a_physical_attack_adds_equipment_and_can_miss(adventure):
    adventure("equip Ann Sword", "encounter start --enemy Titan:1 --dice 6,1")
    adventure("encounter attack Ann --dice 3,3", "encounter attack Cy --dice 3,3")
    assert adventure.sheet("e1", "hp") == 890


@pytest.mark.parametrize(("dice", "hp"), [("3,3", 890), ("3,2", 900)])
def test_a18_a_spell_costs_its_mp_even_when_it_fails(fight, dice, hp):
    fight(f"encounter cast Bo Dart --dice {dice}")
    assert (fight.sheet("e1", "hp"), fight.sheet("Bo", "mp")) == (hp, 55)


def test_a18_the_last_mp_resolves_the_spell_and_then_the_caster_is_down(fight):
    fight("adjust Bo mp=4")
    fight.refuses("encounter cast Bo Dart", "not_enough_mp")
    fight("adjust Bo mp=5", "encounter cast Bo Dart --dice 6,6")
    assert (fight.sheet("e1", "hp"), fight.sheet("Bo", "down")) == (890, True)


def test_a19_healing_needs_no_check(fight):
    assert fight("adjust Ann hp=1", "encounter cast Bo Mend Ann")["dice"] == []
    assert fight.sheet("Ann", "hp") == 13


@pytest.mark.parametrize(("dice", "left"), [("3,3", 0), ("3,2", 1)])
def test_a20_a_cure_takes_a_check(fight, dice, left):
    fight.refuses("encounter cast Bo Purge Ann", "nothing_to_cure")
    fight("adjust Ann effects+=Venom", f"encounter cast Bo Purge Ann --dice {dice}")
    assert len(fight.sheet("Ann", "effects")) == left


@pytest.mark.parametrize("is_cast_first", [True, False])
def test_a20_a_buff_covers_as_many_actions_as_it_has_turns(adventure, is_cast_first):
    solo(adventure, "Ann Bo")
    cast, attack = "encounter cast Bo Might Ann --result success", "encounter attack Ann --result success"
    damage = [
        amount
        for line in ([cast, attack] if is_cast_first else [attack, cast])
        for amount in events(adventure(line), "damaged", "amount")
    ]
    for _ in range(3):
        damage += events(adventure(f"{MISS} --cards H,H,S", "encounter wait Bo", attack), "damaged", "amount")
    assert damage == ([13, 13, 8, 8] if is_cast_first else [8, 13, 13, 8])


def test_a20_a_debuff_lowers_the_enemys_check(adventure):
    solo(adventure, "Bo")
    assert events(
        adventure("encounter cast Bo Sap --result success", "encounter enemies --dice 5,5"), "checked", "total"
    ) == [8]


def test_a20_poison_bites_once_a_turn_however_often_it_is_undone(adventure):
    solo(adventure, "Bo")
    adventure("encounter cast Bo Venom --result success", MISS, "undo", MISS, "undo", "redo")
    assert adventure.sheet("e1", "hp") == 897
    adventure("encounter wait Bo", MISS, "encounter wait Bo", MISS)
    assert adventure.sheet("e1", "hp", "effects") == (894, [])


def test_a20_an_ailment_cancels_an_action_which_restores_nothing(adventure):
    solo(adventure, "Ann Bo")
    adventure("adjust Ann hp=9 effects+=Doze")
    adventure.refuses("encounter wait Ann", "cannot_act")
    assert events(adventure("encounter cast Bo Doze --result success"), "action_cancelled", "who") == ["Ann"]
    assert adventure("encounter enemies")["dice"] == []
    assert adventure.sheet("Ann", "hp", "effects") == (9, [])


@pytest.mark.parametrize(("dice", "mp"), [("3,3", 53), ("3,2", 60)])
def test_a21_other_magic_is_paid_only_on_success(adventure, dice, mp):
    adventure(f"magic Bo a light --cost 7 --dice {dice}")
    assert adventure.sheet("Bo", "mp") == mp


def test_a22_an_item_needs_no_check(fight):
    assert fight("adjust Ann hp=1", "encounter item Ann Balm")["dice"] == []
    assert (fight.sheet("Ann", "hp"), fight.sheet("Ann", "items")["Balm"]) == (16, 1)


@pytest.mark.parametrize(("face", "after"), [(5, (16, {})), (6, (1, {"Balm": 1}))])
def test_a22_with_no_luck_an_even_die_fails_and_keeps_the_item(fight, face, after):
    fight("adjust Cy hp=1", f"encounter item Cy Balm --dice {face}")
    assert fight.sheet("Cy", "hp", "items") == after


@pytest.mark.parametrize(("dice", "points"), [("3,4", 12), ("3,3", 10)])
def test_a23_doing_nothing(fight, dice, points):
    fight("adjust Ann hp=10 mp=10", f"encounter wait Ann --dice {dice}")
    assert fight.sheet("Ann", "hp", "mp") == (points, points)


def test_a24_one_who_fled_may_return_with_help_from_the_next_cycle(adventure):
    solo(adventure, "Ann Bo")
    adventure("encounter flee Ann --dice 3,3")
    for _ in range(4):
        adventure.refuses("encounter return Ann", "too_soon_after_fleeing")
        adventure("encounter wait Bo", f"{MISS} --cards H,H")
    adventure("encounter return Ann --with Cy")
    assert adventure.status["waiting"][0]["who"] == ["Ann", "Bo", "Cy"]


def test_a24_one_who_fled_has_one_action_a_cycle(adventure):
    solo(adventure, "Ann Bo")
    adventure("adjust Ann hp=1", "encounter flee Ann --dice 3,3", *["encounter wait Bo", f"{MISS} --cards H,H"] * 4)
    adventure("encounter wait Ann")
    assert adventure.sheet("Ann", "hp") == 11
    adventure.refuses("encounter return Ann", "too_soon_after_fleeing")


def test_a24_a_fight_that_someone_fled_is_no_wipe(adventure):
    solo(adventure, "Ann Bo")
    adventure("encounter flee Bo --dice 3,4", "encounter flee Ann --dice 3,3", f"{MISS} --cards H,H")
    assert events(adventure("adjust Bo hp=0"), "fight_ended", "how") == ["fled"]
    assert adventure.sheet("Bo", "level", "down") == (10, True)


@pytest.mark.parametrize(
    ("ruling", "dice", "hp", "mp"),
    [
        ("stacked", "4,4", 876, 45),
        ("stacked", "4,3", 900, 25),
        ("stacked", "1,1", 900, 5),
        ("flat", "4,4", 876, 45),
        ("flat", "1,2", 900, 35),
        ("flat", "1,1", 900, 15),
    ],
)
def test_a25_a_strong_attack_and_its_cost(fight, ruling, dice, hp, mp):
    fight(
        f"ruling strong_attack_cost {ruling}",
        "adjust Ann base_mp=55 mp=55",
        f"encounter attack Ann --strong --dice {dice}",
    )
    assert (fight.sheet("e1", "hp"), fight.sheet("Ann", "mp")) == (hp, mp)


def test_a25_each_attempt_raises_ones_own_target_until_the_next_session(adventure):
    solo(adventure, "Ann")
    for target in range(8, 13):
        result = adventure("adjust Ann mp=50", "encounter attack Ann --strong --dice 1,2")
        assert events(result, "strong_attack_rolled", "target") == [target]
        adventure(MISS)
    adventure.refuses("encounter attack Ann --strong", "strong_impossible")
    assert adventure("odds strong Bo")["probability"] == "5/12"
    assert events(
        adventure("session start", "encounter attack Ann --strong --dice 6,6"), "strong_attack_rolled", "target"
    ) == [8]


def test_a25_a_strong_spell_adds_its_own_cost(fight):
    fight("adjust Bo mp=14")
    fight.refuses("encounter cast Bo Dart --strong", "strong_needs_mp")
    fight.refuses("encounter cast Bo Mend --strong", "not_strong_spell")
    fight("adjust Bo mp=15", "encounter cast Bo Dart --strong --dice 4,4")
    assert (fight.sheet("e1", "hp"), fight.sheet("Bo", "mp")) == (870, 0)


def test_a25_a_double_one_draws_one_phase_of_attacks_with_no_cards(adventure):
    adventure("party Ann Bo", "encounter start --enemy Rat:1 --enemy Rat:1 --dice 6,1", "encounter wait Ann")
    result = adventure("encounter attack Bo --strong --dice 1,1", "encounter enemies --dice 6,6,6,6")
    assert events(result, "attacked", "target") == ["Bo", "Bo"]
    adventure("encounter wait Ann", "encounter wait Bo")
    adventure.refuses("encounter enemies --dice 6,6,6,6", "needs_cards")


def test_each_member_acts_once_and_only_in_the_partys_phase(fight):
    fight.refuses("encounter enemies", "party_turn")
    fight("encounter wait Cy")
    fight.refuses("encounter wait Cy", "already_acted")
    fight.refuses("encounter cast Ann Dart", "spell_not_known")
    fight.refuses("encounter attack Ann e2", "no_such_foe")
    fight.refuses("party Ann", "fight_under_way")
    fight("encounter wait Bo", "encounter wait Ann")
    fight.refuses("encounter wait Ann", "enemies_turn")


def test_the_phase_moves_on_when_the_last_to_act_is_taken_out(fight):
    fight("encounter wait Ann", "encounter wait Bo", "adjust Cy mp=0")
    assert fight.status["encounter"]["acting"] == "enemies"


def test_auto_wins_an_easy_fight_and_gives_up_a_stalemate(adventure):
    adventure("encounter start --enemy Pig:1", "encounter auto")
    assert adventure.status["encounter"] is None
    result = adventure("ruling check_target 99", "encounter start --enemy Rat:1", "encounter auto")
    assert events(result, "stalemate", "turns") == [100]


def test_auto_raises_the_fallen_before_it_attacks(fight):
    assert events(fight("adjust Cy hp=0", "encounter auto"), "item_used", "target")[0] == "Cy"


def test_a25_one_felled_by_their_double_one_draws_the_attacks_once_revived(adventure):
    adventure("party Ann Bo", "encounter start --enemy Rat:1 --dice 6,1", "encounter attack Ann --strong --dice 1,1")
    result = adventure("encounter item Bo Blue", "encounter enemies --dice 6,6")
    assert (result["cards"], events(result, "attacked", "target")) == ([], ["Ann"])


def test_a36_a_reviving_medicine_goes_to_the_one_who_is_down_and_is_never_wasted(adventure):
    adventure.refuses("heal Ann --healer Ann --item Red", "medicine_wasted")
    adventure("encounter start --enemy Rat:1 --dice 6,1")
    adventure.refuses("encounter item Ann Red", "medicine_wasted")
    adventure("adjust Ann hp=5", "adjust Bo mp=0")
    adventure.refuses("encounter item Ann Red", "needs_revival")
    adventure("adjust Bo mp=9 hp=0", "adjust Cy hp=0")
    adventure.refuses("encounter item Ann Red", "which_patient")
    adventure("adjust Cy hp=9", "encounter item Ann Red")
    assert (adventure.sheet("Ann", "hp"), adventure.sheet("Bo", "hp")) == (5, 20)


def test_an_adjustment_past_a_maximum_says_that_it_was_cut(starter):
    starter("encounter start --enemy Jackal:4 --dice 6,1")
    most = starter.sheet("e1", "hp")
    assert f"Jackal e1's HP is cut from 600 to its maximum, {most}." in starter.text("adjust e1 hp=600")
    assert events(starter("adjust Hana hp=56 mp=999"), "cut_to_maximum", "pool") == ["MP"]
    assert events(starter("adjust Hana level=1"), "cut_to_maximum", "asked")[0] == 56
    assert events(starter("adjust Hana hp-=99"), "cut_to_maximum") == []
