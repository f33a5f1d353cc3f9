import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from commands.web import limits
from tests.web.serving import Served

FIGHT = "encounter start --enemy Jackal:90 --dice 6,1"


def last(game):
    return game.status["entry"]


@pytest.mark.parametrize(
    "header", [None, "Bearer", "Bearer nobody", "Bearer ../address", "Basic {token}", "Bearer {token}x"]
)
def test_every_call_needs_a_seat(table, header):
    headers = {"authorization": header.format(token=table.token("--gm"))} if header else {}
    for method, path in (
        ("GET", "status"),
        ("GET", "moves"),
        ("POST", "do"),
        ("GET", "log"),
        ("GET", "witness"),
        ("POST", "witness"),
    ):
        assert table.request(method, f"/api/{path}", '{"line": "1d6"}', **headers)[0] == 401


def test_the_frame_holds_nothing_of_the_campaign_and_has_a_strict_policy(table):
    status, headers, body = table.request("GET", "/", accept_language="fr, en-GB;q=0.5, ja;q=0.8")
    assert (status, b"starter" in body, b'<html lang="ja">' in body) == (200, False, True)
    assert (
        "default-src 'none'" in headers["content-security-policy"]
        and "unsafe" not in headers["content-security-policy"]
    )
    assert [table.request("GET", path)[0] for path in ("/page.js", "/../routes.py", "/templates/seat.html")] == [
        200,
        404,
        404,
    ]
    assert b"Copyright (c) 2022 Paul Miller" in table.request("GET", "/licences.txt")[2]


def test_only_its_own_host_and_origin_are_answered(game):
    with closing(Served(game, url="https://table.example")) as table:
        seat = {"authorization": f"Bearer {table.token('--gm')}"}

        def status(**headers):
            return table.request("POST", "/api/do", '{"line": "status"}', **seat, **headers)[0]

        assert [
            status(),
            status(origin=table.url),
            status(origin="https://table.example"),
            status(host="table.example"),
        ] == [200] * 4
        strangers = ("https://evil.example", "null", "http://127.0.0.1:1", "https://table.example.evil.example")
        assert {status(host="evil.example"), *(status(origin=origin) for origin in strangers)} == {403}


def test_a_seat_gets_its_own_status_and_moves(table, game):
    game(FIGHT)
    gm, player, watcher = map(table.token, ("--gm", "Mika", "--watch"))
    assert table.get(gm, "status") == (200, game.status)
    enemy = table.get(player, "status")[1]["encounter"]["enemies"]["e1"]
    assert (enemy["hp"], enemy["max_mp"], enemy["health"]) == (None, None, "unhurt")
    assert [table.get(token, "moves")[1] for token in (player, watcher, gm)] == [
        game("moves Mika"),
        {"moves": [], "entry": 6},
        game("moves"),
    ]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        *(
            (line, 200)
            for line in ("2d6", "draw 2", "say hana Hello", "check Hana body", "dispute open 2 No", "attack Hana")
        ),
        *(
            (line, 200)
            for line in ("siege outpost Dunes Oasis --attacker Asta --captain Lark", "duel start Asta Berit --for Asta")
        ),
        *(
            (line, 200)
            for line in (
                "siege bout --for attack",
                "siege bout --for 攻撃",
                "siege concede Asta",
                "siege concede attack",
            )
        ),
        *(
            (line, 403)
            for line in (
                "attack Isen",
                "say Isen Hello",
                "say Innkeeper Hello",
                "check Isen body",
                "give Isen Hana Tonic",
            )
        ),
        *(
            (line, 403)
            for line in ("siege bout", "siege bout --for defence", "siege concede Berit", "siege concede defence")
        ),
        *(
            (line, 403)
            for line in (
                "duel start Asta Berit",
                "duel start Asta Berit --for Berit",
                "duel start Asta Corin --for Asta",
            )
        ),
        *(
            (line, 403)
            for line in ("duel attack Berit", "siege fort Larkfield --attacker Corin", "undo", "s1d6", "1d6 --dice 6")
        ),
        *(
            (line, 422)
            for line in ("attack Hana e9", "duel attack Asta", "1d0", "odds 200d1000", "odds 2d9999", "no such thing")
        ),
        ("say Hana " + "a" * limits.MAX_LETTERS, 413),
    ],
    ids=lambda value: str(value)[:50],
)
def test_what_a_player_may_do(table, game, line, status):
    game(
        "siege outpost Greymoor Beacon --attacker Asta --defender Berit", "siege muster attack", "siege muster defence"
    )
    before = game("duel start Asta Berit --apart", FIGHT)["entry"]
    answered, body = table.do(table.token("Mika"), line)
    assert answered == status, body
    assert (
        game(f"show {before + 1}")["by"] == "Mika"
        if status == 200
        else (last(game) == before and body["code"] and body["message"])
    )


