import subprocess
import sys

import pytest

from ledger import api
from ledger.engine.registry import request_types


def test_every_command_that_writes_is_in_the_api():
    made_by_the_library = {"init", "commitment", "secret", "chat", "secret chat", "secret merge"}
    exported = {getattr(api, name) for name in api.__all__}
    assert {tag for tag, shape in request_types().items() if shape not in exported} == made_by_the_library


def test_reports_agree_with_the_command_line(starter):
    starter("duel start Asta Berit", "adjust Hana hp=3")
    campaign = starter.campaign
    assert (api.status(campaign), api.battle(campaign, "B1")) == (starter.status, starter("show b1"))
    assert (api.stats(campaign), api.bulletin(campaign)) == (starter("stats")["dice"], starter("bulletin")["text"])
    assert [cause.after for cause in api.why(campaign, "hana", "hp")] == [56, 3]
    assert [line.entry.number for line in api.log(campaign, api.Filter(kind="duel"))] == [2]
    assert api.audit(str(starter.path), api.checkpoint(campaign)).verdicts["checkpoint"].status == "passed"


def test_a_request_is_left_as_the_caller_made_it(war):
    request = api.StartDuel(["ada", "ben"])
    assert war.campaign.do(request).entry.request["sides"] == ["Ada", "Ben"]
    assert request == api.StartDuel(["ada", "ben"])


def test_changing_a_result_changes_nothing_in_the_campaign(adventure):
    api.status(adventure.campaign)["characters"]["Ann"]["items"].clear()
    assert adventure.sheet("Ann", "items")


@pytest.mark.parametrize("request_", [api.Check("Ann", "body", 9.5), api.Travel("2"), api.Note("\ud800")])
def test_a_request_that_could_not_be_stored_as_it_is_is_refused(adventure, request_):
    with pytest.raises(api.Refusal):
        adventure.campaign.do(request_)
    assert adventure.status["entry"] == 1


def test_a_batch_keeps_the_rolls_made_before_an_error(war):
    with pytest.raises(ZeroDivisionError), war.campaign.batch():
        war.campaign.roll("1d6")
        raise ZeroDivisionError
    with api.Campaign(war.path) as other:
        assert other.roll("1d6").entry.key.number == 2


def test_a_programs_own_subclass_changes_no_campaign(war):
    class Shouted(api.Note, tag="note"):
        def decide(self, draft):
            raise AssertionError

    class Whispered(api.Note, tag="whisper"):
        pass

    war("note first")
    assert war.campaign.do(Shouted("second")).events == [{"type": "noted", "text": "second"}]
    with pytest.raises(api.Refusal, match="bad_request"):
        war.campaign.do(Whispered("third"))
    assert request_types()["note"] is api.Note and api.audit(war.campaign).ok


def test_a_programs_own_modules_do_not_stand_in_for_ours(folder):
    for name in ("campaigns", "commands"):
        (folder / f"{name}.py").write_text("raise SystemExit('mine')")
    (folder / "bot.py").write_text(
        "from ledger import api\n"
        "campaign = api.Campaign.create('bot.ledger', api.find_world('starter', 'ja'))\n"
        "campaign.roll('1d6')\n"
        "print(api.audit(campaign).ok, len(api.status(campaign)['party']))"
    )
    assert subprocess.check_output([sys.executable, "bot.py"], text=True).split() == ["True", "3"]
