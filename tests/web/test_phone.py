"""What a phone shows of a beaten fort, a sortie, its folds and a wide table, in a real Chromium."""

from contextlib import closing
from fractions import Fraction

from playwright.sync_api import expect

from ledger.games.war.odds import bout_won
from ledger.language.voice import short_percent
from tests.game import Game


def test_a_beaten_fort_is_an_open_call_to_the_gm_and_both_sides_are_told(table, game, sit):
    game("adjust Falk player=Ryo", "siege fort Larkfield --attacker Asta", "siege defend Berit")
    game("siege attack Asta --dice 99")
    gm, winner, loser = sit("--gm"), sit("Mika"), sit("Ryo")
    expect(gm.locator(".turn.wanted > h2")).to_have_text("You can close a battle")
    expect(gm.locator("#moves button").first).to_have_text("Close the battle")
    assert gm.title().startswith("○ You can close a battle")
    for page in (gm, winner, loser):
        expect(page.locator("#moves")).to_contain_text("If nobody comes, the GM closes the battle.")
    expect(winner.locator("#moves")).not_to_contain_text("tell the GM")
    expect(loser.locator("#moves")).to_contain_text("To send nobody, tell the GM.")
    loser.locator('[data-line="siege reinforce Falk --battle b1"]').click()
    expect(loser.locator("#asking-text")).to_contain_text("Get the opponent's agreement first.")
    game("siege close")
    expect(gm.locator(".turn.idle")).to_be_visible()
    expect(winner.locator("#moves")).not_to_contain_text("closes the battle")


def test_start_an_attack_opens_for_one_character_and_closes_when_it_has(table, game, sit):
    game("adjust Corin player=Mika")
    page = sit("Mika")
    page.get_by_text("Start an attack").first.click()
    expect(page.locator("#moves details[open]")).to_have_count(1)
    page.locator('[data-line^="siege fort Larkfield"]').click()
    page.locator("#asking-yes").click()
    expect(page.locator("#moves h4")).to_contain_text("Larkfield")
    expect(page.locator("#moves details[open]")).to_have_count(0)


def test_a_sortie_has_its_odds_and_a_retreat_stands_for_conceding(table, game, sit):
    game("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    game("siege muster attack --dice 1,1,2,3,4", "siege muster defence --dice 1,1,2,3")
    while "sortie" not in str(game("moves")["moves"]):
        game("siege bout --dice 1,99")
    page, bout = sit("Mika"), bout_won(25)
    sortie = page.locator('[data-line^="siege sortie"]')
    expect(sortie).to_contain_text(f"wins the next bout {short_percent(bout)}")
    expect(sortie).to_contain_text(f"wins the battle {short_percent(bout**3 * Fraction(1, 2))}")
    expect(page.locator('[data-line^="siege retreat"]')).to_contain_text("loses the battle")
    expect(page.locator('[data-line^="siege concede"]')).to_have_count(0)
    expect(sit("Ryo").locator('[data-line^="siege concede"]')).to_have_count(1)
    game("ruling sortie single")
    expect(sortie).to_contain_text(f"wins the battle {short_percent(bout)}")


def test_a_wide_table_is_answered_without_scrolling_sideways(table, game, sit):
    for language in ("en", "ja"):
        page = sit("--gm", locale=language)
        for line, word in (("bestiary", "Jackal"), ("shop", "Antidote"), ("status", "Hana"), ("spells", "Hush")):
            page.locator('input[data-key="command"]').fill(line)
            page.keyboard.press("Enter")
            expect(page.locator("#compose .answer")).to_contain_text(word)
            boxes = page.locator("#compose .answer, #compose .scroll")
            assert boxes.evaluate_all("(all) => all.every((box) => box.scrollWidth <= box.clientWidth)"), line


def test_a_merge_tells_its_moves_and_what_they_changed(table, game, sit, folder):
    game("duel start Asta Berit --dice 70,30", f"backup {folder / 'other.ledger'}")
    with closing(Game(folder / "other.ledger")) as other:
        other("duel attack Asta --dice 60", "adjust Hana silver=7")
    number = game("note meanwhile", f"merge {folder / 'other.ledger'} --yes")["entry"]
    entry = sit("Mika").locator(f'[data-entry="{number}"]')
    expect(entry).to_contain_text("Asta attacks Berit")
    expect(entry).to_contain_text("Hana: silver 120 → 7")


def test_cards_that_a_die_picked_are_drawn_as_cards_and_the_page_finds_no_fault(table, game, sit):
    page = sit("Mika")
    game("encounter start --enemy Jackal:1x2 --dice 1,6")
    number = game("encounter enemies --players-dice --cards H7,S2,D9")["entry"]
    entry = page.locator(f'[data-entry="{number}"]')
    expect(entry.locator(".cards > div")).to_have_count(5)
    expect(entry.locator(".origin")).to_contain_text("witnessed by Mika")
    assert "D10" not in entry.inner_text()
    page.locator("#mark").click()
    expect(page.locator("#proof")).to_contain_text("The dice and the story check out")


def test_the_gm_is_told_first_which_held_die_is_waited_for(table, game, sit):
    game("encounter start --enemy Jackal:2 --dice 6 --hold")
    expect(sit("--gm").locator("#moves h4").first).to_contain_text("a D6 for the enemies' initiative")


def test_one_who_is_out_of_the_party_is_told_so(table, game, sit):
    game("party --drop Hana", "encounter start --enemy Jackal:2 --dice 6,1")
    moves = sit("Mika").locator("#moves")
    expect(moves).to_contain_text("not with the party")
    game("encounter join Hana")
    expect(moves).not_to_contain_text("not with the party")


def test_a_summed_wound_stands_under_no_one_enemys_check(table, game, sit):
    page = sit("Mika")
    game("encounter start --enemy Jackal:2x2 --dice 1,6", "encounter enemies --cards S,S,S,H,H --dice 6,6,6,6")
    expect(page.locator("#latest")).to_contain_text("Hana takes 8")
    assert "check" not in page.locator("#latest").inner_text()


def test_a_preview_says_what_the_dropped_entries_were(table, game, sit):
    game("duel start Asta Berit --dice 70,30")
    number = game("duel attack Asta --dice 30")["entry"]
    game("duel attack Berit --dice 60")
    page = sit("--gm")
    page.locator('input[data-key="command"]').fill(f"amend {number} --dice 99 --afresh")
    page.keyboard.press("Enter")
    expect(page.locator("#compose .answer")).to_contain_text(f"#{number + 1} “Berit attacks Asta")