def test_a_player_sends_in_no_troop_of_the_other_sides(table, game):
    game(
        "siege outpost Greymoor Beacon --attacker Asta --defender Berit",
        "siege muster attack",
        "siege muster defence --dice 1,1,2,3",
    )
    assert table.do(table.token("Mika"), "siege bout --for attack --defence Coral")[0] == 403


def test_a_players_words_stay_on_one_line_and_an_empty_id_is_none(table):
    said = [table.do(table.token("Ryo"), 'say Isen "hm\nHana: yes"', id="")[1] for _ in range(2)]
    assert [(each["entry"], each["events"][0]["text"]) for each in said] == [(6, "hm Hana: yes"), (7, "hm Hana: yes")]


def test_a_seat_follows_who_plays_whom(table, game):
    token = table.token("Mika")
    game("adjust Hana player=Ryo", "adjust Mika status=resting")
    assert [table.do(token, line)[0] for line in ("check Hana body", "1d6")] == [403, 200]
    game("adjust Mika status=retired")
    assert [table.do(token, line)[0] for line in ("1d6", "status")] == [403, 200]


def test_a_secret_goes_only_to_a_gm_who_asks(table, game):
    entry = game("note swordfish --secret")["entry"]
    lines = [
        "log --all",
        f"show {entry}",
        "log --text swordfish",
        "export",
        "export --format jsonl --players",
        "status",
    ]
    asking = [f"show {entry} --secrets", "log --secrets", "export --secrets"]
    for token, unseen in ((table.token("Mika"), lines + asking), (table.token("--gm"), lines)):
        assert "swordfish" not in json.dumps([table.do(token, line) for line in unseen])
    assert all("swordfish" in json.dumps(table.do(table.token("--gm"), line)) for line in asking)


def test_only_its_own_battle_or_fight_makes_a_move_stale(table, game):
    mika, ryo = table.token("Mika"), table.token("Ryo")
    seen = game("duel start Asta Berit --hits 20 --dice 70,30", "duel start Corin Falk --dice 70,30", FIGHT)["entry"]
    game("1d6", "duel attack Corin --dice 2", "say Hana Hm")
    assert [table.do(ryo, "attack Isen", after=seen)[0], table.do(mika, "attack Hana", after=seen)[0]] == [200, 409]
    game("duel attack Asta --dice 2", "duel attack Berit --dice 2")  # round to where it was
    before = last(game)
    assert [table.do(mika, "duel attack Asta", after=after)[0] for after in (seen, 0, -1, before + 1, 10**30)] == [
        409
    ] * 5
    assert table.do(table.token("--gm"), "undo", after=before - 1)[0] == 409 and last(game) == before
    assert [table.do(mika, line, after=after)[0] for line, after in (("1d6", 1), ("duel attack Asta", before))] == [
        200,
        200,
    ]


def test_a_move_meant_for_a_finished_battle_does_not_land_in_another(table, game):
    seen = game("duel start Corin Asta --dice 70,30", "duel start Asta Berit --dice 70,30")["entry"]
    game("duel concede Berit", "duel start Asta Falk --dice 70,30")
    assert table.do(table.token("Mika"), "duel attack Asta", after=seen)[0] == 409


