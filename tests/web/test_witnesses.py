"""Who is asked to witness, and for how long. Pages are played by bare sockets, and bots use HTTP."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import sleep

import pytest
from websockets.sync.client import connect

from commands.web import polls, witnesses
from ledger import api
from tests import manual
from tests.web.browsing import findings
from tests.web.serving import Listener, table_process

BITS = "0123456789abcdef" * 2


@pytest.fixture
def background():
    with ThreadPoolExecutor(2) as threads:
        yield threads.submit


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(witnesses, "PATIENCE_SECONDS", 0.3)


def ready(listen, who):
    page = listen(who, can_witness=True)
    page.send(type="ping")
    page.until(lambda message: message == {})
    return page


def announced(page):
    return page.until(lambda message: "announcement" in message)["announcement"]


def answer(page, told, **other):
    page.send(type="answer", **{"entry": told["entry"], "key": told["key"], "device": "d", "bits": BITS} | other)


def test_nothing_is_stored_shown_or_let_in_until_the_witness_has_answered(table, game, listen, background):
    page, watcher = ready(listen, "Mika"), listen("--watch")
    page.send(type="do", line="roll 2d6+1d8 jump")
    told = announced(page)
    assert (told["entry"], told["previous"], told["first"]) == (6, game.campaign.state().hash, ["dice", 2, 6])
    rival = background(table.do, table.token("--gm"), "note in between")
    sleep(0.1)
    watcher.send(type="ping")
    watcher.until(lambda message: message == {})
    assert (game.status["entry"], max(watcher.story)) == (5, 5)
    answer(page, told)
    assert (rival.result()[1]["entry"], game("show 6")["challenge"]) == (7, BITS)


def test_a_sleeping_phone_is_passed_over_and_only_one_page_is_told(table, listen, background):
    awake, asleep = ready(listen, "Mika"), ready(listen, "Ryo")
    roll = background(table.do, table.token("--gm"), "roll 1d6")
    awake.until(lambda message: message.get("is_roll_call"))
    awake.send(type="here")
    answer(awake, announced(awake))
    assert roll.result()[1]["witness"] == "Mika"
    asleep.reaches(6)
    assert not [message for message in asleep.heard if "announcement" in message]


def test_with_no_answer_the_roll_is_made_and_nobody_waits_for_that_page_again(table, game, listen, impatient):
    page = ready(listen, "Mika")
    page.send(type="do", line="roll 1d6")
    told = announced(page)
    page.reaches(6)
    assert [game("show 6")["witness"], game("roll 1d6")["witness"]] == [None, None]
    page.reaches(7)
    assert not [message for message in page.heard if "is_roll_call" in message]

    page.send(type="do", line="roll 1d6")
    again = announced(page)
    answer(page, told, bits="f" * 32)  # too late, and not for this one
    answer(page, again)
    page.reaches(8)
    assert game("show 8")["challenge"] == BITS


def test_only_the_page_that_was_asked_can_answer(table, game, listen, impatient):
    page, other, gm = ready(listen, "Mika"), ready(listen, "Ryo"), ready(listen, "--gm")
    page.send(type="do", line="roll 1d6")
    told = announced(page)
    answer(other, told)
    answer(gm, told)
    page.reaches(6)
    assert game("show 6")["witness"] is None


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize(("command", "ending"), [("serve", "SIGTERM"), ("play --serve", "SIGHUP")])
def test_a_table_that_is_told_to_stop_first_writes_the_roll_that_it_announced(game, command, ending):
    with table_process(game, f"{command} --port 0", heeding=signal.SIGHUP, stdin=subprocess.PIPE) as server:
        with connect(f"ws://127.0.0.1:{json.loads(server.stdout.readline())['port']}/socket", proxy=None) as socket:
            page = ready(lambda who, **hello: Listener(socket, game(f"invite {who}")["token"], **hello), "Mika")
            if command == "serve":
                page.send(type="do", line="roll 1d6")
            else:
                os.write(server.stdin.fileno(), b"roll 1d6\n")
                page.until(lambda message: message.get("is_roll_call"))
                page.send(type="here")
            told = announced(page)
            server.send_signal(getattr(signal, ending))
            sleep(0.3)
            answer(page, told)
            assert server.wait(20) == 128 + getattr(signal, ending)
        assert game("show 6")["challenge"] == BITS


def test_the_prompt_says_why_a_roll_went_unwitnessed(game):
    with table_process(game, "play --serve --port 0", stdin=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        port = json.loads(server.stdout.readline())["port"]

        def enter(line):
            os.write(server.stdin.fileno(), f"{line}\n".encode())
            server.stdout.readline()

        for line in ("roll 1d6", "roll 1d6 --dice 3", "note quiet"):
            enter(line)
        with connect(f"ws://127.0.0.1:{port}/socket", proxy=None) as socket:
            ready(lambda who, **hello: Listener(socket, game(f"invite {who}")["token"], **hello), "Mika")
            enter("roll 1d6")
        warnings = [json.loads(line) for line in server.communicate()[1].splitlines()]
    assert [(each["code"], each["facts"]) for each in warnings] == [
        ("no_witness_here", {}),
        ("no_witness_answered", {"names": ["Mika"]}),
    ]


def call(table, who, method, body=None, path="/api/witness"):
    status, _, text = table.request(method, path, body and json.dumps(body), authorization=f"Bearer {who}")
    return status, text


def test_a_bot_witnesses_roll_after_roll(table, game, background):
    token, gm = table.token("Ryo"), table.token("--gm")

    def bot():
        for _ in range(5):
            told = json.loads(call(table, token, "GET")[1])
            assert call(table, token, "POST", told | {"device": "bot-1", "bits": BITS})[0] == 204
        return told

    running = background(bot)
    while not table.do(gm, "roll 1d6")[1]["witness"]:  # until it is listening
        sleep(0.01)
    assert [table.do(who, "roll 1d6")[1]["witness"] for who in (gm, token, gm, gm)] == ["Ryo"] * 4
    assert call(table, token, "POST", running.result() | {"device": "bot-1", "bits": BITS})[0] == 409


@pytest.fixture
def manuals_bot(table, game, tmp_path):
    """It has witnessed a roll."""
    (source,) = re.findall(r"```py\n(.*?)```", (manual.ROOT / "docs" / "table.md").read_text("utf-8"), re.DOTALL)
    settings = os.environ | {"TABLE": table.url, "TOKEN": table.token("Ryo"), "no_proxy": "*"}
    with subprocess.Popen([sys.executable, "-uc", source], env=settings, cwd=tmp_path, stdout=subprocess.PIPE) as bot:
        try:
            while bot.poll() is None and not game("roll 1d6")["witness"]:
                sleep(0.05)
            yield bot
        finally:
            bot.kill()


def test_the_manuals_bot_keeps_receipts_that_tell_an_older_log_from_withheld_rolls(
    game, manuals_bot, tmp_path, check_offline
):
    game("export --players -o older.jsonl", *["roll 1d6"] * 3)
    (receipts,) = tmp_path.glob("receipts-*.json")
    assert game(f"audit --receipts '{receipts}'")["receipts"] == {"confirmed": 4, "breaches": []}
    older = api.audit("older.jsonl", receipts=[receipts])
    assert (older.verdicts["checkpoint"].problem["type"], older.receipts.breaches) == ("audit_cut", [])
    assert [how for how, _ in findings(check_offline(Path("older.jsonl"), receipts))] == ["cut"]


def test_the_table_closes_quietly_on_a_bot_which_comes_back(table, game, manuals_bot, caplog):
    table.close()
    assert b"500" not in manuals_bot.stdout.readline() and not caplog.records
    table.start()
    while manuals_bot.poll() is None and not game("roll 1d6")["witness"]:
        sleep(0.1)
    assert manuals_bot.poll() is None


def test_what_a_bot_may_not_do(table, game, monkeypatch):
    monkeypatch.setattr(polls, "POLL_SECONDS", 0.01)
    token, sound = table.token("Ryo"), {"entry": 6, "key": 1, "device": "d", "bits": BITS}
    assert call(table, token, "GET") == (204, b"")
    assert {call(table, table.token(who), how, sound)[0] for who in ("--gm", "--watch") for how in ("GET", "POST")} == {
        403
    }
    slips = [{"bits": "abc"}, {"bits": BITS + "\n"}, {"bits": BITS.upper()}, {"device": "<b>"}, {"entry": None}]
    assert {call(table, token, "POST", sound | slip)[0] for slip in slips} == {400}


def test_a_revoked_bot_is_told_nothing(table, game, background, impatient):
    waiting = background(call, table, table.token("Ryo"), "GET")
    sleep(0.2)
    game("invite Ryo --revoke")
    assert game("roll 1d6")["witness"] is None and waiting.result()[0] in (204, 401)


def test_the_log_comes_in_stretches_and_without_secrets(table, game):
    game("note swordfish --secret")
    with game.campaign.batch():
        for _ in range(1100):
            game.campaign.roll("1d6")
    token = table.token("--gm")
    stretches = [call(table, token, "GET", path=f"/api/log?after={after}")[1] for after in (0, 1000, 1106)]
    assert b"".join(stretches).decode() == game.text("export --players --format jsonl") and stretches[2] == b""
    assert {call(table, token, "GET", path=f"/api/log?after={after}")[0] for after in ("-1", "x", "9" * 30)} == {400}


def test_an_order_that_lay_in_an_abandoned_socket_is_witnessed_by_a_page_that_is_there(table, listen):
    other, gone = ready(listen, "Ryo"), listen("Mika", can_witness=True, clock=60_000)
    gone.send(type="do", line="roll 1d6", clock=0)
    gone.send(type="ping")
    other.until(lambda message: message.get("is_roll_call"))
    other.send(type="here")
    answer(other, announced(other))
    other.reaches(6)
    assert table.game("show 6")["witness"] == "Ryo"


def test_a_gms_tap_that_waited_for_a_restart_waits_for_the_players_too(table, listen, monkeypatch):
    monkeypatch.setattr("commands.web.table.RETURN_SECONDS", 60)
    gm = listen("--gm", clock=60_000)
    gm.send(type="do", line="roll 1d6", clock=0)
    page = listen("Mika", can_witness=True)
    page.until(lambda message: message.get("is_roll_call"))
    page.send(type="here")
    answer(page, announced(page))
    gm.reaches(6)
    assert table.game("show 6")["witness"] == "Mika"
