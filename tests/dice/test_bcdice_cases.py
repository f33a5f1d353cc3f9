"""BCDice's own cases for its common commands, from the folder that LEDGER_BCDICE_CASES names."""

import os
import re
import tomllib
from pathlib import Path

import pytest

from ledger.dice.chance import Live
from ledger.dice.notation import parse
from ledger.refusal import Refusal

FOLDER = os.environ.get("LEDGER_BCDICE_CASES")
FILES = sorted(Path(FOLDER).resolve().glob("*.toml")) if FOLDER else []


def is_no_real_result(case):
    """BCDice says nothing, complains, or makes a number up."""
    complains = re.search("ください|まちがって|できません", case["output"])
    invents = "/0" in case["input"] or (re.fullmatch(r"\(\d+D\d+\) ＞ 0", case["output"]))
    return bool(not case["output"] or complains or invents)


@pytest.mark.skipif(not FOLDER, reason="LEDGER_BCDICE_CASES is not set")
def test_every_case_matches_to_the_letter_or_is_refused():
    cases = [case for path in FILES for case in tomllib.loads(path.read_text("utf-8"))["test"]]
    refused = [case for case in cases if is_no_real_result(case)]
    assert (len(cases), len(refused)) == (327, 52)
    for case in cases:
        if case in refused:
            with pytest.raises(Refusal):
                parse(case["input"])
            continue
        line, chance = parse(case["input"]), Live([die["value"] for die in case["rands"]])
        outcome = line.command.roll(chance, "")
        assert (outcome.text, line.is_secret) == (case["output"].strip(), case.get("secret", False))
        assert [draw.sides for draw in chance.draws for _ in draw.faces] == [die["sides"] for die in case["rands"]]
        assert (outcome.success is True, outcome.success is False) == (
            case.get("success", False),
            case.get("failure", False),
        )
