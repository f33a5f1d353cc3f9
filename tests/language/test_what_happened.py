"""An entry is named by what it did, and a conflict by what has changed."""

import pytest

from ledger.language.voice import Voice
from ledger.refusal import Refusal

START = "encounter start --enemy Jackal:1 --enemy Jackal:1 --dice 6,1"
IDLE = "encounter wait Isen --dice 1,1", "encounter wait Kuro --dice 1,1"


def refused(game, line):
    with pytest.raises(Refusal) as caught:
        game(line)
    return [Voice(language).refusal(caught.value) for language in ("en", "ja")]


def test_undo_redo_and_why_say_what_happened(starter):
    starter(START, "encounter attack Hana e2 --strong --dice 6,6", *IDLE)
    starter("encounter enemies --cards H7,HK,C4,D9 --dice 4,5")
    assert "HP 56 → 52  (Jackal e1 attacks Hana; " in starter.text("why Hana hp")
    assert "MP 36 → 26  （HanaがJackal e2に物理攻撃／" in starter.text("--lang ja why Hana mp")
    assert starter.text("undo").startswith("#7 Undid entry 6:\n")
    assert starter.text("--lang ja redo").startswith("#8 取り消した記録6を復元：\n")


def test_a_conflict_says_who_no_longer_falls(starter):
    starter(START, "encounter attack Hana e2 --strong --dice 6,6", *IDLE)
    starter("encounter enemies --cards H7,HK,C4,D9 --dice 4,5")
    english, japanese = refused(starter, "amend 3 --dice 1,2")
    assert "#6 (“Jackal e1 attacks Hana”, dice [4,5]) would not fit: Jackal e2 would no longer go down" in english
    assert "Jackal e2が倒れなくなるため、カードがもう1枚必要です。" in japanese


def test_a_conflict_says_who_now_falls(starter):
    starter(START, "encounter attack Hana e2 --dice 1,1", *IDLE)
    starter("encounter enemies --cards H7,H8,HK,C4,D9 --dice 1,1,1,1")
    assert "Jackal e2が先に倒れるため、カードが1枚余ります。" in refused(starter, "amend 3 --dice 6,6")[1]


def test_a_conflict_calls_an_inserted_post_one(war):
    war("duel start Ada Ben --dice 70,20", "duel attack Ada --dice 5")
    english, japanese = refused(war, "amend 3 --insert duel concede Ben")
    assert "The missed post, #4, would read:" in english and "挿入する #4：" in japanese


def test_it_is_the_faction_that_holds_a_territory(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege concede attack")
    if starter.status["waiting"]:
        starter("siege close")
    assert starter.text("--lang ja export").count("KingdomはLarkfieldの防衛に成功し") == 2  # and among the milestones


def test_the_keys_that_a_japanese_refusal_offers_can_be_typed(starter):
    offered = refused(starter, "adjust Hana あれ=1")[1].split("：")[1].split("、")[:9]
    assert offered[:3] == ["レベル", "HP", "MP"]
    for key in offered:
        starter(f"adjust Hana {key}=3")
