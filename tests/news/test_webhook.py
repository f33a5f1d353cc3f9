import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec import structs
from prompt_toolkit.history import InMemoryHistory

from commands.interpreter.execute import execute
from commands.terminal.keyboard import _Discreet
from ledger.files import data_folder
from ledger.refusal import Refusal
from ledger.webhook.discord import Address
from tests.game import Failed, process
from tests.news.fake_discord import BAD_TOKEN, DOWN, PATH, TOKEN, UNKNOWN, limited, used_up


@pytest.fixture
def hooked(war, discord):
    war(f"webhook set {discord.url}")
    return war


def long_news(game):
    for letter in "ABC":
        game("dispute open 1 x", f"dispute resolve 1 {letter * 1500}")


def holders():
    return [path for path in Path().rglob("*") if path.is_file() and TOKEN.encode() in path.read_bytes()]


def test_nothing_is_sent_unasked_and_old_history_only_on_request(war, discord):
    war.refuses("bulletin --post", "no_webhook")
    war("ruling sortie single", f"webhook set {discord.url}", "webhook")
    assert "bulletin --since 0 --post" in war.text("bulletin --post")
    war("ruling half_troops up", "bulletin")
    assert discord.calls == 0
    result = war("bulletin --post")
    assert discord.texts == result["parts"] and "half" in result["text"] and "sortie" not in result["text"]
    assert war("bulletin --post")["posted"]["sent"] == 0
    assert war("bulletin --post --since 0")["posted"]["sent"] == 1 and "sortie" in discord.texts[1]


def test_posting_carries_on_from_the_bulletins_that_were_pasted(war, discord):
    war("bulletin", "ruling sortie single", f"webhook set {discord.url}?thread_id=42", "bulletin --post")
    assert discord.hears("sortie")["thread"] == ["42"]
    assert war("bulletin")["has_news"]


def test_a_bulletin_pings_nobody(hooked, discord):
    hooked("adjust Ada player=Mika", "webhook ping Mika 111111111111111111")
    hooked("dispute open 1 @everyone <@111111111111111111>", "bulletin --post")
    assert discord.hears("everyone")["allowed_mentions"] == {"parse": [], "users": []}


def test_rate_limits_are_sat_out(hooked, discord):
    long_news(hooked)
    discord.answers += [used_up(0.2), limited(0.3)]
    result = hooked("bulletin --post")
    assert len(result["parts"]) == 3 and discord.texts == result["parts"]


def test_a_long_rate_limit_is_remembered(hooked, discord):
    discord.answers.append(limited(600))
    posted = hooked("ruling sortie single", "bulletin --post")["posted"]
    assert (posted["unsent"], posted["trouble"]["how"]) == (1, "limited")
    assert "pause" in hooked.text("webhook send") and discord.calls == 1


def test_after_a_failure_the_rest_go_in_order_and_once(hooked, discord):
    long_news(hooked)
    discord.answers += [discord.usual, DOWN]
    result = hooked("bulletin --post")
    assert (result["posted"]["sent"], hooked("webhook")["unsent"]) == (1, 2)
    assert "HTTP 502" in hooked.text("webhook")
    process("-c", str(hooked.path), "bulletin", "--post", check=True)
    assert discord.texts == result["parts"]


def test_a_connection_that_is_refused_loses_nothing(hooked, discord):
    discord.close()
    hooked("ruling sortie single")
    text = hooked.text("bulletin --post")
    assert "cannot be reached" in text and "still to send: 1" in text and TOKEN not in text
    assert hooked("webhook clear")["dropped"] == 1 and holders() == []


@pytest.mark.parametrize("answer", [UNKNOWN, BAD_TOKEN])
def test_a_dead_webhook_is_reported_and_left_alone_until_it_is_replaced(hooked, discord, answer):
    discord.answers.append(answer)
    hooked("ruling sortie single")
    done = process("-c", str(hooked.path), "bulletin", "--post")
    assert done.returncode == 1 and "no longer knows this webhook" in done.stdout
    for line in ("bulletin --post", "webhook send"):
        hooked.refuses(line, "webhook_dead")
    hooked(f"webhook set {discord.url}", "webhook send")
    assert discord.calls == 2 and discord.hears("sortie")


