"""A tap that arrives after something else has happened."""

import re

import pytest
from playwright.sync_api import expect

FIGHT = "encounter start --enemy Jackal:90 --enemy Jackal:1 --dice 6,1"
SALVE = "encounter item Hana Salve Kuro"


def words(answer):
    return " ".join(re.sub("<[^>]+>", " ", answer["html"]).split())


def test_a_tap_that_waited_offline_is_named_with_who_got_there_first(killable, game, sit):
    game("adjust Edda player=Ryo", "adjust Corin fate=awaiting_treatment")
    page = sit("Mika")
    killable.close()
    expect(page.get_by_text("No connection")).to_be_visible()
    page.locator('[data-line="heal Corin --healer Asta"]').click()
    page.locator("#asking-yes").click()
    first = game("roll 1d6", "heal Corin --healer Edda --dice 99 --no-bonus --by Ryo")["entry"]
    killable.start()
    refusal = page.locator("#moves .refusal")
    expect(refusal).to_contain_text("“Treat” did not go through")
    expect(refusal).to_contain_text(f"#{first} Ryo")
    expect(refusal).to_contain_text("Corin's treatment: 99")
    expect(refusal).not_to_contain_text(f"#{first - 1}")


def test_a_stale_tap_is_told_the_first_and_the_latest_of_its_own_battle(table, game, listen):
    seen = game("duel start Corin Falk --dice 70,30", "duel start Asta Berit --hits 9 --dice 70,30")["entry"]
    game("duel attack Corin --dice 2", *["duel attack Asta --dice 2", "duel attack Berit --dice 2 --by Ryo"] * 2)
    told = words(listen("Mika").do("duel attack Asta --battle b2", after=seen, label="<Attack>"))
    assert told.startswith("“&lt;Attack&gt;” did not go through. Play moved on")
    assert re.findall(r"#(\d+) (\w+)", told) == [(str(seen + n), by) for n, by in ((2, "GM"), (4, "GM"), (5, "Ryo"))]
    assert "and 1 more" in told


def test_a_player_is_told_who_felled_their_target_and_no_enemys_figures(table, game, listen):
    seen = game("adjust Isen power=50", FIGHT)["entry"]
    game("encounter attack Isen e2 --dice 6,6 --by Ryo")
    answer = listen("Mika").do("encounter attack Hana e2", after=seen, label="Attack → Jackal e2")
    assert f"#{seen + 1} Ryo" in words(answer) and "Jackal e2 takes" in words(answer) and "HP" not in words(answer)


def test_a_refusal_that_nothing_came_before_is_the_rules_sentence_alone(table, game, listen):
    seen = game(FIGHT)["entry"]
    game("say Hana Hm")
    assert "go through" not in listen("Mika").do("encounter attack Hana e7", after=seen, label="Attack")["html"]


def test_a_page_is_given_no_advice_on_shells(table, listen):
    assert words(listen("Mika").do("roll 2d6+")).endswith("stops short. Examples: 2d6+3&gt;=9, 4d6kh3, choice[a,b]")


@pytest.mark.parametrize(
    "since",
    [
        ["rename Kuro Shiro", "undo"],
        ["rename Kuro Shiro", "undo", "redo"],
        ["rename Kuro Shiro", "rename Shiro Kuro"],
        ["rename Kuro Shiro", "rename Isen Kuro", "undo"],
        ["rename Kuro Shiro", "rename Hana Hanako", "rewind {seen}"],
    ],
)
def test_a_rename_that_is_taken_back_makes_no_move_stale(table, game, since):
    seen = game("adjust Kuro hp=1", FIGHT)["entry"]
    game(*(line.format(seen=seen) for line in since))
    assert table.do(table.token("Mika"), SALVE, after=seen)[0] == 200
    assert [sheet["hp"] for sheet in game.status["characters"].values() if sheet.get("class") == "祇畏士"] == [16]


@pytest.mark.parametrize(
    ("before", "since"),
    [
        ([], ["rename Kuro Shiro", "rename Isen Kuro"]),
        (["rename Kuro Shiro", "rename Isen Kuro"], ["undo"]),
    ],
)
def test_a_name_that_has_passed_to_another_is_given_as_the_reason(table, game, before, since):
    seen = game(FIGHT, *before)["entry"]
    game(*since)
    status, refusal = table.do(table.token("Mika"), SALVE, after=seen)
    assert (status, refusal["code"]) == (409, "stale_move")
    assert refusal["message"].startswith("The name Kuro has passed to another")


def test_a_rewind_across_a_rename_and_a_move_is_stale(table, game):
    start = game(FIGHT)["entry"]
    seen = game("encounter wait Isen")["entry"]
    game("rename Kuro Shiro", f"rewind {start}")
    assert table.do(table.token("Mika"), SALVE, after=seen)[0] == 409
