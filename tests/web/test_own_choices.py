"""Choices that belong to one player, and what may come between a choice and its tap."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import have_seen, last, tap
from tests.web.test_forms import choose, form_in

DECLINE = "heal Corin --no-bonus"


@pytest.fixture
def bonus_waits(game):
    game("adjust Asta jobs=priest", "adjust Edda jobs=priest player=Ryo", "adjust Corin fate=awaiting_treatment")
    game("heal Corin --healer Asta,Edda --dice 40,5")


def wipe(game, items="Salve:2,Tonic:2"):
    game(*(f"adjust {who} hp=1" for who in ("Hana", "Isen", "Kuro")), f"adjust Hana items={items}")
    game("travel --to Grotto --days 3 --dice 2", "encounter start --enemy Jackal:90 --dice 1,6")
    while game.status["encounter"]:
        lines = (move["command"] for move in game("moves")["moves"])
        game(next(line for line in lines if line.startswith(("encounter enemies", "encounter wait"))))


def test_a_player_cannot_decline_for_anothers_healer(table, game, listen, bonus_waits):
    moves = listen("Mika").slots["moves"]
    assert "heal Corin --bonus" in moves and DECLINE not in moves
    assert table.do(table.token("Mika"), f"{DECLINE} --for Edda")[0] == 403
    assert [table.do(table.token(who), DECLINE)[0] for who in ("Mika", "Ryo", "--gm")] == [403, 403, 200]
    assert "bonus is declined" in game.text(f"show {last(game)}")


def test_each_player_declines_for_their_own_healer_and_the_last_settles_it(table, game, sit, bonus_waits):
    mika, ryo = sit("Mika"), sit("Ryo")
    ryo.locator('[data-line="heal Corin --for Edda --no-bonus"]').click()  # the question stays open meanwhile
    expect(ryo.locator("#asking-text")).to_contain_text("Asta may still add it, and if nobody does, Corin is lost")
    tap(mika, "heal Corin --for Asta --no-bonus")
    expect(mika.locator('[data-line^="heal Corin"]')).to_have_count(0)
    assert (game.sheet("Corin", "fate"), game.status["waiting"][0]["who"]) == ("awaiting_treatment", ["Edda"])
    before = last(game)
    ryo.locator("#asking-yes").click()
    have_seen(before + 1, ryo)
    assert game.sheet("Corin", "fate") == "lost"


def test_a_player_who_has_every_healer_may_decline_and_is_told_what_follows(table, game, sit, bonus_waits):
    game("adjust Edda player=Mika")
    assert DECLINE in [move["command"] for move in table.get(table.token("Mika"), "moves")[1]["moves"]]
    page, before = sit("Mika"), last(game)
    expect(page.locator('[data-line*="--for"]')).to_have_count(0)
    page.locator(f'[data-line="{DECLINE}"]').first.click()
    expect(page.locator("#asking-text")).to_contain_text("Corin is lost. With it, they would be unfit")
    page.locator("#asking-yes").click()
    have_seen(before + 1, page)
    assert game.sheet("Corin", "fate") == "lost"


def test_after_a_wipe_the_owner_sees_their_own_losses_and_chooses_what_to_keep(table, game, sit):
    game("adjust Kuro player=Ken")
    wipe(game)
    expect(sit("Ken").locator("#latest")).to_contain_text("Kuro: Lv")
    assert table.do(table.token("Ryo"), "keep Hana Salve Tonic")[0] == 403
    page, before = sit("Mika"), last(game)
    form = form_in(page, "Choose which items to keep")
    choose(form, "2", "0")
    form.get_by_role("button").click()
    page.locator("#asking-yes.mild").click()
    have_seen(before + 1, page)
    assert game.sheet("Hana", "items") == {"Salve": 2}


def test_a_rename_makes_no_move_stale_unless_another_takes_the_name(table, game):
    seen = game("duel start Asta Berit --dice 70,30")["entry"]
    game("rename Berit Bera", "rename Asta Astrid")
    assert table.do(table.token("Mika"), "duel attack Asta Berit --battle b1", after=seen)[0] == 200
    seen = game("encounter start --enemy Jackal:90 --dice 6,1")["entry"]
    game("rename Kuro Shiro", "rename Isen Kuro")
    assert table.do(table.token("Mika"), "encounter item Hana Salve Kuro", after=seen)[0] == 409


def test_a_tap_made_with_no_connection_is_shown_and_can_be_withdrawn(killable, game, sit):
    before = game("encounter start --enemy Jackal:90 --enemy Jackal:90 --dice 6,1")["entry"]
    page = sit("Mika")
    killable.close()
    expect(page.get_by_text("No connection")).to_be_visible()
    page.locator("#moves summary").get_by_text("Attack", exact=True).click()
    page.locator('[data-line="encounter attack Hana e1"]').click()
    expect(page.locator("#waiting b")).to_have_text("Attack → Jackal e1")
    expect(page.locator(".targets:visible")).to_have_count(0)
    page.get_by_role("button", name="Don't send").click()
    expect(page.locator("#waiting")).to_be_hidden()
    killable.start()
    expect(page.locator("body")).to_have_attribute("data-state", "live")
    tap(page, "encounter wait Hana")
    assert (last(game), game(f"show {before + 1}")["kind"]) == (before + 1, "encounter wait")


@pytest.mark.parametrize(
    ("seat", "key", "words"), [("Mika", "roll", "2d6 lock"), ("Mika", "say", "Wait."), ("--gm", "command", "roll 2d6")]
)
def test_what_was_typed_with_no_connection_is_cleared_once_it_is_written(killable, game, sit, seat, key, words):
    page = sit(seat)
    before, box = last(game), page.locator(f'input[data-key="{key}"]')
    killable.close()
    expect(page.get_by_text("No connection")).to_be_visible()
    box.fill(words)
    box.press("Enter")
    killable.start()
    expect(box).to_have_value("")
    expect(box).to_be_editable()
    assert last(game) == before + 1
    expect(page.locator("form + .answer")).to_have_count(int(key == "command"))


def test_the_gm_has_the_verdict_first_is_asked_before_an_undo_and_can_redo(table, game, sit):
    game("encounter start --enemy Jackal:90 --dice 6,1")
    move = game("encounter attack Hana e1")["entry"]
    game(f"dispute open {move} 'it was a five'")
    page = sit("--gm")
    page.get_by_role("button", name="Settle the dispute").click()
    expect(page.get_by_label("The verdict")).to_be_in_viewport()
    expect(page.locator("#reading .refusal")).to_contain_text("it was a five")
    page.get_by_role("button", name="Undo this entry").click()
    expect(page.locator("#asking")).to_be_visible()
    assert last(game) == move + 1
    page.locator("#asking-yes").click()
    page.get_by_label(f"Explain entry {move + 2}").click()
    page.get_by_role("button", name="Redo").click()
    have_seen(move + 3, page)
    assert game(f"show {move}")["counts"]


def test_a_conflict_has_its_button_first_and_no_advice_on_flags(table, game, listen):
    move = game("duel start Asta Berit --dice 70,30", "duel attack Asta --dice 10")["entry"]
    game("duel attack Berit --dice 10")
    button, account = listen("--gm").do(f"amend {move} --dice 99", is_shown=True)["html"].split("</button>")
    assert "--afresh" in button and "would not fit" in account
    assert "--" not in account
