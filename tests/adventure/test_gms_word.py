"""What the GM may decide in and between fights."""

import pytest

from tests.game import events


@pytest.fixture
def fight(adventure):
    adventure("party Ann Bo", "encounter start --enemy Hag:1 --enemy Rat:1 --dice 6,1")
    return adventure


def enemies(game):
    return list(game.status["encounter"]["enemies"])


@pytest.mark.parametrize("line", ["encounter join Cy", "party --add Cy"])
def test_a_latecomer_acts_in_the_current_phase_and_shares_the_xp(fight, line):
    fight("encounter wait Ann --dice 1,1", line, "encounter wait Bo --dice 1,1")
    assert (fight.status["encounter"]["acting"], fight.status["party"]) == ("party", ["Ann", "Bo", "Cy"])
    fight("encounter attack Cy e2 --dice 6,6")
    assert events(fight("encounter end"), "xp_gained", "who") == ["Ann", "Bo", "Cy"]


def test_who_cannot_join(fight):
    fight.refuses("encounter join Ann", "already_fighting")
    fight("encounter flee Ann --dice 6,6", "adjust Cy hp=0")
    fight.refuses("encounter join Ann", "join_after_fleeing")
    fight.refuses("encounter join Cy", "is_down")


def test_one_member_is_added_or_dropped_between_fights(adventure):
    assert adventure("party --drop Ann", "status")["party"] == ["Bo", "Cy"]
    assert adventure("party --add Ann", "status")["party"] == ["Bo", "Cy", "Ann"]
    adventure.refuses("party --add Ann", "already_in_party")
    adventure.refuses("party --drop Ann,Bo,Cy", "party_left_empty")
    adventure.refuses("party Bo --add Cy", "party_how")
    adventure.refuses("party", "party_how")
    adventure("party Bo")
    adventure.refuses("party --drop Ann", "not_in_party")


def test_enemies_arrive_under_new_numbers_and_act_in_the_next_phase(fight):
    fight("encounter run e2", "encounter add Pig:1x2 Rat --dice 1,2")
    assert enemies(fight) == ["e1", "e3", "e4", "e5"]
    assert fight.sheet("e5", "species", "level") == ("Rat", 3)
    fight("encounter wait Ann --dice 1,1", "encounter wait Bo --dice 1,1")
    phase = fight("encounter enemies --cards S,S,S,S,S,H --result failure")
    assert events(phase, "targeted", "who") == ["Hag e1", "Pig e3", "Pig e4", "Rat e5"]


def test_arrivals_keep_to_the_limits(fight):
    fight("encounter add Stag:1")
    fight.refuses("encounter add Stag:1", "solitary")
    fight("encounter add Bear:20")
    assert events(fight("encounter add Bear --dice 6,6"), "left_out", "species") == ["Bear"]
    fight.refuses("encounter add Pig:1x999999", "out_of_range")
    fight.refuses("encounter add", "no_enemy_named")


def test_those_who_run_give_no_xp_and_the_last_ends_the_fight(fight):
    fight("encounter attack Ann e2 --dice 6,6")
    fight.refuses("encounter run e2", "no_such_foe")
    fight.refuses("encounter run e1 Hag", "named_twice")
    ended = fight("encounter run Hag")
    assert (events(ended, "fight_ended", "how"), events(ended, "xp_earned", "base")) == (["won"], [30])


def test_when_all_run_nothing_is_earned(fight):
    assert events(fight("encounter run e1,e2"), "xp_earned") == []
    assert fight.status["encounter"] is None


def test_a_named_enemy_is_found_and_told_by_its_name(fight):
    fight("encounter name e2 Old Fang")
    assert events(fight('encounter attack Ann "old fang" --dice 1,1'), "attacked", "target") == ["Old Fang e2"]
    assert "Old Fang" in fight.text("status")
    for taken in ("Ann", "Rat", "e2", "Old Fang"):
        fight.refuses(f"encounter name e1 {taken}", "enemy_name_taken")