@pytest.mark.parametrize("status", [302, 307, 400])
def test_a_redirect_or_a_refusal_stops_the_queue_until_the_gm_skips_it(hooked, discord, status):
    hooked.refuses("webhook send --skip", "nothing_to_skip")
    long_news(hooked)
    discord.answers.append((status, {"Location": discord.url}, {"message": discord.url}))
    with pytest.raises(Failed):
        hooked("bulletin --post")
    assert discord.calls == 1 and TOKEN not in hooked.text("webhook")
    assert hooked("webhook send --skip")["sent"] == 2


def test_two_processes_never_send_the_same_message(hooked, discord):
    long_news(hooked)
    discord.is_answering.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(process, "-c", str(hooked.path), "bulletin", "--post", check=True)
        discord.until(lambda: discord.calls)
        assert hooked("ruling sortie single", "bulletin --post")["posted"]["is_handed_over"]
        discord.is_answering.set()
        first.result()
    assert len(set(discord.texts)) == discord.calls == 4 and "sortie" in discord.texts[-1]


@pytest.mark.parametrize(
    "start",
    ["https://discord.com", "https://canary.discord.com", "https://discordapp.com", "http://[::1]:80"],
)
def test_an_address_is_discords_or_this_machines(start):
    address = Address.parse(f"{start}{PATH}?wait=true&thread_id=7")
    assert (address.url, address.thread, TOKEN in repr(address)) == (start + PATH, "7", False)


@pytest.mark.parametrize(
    "typed",
    [
        *(start + PATH for start in ("http://discord.com", "https://example.org", "https://discord.com.example.org")),
        *(start + PATH for start in ("https://discord.com@example.org", "http://localhost:99999", "discord.com")),
        *(f"https://discord.com{PATH}{end}" for end in ("/slack", "?thread_id=x", "\nHost: x", "あ")),
    ],
)
def test_any_other_address_is_refused(typed):
    with pytest.raises(Refusal) as caught:
        Address.parse(typed)
    assert (caught.value.code, caught.value.facts) == ("bad_webhook", {})


def test_the_address_is_in_one_private_file_and_no_answer(hooked, discord):
    lines = [f"webhook set {discord.url}", "webhook", "ruling sortie single", "bulletin --post -o news.md"]
    lines += ["export --secrets -o all.jsonl", "backup copy.ledger"]
    assert TOKEN not in "".join(hooked.text(line) for line in lines) + hooked.text("webhook --json")
    (holder,) = holders()
    assert holder.absolute().is_relative_to(data_folder())
    assert os.name != "posix" or holder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "line",
    [
        *("webhook {}", "webhok set {}", "webhook set {} more", "webhook set '{}", "webhook set {}?x", "{}"),
        *("bulletin --post {}", "note {}", "roll 1d6 --source {}", "webhook ping Mika {}", "webhook set -c {}"),
    ],
)
def test_a_slip_neither_repeats_the_address_nor_stores_it(war, discord, line):
    line = line.format(discord.url)
    done = process("-c", str(war.path), "--json", "run", "-", input=line)
    assert done.returncode and "script_stopped" in done.stderr and TOKEN not in done.stdout + done.stderr
    history = _Discreet(InMemoryHistory())
    history.append_string(line)
    assert history.get_strings() == holders() == []


def test_a_far_gm_cannot_use_the_webhook(hooked, discord):
    far = structs.replace(hooked.seat, is_local=False)
    for line in ("webhook", f"webhook set {discord.url}", "webhook clear", "webhook send", "bulletin --post"):
        assert execute(far, line).outcome.code == "only_at_the_machine"


def test_a_players_id_is_kept_on_the_machine(war):
    war("adjust Ada player=Mika", "adjust Ben player=Ryo", "webhook ping mika <@１１１１１１１１１１１１１１１１１１>")
    assert war("webhook")["pings"] == {"Mika": "1" * 18, "Ryo": None} and b"1" * 18 not in war.path.read_bytes()
    war.refuses("webhook ping Mika mika#1234", "bad_discord_id")
    war.refuses(f"webhook ping Ada {'1' * 18}", "is_a_character")
    assert war("webhook ping Mika off", "webhook")["pings"]["Mika"] is None


def test_a_damaged_outbox_is_named(hooked):
    holders()[0].write_bytes(b"rubbish" * 100)
    assert "Delete it" in hooked.refuses("bulletin --post", "damaged_webhook")


def test_nothing_is_posted_from_a_file_that_a_sync_has_cut(hooked, discord):
    earlier = hooked.path.read_bytes()
    hooked("ruling sortie single")
    hooked.path.write_bytes(earlier)
    hooked.refuses("bulletin --post", "entries_missing")
    hooked("merge --yes", "bulletin --post")
    assert "sortie" in discord.texts[0]
