"""Several pages at once, in a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from commands.interpreter.help import examples
from commands.interpreter.index import all_commands
from tests.commands.test_interpreter import open_to
from tests.web.browsing import have_seen, last, tap, type_in

FIGHT = "encounter start --enemy Jackal:90 --dice 6,1"
HOSTILE = "<img src=x onerror=alert(1)>\"'&amp;"


def test_a_fight_is_played_to_the_end(table, game, sit):
    game("party Hana Isen", "adjust Hana level=40 hp=999", "adjust Isen level=40 hp=999", "ruling check_target 3")
    pages = {"Hana": sit("Mika"), "Isen": sit("Ryo", locale="ja", color_scheme="dark"), None: sit("--gm")}
    screen = sit("--watch", viewport={"width": 1600, "height": 900})
    type_in(pages[None], "A command", "encounter start --enemy Jackal:20 --enemy Jackal:20 --dice 1,6")
    expect(pages[None]).to_have_title("● Your move – starter")
    expect(pages["Hana"]).to_have_title("starter")
    tap(pages[None], "encounter enemies")
    expect(pages["Isen"]).to_have_title("● あなたの番です – starter")
    expect(screen.locator("#entries .cards b")).to_have_count(4)
    expect(screen.locator("[data-slot=enemies]")).to_contain_text("unhurt")
    expect(screen.locator("[data-slot=enemies] .gauge span, #moves button")).to_have_count(0)
    while game.status["encounter"]:
        move = next(
            move
            for move in game("moves")["moves"]
            if move["command"].startswith(("encounter attack", "encounter enemies"))
        )
        have_seen(last(game), *pages.values())
        tap(pages[move["who"]], move["command"])
    have_seen(last(game), screen)
    expect(screen.locator("[data-slot=enemies]")).to_have_count(0)
    assert {entry["by"] for entry in game("log --kind attack")["entries"]} == {"Mika", "Ryo"}


def test_a_siege_is_played_to_the_end(table, game, sit):
    pages = {"Asta": sit("Mika"), "Berit": sit("Ryo", locale="ja")}
    gm = sit("--gm")
    game("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    game("siege muster attack --dice 1,1,2,3,4", "siege muster defence --dice 1,1,2,3")
    while game.battle("open"):
        move = [move for move in game("moves")["moves"] if move["who"] and "concede" not in move["command"]][-1]
        have_seen(last(game), *pages.values())
        tap(pages[move["who"]], move["command"])
    assert {len(entry["dice"]) for entry in game("log --kind bout --all")["entries"]} == {1}

    have_seen(last(game), *pages.values())
    pages["Asta"].get_by_text("Start an attack").click()
    tap(pages["Asta"], "siege fort Larkfield --attacker Asta")
    expect(pages["Berit"]).to_have_title("○ 参加者募集中 – starter")
    expect(gm.locator("[data-slot=b2]")).to_contain_text("Deadline")
    tap(pages["Berit"], "siege defend Berit --battle b2")
    while who := game.battle("next", "b2"):
        have_seen(last(game), *pages.values())
        tap(pages[who], f"siege attack {who} --battle b2")
    have_seen(last(game), gm)
    tap(gm, "siege close --battle b2")
    assert game.sheet("Larkfield", "owner") == {"attack": "Empire", "defence": "Kingdom"}[game.battle("winner", "b2")]


def test_what_cannot_be_taken_back_asks_first_and_is_refused_if_play_moves_on_meanwhile(table, game, sit):
    game("siege fort Larkfield --attacker Asta", "siege defend Berit")
    page, before = sit("Mika"), last(game)
    assault = page.get_by_role("button", name="Declare an assault").first
    assault.dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("judged lost")
    page.keyboard.press("Escape")
    assault.click()
    have_seen(game("siege declare Berit")["entry"], page)
    page.locator("#asking-yes").click()
    expect(page.locator('[data-line^="siege declare"] + .answer')).to_contain_text("Play moved on")
    assert last(game) == before + 1


def test_a_double_tap_rolls_once(table, game, sit):
    page = sit("Mika")
    page.get_by_role("button", name="2D6").dblclick(delay=60)
    type_in(page, "Dice, and any comment", "1d6 the next")
    expect(page.locator("#entries > li").first).to_contain_text("the next")
    assert last(game) == 7


def test_pages_outlive_a_killed_server_and_miss_nothing(killable, game, sit):
    player, watcher = sit("Mika"), sit("--watch")
    killable.close()
    expect(player.get_by_text("No connection")).to_be_visible()
    player.get_by_role("button", name="1D100", exact=True).click()
    game(*(f"note missed {number}" for number in range(40)), "void 4 --yes")
    killable.start()
    have_seen(47, player, watcher)
    for page in (player, watcher):
        assert [int(each.get_attribute("data-entry")) for each in page.locator("#entries > li").all()] == list(
            range(47, 0, -1)
        )
        expect(page.locator('[data-entry="4"] .struck')).to_be_visible()
    assert (last(game), game("show 47")["by"]) == (47, "Mika")


def test_a_move_whose_answer_is_lost_in_silence_counts_once(table, game, sit):
    """As when a phone sleeps: the connection carries nothing more, and never says so."""
    lines = []

    def through_us(route):
        server, own = route.connect_to_server(), {"is_dead": False}
        server.on_message(lambda message: own["is_dead"] or route.send(message))
        lines.append(own)

    page = sit("Mika", prepare=lambda page: page.route_web_socket("**/socket", through_us))
    lines[0]["is_dead"] = True
    page.get_by_role("button", name="1D100", exact=True).click()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    have_seen(6, page)
    expect(page.get_by_role("button", name="1D100", exact=True)).to_be_enabled()
    assert (len(lines), last(game)) == (2, 6)


def test_every_command_against_every_seat(table, game, sit):
    """From each seat's own page, as if its script had been rewritten to send anything."""
    script = """async ([token, lines]) => {
        const { Line } = await import("./page.js");
        const line = new Line({ greeting: () => ({ token }), onMessage() {}, onWaiting() {}, onState() {} });
        return Promise.all(lines.map((each) => line.order({ line: each })));
    }"""
    commands = all_commands()
    for role, who in (("watcher", "--watch"), ("player", "Mika"), ("gm", "--gm")):
        before = last(game)
        answers = sit(who).evaluate(script, [table.token(who), [examples(each)[0] for each in commands.values()]])
        turned_away = ("`{}` is not open to this seat", "`{}` works only on the machine")
        let_in = {
            name
            for name, answer in zip(commands, answers, strict=True)
            if not any(text.format(name) in answer["html"] for text in turned_away)
        }
        assert let_in == open_to(role) and (role != "watcher" or last(game) == before)


