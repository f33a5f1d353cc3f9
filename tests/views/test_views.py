import random
from fractions import Fraction

import pytest

from ledger.games.war.combat import band
from ledger.games.war.odds import first_attacker_wins
from ledger.views.fairness import chi_square_tail


def numbers(game, options):
    return [line["entry"] for line in game(f"log {options}")["entries"]]


def test_the_log_filters_by_session_battle_name_kind_and_text(war):
    war(
        "duel start Ada Ben --dice 2,1",
        "session start",
        "note 霧の中のｶﾗｽ",
        "duel attack Ada --dice 60",
        "roll 1d6 --by Zed",
    )
    assert (numbers(war, "--session 1"), numbers(war, "--battle B1"), numbers(war, "--limit 2")) == (
        [1, 2],
        [2, 5],
        [5, 6],
    )
    assert (numbers(war, "--name zed --session 2"), numbers(war, "--kind duel"), numbers(war, "--kind attack")) == (
        [6],
        [2, 5],
        [5],
    )
    assert (numbers(war, "--text カラス"), numbers(war, "--text 'A HIT'")) == ([4], [5])


def test_show_gives_the_source_dice_modifiers_band_rules_and_standing(war):
    war("ruling natural_one fumbles", "siege fort Port --attacker Ada", "siege defend Ben", "siege declare Ada")
    war("siege attack Ada --dice 1 --by Mod --source https://forum.example/9 --when 2026-02-03T04:05+09:00")
    war("ruling natural_one modified", "dispute open 6 'I had declared'", "dispute resolve 8 'A 1 fumbles here'")
    text = war.text("show 6")
    for part in (
        "siege attack Ada Ben --battle b1",
        "by Mod",
        "2026-02-03 04:05 +09:00",
        "forum.example/9",
        "1D100[1] + 25 declared",
        "fumble (1)",
        "(on the GM's word)",
        "W1",
        "natural_one = fumbles",
        "This entry stands.",
        "I had declared",
        "A 1 fumbles here",
    ):
        assert part in text


def test_show_verifies_generated_dice(war):
    assert [war(f"roll 1d6 {dice}", f"show {at}")["verified"] for at, dice in ((2, ""), (3, "--dice 1"))] == [
        True,
        None,
    ]


def test_why_lists_only_what_still_counts_from_the_entry_that_set_it(adventure):
    adventure("buy Ann Balm", "buy Ann Staff", "sell Ann Balm 3", "undo", "sell Ann Balm")
    changes = [
        tuple(change[key] for key in ("entry", "before", "after"))
        for change in adventure("why ann 所持品.balm")["changes"]
    ]
    assert changes == [(1, None, 2), (2, 2, 3), (6, 3, 2)]
    adventure.refuses("why Ann slver", "near_miss")


def test_why_an_enemy_is_about_this_fight_only(adventure):
    adventure("encounter start --enemy Rat:1", "encounter end", "encounter start --enemy Pig:1", "adjust e1 hp=2")
    assert [change["after"] for change in adventure("why e1 hp")["changes"]] == [5, 2]


def test_status_says_what_waits_on_whom_since_when_and_what_to_type(war):
    war("siege fort Seat --attacker Ada --when 2026-03-01T10:00+09:00")
    wait = war.status["waiting"][0]
    assert (wait["who"], wait["since"], wait["deadline"]) == (
        ["Blue"],
        "2026-03-01T10:00:00+09:00",
        "2026-03-06T10:00:00+09:00",
    )
    assert war(wait["command"].replace("PC", "Ben"))["battle"] == "b1"


def test_a_sheet_of_one_game_has_nulls_for_the_other(starter):
    assert (starter.sheet("Hana", "fate"), starter.sheet("Asta", "hp"), starter.status["encounter"]) == (
        None,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("faces", "verdict"), [([6] * 29, "too_few"), ([6] * 30, "odd"), ([1, 2, 3, 4, 5, 6, 6] * 5, "ordinary")]
)
def test_stats_are_honest_about_small_samples(war, faces, verdict):
    war(f"roll {len(faces)}d6 --by Ada --dice {','.join(map(str, faces))}")
    assert [(row["who"], row["verdict"]) for row in war("stats")["dice"]] == [("Ada", verdict)]
    assert "Ada, D6" in war.text("stats ada")