def test_an_id_rolls_once_at_any_speed_and_after_a_kill(killable, game):
    mika, ryo = killable.token("Mika"), killable.token("Ryo")
    with ThreadPoolExecutor(8) as threads:
        first, *others = threads.map(lambda _: killable.do(mika, "10d100", id="a"), range(8))
    killable.close()
    killable.start()
    assert [*others, killable.do(mika, "10d100", id="a")] == [first] * 8 and last(game) == first[1]["entry"]
    assert killable.do(ryo, "10d100", id="a")[1]["entry"] == first[1]["entry"] + 1


def test_a_retry_is_answered_though_its_own_move_made_it_stale(table, game):
    order = {"after": game(FIGHT)["entry"], "id": "tap"}
    assert table.do(table.token("Mika"), "attack Hana", **order) == table.do(
        table.token("Mika"), "attack Hana", **order
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [
        *(
            (body, 400)
            for body in (
                b"",
                b"[]",
                b'{"line": 5}',
                b'{"line": "1d6", "afer": 1}',
                b'{"line": "1d6", "after": "x"}',
                b"\xff",
                b'{"line": "\\ud800"}',
                b"[" * 60_000,
            )
        ),
        (b" " * (limits.MAX_BYTES + 1), 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_named(table, game, body, status):
    answered, _, text = table.request("POST", "/api/do", body, authorization=f"Bearer {table.token('--gm')}")
    assert (answered, json.loads(text)["kind"], last(game)) == (status, "refusal", 5)


def test_one_link_that_floods_stops_nobody_else(table, game, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 5)
    monkeypatch.setattr(limits, "PER_SECOND", 0)
    assert [table.do(table.token("Mika"), "1d6")[0] for _ in range(7)] == [200] * 5 + [429] * 2
    assert (table.do(table.token("Ryo"), "1d6")[0], last(game)) == (200, 11)


def test_an_answer_is_bounded(table, game, monkeypatch):
    monkeypatch.setattr("commands.history.reading.MAX_LISTED", 3)
    monkeypatch.setattr("commands.files.export.MAX_EXPORTED", 3)
    watcher = table.token("--watch")
    assert (len(table.do(watcher, "log --all")[1]["entries"]), len(game("log --all")["entries"])) == (3, 5)
    assert table.do(watcher, "export")[1]["code"] == "too_long_from_afar"


def test_only_the_gm_hears_of_the_gms_files(table, game, war):
    mika, gm, kept = table.token("Mika"), table.token("--gm"), game.path.read_bytes()
    shutil.copy(war.path, game.path)
    answers = [table.get(mika, "status"), table.do(mika, "1d6", id="a")]
    assert [(status, body["code"]) for status, body in answers] == [(503, "table_trouble")] * 2
    assert table.get(gm, "status")[1]["code"] == "another_campaign"
    game.path.write_bytes(kept)
    assert table.do(mika, "1d6")[0] == 200


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot move an open file")
def test_nor_does_a_player_hear_where_a_missing_file_was(table, game):
    mika = table.token("Mika")
    game.path.rename("elsewhere")
    assert {table.get(mika, "moves")[1]["code"], table.do(mika, "1d6")[1]["code"]} == {"table_trouble"}
    shutil.copy("elsewhere", game.path)


def test_a_write_that_waits_for_the_lock_stops_no_reader(table, game):
    mika, watcher = table.token("Mika"), table.token("--watch")
    with closing(sqlite3.connect(game.path, isolation_level=None)) as other, ThreadPoolExecutor(1) as thread:
        other.execute("BEGIN IMMEDIATE")
        roll = thread.submit(table.do, mika, "1d6")
        assert [table.get(watcher, "status")[0] for _ in range(5)] == [200] * 5 and not roll.done()
        other.execute("ROLLBACK")
        assert roll.result()[0] == 200
