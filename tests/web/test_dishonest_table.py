"""A server that cheats, each way that it could, and an honest page. The checker and the audit must then agree."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from commands.web import story
from ledger.audit.checks import audit
from ledger.dice import witnessing
from ledger.dice.derivation import KeyDice
from ledger.dice.keyring import Keyring, NoKey
from ledger.exporters import jsonl
from ledger.importers.receipts import read_receipts
from ledger.log.entry import Key, Witness
from ledger.refusal import Refusal
from tests.game import forge
from tests.web.browsing import findings, have_seen, last, saved

HONEST = witnessing.have_witnessed


class Cheat:
    """Interferes with the next roll, just after its witness has answered, and notes what that would have given."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.dice = monkeypatch, None

    def once(self, interfere, *, asks=True):
        def have_witnessed(announcer, campaign, state, entry, key, chance):
            self.monkeypatch.setattr("ledger.campaign.have_witnessed", HONEST)
            if asks:
                HONEST(announcer, campaign, state, entry, key, chance)
                assert entry.witness
                face = KeyDice(campaign, key, entry.challenge).face
                self.dice = [face(6), face(6)]
            interfere(state, entry, chance)

        self.monkeypatch.setattr("ledger.campaign.have_witnessed", have_witnessed)


@pytest.fixture
def starter(new_game):
    return new_game("starter", is_audited=False)


@pytest.fixture
def cheat(monkeypatch):
    return Cheat(monkeypatch)


@pytest.fixture
def page(table, game, sit):
    """It has witnessed entry 6."""
    page = sit("Mika")
    roll(page)
    have_seen(6, page)
    expect(page.locator('[data-entry="6"] .origin')).to_have_text("witnessed by Mika")
    expect(page.locator("#mark")).to_have_class("sound")
    return page


@pytest.fixture
def agreed(page, check_offline, tmp_path):
    """Checks that all three find `kinds`. Returns the page's words, and the audit."""

    def check(*kinds, is_fault=True, is_read=False):
        expect(page.locator("#mark")).to_have_class("fault" if is_fault else "notice")
        expect(page.locator("#alarm")).to_be_visible(visible=is_fault and not is_read)
        receipts, log = (saved(page, button, tmp_path) for button in ("#save-receipts", "#save-log"))
        expect(page.locator("#findings .finding")).to_have_count(len(kinds))
        on_page, checker = findings(page), check_offline(log, receipts)
        page.keyboard.press("Escape")
        assert sorted(how for how, _ in on_page) == sorted(kinds) and sorted(findings(checker)) == sorted(on_page)
        assert checker.locator("#verdict").get_attribute("data-state") == ("fault" if is_fault else "sound")
        with jsonl.opened(log) as store:
            report = audit(store, receipts=[read_receipts(receipts)])
        assert report.ok != is_fault
        assert [each.how for each in report.receipts.breaches] == [how for how in kinds if how not in ELSEWHERE]
        return "\n".join(text for _, text in on_page), report

    return check


# The audit has these under its other verdicts.
ELSEWHERE = ("other_keys", "cut", "rewritten", "wrong_face", "foreign_key")


def roll(page):
    page.get_by_role("button", name="2D6").click()


def refusing(error):
    def refuse(*_):
        raise error

    return refuse


def skip_a_key(state, entry, chance):
    entry.key = Keyring(state.commitment, reserve=0).next_after(entry.key)


def change_the_request(state, entry, chance):
    chance.request.expression = "2D6 for something else"


def change_the_challenge(state, entry, chance):
    entry.challenge = "0" * 32


def name_another_witness(state, entry, chance):
    entry.witness, entry.challenge = Witness("Ryo", "feedbeef"), "0" * 32


def ignore_the_answer(state, entry, chance):
    entry.witness = entry.challenge = None


def use_own_words(state, entry, chance):
    entry.witness, entry.challenge = None, "lucky"


@pytest.mark.parametrize(
    ("interfere", "kinds"),
    [
        (skip_a_key, ["other_key", "other_keys"]),
        (change_the_request, ["other_request"]),
        (change_the_challenge, ["other_challenge"]),
        (name_another_witness, ["other_challenge"]),
        (use_own_words, ["other_challenge"]),
        (refusing(NoKey()), ["new_commitment", "other_keys"]),
    ],
    ids=["key", "request", "challenge", "witness", "words", "commitment"],
)
def test_a_roll_that_is_not_the_one_announced(page, cheat, agreed, interfere, kinds):
    cheat.once(interfere)
    roll(page)
    text, report = agreed(*kinds)
    dice = None if "new_commitment" in kinds else cheat.dice
    assert (report.first_bad_entry, report.receipts.breaches[0].dice) == (7, dice)
    assert (f"would have been 2D6[{cheat.dice[0]},{cheat.dice[1]}]" in text) == bool(dice)