def test_the_story_explains_takes_disputes_and_keeps_secrets(table, game, sit):
    game(*["1d6"] * 20, "note swordfish --secret")
    player, gm = sit("Mika"), sit("--gm")
    player.get_by_role("button", name="Older entries").click()
    player.get_by_role("button", name="Explain entry 6", exact=True).click()
    expect(player.get_by_role("dialog")).to_contain_text("Verified")
    player.get_by_text("Dispute this entry").click()
    type_in(player, "What is wrong with it?", "It's --secret")
    expect(gm.locator("[data-slot=waiting]")).to_contain_text("A verdict on entry 6: It's --secret")
    gm.locator('[data-entry="26"]').click()
    assert "swordfish" not in gm.content()
    gm.get_by_role("button", name="Show the secret").click()
    expect(gm.get_by_role("dialog")).to_contain_text("swordfish")


def test_peoples_text_stays_text(table, game, sit):
    name = HOSTILE.replace(";", "")
    for words in (
        ["add", "character", name, "hp=9", "faction=Empire", "player=Mika"],
        ["add", "territory", name, "owner=Kingdom"],
    ):
        game.text(words)
    game(FIGHT)
    page, gm = sit("Mika", viewport={"width": 320, "height": 640}), sit("--gm")
    page.get_by_label("Speaker").select_option(label=name)
    type_in(page, "says", HOSTILE)
    expect(gm.locator("#entries > li").first).to_contain_text(f"{name}: “{HOSTILE}”")
    page.get_by_text("Roster: Empire").click()
    expect(page.locator("#world table")).to_contain_text([name])
    page.locator("#moves button", has_text="Flee").first.click()
    have_seen(last(game), gm)
    assert page.locator("img").count() == gm.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_turn_by_keyboard_keeps_focus_and_half_typed_words(table, game, sit):
    page = sit("Mika")
    page.get_by_label("says").fill("half typed")
    page.get_by_text("Roster: Empire").focus()
    page.keyboard.press("Enter")
    have_seen(game("adjust Kuro player=Mika", "adjust Alder defeats=3", FIGHT)["entry"], page)
    expect(page.locator("#world table").last).to_contain_text("3/5")
    expect(page.get_by_text("Roster: Empire")).to_be_focused()
    expect(page.get_by_label("says")).to_have_value("half typed")
    page.get_by_role("link", name="日本語").focus()
    page.keyboard.press("Tab")
    expect(page.locator("#moves button").first).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Hana attacks Jackal e1")
    expect(page.locator("#moves")).to_be_focused()


