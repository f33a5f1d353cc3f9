import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from commands.interpreter.execute import execute
from ledger.files import data_folder
from ledger.log import history
from ledger.news import markup
from tests.game import Game, process

CONQUEST = (
    "siege fort Port --attacker Ada",
    "siege defend Ben",
    "siege declare Ben",
    "siege attack Ada --dice 99",
    "siege close",
)


def news(game, options=""):
    return game(f"bulletin --plain {options}")["text"]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def test_the_war_is_told_once_and_then_who_is_waited_for(war):
    war(*CONQUEST, "heal Ben --healer Bix --dice 80", "ruling sortie single", "dispute open 5 Misread")
    war("dispute resolve 5 Stands", "siege fort Seat --attacker Abe --when 2026-11-03T22:00+09:00")
    text = news(war)
    for told in (
        "#6 Fort battle b1 at Port: victory for Ada (the attack) over Ben.",
        "Red takes Port from Blue. Ada is its new lord.",
        "Ben is treated by Bix, and lives, scarred.",
        "sortie is now single, not bouts.",
        "On entry 5, disputed with “Misread”: Stands",
    ):
        assert told in text[: text.index("Waiting for")]
    again = news(war)
    assert "No news since entry 11" in again and "Port" not in again
    assert "Blue to send a defender" in again and "2026-11-08 22:00 +09:00" in again and "siege" not in again
    assert war.status["entry"] == 11


def test_the_adventure_is_told_without_an_enemys_figures_or_a_secret(starter):
    starter("encounter start --enemy Jackal:40 --dice 6,1", "adjust e1 hp=777", "note dragon --secret")
    starter("encounter attack Hana --dice 6,6")
    text = news(starter, "--standing")
    assert "Isen, Kuro to act" in text and not any(word in text.split("Checkpoint")[0] for word in ("77", "dragon"))
    starter("adjust e1 hp=1", "encounter attack Kuro --dice 6,6")
    assert "The party beats Jackal in turn 1. Each earns" in news(starter)
    assert "パーティは第1ターンでJackalを撃破。" in news(starter, "--since 0 --lang ja")


def test_a_fallen_member_is_a_casualty_and_a_fallen_enemy_is_not(starter):
    starter("adjust Hana hp=1", "encounter start --enemy Jackal:4 --enemy Jackal:4 --dice 1,6", "adjust e1 hp=1")
    starter("encounter enemies --cards H7,S2,HK,S4,D9 --dice 6,6,1,2", "encounter attack Kuro e1 --dice 6,6")
    assert starter.sheet("e1", "down")
    assert "■ Casualties\n- #5 Hana is down.\n\n" in news(starter)


def test_what_the_gm_sets_by_hand_is_news(war):
    war("adjust Isle owner=Red", "adjust Vale outposts.East=fallen", "adjust Ada fate=lost", "adjust B2 lost=true")
    text = news(war)
    assert all(told in text for told in ("Red takes Isle", "Fallen: East", "Ada is now lost", "B2 is now lost"))


def test_no_news_says_how_to_see_the_last_again_and_since_moves_no_mark(war):
    war("bulletin", "ruling sortie single")
    assert war("bulletin --since 1")["has_news"]
    first = news(war)
    for _ in range(2):
        war("roll 1d6")
        assert "ledger bulletin --since 1" in war.text("bulletin")
    assert news(war, "--since 1").splitlines()[1:-1] == first.splitlines()[1:-1]
    for number in (-1, 99):
        war.refuses(f"bulletin --since {number}", "no_such_entry")


@pytest.mark.parametrize("role", ["watcher", "player", "gm"])
def test_a_far_seat_reads_the_news_and_leaves_it_unread(war, role, monkeypatch):
    war("ruling sortie single")
    seat = structs.replace(war.seat, role=role, is_local=False)
    assert execute(seat, "bulletin").outcome.bulletin.has_news
    for option in ("--post", "-o news.md"):
        assert execute(seat, f"bulletin {option}").outcome.code in ("not_for_this_seat", "only_at_the_machine")
    monkeypatch.setattr("commands.files.bulletin.MAX_EXPORTED", 1)
    assert execute(seat, "bulletin").outcome.code == "too_much_news"
    assert war("bulletin")["has_news"]


@pytest.mark.parametrize("correction", ["undo", "rewind 4", "void 6 --yes"])
def test_news_that_is_taken_back_is_corrected_once(war, correction):
    war(*CONQUEST, "bulletin", correction)
    assert "#6 is taken back: “Fort battle b1 at Port: victory for Ada" in news(war)
    assert "Corrections" not in news(war)


def test_news_that_stands_again_is_told_again(war):
    war(*CONQUEST, "bulletin", "undo", "bulletin", "redo")
    assert "#6 now stands: “Fort battle b1" in news(war)


def test_an_amendment_is_a_correction_only_of_what_was_told(war):
    war(*CONQUEST, "heal Ben --healer Bix --dice 80", "bulletin", "amend 7 --dice 81 --yes")
    assert not war("bulletin")["has_news"]
    war("amend 7 --dice 10 --yes")
    assert "#7 now reads: “Ben is treated by Bix, but is lost.” It had read: “Ben is treated by Bix, and" in news(war)
    war("ruling sortie single", "undo", "duel start Ada Abe --simple --dice 90", "amend 12 --dice 10 --yes")
    text = news(war)
    assert "victory for Abe" in text and "Corrections" not in text and "sortie" not in text


