"""Spells and items for everyone, items that do damage, and armour."""

import pytest

from tests.game import events


@pytest.fixture
def game(adventure):
    adventure(
        "add spell Storm kind=attack cost=10 base=6 everyone=yes",
        "add spell Rain kind=heal cost=5 base=4 everyone=yes",
        "add spell Hymn kind=buff cost=1 stat=body amount=1 everyone=yes",
        "add spell Dawn kind=cure cost=1 everyone=yes",
        "add item Bomb damage=9 everyone=yes",
        "add item Stone damage=5",
        "add item Feast hp=7 everyone=yes",
        "add species Crab rank=1 hp=30 mp=40 armour=3 abilities=magic:3 spells=Storm tameable=yes",
        "adjust Bo spells+=Storm,Rain,Hymn,Dawn",
        "loot Ann Bomb Stone Feast",
        "adjust Ann hp=10",
        "adjust Bo hp=20",
    )
    return adventure


@pytest.fixture
def fight(game):
    game("encounter start --enemy Crab:1 --enemy Hag:1 --dice 6,1")
    return game


def hp(game, *names):
    return [game.sheet(name, "hp") for name in names]


def test_one_check_and_one_cost_hit_every_enemy_less_its_armour(fight):
    assert len(events(fight("encounter cast Bo Storm --dice 6,6"), "checked")) == 1
    assert (hp(fight, "e1", "e2"), fight.sheet("Bo", "mp")) == ([25, 92], 50)


def test_a_strong_one_is_tripled_before_armour(fight):
    fight("encounter cast Bo Storm --strong --dice 6,6")
    assert hp(fight, "e1", "e2") == [9, 76]


def test_an_enemys_spell_hits_all_who_stand(fight):
    fight("encounter run e2", "encounter flee Cy --dice 6,6", "encounter wait Ann --dice 1,1")
    phase = fight("encounter wait Bo --dice 1,1", "encounter enemies --cards S,H,D --dice 6,6")
    assert (hp(fight, "Ann", "Bo", "Cy"), events(phase, "targeted")) == ([4, 14, 60], [])


def test_healing_for_everyone_passes_over_the_fallen_unless_one_is_named(fight):
    fight("adjust Cy hp=0", "encounter cast Bo Rain")
    assert hp(fight, "Ann", "Bo", "Cy") == [16, 26, 0]
    fight("undo", "encounter cast Bo Rain Cy --dice 6,6")
    assert hp(fight, "Ann", "Bo", "Cy") == [10, 20, 1]


def test_buffs_and_cures_for_everyone(fight):
    fight.refuses("encounter cast Bo Dawn", "nothing_to_cure")
    assert events(fight("encounter cast Bo Hymn --dice 6,6"), "effect_began", "who") == ["Ann", "Bo", "Cy"]
    fight("undo", "adjust Ann effects+=Venom", "adjust Cy effects+=Venom")
    assert events(fight("encounter cast Bo Dawn --dice 6,6"), "effect_ended", "who") == ["Ann", "Cy"]


@pytest.mark.parametrize(("words", "left"), [("Stone", [28, 100]), ("Stone e2", [30, 95]), ("Bomb", [24, 91])])
def test_an_item_does_its_damage_and_is_used_up(fight, words, left):
    fight(f"encounter item Ann {words}")
    assert (hp(fight, "e1", "e2"), words.split()[0] in fight.sheet("Ann", "items")) == (left, False)


def test_without_luck_it_may_fail_and_be_kept(fight):
    fight("loot Cy Bomb", "encounter item Cy Bomb --dice 2")
    assert (hp(fight, "e1", "e2"), fight.sheet("Cy", "items")["Bomb"]) == ([30, 100], 1)


def test_between_fights(game):
    game("heal Ann --healer Ann --item Feast", "encounter cast Bo Rain")
    assert hp(game, "Ann", "Bo") == [23, 33]
    game.refuses("heal Bo --healer Ann --item Bomb", "item_is_for_enemies")
    game.refuses("add item Bomb hp=3", "harms_and_heals")


def test_a_tamed_monster_keeps_its_armour(game):
    game("tame Crab Pinch", "party Pinch", "encounter start --enemy Rat:1 --dice 1,6", "encounter enemies --dice 6,6")
    assert game.sheet("Pinch", "hp") == 29


def test_each_is_offered_once_and_autoplay_uses_them(fight):
    offered = fight.text("moves Bo") + fight.text("moves Ann")
    assert [offered.count(name) for name in ("Storm", "Rain", "Bomb", "Feast")] == [2, 1, 1, 1]
    fight("adjust Bo spells=Storm", "encounter wait Ann --dice 1,1")
    assert events(fight("encounter auto"), "cast_on_all", "who")[0] == "Bo"
