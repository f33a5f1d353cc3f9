"""What a witness is told is what is written, whatever the move."""

import json
import random
from contextlib import suppress

import pytest
from msgspec import structs

from ledger import api
from ledger.audit.receipts import Receipts
from ledger.dice.witnessing import Receipt
from ledger.engine.draft import Draft
from ledger.log.entry import Witness, encode
from ledger.refusal import Refusal
from tests.game import Failed, forge
from tests.players import adventure_move, war_move


class Bystander:
    def __init__(self, campaign, seed=0):
        self.receipts, self._campaign, self._rng = [], campaign, random.Random(seed)
        campaign.announcer = self._answer

    def _answer(self, announcement, state):
        self.receipts.append(Receipt(*structs.astuple(announcement), "phone", self._rng.randbytes(16).hex()))
        return Witness("Mika", "phone"), self.receipts[-1].bits

    def save(self, path, encoding="utf-8"):
        kept = Receipts(self.receipts[0].campaign, self.receipts, ["phone"], [api.checkpoint(self._campaign)])
        path.write_text(encode(kept).decode(), encoding)
        return str(path)


@pytest.mark.parametrize("move", [adventure_move, war_move])
def test_every_kind_of_move_is_written_as_it_was_announced(starter, tmp_path, move):
    campaign, rng = starter.campaign, random.Random(4)
    bystander = Bystander(campaign)
    with campaign.batch():
        for _ in range(900):
            with suppress(Refusal):
                campaign.do(move(Draft.viewing(campaign.state()), rng) or api.Roll("1d6"), note="a reason")
    report = api.audit(campaign, receipts=[bystander.save(tmp_path / "kept.json")])
    assert (report.ok, report.receipts.breaches, report.receipts.confirmed) == (True, [], len(bystander.receipts))
    assert report.dice["witnessed"] == report.dice["verified"] > 50


def test_so_are_free_rolls_and_moves_with_typed_or_held_draws(starter, tmp_path):
    bystander = Bystander(starter.campaign)
    starter(
        "x3 2d6+1d8>=9 thrice",
        "choice[a,b,c]",
        "draw 3",
        "3B6>=4",
        "roll 1d6 --challenge 'Blue  Heron'",
        "check Hana body",
    )
    starter("duel start Asta Berit --dice 40 --hold", "duel start Asta Berit")
    starter("encounter start --enemy Jackal:4 --dice 1,6", "encounter enemies --cards H2,S3,C4,D5", "encounter auto")
    report = starter(f"audit --receipts '{bystander.save(tmp_path / 'kept.json', 'utf-16')}'")
    assert report["receipts"] == {"confirmed": len(bystander.receipts), "breaches": []}
    assert [[draw.origin for draw in each.given] for each in bystander.receipts if each.given] == [["held"], ["typed"]]
    assert starter("show 6")["challenge"] == f"blue heron {bystander.receipts[4].bits}"


def test_only_generated_dice_are_announced(starter):
    bystander = Bystander(starter.campaign)
    starter("note hello", "roll 1d6 --dice 3", "roll 1d6 --secret", "amend 3 --dice 4")
    starter.refuses("encounter attack Hana", "no_fight")
    assert bystander.receipts == []


def test_each_die_has_the_same_verdict_in_the_audit_the_chronicle_and_show(starter, tmp_path):
    starter("roll 3d6", "roll 1d6 --dice 2")
    bystander = Bystander(starter.campaign)
    assert starter("roll 2d6")["witness"] == "Mika"
    chronicle = starter.text("export")
    for number, verdict in ((2, "from the GM's keys"), (3, "on the GM's word"), (4, "witnessed")):
        assert f"Dice and cards ({verdict})" in starter.text(f"show {number}") and f"({verdict})" in chronicle
    assert bystander.receipts[0].bits not in starter.text("log") + chronicle
    unproved = starter.text("audit")
    assert (
        "Dice: 2 witnessed, 3 from the GM's keys (so the GM could have seen them first), 1 on the GM's word" in unproved
    )
    assert all("the log's own claim, until" in text for text in (unproved, chronicle))
    assert "that the receipts confirm: 1." in starter.text(
        f"audit --receipts '{bystander.save(tmp_path / 'kept.json')}'"
    )


def test_an_amendment_keeps_the_witness_only_with_its_dice(starter):
    Bystander(starter.campaign)
    starter("adjust Hana hp=5", "check Hana body", "roll 2d6", "void 2 --yes", "amend 4 --dice 1,1 --yes")
    assert [starter(f"show {number}")["witness"] for number in (3, 4)] == ["Mika", None]
    assert starter.audit().ok


def test_skipped_keys_and_new_commitments_are_told_as_rolls_that_may_have_been_seen(starter, tmp_path):
    starter(
        "roll 1d6",
        f"backup '{tmp_path / 'copy.ledger'}'",
        *[f"-c '{tmp_path / 'copy.ledger'}' roll 1d6"] * 2,
        "roll 1d6",
    )
    assert starter("show 3")["skipped_keys"] == 2 and "Keys skipped before it: 2." in starter.text("show 3")
    assert all("may have been seen and dropped (1): 3" in starter.text(line) for line in ("audit", "export"))


def test_a_witness_without_its_bits_fails_the_audit(new_game):
    starter = new_game("starter", is_audited=False)
    starter("roll 1d6")
    forge(starter.path, 2, lambda entry: entry.update(witness=["Mika", "phone"]))
    assert starter.audit().verdicts["dice"].entry == 2


def test_a_breach_is_told_with_its_roll_and_dice(starter, tmp_path):
    bystander = Bystander(starter.campaign)
    cards = starter("draw 2")["cards"]
    bystander.receipts[0].request = {"type": "draw", "count": 3}
    path = bystander.save(tmp_path / "kept.json")
    with pytest.raises(Failed):
        starter(f"audit --receipts '{path}'")
    report = api.audit(starter.campaign, receipts=[path, path])
    assert [(each.how, each.entry, each.dice) for each in report.receipts.breaches] == [("other_request", 2, cards)]


def test_what_is_not_this_campaigns_receipts_is_refused(starter, tmp_path):
    path = tmp_path / "kept.json"
    for text, code in (
        ("", "not_receipts"),
        (starter.text("export --format jsonl"), "not_receipts"),
        (json.dumps({"campaign": "0" * 32, "receipts": []}), "receipts_of_another"),
        (json.dumps({"campaign": "0" * 32, "receipts": [], "checkpoints": ["?"]}), "bad_checkpoint"),
    ):
        path.write_text(text, "utf-8")
        starter.refuses(f"audit --receipts '{path}'", code)
    starter.refuses("audit --receipts nowhere.json", "no_such_file")


def test_a_revealed_roll_is_on_the_gms_word(new_game):
    game = new_game("adventure")
    game("roll 1d100 --secret", "reveal 2")
    for line in ("show 3", "export --players --format md"):
        assert "(on the GM's word)" in game.text(line)
