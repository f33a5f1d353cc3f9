"""Rosters go out as tables, and come back unchanged."""

import csv
import random
from pathlib import Path

import pytest
from msgspec import structs

from ledger.games.war.jobs import JOBS
from ledger.games.war.sheets import FATES, TITLES
from ledger.tabletop.world import Define

AWKWARD = [
    *(
        "=SUM(1)",
        "+A",
        "-",
        "@x",
        "'a",
        "'=b",
        "a|b",
        "a, b",
        "甲、乙",
        'say "hi"',
        "*",
        "**b**",
        "[[x]]",
        "<b>",
        "001",
    ),
    *(
        "none",
        "なし",
        "\\none",
        "\\",
        "a\\",
        "x\\,y",
        "~",
        ">",
        "---",
        "Total",
        "合計",
        "＝1",
        "&amp;",
        "&#124;",
        "1-2",
    ),
    *("LEFT:x", "''q''", "((n))", "a;b", "TRUE", "髙橋", "𠮷", "_u_", "`c`", "[l](u)", "h", "fit", "#1", "name", "|"),
]
TABLES = {"territories": "map", "characters": "roster", "npcs": "roster --npcs"}


def awkward_war(chance):
    def some(values, most=3):
        return chance.sample(sorted(set(values)), chance.randint(0, most))

    def one(values):
        return {"name": chance.choice(sorted(set(values)))}

    factions, lands, pcs = (chance.sample(AWKWARD, count) for count in (4, 15, 25))
    world = {"faction": [{"name": name} for name in factions], "territory": [], "character": [], "npc": []}
    for name in lands:
        outposts = some(AWKWARD)
        row = {"name": name, "owner": chance.choice(factions), "outposts": outposts, "fallen": outposts[1:]}
        row |= {"adjacent": some(lands), "capital": chance.random() < 0.3}
        world["territory"].append(row | chance.choice([{}, {"lord": one(pcs)}]))
    for name in pcs:
        row = {"name": name, "jobs": some([*JOBS.values(), "=cook", "attack", "a,b"]), "bans": some(lands)}
        row |= {"fate": chance.choice(list(FATES)), "treatments": chance.randint(0, 2)}
        optional = {"faction": one(factions), "player": one(AWKWARD), "title": chance.choice(list(TITLES))}
        world["character"].append(row | {key: optional[key] for key in some(optional)})
    for number, name in enumerate(AWKWARD, 1):
        row = {"name": name, "faction": chance.choice(factions), "number": number * 2, "defeats": chance.randint(0, 5)}
        row |= {"lost": chance.random() < 0.2, "absent": chance.random() < 0.2, "title": chance.choice(list(TITLES))}
        world["npc"].append(row)
    return world


def values(game):
    status = game.status
    for territory in status["territories"].values():
        territory["adjacent"].sort()
    return {key: status[key] for key in TABLES}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("form", ["csv", "md", "wiki"])
def test_what_is_written_imports_unchanged(new_game, form, language):
    for seed in range(3):
        world = awkward_war(random.Random(f"{form} {language} {seed}"))
        home, fresh = new_game("war"), new_game("war")
        home.campaign.do(Define(world))
        fresh.campaign.do(Define({"faction": world["faction"]}))
        for command in TABLES.values():
            home(f"{command} -o table.{form} --overwrite --lang {language}")
            assert home(f"import table.{form}")["entry"] is None
            fresh(f"import table.{form}")
        assert values(fresh) == values(home)


def test_no_cell_is_a_formula_and_excel_knows_the_encoding(war):
    war.campaign.do(Define(awkward_war(random.Random(1))))
    for command in TABLES.values():
        war(f"{command} -o table.csv --overwrite --lang ja")
        data = Path("table.csv").read_bytes()
        assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\n") == data.count(b"\r\n")
        cells = [cell for row in csv.reader(data.decode("utf-8-sig").splitlines()) for cell in row]
        for form in ("md", "wiki"):
            cells += [cell.strip() for cell in war.text(f"{command} --format {form}").replace("\\|", "").split("|")]
        assert not [cell for cell in cells if cell[:1] in set("=+-@＝") and cell != "---"]
    assert "'001" in cells


def test_only_the_cells_that_were_edited_count_whatever_was_played_since(war):
    war("adjust B1 title=general", "roster Blue --npcs -o npcs.csv", "adjust B3 defeats=2")
    path = Path("npcs.csv")
    text = path.read_text("utf-8").replace("B1,Blue,1,general,0", "B1,Blue,1,,1")
    path.write_text(f"{text}Newt,Blue,,,,,\nTotal,,,,5,,\n", "utf-8")
    changes = war("import npcs.csv")["changes"]
    assert [change["name"] for change in changes] == ["B1", "Newt"]
    assert (war.sheet("B1", "title", "defeats"), war.sheet("Newt", "number")) == ((None, 1), 5)
    assert war("adjust B1 defeats=3", "import npcs.csv")["entry"] is None