def test_a_chosen_target_overrides_the_cards_once(fight):
    rounds = ["encounter wait Ann --dice 1,1", "encounter wait Bo --dice 1,1"]
    rounds.append("encounter enemies --cards S,S,S,H --result failure")
    assert events(fight("encounter target e2 Bo", *rounds), "targeted", "target") == ["Ann", "Bo"]
    assert events(fight(*rounds), "targeted", "target") == ["Ann", "Ann"]


def test_a_modifier_counts_once_and_not_in_the_aftermath(adventure):
    assert events(adventure("check Ann body --modifier -2 --dice 3,4"), "checked", "total") == [8]
    adventure("go Town", "party Ann Bo", "encounter start --enemy Rat:1 --dice 6,1", "adjust Bo hp=0")
    assert events(adventure("encounter attack Ann --modifier 4 --dice 1,1,3,4"), "checked", "total") == [9, 9]


def test_a_modifier_is_never_ignored(fight):
    fight.refuses("encounter cast Bo Mend --modifier 1", "nothing_to_modify")
    fight.refuses("encounter attack Ann --strong --modifier 1", "nothing_to_modify")
    fight.refuses("encounter attack Ann --result success --modifier 1", "modifier_and_result")


def test_a_secret_check_shows_nothing_until_it_is_revealed(adventure):
    number = adventure("check Ann luck --secret --target 11 --dice 4,5")["entry"]
    assert "luck" not in adventure.text("log") + adventure.text(f"show {number}") + adventure.text("export")
    adventure("adjust Ann abilities.luck=0")
    assert "2D6[4,5] + luck 2 = 11" in adventure.text(f"reveal {number}") + adventure.text(f"show {number}")


def silver(game):
    return [game.sheet(name, "silver") for name in ("Ann", "Bo", "Cy")]


def test_the_party_is_paid_and_charged_as_one(adventure):
    adventure("tame Rat Nib", "pay 10")
    assert (silver(adventure), adventure.sheet("Nib", "silver")) == ([210, 60, 14], 0)
    adventure("pay 11 --split")
    assert silver(adventure) == [214, 64, 17]
    adventure.refuses("charge 18", "not_enough_silver")
    adventure("charge 18 Ann Bo")
    assert silver(adventure) == [196, 46, 17]


def test_the_gms_word_is_listed_by_the_audit(fight):
    lines = ("encounter add Pig:1", "encounter run e3", "encounter target e1 Bo", "check Bo luck --modifier 1")
    numbers = [fight(line)["entry"] for line in lines]
    listed = [(each.entry, each.kind) for each in fight.audit().on_trust if each.kind != "typed_dice"]
    assert listed == list(zip(numbers, ["decided", "decided", "decided", "ruling"], strict=True))


@pytest.mark.parametrize("count", ["Balm 3", "Balm×3", "Balm*3", "Balmx3", "Balm x3", "Balm ３個", "Balm Balm×2"])
def test_a_count_is_written_the_same_ways_everywhere(adventure, count):
    adventure(f"loot Bo {count} Sword", f"give Bo Cy {count}")
    assert (adventure.sheet("Cy", "items")["Balm"], adventure.sheet("Bo", "items")["Sword"]) == (4, 1)


def test_counts_in_trade_and_after_a_renaming(adventure):
    adventure("buy Ann Balm×3", "sell Ann Balm 2")
    adventure.refuses("buy Ann Balm×3 2", "counted_twice")
    adventure.refuses("loot Ann Balm 0", "out_of_range")
    number = adventure("loot Ann Balm×2")["entry"]
    adventure("rename Balm Salve", f"amend {number - 1} sell Ann Balm 1 --yes")
    assert adventure.sheet("Ann", "items")["Salve"] == 6


def test_an_item_whose_name_looks_like_a_count_is_itself(adventure):
    adventure("add item Box2", "add item 7", "loot Cy Box2 7 Balm")
    assert adventure.sheet("Cy", "items") == {"Balm": 2, "Box2": 1, "7": 1}


