import re
import subprocess
from contextlib import closing

import pytest

from ledger.audit.checkpoint import Checkpoint
from ledger.files import data_folder
from ledger.news.results import results_after
from tests.news.fake_discord import DOWN, TOKEN, UNKNOWN, limited
from tests.web.serving import Served, table_process

MIKA, RYO = "1" * 18, "2" * 18


@pytest.fixture
def hooked(starter, discord):
    starter("adjust Asta player=Mika", "adjust Hana player=Mika", "adjust Berit player=Ryo", "adjust Isen player=Ryo")
    starter(f"webhook set {discord.url}", f"webhook ping Mika {MIKA}", f"webhook ping Ryo {RYO}")
    return starter


def told(game, *lines, language="en"):
    """What the channel is sent if these lines all come between two looks at the log."""
    since = game.status["entry"]
    game(*lines)
    return results_after(game.campaign, game.campaign.state(), since, language, {"Mika": MIKA, "Ryo": RYO})


def pings(messages):
    return re.findall(r"<@(\d+)>", "".join(messages))


def test_each_result_has_a_checkpoint_and_pings_only_whose_turn_has_come(hooked, discord):
    hooked("roll 1d6 before")
    with closing(Served(hooked)) as table:
        hooked("duel start Asta Berit --dice 70,30")
        assert discord.hears("Duel b1")["pinged"] == [MIKA]
        assert table.do(hooked("invite Ryo")["token"], f"roll 1d6 hi **@everyone** <@{MIKA}>")[0] == 200
        assert discord.hears("everyone")["pinged"] == []
        hooked("note dragon --secret", "roll 1d6 dragon --secret", "duel attack Asta --dice 10")
        assert discord.hears("clean miss")["pinged"] == [RYO]
    assert len(discord.texts) == 3 and "dragon" not in "".join(discord.texts)
    checkpoints = [text.split()[-1] for text in discord.texts]
    assert [Checkpoint.parse(each).entry for each in checkpoints] == [7, 8, 11] and hooked.audit(*checkpoints).ok


def test_a_turn_that_came_round_again_is_pinged_and_one_that_has_passed_is_not(hooked):
    hooked("duel start Asta Berit --dice 70,30")
    messages = told(hooked, "duel attack Asta --dice 10", "duel attack Berit --dice 10")
    assert [pings([each]) for each in messages] == [[], [MIKA]]
    assert pings(told(hooked, "adjust Ryo status=resting", "duel attack Asta --dice 10")) == []


def test_a_party_is_pinged_as_its_phase_begins_and_no_enemys_figures_are_sent(hooked):
    opening = told(hooked, "encounter start --enemy Jackal:40 --dice 6,1")
    assert pings(opening) == [MIKA, RYO]
    blows = told(hooked, "adjust e1 hp=77", "encounter attack Hana --dice 6,6")
    assert len(blows) == 1 and "takes" in blows[0] and pings(blows) == []
    taken_back = told(hooked, "rewind 5")
    assert "is taken back" in taken_back[0] and "HP" not in "".join(opening + blows + taken_back)


def test_a_changed_result_is_corrected(hooked):
    hooked("duel start Asta Berit --dice 70,30", "duel attack Asta --dice 71")
    (message,) = told(hooked, "amend 7 --dice 17 --yes", language="ja")
    assert re.search(r"記録7を訂正　誤「.*\[71\].*→ 正「.*\[17\]", message)


def test_housekeeping_is_not_sent_and_a_burst_shares_messages(hooked):
    assert told(hooked, "note a", "say Asta hello", "adjust Hana hp=3", "add character Newt") == []
    messages = told(hooked, *["roll 1d6"] * 30)
    assert len(messages) < 4 and "".join(messages).count("Checkpoint") == 30


def test_play_goes_on_while_discord_hangs_fails_and_limits(hooked, discord):
    discord.is_answering.clear()
    discord.answers += [DOWN, limited(0.2), DOWN]
    with closing(Served(hooked)) as table:
        token = hooked("invite Mika")["token"]
        table.do(token, "roll 1d6 word0")
        discord.until(lambda: discord.calls)
        assert [table.do(token, f"roll 1d6 word{number}")[0] for number in (1, 2)] == [200, 200]
        assert hooked("ruling sortie single", "bulletin --post")["posted"]["is_handed_over"] and not discord.texts
        discord.is_answering.set()
        discord.hears("word2"), discord.hears("news as of")
    assert re.findall(r"word\d", "".join(discord.texts)) == ["word0", "word1", "word2"]


def test_a_killed_table_loses_nothing(hooked, discord):
    discord.usual = DOWN
    table = Served(hooked, apart=True)
    hooked("roll 1d6 word0")
    discord.until(lambda: discord.calls)
    table.close()
    hooked("roll 1d6 word1")
    discord.usual = 200, {}, {}
    with closing(Served(hooked)):
        discord.hears("word1")
    hooked("roll 1d6 word2")
    with closing(Served(hooked)):
        hooked("roll 1d6 word3")
    hooked("webhook send")
    assert re.findall(r"word\d", "".join(discord.texts)) == ["word0", "word1", "word3"]


def test_two_tables_send_each_result_once(hooked, discord):
    with closing(Served(hooked)), closing(Served(hooked)):
        for number in range(4):
            hooked(f"roll 1d6 word{number}")
            discord.hears(f"word{number}")
    assert discord.calls == 4


def test_a_webhook_can_be_set_while_the_table_is_open(starter, discord):
    with closing(Served(starter)):
        starter("roll 1d6 early")
        assert not (data_folder() / "webhooks").exists()
        starter(f"webhook set {discord.url}", "roll 1d6 late")
        discord.hears("late")
    assert discord.calls == 1


def test_the_prompt_is_told_of_a_dead_webhook(hooked, discord):
    discord.usual = UNKNOWN
    table = table_process(hooked, "play --serve --port 0", stdin=subprocess.PIPE, stderr=subprocess.PIPE)
    errors = table.communicate(b"roll 1d6\nroll 1d6\n")[1].decode()
    assert errors.count("no longer knows") == 1 and "still to send: 2" in errors and TOKEN not in errors
    assert discord.calls == 1
