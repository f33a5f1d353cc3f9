import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from commands.declaring.handovers import Serve
from commands.web.address import Address
from tests.game import process
from tests.web.serving import Served, table_process


def test_a_link_is_the_same_until_it_is_revoked(table, game):
    token = table.token("Mika")
    assert (table.token("ｍｉｋａ"), game("invite Mika")["link"]) == (token, f"{table.url}/#{token}")
    assert "█" in game.text("invite Mika") and table.get(token, "status")[0] == 200
    game("invite mika --revoke")
    assert table.get(token, "status")[0] == 401
    assert table.get(table.token("Mika"), "status")[0] == 200 and table.get(token, "status")[0] == 401


def test_each_admin_has_a_link_and_a_name_of_their_own(table, game):
    first, second = table.token("--gm Aki"), table.token("--gm")
    entry = table.do(first, "note hello")[1]["entry"]
    game("invite --gm aki --revoke")
    assert (game(f"show {entry}")["by"], table.get(first, "status")[0], table.get(second, "status")[0]) == (
        "Aki",
        401,
        200,
    )
    assert game("invite")["links"] == [{"role": "gm", "name": None}, {"role": "watcher", "name": None}]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *(("invite Mka", "no_such_player"), ("invite Kuro", "no_such_player"), ("invite Hana", "is_a_character")),
        *(
            ("invite Mika --watch", "whose_link"),
            ("invite --revoke", "whose_link"),
            ("invite Ryo --revoke", "no_such_link"),
        ),
        *(
            ("serve --url example.org", "bad_url"),
            ("serve --url https://a.example/#x", "bad_url"),
            ("serve --port 70000", "out_of_range"),
        ),
    ],
)
def test_mistakes(game, line, code):
    game.refuses(line, code)


def test_a_port_in_use_is_named(table, game):
    game.refuses(f"serve --port {table.port}", "port_taken")


def test_no_token_is_in_the_campaign_or_an_export(table, game, folder):
    token = table.token("Mika")
    table.do(token, "2d6", id="my own id")
    kept = game.path.read_bytes() + game.text("export --format jsonl --secrets").encode()
    assert token.encode() not in kept and b"my own id" not in kept
    if os.name == "posix":
        assert {path.stat().st_mode & 0o077 for path in folder.glob("data/*/links/*/*")} == {0}


def test_a_link_is_no_use_at_another_campaign(table, war):
    with closing(Served(war)) as other:
        assert other.get(table.token("--gm"), "status")[0] == 401


@pytest.mark.parametrize(
    ("host", "is_ours"),
    [
        ("localhost:1", True),
        ("[::1]:1", True),
        ("xn--bcher-kva.example", True),
        ("192.168.1.9:1", False),
        ("evil.example", False),
        ("[", False),
        ("", False),
    ],
)
def test_the_hosts_that_it_answers_to(host, is_ours):
    address = Address(Serve("", 0, False, "HTTPS://Bücher.example:443/war/"))
    with address.listener:
        assert (address.url, address.is_our_host(host)) == ("https://xn--bcher-kva.example/war", is_ours)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_serve_says_where_it_is_and_stops_at_ctrl_c(game):
    with table_process(game, "serve --port 0", heeding=signal.SIGINT, stderr=subprocess.PIPE) as server:
        assert json.loads(server.stdout.readline())["url"].startswith("http://127.0.0.1:")
        server.send_signal(signal.SIGINT)
        assert (*server.communicate(timeout=20), server.returncode) == (b"", b"", 0)


def test_play_serves_while_it_prompts(game):
    done = process(
        "-c", str(game.path), "play", "--serve", "--port", "0", "--json", input="invite Mika\n1d6\n", timeout=60
    )
    opened, invited, rolled = map(json.loads, done.stdout.splitlines())
    assert (invited["link"].startswith(opened["url"]), rolled["entry"]) == (True, 6)
    assert json.loads(done.stderr)["code"] == "no_witness_here"


@pytest.mark.parametrize("line", ["status", "invite Mika", "play", "--help", "export --format html"])
def test_no_other_command_loads_the_server(game, line):
    done = process("-c", str(game.path), *line.split(), input="", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0 and "ledger.campaign" in done.stderr
    assert not [
        name for name in ("commands.web", "starlette", "uvicorn", "jinja2", "websockets") if name in done.stderr
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_the_prompt_tells_what_players_enter_and_its_own_entries_once(table, game):
    import pexpect

    prompt = pexpect.spawn(
        sys.executable, ["-m", "commands", "-c", str(game.path), "play"], encoding="utf-8", timeout=30
    )
    with closing(prompt):
        prompt.expect("starter>")
        prompt.sendline("1d6 --dice 3")
        prompt.expect("＞ 3")
        table.do(table.token("Mika"), "say Hana Over here")
        prompt.expect("Over here")
        assert "＞ 3" not in prompt.before
