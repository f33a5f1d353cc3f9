import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from html import unescape

import pytest
from markdown_it import MarkdownIt

from ledger.tabletop.rolls import Note
from tests.game import Failed, Game

HOSTILE = [
    "<b>bold</b> <script>document.title='run'</script>",
    "a|b *c* _d_ `e` ~~f~~ [g](h) ![i](j) &amp; \\",
    "[/red] [x] $1$",
    "# one\n- two\n1. three\n===\n> four\n[five]: six\n    seven\n```",
]


@pytest.fixture
def evening(new_game):
    game = new_game("starter")
    game.text("demo")
    demo = Game("campaigns/demo.ledger")
    yield demo
    demo.close()


@pytest.fixture
def hostile(starter):
    name = """'Q"]|<i>*x*'"""
    starter(
        f"add faction {name}",
        f"add territory {name} owner={name} outposts={name} adjacent=Dunes",
        f"add character {name} hp=5 mp=5",
    )
    starter(f"adjust {name} hp=1", f"session start {name}", "note '\x1b[2Jwiped\u202e'")
    for text in HOSTILE:
        starter.campaign.do(Note(text))
    return starter


def test_the_chronicle_tells_the_evening(evening):
    text = evening.text("export --players")
    for part in (
        "(#session-2-the-siege-of-greymoor)",
        "## The cast",
        "**Turn 2, the enemies.**",
        "Hana levels up: 5 → 6",
        "Hana ♥K",
        "magic check (Isen) 2D6[3,4]",
        "The verdict on entry 22",
        "owner Kingdom → Empire",
        "```mermaid",
        "~~The GM adjusts Hana",
        evening("checkpoint")["checkpoint"],
    ):
        assert part in text


def test_an_export_by_session_or_battle_holds_only_that(evening):
    first, second, battle = (
        evening.text(f"export {option}") for option in ("--session 1", "--session 2", "--battle b2")
    )
    assert ("Jackal" in first, "Jackal" in second, "Berit attacks" in first, "Berit attacks" in second) == (
        True,
        False,
        False,
        True,
    )
    assert "Berit attacks" in battle and "Beacon" not in battle
    evening.refuses("export --session 3", "no_such_session")


def test_interleaved_battles_are_each_told_whole(war):
    war("duel start Ada Ben --dice 2,1", "duel start Zed Una --dice 2,1", "duel attack Ada", "duel attack Zed")
    assert re.findall(r"\*\*#(\d)", war.text("export")) == ["1", "2", "4", "3", "5"]


def test_names_and_notes_stay_text_in_markdown(hostile):
    page = MarkdownIt("gfm-like", {"linkify": False}).render(hostile.text("export"))
    assert set(re.findall(r"<(\w+)", page)) <= {
        "h1",
        "h2",
        "p",
        "ul",
        "li",
        "a",
        "strong",
        "br",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "pre",
        "code",
    }
    assert page.count("<a ") == 2 and page.count("<pre") == 1 and page.count("<h1") == 1
    for line in "\n".join(HOSTILE).split("\n"):
        assert line.strip() in unescape(page)
    assert '<td>Q"]|<i>*x*</td>' in unescape(page)
    assert "Q#34;#93;#124;#60;i#62;#42;x#42;" in page


