"""Rolls for a character, with their sheet's values, and by name."""

import shutil

import pytest
from msgspec import structs

from commands.interpreter.execute import execute
from ledger import api
from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.tabletop.roll_book import ROLL_BOOK
from ledger.views.offers import buttons
from tests.dice.test_witnessing import Bystander
from tests.game import Game, events


@pytest.fixture
def game(adventure):
    """Ann has body 3 and level 5, and Bo body 1."""
    adventure('add roll Climb "dice=2d6+{体力}>=9"')
    return adventure


def rolled(result, *fields):
    (event,) = events(result, "rolled_for")
    return event[fields[0]] if len(fields) == 1 else tuple(event[field] for field in fields)


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        *[("1d6+{body}", 5), ("1d6+{体力}", 5), ("１ｄ６＋｛ＢＯＤＹ｝", 5), ("1d6 + { body } * {level}", 17)],
        *[("1d6+{HP}", 32), ("1d6+{最大HP}", 52), ("1d6+{max hp}-{mp}", 2), ("1d6+{power}+{レベル補正}", 10)],
        *[("1d6+{luck}", 0), ("1d6-{luck}", 4), ("1d6*{luck}", -4), ("{luck}+1d6", 0), ("1d{level}", 2)],
        *[("1d6+{physical}", 9), ("1d6+{防御}", 2), ("1d6+{銀貨}/100", 4), ("1d6+{swim}", 2), ("{magic}d6", 2)],
    ],
)
def test_a_value_comes_from_the_sheet(game, formula, total):
    game("adjust Ann hp=30 abilities.luck=-2 effects+=Might,Venom equipped+=Sword", "adjust Bo abilities.swim=4")
    assert rolled(game(f"roll {formula} --for Ann --dice 2"), "total") == total


def test_the_entry_says_what_went_in_as_a_check_counts_it(game):
    game("adjust Ann effects+=Sap")
    line = game.text("roll climb the wall --for ann --dice 4,4")
    assert "Ann: Climb (2D6+1>=9) ＞ 8[4,4]+1 ＞ 9 ＞ 成功" in line
    assert "[body 1 = body 3 - Sap 2]  the wall" in line
    assert events(game("check Ann body --dice 4,4"), "checked", "total") == [9]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("roll Climb Bo up", ("Bo", "Climb", "up")),
        ("roll Climb Bo up --for Ann", ("Ann", "Climb", "Bo up")),
        ("2d6+{body} Bo", ("Bo", None, None)),
        ("roll 2d6 Bo --for Ann", ("Ann", None, "Bo")),
        ("roll とう p2 up", ("Bo", "Climb", "up")),
        ("roll Climb Di Lee up", ("Di Lee", "Climb", "up")),
        ("roll Climb an", ("Ann", "Climb", None)),
        ("roll climb down Bo", (None, "Climb down", "Bo")),
    ],
)
def test_who_rolls_what(game, line, expected):
    game('add roll "Climb down" dice=2d6', "add roll Climb reading=とうはん", 'add character "Di Lee" hp=9')
    assert rolled(game(line), "who", "roll", "comment") == expected


def test_its_json_has_a_rolls_keys(game):
    result = game("roll Climb Ann up --dice 3,3")
    assert (result["total"], result["success"], result["comment"]) == (9, True, "up")
    assert result["text"] == "(2D6+3>=9) ＞ 6[3,3]+3 ＞ 9 ＞ 成功"


def test_braces_in_a_plain_rolls_comment_stay_text(game):
    assert game("roll 2d6 {body}")["comment"] == "{body}"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *[("roll Climb", "roll_for_whom"), ("roll 2d6+{body}", "roll_for_whom"), ("roll Clinb Ann", "near_miss")],
        *[("roll 2d6+{bdy} --for Ann", "near_miss"), ("roll 2d6 {body} --for Ann", "value_in_comment")],
        *[("roll 2d6{body}x --for Ann", "bad_expression"), ("roll Climb --for Una", "no_figures")],
        *[("roll {luck}d6 --for Cy", "dice_count"), ("roll 1d6/{luck} --for Cy", "division_by_zero")],
        *[("roll Climb --for Anne", "near_miss"), ("roll whatever", "dice_missing")],
        *[("add roll X", "value_required"), ("add roll X dice=2d6+", "expression_cut_short")],
        *[("add roll X dice=S2d6", "not_only_dice"), ("add roll X 'dice=2d6 up'", "not_only_dice")],
        *[("add roll X dice=2d6+{levl}", "near_miss"), ("add roll d20 dice=1d20", "name_is_dice")],
        *[("rename Climb 2d6", "name_is_dice"), ("add table climb 'rows=a;b'", "name_taken")],
        *[("roll 2d6+{zzz} --for Ann", "no_such_figure"), ("roll 2d6 --for=", "nobody_named")],
        ("add roll Climb dice=500d6+{body}", "dice_count"),
    ],
)
def test_what_is_refused(game, line, code):
    game("add character Una")
    game.refuses(line, code)


