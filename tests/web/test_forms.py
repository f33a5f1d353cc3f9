"""The moves that are made with a form, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.game import events
from tests.web.browsing import have_seen, last, tap, type_in
from tests.web.test_browser import FIGHT, HOSTILE


def form_in(page, *folds):
    for title in folds:
        page.locator("#moves summary").get_by_text(title, exact=True).click()
    return page.locator("#moves form:visible")


def choose(form, *names):
    """One for each menu in turn."""
    for place, name in enumerate(names):
        menu = form.locator("select").nth(place)
        menu.wait_for()
        menu.select_option(index=menu.evaluate("(m, n) => [...m].findIndex((o) => o.dataset.name == n)", name))


def send(page, form, details, reason=None):
    form.get_by_role("button").click()
    expect(page.locator("#asking-details")).to_have_text(details)
    expect(page.locator("#asking-reason")).to_be_visible(visible=reason is not None)
    if reason:
        page.locator("#asking-reason input").fill(reason)
    page.locator("#asking-yes").click()


def entry_after(game, page, before):
    have_seen(before + 1, page)
    return game(f"show {before + 1}")


def test_attackers_roll_their_own_order_dice(table, game, sit):
    game("adjust Corin player=Aki", "siege fort Larkfield --attacker Asta,Corin")
    pages = {"Berit": sit("Ryo"), "Asta": sit("Mika"), "Corin": sit("Aki", locale="ja")}
    tap(pages["Berit"], "siege defend Berit --apart --battle b1")
    expect(pages["Corin"]).to_have_title("● あなたの番です – starter")
    expect(pages["Berit"].locator("#moves")).to_contain_text("Asta, Corin to roll the opening die")
    while not game.battle("next"):
        who = game.status["waiting"][0]["who"][-1]
        have_seen(last(game), *pages.values())
        tap(pages[who], f"siege order --for {who} --battle b1")
    rolled = [entry for entry in game.campaign.history().written() if entry.kind == "siege order"]
    assert {(entry.by, die.who) for entry in rolled for die in entry.draws} == {("Mika", "Asta"), ("Aki", "Corin")}


def test_silver_is_given_and_a_half_filled_form_outlasts_other_moves(table, game, sit):
    name = HOSTILE.replace(";", "")
    game.text(["add", "character", name, "hp=9"])
    game("adjust Hana silver=50")
    page = sit("Mika")
    form = form_in(page, "Checks and gifts", "Give silver")
    choose(form, name)
    form.get_by_label("Silver (of 50)").fill("20")
    before = game("adjust Hana silver=60 hp=9")["entry"]
    expect(form.get_by_label("Silver (of 60)")).to_have_value("20")
    send(page, form, f"To: {name} Silver (of 60): 20")
    assert entry_after(game, page, before)["by"] == "Mika"
    assert (game.sheet("Hana", "silver"), game.sheet(name, "silver")) == (40, 20)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_several_of_an_item_are_given_and_too_many_are_refused_beside_the_form(table, game, sit):
    before = game("adjust Hana items=Salve:30,Tonic:2", "adjust Kuro items=")["entry"]
    page = sit("Mika")
    form = form_in(page, "Checks and gifts", "Give several of an item")
    choose(form, "Kuro", "Tonic")
    form.get_by_label("How many").fill("24")
    form.get_by_role("button").click()
    expect(page.locator("form + .answer")).to_contain_text("Tonic")
    expect(page.locator("#asking")).to_be_hidden()
    choose(form, "Kuro", "Salve")
    send(page, form, "To: Kuro Item: Salve How many: 24")
    have_seen(before + 1, page)
    assert game.sheet("Kuro", "items") == {"Salve": 24}
    expect(page.locator("#moves details[open]")).to_have_count(0)
    form = form_in(page, "Checks and gifts", "Give several of an item")
    expect(form.get_by_label("How many")).to_have_value("")
    expect(form.locator("select").first).to_have_value("")


def test_the_gm_sends_the_party_on_a_journey(table, game, sit):
    page, before = sit("--gm"), last(game)
    form = form_in(page, "Set out on a journey")
    choose(form, "Millbrook")
    form.get_by_label("Days on the way").fill("3")
    send(page, form, "To: Millbrook Days on the way: 3")
    assert entry_after(game, page, before)["command"] == "travel --days 3 --to Millbrook"


def test_the_attacker_chooses_the_npc_captain(table, game, sit):
    page, before = sit("Mika"), last(game)
    form = form_in(page, "Start an attack", "Choose the NPC captain: Kingdom")
    choose(form, "Causeway, Greymoor", "Flint")
    send(page, form, "Outpost: Causeway, Greymoor The defence's captain: Flint")
    (opened,) = events(entry_after(game, page, before), "outpost_attacked")
    assert (opened["outpost"], opened["attacker"], opened["defender"]) == ("Causeway", "Asta", "Flint")


@pytest.mark.parametrize(("second", "reason"), [("Hob", None), ("Sayo", "a truce --for 'all'")])
def test_a_players_own_characters_treat_together(table, game, sit, second, reason):
    game(*(f"adjust {who} player=Mika" for who in ("Hob", "Sayo", "Corin")))
    before = game("adjust Corin fate=awaiting_treatment")["entry"]
    page = sit("Mika")
    form = form_in(page, "Treat Corin together")
    choose(form, "Asta", second)
    send(page, form, f"Healer 1 (1D100): Asta Healer 2 (1D10): {second}", reason)
    entry = entry_after(game, page, before)
    assert (events(entry, "treatment_rolled", "healers"), entry["note"]) == ([["Asta", second]], reason)


def test_an_enemy_cannot_spend_anothers_one_treatment(table, game, sit):
    game("adjust Berit fate=awaiting_treatment", "adjust Hob player=Mika")
    expect(sit("Mika").locator('[data-line^="heal Berit"]')).to_have_count(0)
    for healers in ("Asta", "asta,hob"):
        assert table.do(table.token("Mika"), f"heal berit --healer {healers} --note because")[0] == 403
    assert table.do(table.token("--gm"), "heal Berit --healer Asta --note truce")[0] == 200


def test_the_gm_opens_a_joint_assault_and_is_asked_before_rolling_for_players(table, game, sit):
    page, before = sit("--gm"), last(game)
    form = form_in(page, "Open a battle between PCs", "Joint attack on the fort of Larkfield: Empire")
    choose(form, "Asta", "Corin")
    send(page, form, "Attacker: Asta With: Corin")
    assert events(entry_after(game, page, before), "fort_attacked", "attackers") == [["Asta", "Corin"]]
    form = form_in(page, "Send defenders")
    choose(form, "Berit", "Falk")
    send(page, form, "Defender: Berit With: Falk Terms: out at hit 2")
    entry = entry_after(game, page, before + 1)
    assert (events(entry, "fort_defended", "defenders"), entry["dice"]) == ([["Berit", "Falk"]], [])
    page.get_by_role("button", name="Roll the players' missing dice").click()
    expect(page.locator("#asking-text")).to_contain_text("have not rolled yet")
    assert last(game) == before + 2


def test_the_gm_has_several_players_characters_treat(table, game, sit):
    before = game("adjust Corin fate=awaiting_treatment")["entry"]
    page = sit("--gm")
    form = form_in(page, "Treat Corin")
    choose(form, "Edda", "Asta", "Hob")
    form.get_by_role("button").click()
    survives = game.text("odds treatment Corin --healer Edda,Asta,Hob").split("%")[0]
    expect(page.locator("#asking-odds p").first).to_have_text(f"{survives.rstrip('0').rstrip('.')}%")
    assert "2D10" in survives and last(game) == before
    page.keyboard.press("Escape")
    send(page, form, "Healer 1 (1D100): Edda Healer 2 (1D10): Asta Healer 3 (1D10): Hob")
    assert events(entry_after(game, page, before), "treatment_rolled", "healers") == [["Edda", "Asta", "Hob"]]


def test_the_gm_opens_a_duel_and_an_outpost_battle(table, game, sit):
    before = game('add character "Old O\'Brien" faction=Empire')["entry"]
    page = sit("--gm")
    form = form_in(page, "Open a battle between PCs", "Duel")
    choose(form, "Asta", "Old O'Brien", "Berit", None, None, "out at hit 3")
    send(page, form, "Fighter: Asta Fighter's ally: Old O'Brien Opponent: Berit Terms: out at hit 3")
    entry = entry_after(game, page, before)
    (duel,) = events(entry, "duel_opened")
    assert (duel["sides"], duel["hits"], entry["dice"]) == ([["Asta", "Old O'Brien"], ["Berit"]], 3, [])
    expect(page.locator("#moves details[open]")).to_have_count(0)
    form = form_in(page, "Open a battle between PCs", "Outpost battle: Kingdom defends")
    choose(form, "Beacon, Greymoor", "Corin", "Falk")
    send(page, form, "Outpost: Beacon, Greymoor Attacker: Corin Defender: Falk")
    (opened,) = events(entry_after(game, page, before + 1), "outpost_attacked")
    assert (opened["attacker"], opened["defender"], opened["is_solo"]) == ("Corin", "Falk", False)


def test_the_speaker_follows_the_play_until_the_player_chooses(table, game, sit):
    page = sit("Mika")

    def speaks(who):
        expect(page.get_by_label("Speaker").locator("option:checked")).to_have_text(who)
        before = last(game)
        type_in(page, "says", "Hello")
        assert entry_after(game, page, before)["events"][0]["who"] == who
        expect(page.get_by_label("says")).to_have_value("")

    speaks("Hana")  # she is in the party
    game("duel start Berit Asta --dice 70,30")
    speaks("Asta")
    game(FIGHT)
    speaks("Hana")
    page.get_by_label("Speaker").select_option("say Hana")
    game("encounter end", "duel attack Berit --dice 2")
    expect(page.locator('[data-line^="duel attack Asta"]')).to_be_visible()
    speaks("Hana")


def test_a_fighter_has_the_same_colour_on_every_screen(table, game, sit):
    game("duel start Asta Berit Corin Edda Falk Gear Hob Sayo --dice 8,7,6,5,4,3,2,1")
    player, watcher = sit("Mika", locale="ja"), sit("--watch")

    def hues(page, within="[data-slot=b1]"):
        expect(page.locator(f"{within} .badge").first).to_be_attached()
        return [badge.get_attribute("class") for badge in page.locator(f"{within} .badge").all()]

    first = hues(watcher)
    assert (len(first), hues(player), hues(player, "#moves")[0]) == (8, first, first[0])
    game("duel attack Asta Berit --dice 99")
    expect(watcher.locator("[data-slot=b1] .out")).to_have_count(1)
    assert hues(watcher) == first