def test_columns_may_be_moved_and_headers_recased(war):
    header, *rows = csv.reader(war.text("roster --npcs --format csv").lstrip("\ufeff").splitlines())
    with Path("npcs.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(row[::-1] for row in ([title.upper() for title in header], *rows))
    assert war("adjust B1 defeats=1", "import npcs.csv")["entry"] is None


def test_a_ban_keeps_its_scope(war):
    war("siege outpost Vale East --attacker Ada --defender Ben", "siege concede Ada", "roster -o pcs.md")
    assert war("import pcs.md")["entry"] is None
    assert war("siege outpost Vale West --attacker Ada --defender Ben")["battle"] == "b2"


def test_a_wiki_table_has_the_form_of_pukiwiki(war):
    header, first, *_ = war.text("roster Blue --npcs --format wiki --lang ja").splitlines()
    assert header.startswith("|~NPC名（記録1、") and header.endswith("）|~陣営|~番号|~役職|~敗北回数|~ロスト|~不在|h")
    assert first == "|B1|Blue|1||0|||"


@pytest.mark.parametrize(
    "text",
    [
        "*名簿\n|CENTER:80|LEFT:|RIGHT:|c\n|~名前|~陣営|~敗北回数|h\n|''Yew''|Red|1|\n|[[Ash>NPC/Ash]]|~|RIGHT:2|\n#comment",
        "# NPCs\n\n| name | faction | defeats |\n|:--|:-:|--:|\n| **Yew** | Red | 1 |\n"
        "| [Ash](ash.md) | Red | 2\n\nMore soon.",
    ],
)
def test_a_table_that_was_written_by_hand(war, text):
    Path("page.txt").write_text(text, "utf-8")
    war("import page.txt")
    assert [war.sheet(name, "faction", "defeats") for name in ("Yew", "Ash")] == [("Red", 1), ("Red", 2)]


@pytest.mark.parametrize("form", ["md", "wiki"])
def test_two_tables_in_a_file_are_refused(war, form):
    Path("page.txt").write_text(war.text(f"roster --format {form}") + war.text(f"map --format {form}"), "utf-8")
    war.refuses("import page.txt", "second_table")


def test_no_file_is_replaced_unasked_or_from_afar(war):
    war("map -o map.csv")
    war.refuses("map -o map.csv", "roster_exists")
    war.refuses("map -o map.xlsx", "roster_format_needed")
    war.refuses("map -o map.md --format csv", "wrong_extension")
    war.refuses(f"map -o {war.path} --format csv --overwrite", "would_overwrite_campaign")
    war.seat = structs.replace(war.seat, is_local=False)
    war.refuses("roster -o far.csv", "only_at_the_machine")
    assert "Vale" in war("map --format csv")["text"]


def edited(path, old, new):
    path.write_text(path.read_text("utf-8-sig").replace(old, new), "utf-8")


def test_an_old_file_never_undoes_what_a_later_one_changed(war, folder):
    (folder / "old.csv").write_text("name,faction,number,defeats\nNed,Red,20,0\n", "utf-8")
    war("import old.csv", "adjust Ned defeats=3", "roster Red --npcs -o new.csv", "roster Red --npcs -o wiki.md")
    edited(folder / "new.csv", "Red,20,,3", "Red,20,,4")
    war("import new.csv")
    for older in ("old.csv", "wiki.md"):
        war(f"import {older}")
        assert "older values for Ned" in war.errors and war.sheet("Ned", "defeats") == 4
    edited(folder / "new.csv", "Red,20,,4", "Red,20,,3")
    assert war("import new.csv", "status")["npcs"]["Ned"]["defeats"] == 3


def test_a_name_respelt_in_a_roster_makes_no_second_person(war, folder):
    war("roster -o pcs.csv")
    edited(folder / "pcs.csv", "Mech,", "Mecha,")
    assert "ledger rename Mech Mecha" in war.refuses("import pcs.csv", "respelt_in_roster")
    assert {"Mech", "Mecha"} <= war("import pcs.csv --force twins", "status")["characters"].keys()


def test_another_factions_npc_of_the_same_name_is_not_overwritten(war, folder):
    (folder / "red.csv").write_text("name,faction,number\nHans,Red,20\n", "utf-8")
    (folder / "blue.csv").write_text("name,faction,number\nHans,Blue,30\n", "utf-8")
    war("import red.csv")
    war.refuses("import blue.csv", "namesake_in_roster")
    edited(folder / "red.csv", "Red,20", "Blue,30")
    assert war("import red.csv", "status")["npcs"]["Hans"]["faction"] == "Blue"