def test_a_seat_outlasts_a_reload_and_ends_with_its_link(table, game, sit):
    page = sit("Mika")
    assert page.url == f"{table.url}/"
    page.get_by_role("link", name="日本語").click()
    expect(page.get_by_role("heading", name="これまでの記録")).to_be_visible()
    game("invite Mika --revoke")
    expect(page.get_by_text("このリンクは無効")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()


def test_a_double_tap_that_opens_the_targets_picks_none(table, game, sit):
    before = game("encounter start --enemy Jackal:90 --enemy Jackal:90 --dice 6,1")["entry"]
    page = sit("Ryo", viewport={"width": 320, "height": 480})
    for tile in page.locator("#moves [name=action] > summary").all():
        tile.dblclick(delay=100, force=True)
        page.keyboard.press("Escape")
    tap(page, "encounter cast Isen Ember e2")
    assert last(game) == before + 1


def test_the_gm_settles_a_dispute_amends_and_undoes_from_the_page(table, game, sit):
    game("duel start Asta Berit --dice 70,30", "duel attack Asta --dice 71", "dispute open 7 It was 17")
    page = sit("--gm Aki")
    type_in(page, "A command", "amend 7 --dice 17")
    page.get_by_role("button", name="Write it").click()
    page.get_by_role("button", name="Settle the dispute").click()
    type_in(page, "The verdict", "Upheld")
    have_seen(10, page)
    assert (game.battle("hits")["Berit"], game("show 10")["by"]) == (0, "Aki")
    page.get_by_role("button", name="Explain entry 9").click()
    page.get_by_role("button", name="Undo this entry").click()
    page.locator("#asking-yes").click()
    have_seen(11, page)
    assert game.battle("hits")["Berit"] == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot move an open file")
def test_a_page_says_when_the_file_is_gone_and_goes_on_when_it_is_back(table, game, sit):
    page = sit("Mika")
    game.path.rename("elsewhere")
    for _ in range(2):
        expect(page.get_by_text("cannot read the campaign")).to_be_visible()
        page.reload()
    shutil.copy("elsewhere", game.path)
    have_seen(game("1d6")["entry"], page)
    expect(page.get_by_text("cannot read the campaign")).to_be_hidden()


def test_open_targets_keep_their_places_and_a_tap_on_them_is_judged_as_of_their_opening(table, game, sit):
    game("encounter start --enemy Jackal:90 --enemy Jackal:90 --enemy Jackal:90 --dice 6,1")
    page = sit("Mika")
    page.locator("#moves summary", has_text="Attack").first.click()
    before = game("adjust e1 hp=0")["entry"]
    have_seen(before, page)
    expect(page.locator("[data-slot=enemies] .out")).to_have_count(1)
    expect(page.locator("[open] .targets [data-line]")).to_have_count(3)
    page.locator('[data-line="encounter attack Hana e2"]').click()
    expect(page.locator("#moves .answer")).to_contain_text("Play moved on")
    expect(page.locator('[data-line="encounter attack Hana e1"]')).to_have_count(0)
    tap(page, "encounter attack Hana e2")
    assert last(game) == before + 1


def test_the_foot_shows_a_short_entry_whole_and_a_long_ones_gist(table, game, sit):
    page = sit("Mika")
    game("note Night falls")
    expect(page.locator("#latest p")).to_have_text(["Night falls"])
    game(FIGHT)
    expect(page.locator("#latest p")).to_contain_text(["An encounter", "Jackal e1 appears"])


def test_open_targets_close_once_none_is_on_offer(table, game, sit):
    game("encounter start --enemy Jackal:90 --enemy Jackal:90 --dice 6,1")
    page = sit("Mika")
    page.locator("#moves summary", has_text="Attack").first.click()
    game("encounter end")
    expect(page.locator("#moves h2")).to_have_text("Nothing waits on you")
    expect(page.locator("[open] .targets")).to_have_count(0)


def test_a_correction_that_conflicts_offers_to_drop_what_follows(table, game, sit):
    game("duel start Asta Berit --hits 1 --dice 70,30", "duel attack Asta --dice 17", "duel attack Berit --dice 5")
    page = sit("--gm")
    page.get_by_role("button", name="Explain entry 7").click()
    page.get_by_text("Correct its dice").click()
    page.locator("[data-key=amend]").fill("71")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Preview it with play afresh from #8").click()
    page.get_by_role("button", name="Write it").click()
    have_seen(9, page)
    assert [game(f"show {number}")["standing"] for number in (7, 8)] == ["amended", "void"]


def test_an_amendment_is_written_only_as_it_was_previewed(table, game, sit):
    game("duel start Asta Berit --hits 9 --dice 70,30", "duel attack Asta --dice 71")
    page = sit("--gm")
    page.get_by_role("button", name="Explain entry 7").click()
    page.get_by_text("Correct its dice").click()
    type_in(page, "The right faces", "30")
    expect(page.get_by_role("button", name="Write it")).to_be_visible()
    have_seen(game("duel attack Berit --dice 2")["entry"], page)
    page.get_by_role("button", name="Write it").click()
    expect(page.get_by_role("dialog")).to_contain_text("Play moved on")
    assert last(game) == 8


def test_the_story_marks_a_dispute_and_tells_times_in_the_readers_zone(table, game, sit):
    page = sit("Mika", timezone_id="Asia/Tokyo")
    game("siege fort Larkfield --attacker Asta --when 2026-03-01T20:00Z", "note 2026-03-01 20:00 UTC")
    expect(page.locator('[data-entry="6"] p').first).to_contain_text("Thu, Mar 5 05:00")
    expect(page.locator('[data-entry="7"] p')).to_have_text("2026-03-01 20:00 UTC")
    game("dispute open 6 Too early")
    expect(page.locator(".disputed:visible")).to_have_count(1)
    expect(page.locator('[data-entry="6"] .disputed')).to_be_visible()
    game("dispute resolve 6 It stands")
    expect(page.locator(".disputed:visible")).to_have_count(0)


def test_an_entry_is_titled_in_words_and_only_the_gm_is_shown_its_command(table, game, sit):
    game("duel start Asta Berit --dice 70,30", "duel attack Asta --dice 71")
    for who, commands in (("Mika", []), ("--gm", ["duel attack Asta Berit --battle b1"])):
        page = sit(who)
        page.get_by_role("button", name="Explain entry 7").click()
        expect(page.locator("#reading h2")).to_have_text("Entry 7")
        expect(page.locator("#reading")).to_contain_text("W1 The attack die")
        expect(page.locator("#reading .command")).to_have_text(commands)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_each_tab_fits_a_small_phone_and_lands_on_its_own_section(table, game, sit, locale):
    game(FIGHT)
    page = sit("Mika", locale=locale, viewport={"width": 320, "height": 640})
    assert page.evaluate("[...document.querySelectorAll('nav, nav *')].every((e) => e.scrollWidth <= e.clientWidth)")
    for section in ("story", "compose"):
        page.locator(f"[data-go={section}]").click()
        assert 0 <= page.locator(f"#{section}").bounding_box()["y"] < 40


def test_word_of_a_lost_connection_covers_neither_the_moves_nor_the_tabs(killable, game, sit):
    page = sit("Mika")
    killable.close()
    expect(notice := page.get_by_text("No connection")).to_be_visible()
    box, foot = notice.bounding_box(), page.locator("#latest").bounding_box()
    assert (box["y"], box["height"]) == pytest.approx((foot["y"], foot["height"]), abs=2)
    killable.start()
    expect(notice).to_be_hidden()


def test_a_tab_works_while_the_buttons_rest(table, game, sit):
    page = sit("Mika")
    page.evaluate(
        """["[data-key='roll 1D6']", "[data-go=story]"].forEach((it) => document.querySelector(it).click())"""
    )
    expect(page.locator("#story")).to_be_focused()
