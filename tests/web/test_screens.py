"""What each page is sent, read straight off its WebSocket."""

import asyncio
import json
import os
import random
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from commands.interpreter.lines import always_quoted, split_line
from commands.interpreter.parsing import parse
from commands.web import outbox, story
from ledger.engine.draft import Draft
from ledger.log.store import Store
from ledger.refusal import Refusal
from tests.players import adventure_move, seeded, war_move


@pytest.mark.parametrize(
    ("greeting", "code"),
    [('{"token": "nobody"}', 4401), ('{"type": "do", "line": "1d6"}', 1008), (b"\0", 1008), ("[" * 9999, 1008)],
    ids=range(4),
)
def test_a_socket_with_no_seat_is_sent_nothing(table, greeting, code):
    with table.socket() as connection:
        connection.send(greeting)
        with pytest.raises(ConnectionClosed) as closed:
            connection.recv(20)
    assert closed.value.rcvd.code == code


def test_another_sites_page_cannot_connect(table):
    with pytest.raises(InvalidStatus):
        table.socket(origin="https://evil.example")


def test_a_revoked_page_hears_nothing_more(table, game, listen):
    page = listen("Mika")
    game("invite Mika --revoke")
    table.do(table.token("--gm"), "note afterwards")
    with pytest.raises(ConnectionClosed) as closed:
        page.reaches(6)
    assert closed.value.rcvd.code == 4401


def test_no_page_is_sent_a_secret_and_only_the_gms_an_enemys_figures(game, listen):
    pages = {who: listen(who) for who in ("Mika", "--watch", "--gm")}
    assert "swordfish" in listen("--gm").do("note swordfish --secret", is_shown=True)["html"]
    game(
        "encounter start --enemy Jackal:90 --dice 6,1",
        "adjust e1 base_hp=7000 hp=6543",
        "encounter attack Hana --dice 6,6",
    )
    entry = game("undo", "redo")["entry"]
    for who, page in pages.items():
        page.reaches(entry)
        for number in range(6, entry + 1):
            page.do(f"show {number}", is_shown=True)
        assert "swordfish" not in json.dumps(page.heard)
        drawn = [message | {"lines": None} for message in page.heard]  # the log's own lines hold the figures
        heard = json.dumps(drawn).replace("adjust e1 base_hp=7000 hp=6543", "")  # `show` gives the line as typed
        heard = re.sub("[0-9a-f]{8,}", "", heard)  # a hash may hold any digits
        assert ("6532" in heard) == (who == "--gm")


def test_a_page_resumes_with_what_it_missed_and_what_was_corrected(game, listen):
    seen = listen("--watch").welcome["seen"]
    game(*["1d6"] * 40, "void 4 --yes")
    page = listen("--watch", seen=seen)
    assert (list(page.story), page.welcome["is_fresh"]) == (list(range(4, 47)), False)
    assert "struck" in page.story[4]


@pytest.mark.parametrize("seen", [None, [3, "another log's hash"], [999, ""], [-5, ""], [10**30, ""]])
def test_a_page_that_cannot_resume_starts_from_the_latest(game, listen, seen):
    game(*["1d6"] * 40)
    page = listen("--watch", seen=seen)
    assert (len(page.story), max(page.story), page.welcome["is_fresh"]) == (story.PAGE, 45, True)
    page.send(type="older", before=min(page.story))
    assert [number for number, _ in page.until(lambda message: "older" in message)["older"]] == list(range(16, 36))


def test_an_entry_that_fails_to_be_stored_is_shown_to_nobody(game, listen, monkeypatch):
    def fail(store):
        raise Refusal("disk_full", path="")

    gm = listen("--gm")
    with monkeypatch.context() as patch:
        patch.setattr(Store, "commit", fail)
        assert not gm.do("adjust Hana hp=7")["is_done"]
    newcomer = listen("--watch")
    assert newcomer.welcome["seen"] == [5, game.campaign.state().hash] and "7/" not in newcomer.slots["party"]
    assert gm.do("note next")["is_done"]
    assert [message["seen"][0] for message in gm.heard if "seen" in message] == [5, 6] and "next" in gm.story[6]


def test_an_entry_that_is_drawn_ahead_is_sent_as_the_file_has_it(game, listen):
    gm, watcher = listen("--gm"), listen("--watch")
    for line in ("roll 2d6", "note swordfish --secret", "encounter start --enemy Jackal:777 --dice 6,1"):
        gm.do(line)
    watcher.reaches(8)
    exported = [json.loads(line) for line in game.text("export --players --format jsonl").splitlines()[5:]]
    assert [line for message in watcher.heard for line in message.get("lines", ())] == exported
    assert watcher.story[8] == listen("--watch").story[8]


