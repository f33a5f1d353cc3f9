"""Nobody cheats, much goes wrong, and no page accuses anyone."""

import json
import random
import re
from contextlib import nullcontext

from playwright.sync_api import expect

from ledger import api
from tests.game import process
from tests.web.browsing import findings, have_seen, last, saved, type_in

# It also sees a mark that is gone again by the time the test looks.
WATCH = """
const sockets = (window.sockets = []);
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
  send(text) { window.drops?.(text) ? this.close() : super.send(text); }
};
new MutationObserver(() => {
  if (document.querySelector("#mark.fault, #alarm:not([hidden])")) localStorage.accused = "yes";
}).observe(document, { subtree: true, attributes: true });
"""
ORDER = """async (line) => {
  const after = Number(document.querySelector("#entries > li").dataset.entry);
  const order = JSON.stringify({ type: "do", id: `${Math.random()}`, line, after });
  if (sockets.at(-1).readyState === WebSocket.OPEN) sockets.at(-1).send(order);
}"""


def watched(page):
    page.add_init_script(WATCH)


class Mishaps:
    """The first three pages are players', and the fourth is the GM's."""

    def __init__(self, table, game, pages, rng):
        self.table, self.game, self.pages, self.rng = table, game, pages, rng

    def race(self):
        line = f"duel attack {self.game.battle('next', 'b1')} --battle b1"
        for page in self.rng.sample(self.pages[:4], 4):
            page.evaluate(ORDER, line)
            page.evaluate(ORDER, "roll 2d6")

    def drop_instead_of_replying(self):
        page, reply = self.rng.choice(self.pages[:3]), self.rng.choice(['"answer"', '"answer"', '"here"'])
        page.evaluate("(reply) => { window.drops = (text) => text.includes(reply) && delete window.drops }", reply)
        page.evaluate(ORDER, "draw 2")

    def drop(self):
        self.rng.choice(self.pages).evaluate("sockets.at(-1).close()")

    def reload(self):
        page = self.rng.choice(self.pages)
        page.evaluate(ORDER, "roll 1d100")
        page.reload()
        page.locator("#entries > li").first.wait_for()

    def write_elsewhere(self):
        lines = self.rng.choice([["roll 3d6"], ["undo", "redo"], ["1d6"] * 25])
        with self.game.campaign.batch() if "redo" in lines else nullcontext():  # or a page could get in between
            self.game(*lines)
        self.table.do(self.table.token("Ryo"), "roll 1d8")

    def restart(self):
        self.settle()  # a crash in the middle of a roll is rightly flagged
        self.table.close(is_killed=False)
        self.game("roll 1d6")
        self.table.start()

    def settle(self):
        """Until no move is still on its way."""
        while last(self.game) != (self.pages[0].wait_for_timeout(300) or last(self.game)):
            pass
        assert self.table.do(self.table.token("--gm"), "roll 1d4")[0] == 200


def test_a_long_run_of_races_reloads_tabs_and_dropped_connections(killable, game, sit, check_offline, tmp_path):
    mika = sit("Mika", prepare=watched)
    pages = [mika, sit("Mika", prepare=watched, beside=mika), sit("Ryo", prepare=watched, locale="ja")]
    pages += [sit("--gm", prepare=watched), sit("--watch", prepare=watched)]
    game("duel start Asta Berit --hits 20")
    trouble = Mishaps(killable, game, pages, random.Random(14))
    kinds = [trouble.race, trouble.reload, trouble.drop_instead_of_replying, trouble.drop, trouble.write_elsewhere]
    for step in range(90):
        (trouble.restart if step == 60 else trouble.rng.choices(kinds, [3, 2, 2, 1, 2])[0])()
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-state", "live")
        page.evaluate("delete window.drops")
    trouble.settle()
    for page in pages:
        page.locator("#mark").click()
        expect(page.locator("#proof-checkpoint")).to_contain_text(game("checkpoint")["checkpoint"])
    pages[0].wait_for_timeout(12_100)  # a suspicion of another tab's waits this long
    for page in pages:
        assert page.evaluate("localStorage.accused") is None and {how for how, _ in findings(page)} <= {"late"}

    kept = [saved(page, "#save-receipts", tmp_path) for page in (pages[1], pages[2])]
    log = saved(pages[4], "#save-log", tmp_path)
    report = api.audit(str(log), receipts=kept)
    witnessed = [entry for entry in game.campaign.history().written() if entry.witness]
    assert report.ok and report.receipts.confirmed == len(witnessed) > 50
    checker = check_offline(log, *kept, state="sound")
    assert [how for how, _ in findings(checker)] == [each.how for each in report.receipts.breaches] != []
    dice = report.dice
    expect(checker.locator("#verdict")).to_contain_text(
        f"Dice: {dice['witnessed']} witnessed, {dice['verified'] - dice['witnessed']} from the GM's keys, 0 on"
    )
    expect(checker.locator("#verdict")).to_contain_text(f"confirm: {len(witnessed)}.")