def test_a_key_that_is_spent_on_another_roll_after_the_announcement(page, game, cheat, agreed):
    cheat.once(refusing(Refusal("locked", path="")))
    roll(page)
    expect(page.locator(".refusal")).to_be_visible()
    game.campaign.announcer = None
    game("roll 1d6 to burn it")
    roll(page)
    have_seen(8, page)
    _, report = agreed("other_request")
    assert (report.receipts.confirmed, report.receipts.breaches[0].dice) == (2, cheat.dice)


def test_a_withheld_roll_is_flagged_at_once_and_its_dice_follow_even_after_a_reload(page, game, cheat, agreed):
    cheat.once(refusing(Refusal("locked", path="")))
    roll(page)
    text, report = agreed("withheld")
    assert "only after a later roll" in text and report.receipts.breaches[0].dice is None
    have_seen(game("note nothing happened")["entry"], page)
    page.reload()
    have_seen(7, page)
    have_seen(game("roll 1d20")["entry"], page)
    text, report = agreed("withheld")
    assert f"2D6[{cheat.dice[0]},{cheat.dice[1]}]" in text and report.receipts.breaches[0].dice == cheat.dice


def test_asking_again_for_the_same_roll_gets_the_same_dice(page, game, cheat):
    cheat.once(refusing(Refusal("locked", path="")))
    roll(page)
    expect(page.locator(".refusal")).to_be_visible()
    roll(page)
    have_seen(7, page)
    assert [die["face"] for die in game("show 7")["dice"]] == cheat.dice
    expect(page.locator("#mark")).to_have_class("sound")


@pytest.mark.parametrize("asks", [True, False], ids=["after the answer", "before any announcement"])
def test_a_move_that_is_falsely_called_stale(page, cheat, asks):
    cheat.once(refusing(Refusal("stale_move", after=6, entry=7)), asks=asks)
    roll(page)
    page.locator("#alarm").click()
    expect(page.locator("[data-how=false_stale]")).to_contain_text("nothing had happened since #6")
    expect(page.locator("[data-how=withheld]")).to_have_count(int(asks))


def test_a_race_that_is_staged_after_the_answer(page, game, cheat, agreed):
    cheat.once(refusing(Refusal("stale_move", after=6, entry=7)))
    roll(page)
    expect(page.locator(".refusal")).to_be_visible()
    have_seen(game("note an alibi")["entry"], page)
    page.locator("#alarm").click()
    expect(page.locator("[data-how=withheld]")).to_be_visible()


def test_an_answer_that_is_ignored_is_shown_with_its_dice_but_accuses_nobody(page, cheat, agreed):
    cheat.once(ignore_the_answer)
    roll(page)
    text, _ = agreed("late", is_fault=False)
    assert f"2D6[{cheat.dice[0]},{cheat.dice[1]}]" in text
    expect(page.locator('[data-entry="7"] .origin')).to_have_text("from the GM's keys")


def naming(device):
    def name(state, entry, chance):
        entry.witness, entry.challenge = Witness("Mika", device), "0" * 32

    return name


def test_a_witness_that_is_falsely_named_while_it_is_away(page, game, cheat, agreed):
    address = page.url
    page.goto("about:blank")
    cheat.once(naming(game.campaign.history().entry(6).witness.device), asks=False)
    game("roll 2d6", *["note and so on"] * 30)
    page.goto(address)
    assert agreed("false_witness")[1].first_bad_entry == 7


def test_a_player_who_is_falsely_named_on_a_made_up_device_is_asked(page, game, cheat, agreed):
    cheat.once(naming("feedbeef"), asks=False)
    game("roll 2d6")
    expect(page.locator("#mark")).to_have_class("notice")
    page.locator("#mark").click()
    page.get_by_role("button", name="No, I was not").click()
    agreed("false_witness", is_read=True)


def test_dice_that_are_not_the_keys(page, cheat, agreed, monkeypatch):
    monkeypatch.setattr(KeyDice, "face", lambda self, size: size)
    page.get_by_label("Dice, and any comment").fill("12d100")
    page.keyboard.press("Enter")
    have_seen(7, page)
    monkeypatch.undo()
    assert agreed("wrong_face")[1].verdicts["dice"].entry == 7


def test_a_key_from_no_chain(page, game, cheat, agreed):
    def own_key(state, entry, chance):
        entry.key = Key(entry.key.number, "ab" * 32)

    cheat.once(own_key)
    roll(page)
    assert agreed("foreign_key")[1].verdicts["dice"].problem["type"] == "audit_foreign_key"


