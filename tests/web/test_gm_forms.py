"""The GM's forms for trades and fights, and the shop, in a real Chromium."""

from playwright.sync_api import expect

from tests.web.browsing import have_seen, last
from tests.web.test_forms import choose, form_in, send
from tests.web.test_own_choices import wipe

TRADES, RULING = "Buy, sell, loot and pay", "Enemies (add, name, aim, run away) and latecomers"


def sent(game, page, form, details):
    before = last(game)
    send(page, form, details)
    have_seen(before + 1, page)
    expect(page.locator("#moves details[open]")).to_have_count(0)


def test_any_seat_sees_the_shop_and_only_once_it_is_opened(table, game, sit):
    game("add item Rope price=7 description='<b>Hemp</b>'")
    page = sit("--watch")
    assert "Antidote" not in page.content()
    page.get_by_text("Shop", exact=True).click()
    wares = page.locator("[data-slot=shop] li")
    expect(wares.nth(1)).to_have_text("Rope 7 silver<b>Hemp</b>")
    expect(wares.filter(has_text="Salve")).to_contain_text("15")


def test_buying_says_what_is_left_and_selling_takes_a_price(table, game, sit):
    page = sit("--gm")
    form = form_in(page, TRADES, "Buy")
    choose(form, "Hana", "Tonic")
    form.get_by_label("How many").fill("2")
    form.get_by_role("button").click()
    expect(page.locator("#asking-odds")).to_have_text("Hana's silver: 120 → 80")
    page.keyboard.press("Escape")
    form.get_by_label("How many").fill("7")
    form.get_by_role("button").click()
    expect(page.locator("form + .answer")).to_have_text("Hana has 120 silver, and this takes 140.")
    form.get_by_label("How many").fill("2")
    sent(game, page, form, "Buyer: Hana Item: Tonic How many: 2")
    form = form_in(page, TRADES, "Sell for Hana")
    choose(form, "Tonic")
    form.get_by_label("Price of each").fill("0")
    sent(game, page, form, "Item: Tonic How many: 1 Price of each: 0")
    assert (game.sheet("Hana", "silver"), game.sheet("Hana", "items")["Tonic"]) == (80, 1)


def test_loot_and_pay(table, game, sit):
    game("add item 'No. 2' price=1", "adjust Kuro items= silver=0", "adjust Hana silver=0")
    page = sit("--gm")
    form = form_in(page, TRADES, "Hand out loot")
    choose(form, "Kuro", "Herb", "No. 2")
    form.get_by_label("How many").first.fill("30")
    sent(game, page, form, "To: Kuro Item: Herb How many: 30 Another item: No. 2 How many: 1")
    form = form_in(page, TRADES, "Pay silver")
    choose(form, "the party, split between them")
    form.get_by_role("spinbutton").fill("31")
    sent(game, page, form, "Silver: 31 To: the party, split between them")
    form = form_in(page, TRADES, "Charge silver")
    form.get_by_role("spinbutton").fill("4")
    sent(game, page, form, "Silver: 4 From: each of the party")
    assert (game.sheet("Kuro", "items", "silver"), game.sheet("Hana", "silver")) == (({"Herb": 30, "No. 2": 1}, 6), 7)


def test_enemies_are_chosen_and_a_row_that_is_taken_back_adds_nothing(table, game, sit):
    page = sit("--gm")
    form = form_in(page, "Start a fight with chosen enemies")
    choose(form, "Jackal", "Wisp", "Troll")
    for place, level in enumerate(("4", "9", "20")):
        form.get_by_label("Level").nth(place).fill(level)
    form.get_by_label("How many").first.fill("2")
    form.locator("select").nth(2).select_option("")
    before = last(game)
    send(page, form, "Enemy: Jackal Level: 4 How many: 2 Another enemy: Wisp Level: 9 How many: 1")
    have_seen(before + 1, page)
    enemies = game.status["encounter"]["enemies"].values()
    assert [(each["species"], each["level"]) for each in enemies] == [("Jackal", 4), ("Jackal", 4), ("Wisp", 9)]


def test_the_gm_rules_a_fight(table, game, sit):
    game("party Hana Isen", "encounter start --enemy Jackal:4 --dice 6,1")
    page, watcher = sit("--gm"), sit("--watch")
    form = form_in(page, RULING, "Bring more enemies")
    choose(form, "Adder")
    sent(game, page, form, "Enemy: Adder How many: 1")
    form = form_in(page, RULING, "Name an enemy")
    choose(form, "Adder e2")
    form.get_by_role("textbox").fill("Old 'Fang' --secret")
    sent(game, page, form, "Enemy: Adder e2 Name: Old 'Fang' --secret")
    form = form_in(page, RULING, "Let an enemy run")
    choose(form, "Jackal e1")
    sent(game, page, form, "Enemy: Jackal e1")
    form = form_in(page, RULING, "Choose a target")
    choose(form, "Old 'Fang' --secret e2", "Isen")
    sent(game, page, form, "Enemy: Old 'Fang' --secret e2 Goes for: Isen")
    send(page, form_in(page, RULING, "Bring in a latecomer"), "Who: Kuro")
    expect(watcher.locator("[data-slot=party]")).to_contain_text("Kuro")
    expect(watcher.locator("[data-slot=enemies] .figures > li")).to_have_count(1)
    expect(watcher.locator("[data-slot=enemies]")).to_contain_text("goes for Isen")


def test_hundreds_of_items_are_kept_by_number(table, game, sit):
    wipe(game, "Herb:3000,Salve:2")
    page, before = sit("Mika"), last(game)
    form = form_in(page, "Choose which items to keep")
    expect(form.get_by_label("Herb")).to_have_value("1499")
    form.get_by_label("Herb").fill("1501")
    choose(form, "0")
    send(page, form, "Herb (of 3000): 1501 Salve (of 2): 0")
    have_seen(before + 1, page)
    assert game.sheet("Hana", "items") == {"Herb": 1501}
