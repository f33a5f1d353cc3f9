"""The live table, when a name changes or another copy is merged."""

import shutil

from playwright.sync_api import expect

from tests.game import Game


def test_a_link_stays_with_its_player_and_never_passes_to_whoever_takes_the_name(table, game):
    mika = table.token("Mika")
    game("rename Mika Mikan", "rename Ryo Mika")
    status, said = table.do(mika, "say Asta hello")
    assert (status, game(f"show {said['entry']}")["by"]) == (200, "Mikan")
    assert table.do(mika, "say Berit hello")[0] == 403
    assert table.token("Mikan") == mika != table.token("Mika")
    assert table.do(table.token("Mika"), "say Berit hello")[0] == 200


def test_a_removed_players_link_only_watches_even_if_the_name_comes_back(table, game):
    token = table.token("Ryo")
    game("adjust Isen player=none", "adjust Berit player=none", "remove Ryo", "adjust Isen player=Ryo")
    assert [table.do(token, line)[0] for line in ("status", "roll 1d6", "say Isen hello")] == [200, 403, 403]
    assert token not in (table.token("Ryo"), table.token("--watch"))
    game("invite Ryo --revoke")
    assert table.do(token, "status")[0] == 401


def test_an_open_page_is_told_the_story_again_under_the_new_name(table, game, sit):
    game("duel start Asta Berit --hits 9 --dice 70,30")
    page = sit("Mika")
    game("rename Berit Berrit", "rename Mika Mikan")
    expect(page.locator("header")).to_contain_text("Mikan")
    expect(page.locator('[data-entry="6"]')).to_contain_text("Asta v Berrit")
    page.locator("#moves button", has_text="Berrit").first.click()
    expect(page.locator('[data-entry="9"] .origin')).to_contain_text("Mikan")
    expect(page.locator("#alarm")).to_be_hidden()


def test_a_page_checks_merged_dice_and_explains_the_merge(table, game, sit):
    other = Game(shutil.copy(game.path, "other.ledger"))
    other("duel start Asta Berit --hits 9")
    other.close()
    page = sit("Mika")
    game("note apart", "merge other.ledger --yes")
    expect(page.locator("#board")).to_contain_text("Berit")
    page.get_by_role("button", name="Explain entry 7").click()
    expect(page.locator("#reading")).to_contain_text("#7.6 b1 Duel")
    expect(page.locator("#alarm")).to_be_hidden()


def test_a_link_given_under_a_new_name_follows_its_player_when_that_is_undone(table, game):
    game("rename Mika Mikan", "rename Ryo Mika")
    token = table.token("Mika")
    game("undo", "undo")
    assert [table.do(token, f"say {who} hello")[0] for who in ("Berit", "Asta")] == [200, 403]