def test_it_comes_from_a_world_file_or_a_spreadsheet(game, folder):
    (folder / "more.toml").write_text('[[roll]]\nname = "Leap"\ndice = "({level}/5)d6"')
    (folder / "more.csv").write_text("名前,ダイス,説明\n目星,1d100<={運}*10,見つける\n", "utf-8")
    game("import more.toml", "import more.csv")
    assert rolled(game("roll Leap Bo --dice 1,2"), "total") == 3
    assert rolled(game("roll 目星 Ann --dice 20"), "success") is True
    assert "見つける" in game.text("show 目星")


def test_the_dice_are_the_characters_in_stats(game):
    game("roll Climb Bo --dice 1,2", "roll 1d6 --for Bo --dice 3")
    assert [(tally["who"], tally["count"]) for tally in game("stats")["dice"]] == [("Bo", 3)]


@pytest.mark.parametrize("line", ["roll Climb Bo --secret", "roll s2d6+{body} --for Bo"])
def test_a_secret_shows_nothing_until_it_is_revealed(game, line):
    result = game(f"{line} --dice 1,2")
    assert result["secret"] and "Bo" not in game.text("show 3")
    game("adjust Bo abilities.body=9", "rename Bo Bob")
    assert "body 1" in game.text("reveal 3")


def test_a_correction_before_it_changes_its_values_and_keeps_its_dice(game):
    game("adjust Ann abilities.body=5", "roll Climb Ann --dice 2,3", "void 3 --yes")
    assert rolled(game("show 4"), "total", "success") == (8, False)
    game("amend 4 roll Climb --for Bo --yes")
    assert rolled(game("show 4"), "who", "total") == ("Bo", 6)


def test_renaming_follows_it_and_removal_keeps_its_history(game):
    game("roll Climb Ann", "roll Climb Ann --dice 3 --hold", "rename Climb Scale", "rename Ann Anna")
    assert rolled(game("roll Climb Ann --dice 4"), "roll", "who", "total") == ("Scale", "Anna", 10)
    game("amend 3 --dice 1,1 --yes", "remove Scale")
    assert rolled(game("show 3"), "roll", "who", "total") == ("Scale", "Anna", 5)
    game.refuses("roll Scale Anna", "dice_missing")


def test_it_is_merged_with_its_dice(game, folder):
    other = Game(shutil.copy(game.path, folder / "other.ledger"))
    other("roll Climb Ann --dice 3,3", "roll Climb Bo --secret")
    other.close()
    game("note here", "merge other.ledger --yes")
    assert rolled(game("show 4.3"), "who", "total") == ("Ann", 9)


def test_it_is_written_as_its_witness_was_told(game, folder):
    game("add table Sky 'rows=Sun;Rain'")
    bystander = Bystander(game.campaign)
    for request in (api.RollFor("climb", for_="ann"), api.RollTable("sky", for_="bo")):
        game.campaign.do(request)
    report = api.audit(game.campaign, receipts=[bystander.save(folder / "kept.json")])
    assert (report.receipts.breaches, report.receipts.confirmed) == ([], 2)


def test_a_player_rolls_only_for_their_own(game):
    game("adjust Ann player=Mika", "add table Sky 'rows=Sun;Rain'")
    seat = structs.replace(game.seat, is_local=False, role="player", player="Mika")
    for line in ("roll Climb --for Bo", "roll Climb Bo", "roll 2d6 --for Bo", "roll Sky --for Bo"):
        assert execute(seat, line).outcome.code == "not_your_move"
    assert execute(seat, "roll s2d6+{body}").outcome.code == "not_for_this_seat"
    for line in ("roll Climb", "roll Climb b side", "roll 2d6+{body} --for ann", "roll Sky --for Ann"):
        assert execute(seat, line).outcome.result.entry.draws[0].who == "Ann"


def test_buttons_have_exact_odds_and_leave_out_what_a_sheet_cannot_roll(game):
    game("add character Una", "add roll Plain dice=1d100", "add table Sky 'rows=Sun;Rain'")
    draft = Draft.viewing(game.campaign.state())

    def offered(who):
        found = buttons(draft, Voice(), ROLL_BOOK, ROLL_BOOK.shortcuts(draft, who))
        return [(each.command, each.offer.action, each.offer.details) for each in found]

    assert offered("Ann")[0] == ("roll Climb --for Ann", "Climb", ["72.22%", "2d6+3>=9"])
    assert offered("Una") == [("roll Plain --for Una", "Plain", ["1d100"])]
    assert [command for command, *_ in offered(None)] == ["roll Plain", "roll Sky"]