@pytest.mark.parametrize(
    ("line", "hp"),
    [
        ("encounter cast Bo Mend Ann", 13),
        ("heal Ann --spell Mend", 13),
        ("encounter item Cy Balm Ann --dice 1", 16),
        ("heal Ann --item Balm", 16),
    ],
)
def test_healing_between_fights_is_said_as_in_one(adventure, line, hp):
    adventure("adjust Ann hp=1", line)
    assert adventure.sheet("Ann", "hp") == hp


def test_an_amendment_reads_a_cast_as_things_then_stood(adventure):
    adventure("adjust Ann hp=1", "heal Ann --item Balm", "encounter start --enemy Hag:1 --dice 6,1")
    adventure("encounter wait Bo --dice 1,1", "amend 3 cast Bo Mend Ann --yes", "encounter end")
    adventure("amend 5 cast Bo Mend Ann --dice '' --yes")
    assert adventure.sheet("Ann", "hp") == 25


def test_a_chosen_target_outlasts_a_rest(fight):
    waits = ["encounter wait Ann --dice 1,1", "encounter wait Bo --dice 1,1"]
    fight("encounter target e2 Bo", *waits, "encounter enemies --cards joker,S,joker,H --dice 1,1", *waits)
    assert events(fight("encounter enemies --cards S,S,S,H --result failure"), "targeted", "target") == ["Ann", "Bo"]


def test_a_healer_who_is_left_out_must_be_the_only_one(adventure):
    adventure.refuses("heal Bo --item Balm", "which_healer")
    adventure.refuses("heal Bo --item Staff", "nobody_has_it")


def test_the_chronicle_follows_a_newcomer_from_their_first_sheet(adventure):
    adventure("add character Di hp=30 silver=5", "pay 7 Di")
    assert "Di: silver 5 → 12" in adventure.text("export").partition("From start to end")[2]


def test_a_sheet_is_read_as_japanese_gms_write_it(adventure):
    adventure("add character Di hp=9 spells=Dart・Mend items=Balm3個、Red×２つ、Sword")
    assert adventure.sheet("Di", "spells", "items") == (["Dart", "Mend"], {"Balm": 3, "Red": 2, "Sword": 1})
    adventure.refuses("adjust Di spells=Dart・Nothing", "near_miss")


def test_a_new_spell_in_a_fight_is_no_changed_value(fight):
    fight("add spell Frost kind=attack base=3")
    assert "adjustment" not in {each.kind for each in fight.audit().on_trust}


def test_silver_that_changes_hands_is_told_with_its_amount(adventure):
    told = adventure.text("give Ann Bo --silver 20") + adventure.text("charge 3 Cy")
    assert "Ann hands over 20 silver." in told and "Cy pays 3." in told


def test_nobody_travels_without_a_party(war):
    war.refuses("travel", "no_party")


def test_why_quotes_ones_own_part_of_a_payment(adventure):
    adventure("pay 25")
    assert "Bo is paid 25" in adventure.text("why Bo silver")


def test_between_fights_a_fights_word_says_that_there_is_none(adventure):
    adventure.refuses("attack Ann", "no_fight")
    assert "party everyone → Bo, Cy" in adventure.text(f"show {adventure('party --drop Ann')['entry']}")


def test_a_table_from_one_to_six_takes_a_d6_and_an_odd_one_must_say(adventure):
    adventure('add table Omens "rows=1-3: Crows; 4-6: Silence"')
    assert events(adventure("roll Omens --dice 4"), "table_rolled", "result") == ["Silence"]
    adventure.refuses('add table Signs "rows=2-6: Crows; 7-12: Silence"', "table_needs_dice")


def test_the_originals_names_can_be_typed_in_english(starter):
    assert "メーデの特効薬 (meede)" in starter.text("shop")
    starter("loot Kuro meede")
    assert starter.sheet("Kuro", "items")["メーデの特効薬"] == 1
