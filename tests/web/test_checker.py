"""The offline checker, from disk in a real Chromium, and the verifier that it shares with the live page."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ledger import api
from ledger.exporters import scripts
from tests import manual
from tests.game import forge
from tests.web.browsing import findings

FIXTURES = Path(__file__).parents[1] / "fixtures"


def exported(path, target):
    with api.Campaign(path) as campaign:
        api.Export(campaign, "jsonl", secrets=True).save(target, overwrite=True)
    return target


def test_the_verifier_gives_the_published_vectors(browser):
    text = (manual.ROOT / "docs" / "verification.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (.*?) \| (\d+)(?:D(\d+)| cards) \| (.*?) \|$", text, re.MULTILINE)
    source = scripts.joined(manual.ROOT / "ledger/audit/browser/derivation.js")
    script = """async ([source, key, rows]) => {
        const { drawsOf } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        const id = "00112233445566778899aabbccddeeff";
        return rows.map(([number, words, count, sides]) => drawsOf(id, [+number, key], words)(
            sides ? "dice" : "cards", +count, +sides || 2).join(", "));
    }"""
    with browser.new_page() as page:
        assert (
            page.evaluate(script, [source, bytes(range(32)).hex(), rows]) == [row[-1] for row in rows]
            and len(rows) == 5
        )


@pytest.mark.parametrize("frozen", sorted(FIXTURES.glob("*.sqlite")), ids=lambda path: path.stem)
def test_it_counts_the_dice_of_every_frozen_campaign_as_the_audit_does(check_offline, tmp_path, frozen):
    log = exported(shutil.copy(frozen, tmp_path / "old.ledger"), tmp_path / "log.jsonl")
    report = api.audit(str(log))
    verified, witnessed, declared = (report.dice.get(key, 0) for key in ("verified", "witnessed", "declared"))
    expect(check_offline(log, state="sound").locator("#verdict")).to_contain_text(
        f"{report.entries}. Dice: {witnessed} witnessed, {verified - witnessed} from the GM's keys, {declared} on"
    )


def set_draw(index, value):
    return lambda entry: entry["draws"][0].__setitem__(index, value)


@pytest.mark.parametrize(
    ("number", "change", "how"),
    [
        (6, lambda entry: entry["draws"][0][5].append(0), "wrong_face"),
        (6, set_draw(4, 0), "wrong_face"),
        (6, set_draw(1, "typed"), "wrong_face"),
        (6, set_draw(1, "sealed"), "wrong_face"),
        (6, lambda entry: entry.update(challenge="other"), "wrong_face"),
        (6, lambda entry: entry.update(witness=["Mika", "d"]), "wrong_face"),
        (7, lambda entry: entry["draws"][0][5].reverse(), "wrong_face"),
        (7, set_draw(4, 3), "wrong_face"),
        (7, lambda entry: entry.pop("key"), "wrong_face"),
        (7, lambda entry: entry["key"].__setitem__(0, 1), "foreign_key"),
        (7, lambda entry: entry["key"].__setitem__(0, 10**9), "foreign_key"),
        (7, lambda entry: entry["key"].__setitem__(1, "zz"), "foreign_key"),
        (7, lambda entry: entry.update(number=8), "altered"),
        (7, lambda entry: entry.update(draws=[1]), "altered"),
    ],
)
def test_it_finds_a_forgery_where_the_audit_does(new_game, check_offline, tmp_path, number, change, how):
    game = new_game("starter", is_audited=False)
    game(*["note 一"] * 4, "roll 9d100", "draw 9")
    forge(game.path, number, change)
    log = tmp_path / "log.jsonl"
    rows = game.campaign.store.query("SELECT number, hash, body FROM entries")
    log.write_text(
        "".join(
            json.dumps({"format": 1, "number": n, "hash": h.decode(), "body": b.decode()}) + "\n" for n, h, b in rows
        )
    )
    assert api.audit(str(log)).first_bad_entry == number
    assert [text for kind, text in findings(check_offline(log, state="fault")) if kind == how and f"#{number}" in text]


def test_a_log_as_windows_saves_it_a_checkpoint_and_the_wrong_files(game, check_offline, tmp_path):
    game("roll 1d6 日本語", "note hidden --secret")
    text, word = game.text("export --players --format jsonl"), game("checkpoint")["checkpoint"]
    (log := tmp_path / "log.txt").write_text(f"\n{text}\n", "utf-16", newline="\r\n")
    (foreign := tmp_path / "<b>.json").write_text('{"campaign": "00", "receipts": []}')
    page = check_offline(log, foreign, game.path, state="refused")
    expect(page.locator("#given .bad")).to_have_text(
        [re.compile("^game0.ledger is neither"), re.compile("^<b>.json is of another")]
    )
    page.locator("#files").set_input_files([log, shutil.copy(log, tmp_path / "second.txt")])
    expect(page.locator("#given .bad")).to_contain_text(["second.txt is a second log"])
    page.locator("#files").set_input_files(log)
    for typed, state, told in (
        (f" {word.upper()} ", "sound", word),
        (word[:-1], "refused", "no checkpoint"),
        (word[:-32] + "0" * 32, "fault", "not the one that was seen"),
        (word.replace("-7-", "-9-"), "fault", "ended at #7"),
    ):
        page.locator("#checkpoints").fill(typed)
        expect(page.locator(f"#verdict[data-state={state}]")).to_contain_text(told)
    page.get_by_role("button", name="日本語").click()
    expect(page.locator("#verdict h2")).to_have_text("出目か記録に問題があります")

    log.write_text(text.replace("日本語", "英語"), "utf-8")
    assert [how for how, _ in findings(check_offline(log, state="fault"))] == ["altered"]


@pytest.mark.parametrize("damage", [lambda text: text.encode("cp932"), lambda text: text.encode()[:-20]])
def test_a_damaged_file_is_not_called_an_edited_one(new_game, check_offline, tmp_path, damage):
    game, log = new_game("adventure"), tmp_path / "log.jsonl"
    game("note 表と裏")
    log.write_bytes(damage(game.text("export --players --format jsonl")))
    problem = api.audit(str(log)).verdicts["chain"].problem
    ((how, text),) = findings(check_offline(log, state="refused"))
    assert (problem["type"], how) == ("found_illegible", "illegible") and f"#{problem['entry']} " in text


def test_it_replaces_only_an_earlier_checker(game, tmp_path):
    assert [game("checker")["path"] for _ in range(2)] == ["check.html"] * 2
    (tmp_path / "mine.html").write_text("<p>mine")
    game.refuses("checker -o mine.html", "would_overwrite")
    game.refuses("checker -o check.txt", "not_html")
    game.refuses(f"checker -o '{game.path}' --overwrite", "would_overwrite_campaign")
    game("checker -o mine.html --overwrite")
    assert (tmp_path / "mine.html").read_bytes() == (tmp_path / "check.html").read_bytes()
