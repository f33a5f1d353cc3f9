"""What a roster says in its own words: memos, readings and titles."""

import pytest
from msgspec import to_builtins

from ledger.dice.chance import Live
from ledger.engine.decide import decide
from ledger.log.entry import Entry
from ledger.tabletop.adjust import Adjust

MEMO = '=左利き, "none" | *酒* に弱い'


@pytest.mark.parametrize("header", ["備考", "メモ", "Notes", "memo"])
def test_a_memo_is_kept_in_either_game_and_said_to_be_public(war, folder, header):
    (folder / "pcs.csv").write_text(f"名前,ふりがな,HP,{header}\n小鈴,こすず,30,猫が好き\nAda,,,Tall\n", "utf-8")
    (folder / "npcs.csv").write_text(f"NPC,{header}\nB1,Limps\n", "utf-8")
    assert {"type": "memos_are_public"} in war("import pcs.csv --preview")["notices"]
    war("import pcs.csv", "import npcs.csv")
    assert [war(f"show {name}")["memo"] for name in ("小鈴", "Ada", "npc:B1")] == ["猫が好き", "Tall", "Limps"]
    assert "猫が好き" in war.text("show 小鈴") and war("show 小鈴")["reading"] == "こすず"


def test_two_memo_columns_are_joined_and_the_gms_own_is_skipped(war, folder):
    (folder / "pcs.csv").write_text("PC,備考,メモ,GMメモ,裏メモ\nAda,one,two,traitor,spy\n", "utf-8")
    assert war("import pcs.csv")["notices"][0]["names"] == ["GMメモ", "裏メモ"]
    assert war("show Ada")["memo"] == "one\ntwo"


@pytest.mark.parametrize(("option", "name"), [("", "Ada"), ("--npcs", "npc:B1")])
@pytest.mark.parametrize("file", ["out.csv", "out.md", "out.wiki"])
def test_it_goes_out_and_comes_back(war, new_game, folder, option, name, file):
    war.campaign.do(Adjust(name, [f"memo={MEMO}\nsecond line", "reading=えいだ"]))
    war(f"roster {option} -o {file}")
    assert war(f"import {file}")["entry"] is None
    other = new_game("war")
    shown = other(f"import {file}", f"show {name}")
    assert (shown["memo"].split(), shown["reading"]) == ([*MEMO.split(), "second", "line"], "えいだ")


def test_an_emptied_cell_clears_it(war, folder):
    assert "memo" not in war.text("roster --format csv")
    war("adjust Ada memo=Tall", "roster -o out.csv")
    (folder / "out.csv").write_bytes((folder / "out.csv").read_bytes().replace(b"Tall", b""))
    assert war("import out.csv", "show Ada")["memo"] == ""


@pytest.mark.parametrize("title", ["万騎長", "千騎長", "百騎長", "十騎長", "万千騎長", "騎士"])
def test_a_title_is_shown_as_it_was_entered(war, title):
    war(f"adjust Ada title={title}", f"add npc B1 役職={title}")
    for line in ("show Ada", "show npc:B1", "roster", "roster --npcs", "roster --format md"):
        assert title in war.text(f"{line} --lang ja").split(), line


def test_an_older_entry_still_gives_the_title_that_it_did(war):
    old = decide(war.campaign.state(), Adjust("Ada", ["title=千騎長"]), Live(), Entry(2, "", 5, {}))
    assert to_builtins(old.changes[0].after) == {"title": "high-captain"}
