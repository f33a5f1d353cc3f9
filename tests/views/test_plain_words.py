"""What is told in words, and never as it is stored or typed."""

import re

import pytest

from ledger.engine.draft import Draft
from ledger.engine.registry import games
from ledger.language.catalogues import catalogues, lookup
from ledger.language.voice import Voice


@pytest.mark.parametrize(
    ("typed", "english", "japanese"),
    [
        ("Halt", "Hana: “Halt”", "Hana「Halt」"),
        *((quoted, "Hana: “Halt”", "Hana「Halt」") for quoted in ("「Halt」", "“Halt”", '"Halt"', "｢Halt｣")),
        ("「待て」と剣を抜く", "Hana: 「待て」と剣を抜く", "Hana「待て」と剣を抜く"),
        ('"No," I say, "go"', 'Hana: "No," I say, "go"', 'Hana"No," I say, "go"'),
        ("『聞こえる？』", "Hana: 『聞こえる？』", "Hana『聞こえる？』"),
        ('He said "go"', 'Hana: “He said "go"”', 'Hana「He said "go"」'),
    ],
)
def test_a_speakers_own_quotation_marks_are_not_doubled(typed, english, japanese):
    said = {"type": "said", "who": "Hana", "text": typed}
    assert [Voice(language).event(said) for language in ("en", "ja")] == [english, japanese]


def test_a_correction_is_told_in_words(starter):
    starter("adjust Hana player=Sam ＨＰ－＝3 items.Salve+=2", "adjust Asta fate=awaiting_treatment player=")
    english, japanese = (" ".join(starter.text(f"log --lang {language}").split()) for language in ("en", "ja"))
    assert "The GM adjusts Hana: player to Sam, HP -3, items (Salve) +2." in english
    assert "GMがHanaを修正：プレイヤーをSamに、HP-3、所持品（Salve）+2。" in japanese
    assert "状態を治療待ちに、プレイヤーをなしに" in japanese and "=" not in english + japanese


def test_xp_after_a_new_level_counts_towards_the_next(starter):
    starter("party Hana", "adjust Hana level=4 xp=10", "encounter start --enemy Jackal:4 --dice 6,1", "adjust e1 hp=1")
    told = starter.text("encounter attack Hana --dice 6,6")
    assert "Hana levels up: 4 → 6!" in told and "Hana now has 0 of the 20 XP for the next level." in told


def test_every_rule_that_is_cited_has_a_name(starter):
    notes = (note for catalogue in catalogues() for texts in catalogue.SENTENCES.values() for note in texts[2:])
    cited = {rule for note in notes for rule in re.findall(r"\b[AW]\d+", note)}
    assert len(cited) > 50 and [rule for rule in cited if not lookup(f"rule.{rule}")] == []
    entry = starter("duel start Asta Berit --dice 70,30", "duel attack Asta --dice 71")["entry"]
    assert "W1 The attack die" in starter.text(f"show {entry}")


def test_a_file_that_holds_no_log_is_called_what_it_is(starter, folder):
    (folder / "empty.jsonl").write_text("\n")
    (folder / "roster.csv").write_text("name,faction\n")
    assert "is empty" in starter.refuses("audit empty.jsonl", "empty_log")
    assert "neither a campaign nor" in starter.refuses("restore roster.csv again", "not_a_log")


def test_a_restore_warns_of_the_pages_alarm(starter):
    starter("backup copy.ledger")
    assert "will raise its alarm" in " ".join(starter.text("restore copy.ledger again").split())


def test_a_fighters_defence_is_not_called_what_a_forts_is(starter):
    starter("encounter start --enemy Jackal:4 --dice 6,1")
    assert "防御+3" in starter.text("encounter cast Kuro Ward Kuro --dice 6,6 --lang ja")


def test_setting_out_along_a_road_is_told_with_its_destination(starter):
    starter("travel --to Millbrook --days 3 --dice 2", "encounter start --enemy Jackal:4 --dice 6,1", "encounter end")
    assert "takes the road to Grotto." in starter.text("travel --to grotto --days 4 --dice 2")
    starter("rename Grotto Cave")
    assert "Caveを目指して進む。" in starter.text("log --lang ja")


def test_a_continued_declaration_is_told_as_one(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege declare Berit")
    starter("siege attack Asta --dice 99")
    assert "Falkが死守を続行" in starter.text("siege reinforce Falk --continue --lang ja")


def test_an_undone_result_names_its_battle_and_no_command(starter):
    starter("siege outpost Greymoor Beacon --attacker Asta --defender Berit", "siege concede attack")
    told = starter.text("undo --lang ja")
    assert "前哨戦b1：決着前に戻りました" in told and "siege concede" not in told


def test_a_mean_level_is_no_fraction():
    told = Voice("ja").say("xp_earned", enemy_level="31/4", party_level="13/3")
    assert "エネミーの平均レベル7.75" in told and "味方の平均レベル4.33" in told


def test_the_prompt_has_the_adventures_clock_only_where_there_are_adventurers(war, starter):
    def clocks(game):
        return [fact for each in games() if (fact := each.status_line(Draft.viewing(game.campaign.state())))]

    assert (len(clocks(war)), len(clocks(starter))) == (0, 1)