def test_a_move_that_loses_a_real_race_is_told_as_that(table, game, sit):
    game("siege fort Larkfield --attacker Asta", "siege defend Berit")
    page = sit("Mika")
    page.get_by_role("button", name="Declare an assault").first.click()
    have_seen(game("siege attack Asta --dice 10")["entry"], page)
    page.locator("#asking-yes").click()
    expect(page.locator(".refusal")).to_contain_text("Play moved on")
    expect(page.locator("#mark")).to_have_class("sound")


def test_the_gms_rolls_are_witnessed_by_a_players_page_and_by_no_other(table, game, sit):
    gm, _ = sit("--gm"), sit("--watch")
    assert game("roll 1d6")["witness"] is None
    expect(gm.locator('[data-entry="6"] .origin')).to_have_text("from the GM's keys")
    page = sit("Ryo")
    type_in(gm, "A command", "draw 3")
    expect(gm.locator('[data-entry="7"] .origin')).to_have_text("witnessed by Ryo")
    assert game("roll 1d6")["witness"] == "Ryo"  # as at the prompt of `play --serve`
    assert json.loads(process("-c", str(game.path), "--json", "roll", "1d6").stdout)["witness"] is None
    game("adjust Ryo status=retired")
    assert game("roll 1d6")["witness"] is None
    have_seen(11, page)
    expect(page.locator("#mark")).to_have_class("sound")


def test_only_the_witness_is_told_that_it_holds_the_receipt(table, game, sit):
    page, watcher = sit("Mika"), sit("--watch")
    have_seen(game("roll 1d6")["entry"], page, watcher)
    for each in (page, watcher):
        each.get_by_role("button", name="Explain entry 6").click()
        expect(each.locator("#reading")).to_contain_text("Verified")
        expect(each.get_by_text("This device witnessed it")).to_be_visible(visible=each is page)


def test_a_players_second_device_is_asked_about_once(table, game, sit):
    phone, laptop = sit("Mika"), sit("Mika")
    for number in (6, 7):
        type_in(laptop, "Dice, and any comment", "1d6")
        have_seen(number, laptop, phone)
        if number == 6:
            phone.locator("#mark.notice").click()
            phone.get_by_role("button", name="Yes, that was me").click()
        expect(phone.locator("#mark")).to_have_class("sound")


def test_a_browser_that_keeps_nothing_still_witnesses(table, game, sit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    page = sit("Mika", prepare=lambda page: page.add_init_script(blocked))
    assert [game("roll 1d6")["witness"] for _ in range(2)] == ["Mika"] * 2
    page.locator("#mark.sound").click()
    expect(page.locator("#proof")).to_contain_text(
        "checked entries #6 to #7 for itself. Rolls that it was asked to witness: 2."
    )
    page.get_by_role("button", name="Check from the beginning").click()
    expect(page.locator("#whole")).to_contain_text(re.compile("Entries checked: 7.*confirm: 2"))


def test_old_receipts_make_room_and_nobody_is_accused_of_their_absence(table, game, sit, tmp_path):
    page = sit("Mika")
    page.route(
        "**/page.js",  # its MAX_RECEIPTS
        lambda route: route.fulfill(response=(got := route.fetch()), body=got.text().replace("=3000;", "=2;")),
    )
    have_seen(game(*["1d6"] * 5)["entry"], page)
    page.reload()
    kept = saved(page, "#save-receipts", tmp_path)
    report = api.audit(game.campaign, receipts=[kept])
    assert (report.ok, report.receipts.confirmed, json.loads(kept.read_bytes())["since"], last(game)) == (
        True,
        2,
        8,
        10,
    )
