import json
import os
import sys

import pytest

from tests.game import process


def feed(game, command, text, *options):
    return process("-c", str(game.path), *options, *command.split(), input=text)


def test_a_script_prints_a_line_for_each_command_and_stops_at_the_first_refusal(war):
    done = feed(
        war,
        "run -",
        "# an evening\nroll 1d6 --dice 4\n\nstatus\nnote 'two words' # why\nroll 0d6\nroll 1d6\n",
        "--json",
    )
    assert [json.loads(line)["entry"] for line in done.stdout.splitlines()] == [2, 2, 3]
    assert (done.returncode, "Stopped at line 6" in done.stderr, war.status["entry"]) == (1, True, 3)


def test_a_script_may_make_its_own_campaign(folder):
    (folder / "setup.txt").write_bytes("init 卓 --world empty\r\nnote 開幕\r\nlog\r\n".encode("cp932"))
    assert process("run", "setup.txt").stdout.count("#2 開幕") == 2


def test_the_prompt_rolls_a_bare_expression_and_survives_anything(war):
    done = feed(
        war,
        "play",
        "2d6+3>=9 it's #1 --dice 3,3\nrol\ngo 'open\nplay\nduel attack Ada\nledger undo\nquit\nroll 1d6\n",
    )
    assert "(2D6+3>=9) ＞ 6[3,3]+3 ＞ 9 ＞ 成功 (success)  it's #1" in done.stdout
    assert (done.returncode, war.status["entry"]) == (0, 3)


def test_with_real_dice_it_asks_for_each_in_turn_and_again_after_a_slip(adventure):
    adventure("party Ann Bo", "encounter start --enemy Rat:1 --dice 1,6")
    done = feed(adventure, "play --real-dice", "encounter enemies\nH\nX\nH S\n7 1\n6\n6\n")
    asked = [line for line in done.stderr.splitlines() if line.endswith(":")]
    assert asked[0] == "Draw 3 for targets (Rat e1, Ann, Bo):" and asked[-1].startswith("Roll [6] + 1D6 + body")
    assert adventure.sheet("Ann", "hp") == 46


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_on_a_terminal_it_completes_survives_ctrl_c_and_sees_other_writers(starter):
    import pexpect

    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(
        sys.executable, ["-m", "commands", "-c", str(starter.path), "play"], env=env, encoding="utf-8", timeout=30
    ) as prompt:
        prompt.expect_exact("starter>")
        prompt.send("half a line\x03")
        prompt.expect_exact("To leave, type: quit")
        prompt.expect_exact("starter>")
        starter("note elsewhere")
        prompt.send("go Mill\t")
        prompt.expect_exact("brook")
        prompt.send("\r")
        prompt.expect(r"#3 .*The party is at Millbrook")
        prompt.expect_exact("starter>")
        prompt.sendeof()
        prompt.expect(pexpect.EOF)
    assert (prompt.exitstatus, starter.status["place"]) == (0, "Millbrook")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_on_a_terminal_tab_adds_its_space_and_the_status_line_numbers_the_moves(starter):
    import pexpect

    starter("add species Jackal reading=やまいぬ")
    command = ["-m", "commands", "-c", str(starter.path), "play"]
    with pexpect.spawn(sys.executable, command, env=os.environ | {"TERM": "xterm"}, encoding="utf-8") as prompt:

        def wait_for(text):
            # The status line is drawn once the terminal has said where its cursor is.
            while prompt.expect_exact([text, "\x1b[6n"]):
                prompt.send("\x1b[1;1R")

        wait_for("HP56/56")
        prompt.send("せんと\tかい\t--ene\tやま\t:40 --dice 6,1\r")
        wait_for("[1]attack")
        prompt.send("１ --dice 6,6\r")
        wait_for("[3]Ember")
        prompt.sendeof()
        prompt.expect(pexpect.EOF)
    assert starter.campaign.history().entry(4).request == {"type": "encounter attack", "who": "Hana", "target": "e1"}