@pytest.mark.parametrize(("statistic", "freedom"), [(3.841, 1), (5.991, 2), (11.070, 5), (16.919, 9), (30.144, 19)])
def test_the_chi_square_tail_matches_the_five_percent_table(statistic, freedom):
    assert chi_square_tail(statistic, freedom) == pytest.approx(0.05, abs=1e-4)


def test_treatment_odds_count_the_bonus(war):
    assert [war(f"odds treatment Ben --healer {healer}")["probability"] for healer in ("Bix", "Bea")] == ["1/2", "3/4"]


def test_simple_duel_odds(war):
    assert [row["probability"] for row in war("odds duel --simple")["rows"]][:3] == ["51/100", "13/50", "19/25"]


@pytest.mark.parametrize("bonuses", [(0, 0), (0, 25)])
def test_duel_odds_agree_with_many_duels(bonuses):
    rng, wins = random.Random(1), 0
    for _ in range(20_000):
        hits, off, turn = [0, 0], [False, False], 0
        while max(hits) < 2:
            how = band(rng.randint(1, 100), bonuses[turn], is_off_balance=off[1 - turn], one_fumbles=False)
            hits[1 - turn] += 2 if how == "critical" else how.startswith("hit")
            off[1 - turn], turn = how == "unbalanced", 1 - turn
        wins += hits[1] >= 2
    assert abs(first_attacker_wins(2, bonuses, one_fumbles=False) - Fraction(wins, 20_000)) < 0.012


def test_a_record_lists_the_battles_fought(war):
    war(
        "duel settle Ben Ada",
        "siege outpost Isle Reef --attacker Ada --defender Ben",
        "siege muster defence --dice 1,3",
    )
    war("siege concede Ben")
    outcomes = {
        name: [battle["how"] for battle in war(f"show {name}")["battles"]] for name in ("Ada", "npc:B3", "npc:B1")
    }
    assert outcomes == {"Ada": ["beaten", "won"], "npc:B3": ["beaten"], "npc:B1": []}
    assert "Beaten: b2 Outpost battle at Reef" in war.text("show npc:B3")


@pytest.mark.parametrize("name", ["[a]*?", '"q"', "蓮\\"])
def test_why_finds_a_name_whatever_it_holds(war, name):
    war(f"add npc '{name}' faction=Red", f"adjust '{name}' defeats=2")
    assert [change["after"] for change in war(f"why '{name}' defeats")["changes"]] == [0, 2]


def test_why_tells_one_key_of_a_table_in_words_too(starter):
    starter("adjust Hana items.Salve+=2 abilities.luck=5")
    assert "items 2 → 4" in starter.text("why Hana items.Salve")
    assert "→ 5" in starter.text("why Hana abilities.luck")


def test_a_character_whose_name_ends_as_an_enemys_keeps_their_own_dice(adventure):
    adventure('add character "Unit e2" hp=9', 'check "Unit e2" body --dice 1,2')
    adventure("party Ann", "encounter start --enemy Rat:1 --dice 1,6", "encounter enemies --dice 3,3")
    assert {row["who"]: row["count"] for row in adventure("stats")["dice"]} == {"Unit e2": 2, None: 4}


def test_a_revealed_secret_is_no_longer_called_sealed(war):
    war("note hidden --secret")
    assert "add --secrets" in war.text("show 2")
    war("reveal 2")
    assert "add --secrets" not in war.text("show 2")


def test_a_roster_has_each_character_as_the_status_does(starter):
    starter("adjust Hana faction=Empire")
    listed, everyone = starter("roster Empire")["characters"], starter.status["characters"]
    assert "Hana" in listed and listed == {name: each for name, each in everyone.items() if each["faction"] == "Empire"}