def test_a_missed_post_among_old_entries_is_news(war):
    war(*CONQUEST, "bulletin", "amend 2 ruling sortie single --insert --yes")
    assert "#7 sortie is now single" in (text := news(war)) and "Port" not in text
    war("undo")
    assert "#7 is taken back" in news(war)


def test_a_file_put_back_hides_no_news(war):
    war("ruling half_troops up", "bulletin", "backup old.ledger", "note one", "note two", "bulletin")
    war("restore old.ledger again", "use again", "ruling sortie single", "note three", "note four")
    text = news(war)
    assert "sortie" in text and "half_troops" not in text and "after entry 2" in war.errors
    war(f"use {war.path.as_posix()}")


@pytest.mark.parametrize("rubbish", [b"", b"[1]", b'[{"entry": 99999999999999999999999, "hash": "x"}]'])
def test_a_damaged_mark_hides_no_news(war, rubbish):
    war("ruling sortie single", "bulletin")
    next((data_folder() / "bulletins").iterdir()).write_bytes(rubbish)
    assert "sortie" in news(war)


def test_a_mark_that_cannot_be_kept_costs_only_a_warning(war):
    (data_folder() / "bulletins").touch()
    assert war("ruling sortie single", "bulletin")["has_news"] and "--since 2" in war.errors


def test_nothing_before_the_mark_is_read(war, monkeypatch):
    war(*CONQUEST, "undo", "redo", *["roll 1d6"] * 20, "bulletin", "ruling sortie single", "note a", "undo")
    read, checked = [], history._checked
    monkeypatch.setattr(history, "_checked", lambda row, shape: read.append(row[0]) or checked(row, shape))
    assert war("bulletin")["has_news"] and min(read) == 29


def test_a_long_bulletin_comes_in_parts_that_lose_nothing(war):
    for number in range(40):
        war(f"dispute open 1 complaint{number}", f"dispute resolve 1 {'🎲' * 30}{number}")
    war("dispute open 1 x", f"dispute resolve 1 {'𠮷*' * 1500}")
    result = war("bulletin")
    parts = result["parts"]
    assert len(parts) > 3 and max(map(units, parts)) <= 2000
    assert all(part.startswith("**Verdicts, continued**\n- ") for part in parts[1:-1])
    assert ("".join(parts).count("𠮷"), "".join(parts).count("\\*"), "".join(parts).count("🎲")) == (1500, 1500, 1200)
    assert f"Message 2 of {len(parts)}" in war.text("bulletin --since 0")
    assert war.text("bulletin --since 0 --plain").count("Verdicts") == 1


@given(st.lists(st.tuples(st.text("a 。*@\\🎲\n#", max_size=6), st.integers(1, 1500)), max_size=6), st.booleans())
def test_every_part_fits(texts, is_plain):
    style = markup.Markup(is_plain=is_plain)
    heading, lines = style.heading("🎲*" * 500), [style.lines(text * times, "- ") for text, times in texts]
    parts = markup.parts([markup.Passage([heading, *each], heading) for each in lines])
    assert all(0 < units(part) <= 2000 for part in parts)
    assert "".join(parts).count("a") == sum(text.count("a") * times for text, times in texts)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone <@1> <t:0>", "@\u200beveryone \\<@\u200b1> \\<t:0>"),
        ("あ_い_う ||x|| ~~y~~ `z` \\", "あ\\_い\\_う \\|\\|x\\|\\| \\~\\~y\\~\\~ \\`z\\` \\\\"),
        ("[1](https://example.org/a_b)", "[1\\](https://example.org/a_b)"),
        ("# big\n> quoted", "\\# big > quoted"),
        ("-# small", "\\-# small"),
        ("12. listed", "12\\. listed"),
        ("#12 2D6[3,4]", "#12 2D6[3,4]"),
    ],
)
def test_peoples_words_stay_text(typed, sent):
    assert markup.Markup().lines(typed) == [sent]


def test_a_file_is_replaced_only_if_it_is_a_bulletin_and_a_refusal_loses_no_news(war):
    Path("notes.txt").write_text("mine")
    shutil.copy(war.path, "copy.txt")
    war("ruling sortie single", "export -o chronicle.md")
    for name in ("notes.txt", "chronicle.md"):
        war.refuses(f"bulletin -o {name}", "would_overwrite")
    war.refuses("bulletin -o copy.txt --overwrite", "would_overwrite_campaign")
    result = war("bulletin -o notes.txt --overwrite --lang ja")
    assert result["has_news"] and Path("notes.txt").read_text("utf-8") == result["text"] + "\n"
    war("bulletin -o notes.txt --plain", "bulletin -o notes.txt")
    assert "No news" in Path("notes.txt").read_text("utf-8")


@pytest.mark.parametrize("line", ["bulletin", "roll 1d6", "status", "--help"])
def test_no_other_command_loads_the_sender(war, line, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    loaded = process("-c", str(war.path), *line.split(), check=True).stderr
    assert "import 'ledger.refusal'" in loaded and "ledger.webhook" not in loaded


def test_merged_moves_are_news_under_the_names_of_today(war):
    war("duel start Ada Ben --dice 70,30")
    other = Game(shutil.copy(war.path, "other.ledger"))
    other("duel attack Ada --dice 99")
    other.close()
    war("bulletin", "merge other.ledger --yes", "rename Ben Benno")
    (result,) = [line for line in war("bulletin")["text"].splitlines() if "#3.3" in line]
    assert "Benno" in result
    assert "#3.3" in war("rewind 2", "bulletin")["text"].partition("Corrections")[2]
