import pytest

from ledger import api
from tests.formats import samples
from tests.game import events

WEEK = [("main", "GM", f"hello {number}") for number in range(5)]


@pytest.fixture
def bring(starter, folder):
    def bring(talk, options=""):
        (folder / "log.html").write_text(samples.ccfolia_log(talk), "utf-8")
        return starter(f"import log.html {options}")

    return bring


def public(game):
    return game.text("export --players --format jsonl") + game.text("export") + game.text("log --all")


def test_only_the_standard_tabs_are_public_and_the_import_lists_them_all(starter, bring):
    standard = ["main", "info", "other", "メイン", "情報", "雑談"]
    result = bring([*((tab, "GM", f"open {tab}") for tab in standard), ("ツバキ", "GM", "hidden")])
    assert all(f"open {tab}" in public(starter) for tab in standard)
    assert "hidden" not in public(starter) and "ツバキ" not in public(starter)
    assert result["notices"] == [{"type": "tabs_listed", "public": standard[3:], "sealed": ["ツバキ"]}]


def test_a_choice_is_remembered_for_the_room_and_a_public_one_for_that_room_alone(starter, bring):
    first = [*WEEK, ("Battle", "GM", "a blow"), ("info", "GM", "hidden 1")]
    bring(first, "--public-tab ｂａｔｔｌｅ --secret-tab [情報]")
    bring([*first, ("Battle", "GM", "a parry"), ("info", "GM", "hidden 2")])
    bring([("main", "A", "another"), ("main", "B", "room"), ("Battle", "GM", "hidden 3")])
    bring([("info", "GM", "hidden 1"), ("info", "GM", "hidden 4"), ("main", "A", "cut"), ("main", "A", "short")])
    assert "a parry" in public(starter) and "hidden" not in public(starter)


def test_a_choice_is_remembered_even_if_it_comes_with_nothing_new(starter, bring):
    bring([*WEEK, ("info", "GM", "the map")])
    result = bring([*WEEK, ("info", "GM", "the map")], "--secret-tab info")
    assert result["notices"][1] == {"type": "already_public", "count": 1}
    bring([*WEEK, ("info", "GM", "the map"), ("info", "GM", "hidden")])
    assert "hidden" not in public(starter)


def test_undoing_an_import_does_not_open_the_tabs_that_it_sealed(starter, bring):
    bring([*WEEK, ("info", "GM", "hidden 1")], "--secret-tab info")
    starter("undo")
    bring([*WEEK, ("info", "GM", "hidden 1"), ("info", "GM", "hidden 2")])
    assert "hidden" not in public(starter)


def test_a_sealed_tab_can_be_published_afterwards_once(starter, bring):
    talk = [("Battle", "Hana", "1d6 (1D6) ＞ 4"), ("Battle", "GM", "S1d6 hidden (1D6) ＞ 2")]
    talk += [("Battle", "system", "[ Hana ] HP : 56 → 50"), ("main", "system", "[ Hana ] HP : 50 → 40")]
    bring(talk)
    assert bring(talk, "--public-tab Battle")["dice"] == [{"sides": 6, "face": 4}]
    assert (starter.sheet("Hana", "hp"), "hidden" in public(starter)) == (40, False)
    assert bring(talk, "--public-tab Battle")["entry"] is None
    assert events(bring([*talk, talk[0]]), "chat_imported", "messages") == [1]


def test_a_tab_name_that_matches_none_or_is_given_both_ways_is_refused(starter, bring):
    bring(WEEK)
    assert "main" in starter.refuses("import log.html --secret-tab GM", "no_such_tab")
    starter.refuses("import log.html --public-tab GM", "no_such_tab")
    starter.refuses("import log.html --public-tab main --secret-tab メイン", "tab_both_ways")


@pytest.mark.parametrize(
    "text",
    [
        "S1+2D6 hidden (1+2D6) ＞ 1+9[4,5] ＞ 10",
        "ｓ（１＋１）Ｄ６ hidden (2D6) ＞ 7[3,4] ＞ 7",
        "SK20+5 hidden KeyNo.20c[10]+5 ＞ 2D:[3,4]=7 ＞ 5+5 ＞ 10",
        "SFT hidden 運命表(3) ＞ 凶",
        "x2 S1d6 hidden #1\n(1D6) ＞ 2",
        "SK20+5 hidden",
        "CC&lt;=50 hidden シークレットダイス ???",
    ],
)
def test_any_games_secret_roll_is_sealed(starter, bring, text):
    bring([("main", "GM", text), ("main", "A", "So, 2d6 then?"), ("main", "A", "SAN値は？ ＞ GM")])
    assert "hidden" not in public(starter)
    assert "So, 2d6" in public(starter) and "SAN値" in public(starter)


def test_the_command_before_udonariums_secret_result_is_sealed_with_it(starter, folder):
    command = '<chat from="g" name="GM">SFT hidden</chat>'
    result = '<chat from="System-BCDice" originFrom="g" tag="system secret">hidden too</chat>'
    (folder / "chat.xml").write_text(
        f'<chat-tab name="メインタブ">{command}{result}<chat>open</chat></chat-tab>', "utf-8"
    )
    starter("import chat.xml")
    assert "hidden" not in public(starter) and "open" in starter.text("export")


def test_a_sealed_status_change_stays_sealed_on_a_second_import(starter, folder, bring):
    talk = [*WEEK, ("main", "system", "[ Hana ] hidden : 7 → 3")]
    (folder / "log.html").write_text(samples.ccfolia_log(talk), "utf-8")
    api.import_file(starter.campaign, "log.html", secret=True)
    bring([*talk, ("main", "GM", "more"), ("GM", "system", "[ Hana ] hidden : 3 → 2")])
    bring([*talk, ("main", "GM", "more"), ("main", "GM", "and more")])
    assert "hidden" not in public(starter) and "and more" in public(starter)


@pytest.mark.parametrize(
    "played",
    [["adjust Hana hp=56 mp=1"], ["party Hana", "encounter start --enemy Jackal:1 --dice 6,1", "encounter end"]],
)
def test_a_log_leaves_alone_one_whom_the_ledger_has_tracked_in_this_session(starter, bring, played):
    talk = [("main", "system", "[ hana ] HP : 56 → 50"), ("main", "system", "[ Isen ] HP : 40 → 30")]
    starter(*played)
    assert events(bring(talk), "chat_left_alone", "names") == [["Hana"]]
    assert (starter.sheet("Hana", "hp"), starter.sheet("Isen", "hp")) == (56, 30)
    starter("session start")
    bring([*talk, ("main", "system", "[ Hana ] HP : 50 → 44")])
    assert starter.sheet("Hana", "hp") == 44
