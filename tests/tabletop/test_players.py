import pytest

from tests.game import events


def waits(game, who):
    return [wait["type"] for wait in game(f"status {who}")["waiting"]]


def test_a_character_of_either_game_has_a_player(starter):
    starter("adjust Hana player=Mika", "adjust Asta player=ＭＩＫＡ")
    assert [starter.sheet(who, "player") for who in ("Hana", "Asta", "Isen")] == ["Mika", "Mika", None]
    assert starter.status["players"] == {"Mika": {"status": "active", "characters": ["Asta", "Hana"]}}
    assert {move["who"] for move in starter("moves mika")["moves"]} == {"Asta", "Hana"}
    starter("adjust Hana player=")
    assert [change["after"] for change in starter("why Hana player")["changes"]] == ["Mika", None]


@pytest.mark.parametrize("header", ["PL", "ＰＬ名", "player", "Player Name", "プレイヤー"])
def test_a_rosters_column_names_the_players(starter, folder, header):
    (folder / "list.csv").write_text(f"名前,{header}\nHana,みかん\nNew,ゆず\n", "utf-8")
    starter("import list.csv")
    assert (starter.sheet("Hana", "player", "fate"), starter.sheet("New", "player", "fate")) == (
        ("みかん", None),
        ("ゆず", "fit"),
    )


def test_a_player_may_go_by_their_characters_name(starter):
    starter("adjust Hana player=Hana", "adjust Asta player=Hana", "adjust Hana hp=3", "adjust Hana status=休止")
    assert (starter("show Hana")["hp"], starter.status["players"]["Hana"]["status"]) == (3, "resting")
    assert list(starter("status Hana")["characters"]) == ["Hana", "Asta"]


def test_status_of_one_shows_what_waits_on_them(starter):
    starter("adjust Berit player=Ryo", "duel start Berit Asta --dice 70,30", "siege fort Larkfield --attacker Corin")
    starter("adjust Hob fate=awaiting_treatment")
    assert waits(starter, "Ryo") == ["waits_attack", "waits_defender"]
    assert (waits(starter, "Asta"), waits(starter, "Hob"), waits(starter, "Hana")) == (
        ["waits_treatment"],
        ["waits_treatment"],
        [],
    )
    assert starter("status Falk")["waiting"][0]["command"] == "siege defend Falk --battle b2"
    assert "Nothing waits on Hana" in starter.text("status Hana")
    starter.refuses("status Ryu", "near_miss")


def test_a_wait_says_that_its_player_is_away(starter):
    starter("adjust Berit player=Ryo", "adjust Ryo status=retired", "duel start Berit Asta --dice 70,30")
    assert "Berit's player, Ryo, is retired." in starter.text("status")
    starter.refuses("adjust Ryo status=asleep", "unknown_name")


def test_anyone_can_be_given_words(starter):
    assert events(starter("say hana Who's there?"), "said") == [{"type": "said", "who": "Hana", "text": "Who's there?"}]
    assert "宿の主人「いらっしゃい」" in starter.text("say 宿の主人 いらっしゃい --lang ja")
    starter.refuses("say Hana ' '", "text_required")