def test_names_and_notes_stay_text_in_the_terminal(hostile):
    for line in ("log", "status", "map", "export", "bulletin", "show 7"):
        assert not re.search("[\x1b\u202e]", hostile.text(line))
    assert "[/red]" in hostile.text("log") and 'Q"]|<i>*x*' in hostile.text("status")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_page_shows_hostile_text_as_text_in_a_real_browser(hostile, folder):
    hostile("export -o page.html")
    flags = [
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    flags += ["--disable-sync", "--disable-quic", f"--user-data-dir={folder / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    done = subprocess.run(
        ["chromium", *flags, "--dump-dom", (folder / "page.html").as_uri()],
        capture_output=True,
        encoding="utf-8",
        timeout=90,
        check=True,
    )
    assert "<title>The chronicle of starter</title>" in done.stdout and done.stdout.count('<svg role="img"') == 2
    assert not re.search('<script|<b>|<i>|src=|href="[^#]', done.stdout)
    assert all(text in unescape(done.stdout) for text in HOSTILE)


def test_json_lines_restore_the_same_campaign(evening, folder):
    rows = evening.campaign.store.query("SELECT * FROM entries")
    (folder / "saved.jsonl").write_bytes(
        evening.text("export --format jsonl --secrets").replace("\n", "\r\n").encode("utf-16")
    )
    evening("restore saved.jsonl again")
    assert evening.campaign.store.path.stem == "again" and evening.campaign.store.query("SELECT * FROM entries") == rows
    evening.refuses("restore saved.jsonl again", "already_exists")


@pytest.mark.parametrize(
    "edit",
    [lambda lines: lines.pop(4), lambda lines: lines.insert(4, "junk"), lambda lines: lines.insert(4, lines.pop(5))],
)
def test_an_edited_export_is_located_and_not_restored(evening, folder, edit):
    lines = evening.text("export --format jsonl --secrets").splitlines()
    edit(lines)
    (folder / "bad.jsonl").write_text("\n".join(lines), "utf-8")
    with pytest.raises(Failed):
        evening.text("audit bad.jsonl")
    assert re.search("Entry #?5 ", evening.refuses("restore bad.jsonl again", "restore_failed"))
    assert sorted(path.name for path in (folder / "campaigns").iterdir()) == ["demo.ledger", "demo.md"]


def test_sqlite_tables_answer_questions(evening):
    evening("amend 23 --insert note missed --yes", "export -o tables.db")
    with closing(sqlite3.connect("tables.db")) as database:
        assert database.execute("SELECT kind, winner FROM battles WHERE battle = 'b2'").fetchall() == [
            ("fort", "attack")
        ]
        assert database.execute("SELECT who, total, fate FROM treatments").fetchall() == [("Berit", 74, "scarred")]
        assert database.execute(
            "SELECT face FROM dice JOIN entries ON entry = number WHERE standing = 'amended'"
        ).fetchall() == [(17,)]
        assert database.execute("SELECT lord FROM territories WHERE name = 'Larkfield'").fetchall() == [("Edda",)]
        assert database.execute("SELECT level FROM characters WHERE name = 'Hana'").fetchall() == [(6,)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


def test_an_export_never_overwrites_a_campaign(war, folder):
    shutil.copy(war.path, folder / "innocent.md")
    for name in (war.path.name, "innocent.md", "new.ledger"):
        war.refuses(f"export -o {name}", "would_overwrite_campaign")
    assert (folder / "innocent.md").read_bytes() == war.path.read_bytes()


def test_a_later_session_points_to_where_its_battle_is_told(war):
    war("duel start Ada Ben --dice 2,1", "session start", "duel attack Ada --dice 2", "duel attack Ben --dice 2")
    assert war.text("export").count("b1 goes on. It is told whole under session 1.") == 1
    assert "**#2**" in war.text("export --session 2")


@pytest.mark.parametrize("name", ["out.md", "out.html", "out.jsonl", "out.db"])
def test_an_export_replaces_an_earlier_one_and_any_other_file_only_when_told(war, folder, name):
    war(f"export -o {name} --lang ja", "note later", f"export -o {name}")
    assert b"later" in (folder / name).read_bytes()
    own = (folder / name).read_bytes() + b"\nmy own words\n"
    for data in (b"# my notes\n", own.replace(b"treatments", b"my_sheets_")):
        (folder / name).write_bytes(data)
        war.refuses(f"export -o {name}", "would_overwrite")
        assert (folder / name).read_bytes() == data
    assert war(f"export -o {name} --overwrite")["path"] == name


def test_a_log_that_holds_entries_of_its_own_is_not_replaced(war):
    war("backup other.ledger", "-c other.ledger note theirs", "-c other.ledger export -o log.jsonl")
    war.refuses("export -o log.jsonl", "would_overwrite")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("-o roster.csv", "unknown_extension"),
        ("-o story.pdf --format md --overwrite", "unknown_extension"),
        ("-o story.md --format html", "wrong_extension"),
    ],
)
def test_an_extension_that_it_does_not_write_is_refused(war, folder, options, code):
    war.refuses(f"export {options}", code)
    assert not (folder / options.split()[1]).exists()


@pytest.mark.parametrize("mark", ["\u200e", "\u200f", "\u061c", "\u202e", "\u2067"])
def test_no_direction_mark_reaches_an_export_or_a_screen(war, folder, mark):
    war(f"add territory A{mark}z owner=Red", f"note 1{mark}7 --by B{mark} --note C{mark}")
    for name in ("out.md", "out.html", "out.jsonl", "out.db"):
        war(f"export -o {name}")
        assert mark.encode() not in (folder / name).read_bytes(), name
    assert not any(mark in war.text(line) for line in ("log", "map", "bulletin", "log --json"))
    assert war("audit out.jsonl")["ok"] and war("show 3")["by"] == f"B{mark}"