def test_a_story_that_shows_other_dice_or_a_better_verdict_than_the_entry_has(page, game, monkeypatch):
    honest = story.Telling.of

    def flattering(voice, line):
        told = honest(voice, line)
        told.dice, told.stamp = [(100, 101)], "witnessed by everyone"
        return told

    monkeypatch.setattr(story.Telling, "of", flattering)
    game.campaign.announcer = None
    face = game("roll 1d100")["dice"][0]["face"]
    page.locator("#alarm").click()
    expect(page.locator("[data-how=misdrawn]")).to_contain_text(f"which are {face}.")
    expect(page.locator('[data-entry="7"] .origin')).to_have_text("from the GM's keys")


def put_back(game, copy):
    """As a GM would who also clears what this machine remembers."""
    shutil.copy(copy, game.path.with_suffix(".new"))
    game.path.with_suffix(".new").replace(game.path)
    game.campaign._recent.give_up_missing(game.campaign.history().store)


def test_a_log_that_is_cut_while_the_page_looks_on(page, game, cheat, agreed, check_offline, tmp_path):
    game(f"backup '{tmp_path / 'earlier.ledger'}'")
    cheat.once(ignore_the_answer)
    have_seen(game("roll 1d6", "roll 1d6")["entry"], page)
    before = saved(page, "#save-receipts", tmp_path).rename(tmp_path / "before.json")
    page.keyboard.press("Escape")
    put_back(game, tmp_path / "earlier.ledger")
    text, report = agreed("cut")
    assert "up to #8 have been seen, and then a story that ended at #6" in text
    assert report.verdicts["checkpoint"].problem["type"] == "audit_cut"

    # The rolls that went with it were recorded in their day, so none is called withheld or altered.
    have_seen(game("note on", "roll 1d6", "roll 1d6")["entry"], page)
    receipts, log = (saved(page, button, tmp_path) for button in ("#save-receipts", "#save-log"))
    assert [how for how, _ in findings(page)] == ["cut", "other_keys"]
    assert [how for how, _ in findings(check_offline(log, receipts))] == ["rewritten", "other_keys"]
    shown = audit(game.campaign.store, receipts=[read_receipts(receipts)]).receipts
    assert (shown.confirmed, shown.breaches) == (3, [])
    # Nor do receipts from before the cut speak against the rolls that were witnessed after it.
    assert audit(game.campaign.store, receipts=[read_receipts(before)]).receipts.breaches == []
    assert [how for how, _ in findings(check_offline(log, before))] == ["rewritten", "other_keys"]


def test_the_table_cannot_say_for_the_witness_that_a_roll_was_recorded(page, cheat, agreed, monkeypatch):
    class Presumptuous(witnessing.Announcement):
        was_recorded: bool = True

    monkeypatch.setattr(witnessing, "Announcement", Presumptuous)
    cheat.once(change_the_challenge)
    roll(page)
    agreed("other_challenge")


@pytest.mark.parametrize("more", [0, 40], ids=["as long", "longer"])
def test_another_log_on_a_later_visit(page, game, table, more, check_offline, tmp_path):
    have_seen(game("note Isen dies")["entry"], page)
    address = page.url
    page.goto("about:blank")
    shutil.copy(game.path, tmp_path / "other.ledger")
    forge(
        tmp_path / "other.ledger", 7, lambda entry: entry.update(json.loads(json.dumps(entry).replace("dies", "lives")))
    )
    put_back(game, tmp_path / "other.ledger")
    game("status", *["note and so on"] * more)
    page.goto(address)
    page.locator("#alarm").click()
    assert [how for how, _ in findings(page)] == ["altered" if more else "rewritten"]
    receipts, log = (saved(page, button, tmp_path) for button in ("#save-receipts", "#save-log"))
    assert [how for how, _ in findings(check_offline(log, receipts))] == ["rewritten"]
    assert audit(game.campaign.store, receipts=[read_receipts(receipts)]).verdicts["checkpoint"].status == "failed"

    page.reload()
    roll(page)
    have_seen(8 + more, page)
    expect(page.locator("#mark")).to_have_class("fault")
    expect(page.locator("#alarm")).to_be_hidden()
    assert game(f"show {last(game)}")["witness"] == "Mika"


def test_a_forgery_from_before_the_page_joined_is_found_by_checking_from_the_beginning(game, table, sit, tmp_path):
    game("roll 1d100", "note later")
    shutil.copy(game.path, tmp_path / "other.ledger")

    def raise_by_one(entry):
        faces = entry["draws"][0][5]
        faces[0] = faces[0] % 100 + 1

    forge(tmp_path / "other.ledger", 6, raise_by_one)
    put_back(game, tmp_path / "other.ledger")
    page = sit("Mika")
    page.locator("#mark.sound").click()
    page.get_by_role("button", name="Check from the beginning").click()
    expect(page.locator("[data-how=wrong_face]")).to_contain_text("#6")