def test_a_page_that_stops_reading_holds_up_nobody(table, game, listen):
    line = socket.create_connection(("127.0.0.1", table.port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    with table.socket(sock=line, max_queue=1, close_timeout=0.1) as stalled:
        stalled.send(json.dumps({"token": table.token("--gm Aki")}))
        for _ in range(4):
            game(f"note {os.urandom(9000).hex()}")
        for _ in range(190):
            stalled.send(json.dumps({"type": "do", "line": "log", "is_shown": True}))
        page = listen("Mika")
        assert all(page.do("1d6")["is_done"] for _ in range(20)) and len(page.story) > 20
        line.shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("choose", [adventure_move, war_move])
def test_a_page_that_stayed_ends_up_as_one_that_has_just_come(game, listen, choose):
    """Whatever order the pieces were sent in."""
    rng, folds = random.Random(2), ["roster Empire", "more_moves_war Asta", "everyone", "moves of Hob"]
    stayed = {who: listen(who, folds=folds) for who in ("Mika", "--gm")}
    for _ in range(120):
        with suppress(Refusal):
            seeded(game.campaign, choose(Draft.viewing(game.campaign.state()), rng), rng)
    game("undo")
    for who, page in stayed.items():
        fresh = listen(who, folds=folds)

        def is_same(_=None, page=page, fresh=fresh):
            return fresh.slots.items() <= page.slots.items() and fresh.story.keys() <= page.story.keys()

        assert is_same() or page.until(is_same)


@given(
    st.text(st.sampled_from("ab '\"\\-#　\n$") | st.characters(codec="utf-8"), min_size=1)
    | st.sampled_from(["--secret", "secret", "a --by GM", "-h"])
)
def test_typed_words_are_never_taken_for_options(text):
    assert parse(split_line(f"say Hana {always_quoted(text)}")).given == {"who": "Hana", "text": text.strip()}


def in_a_loop(work):
    with ThreadPoolExecutor(1) as thread:  # a browser's driver may have this thread's event loop
        return thread.submit(asyncio.run, work).result(20)


def test_a_page_that_falls_far_behind_is_dropped():
    async def flood():
        box = outbox.Outbox(lambda message: asyncio.Event().wait())
        for _ in range(5):
            box.post(b"x" * (outbox.MAX_BEHIND_BYTES // 2))
        return await box.ending

    assert in_a_loop(flood()) == outbox.TOO_SLOW


@given(st.lists(st.sampled_from(["post", "post", "stall", "flow", "turn"]), max_size=30))
def test_a_socket_that_stalls_gets_each_message_once_and_in_order(steps):
    async def play():
        writable, sent, posted = asyncio.Event(), [], []

        async def send(message):
            await writable.wait()
            sent.append(message["bytes"])

        box = outbox.Outbox(send)
        for step in [*steps, "flow", "turn", "turn", "turn"]:
            if step == "post":
                posted.append(b"%d" % len(posted))
                box.post(posted[-1])
            elif step == "turn":
                await asyncio.sleep(0)
            else:
                (writable.set if step == "flow" else writable.clear)()
        return sent == posted

    assert in_a_loop(play())


def test_two_players_who_tap_at_once_both_move(game, listen):
    mika, ryo = listen("Mika"), listen("Ryo")
    game("siege outpost Greymoor Beacon --attacker Asta --defender Berit")
    for own, others in (
        ("siege muster attack", "siege muster defence"),
        ("siege bout --for attack", "siege bout --for defence"),
    ):
        seen = game.status["entry"]
        assert mika.do(own, after=seen)["is_done"] and ryo.do(others, after=seen)["is_done"]
        assert not mika.do(own, after=seen)["is_done"]  # from her other tab
    seen = game("encounter start --enemy Jackal:90 --enemy Jackal:1 --dice 6,1")["entry"]
    assert mika.do("attack Hana e1", after=seen)["is_done"] and ryo.do("attack Isen e1", after=seen)["is_done"]
    seen = game("undo", "adjust e2 hp=1")["entry"]
    game("attack Kuro e2 --dice 6,6")
    assert game.sheet("e2", "hp") == 0 and not ryo.do("attack Isen e2", after=seen)["is_done"]
    assert ryo.do("attack Isen e1", after=seen)["is_done"]  # a friend's kill is no reason to choose again
    game("undo")
    assert "Play moved on" in ryo.do("attack Isen e1", after=seen)["html"]


def test_a_trial_writes_nothing_and_is_held_to_the_seat(table, game, listen):
    before = game("adjust Corin fate=awaiting_treatment")["entry"]
    gm, player = listen("--gm"), listen("Mika")
    assert "Survives" in player.do("heal Corin --healer Asta", is_trial=True)["html"]
    for line, code in (("heal Corin --healer Edda", "not_your_move"), ("heal Corin --lost", "not_for_this_seat")):
        assert player.do(line, is_trial=True)["code"] == code
    for line in ("roll 1d6", "undo", "void 2 --yes", "heal Corin --lost", "status"):
        assert gm.do(line, is_trial=True)["is_done"]
    assert game.status["entry"] == before
