import pytest
from msgspec import structs

from commands.interpreter.execute import execute
from tests.game import process


@pytest.fixture
def table(starter):
    starter(
        "rename Hana 小鈴",
        "adjust 小鈴 reading=こすず",
        'rename Isen "Isen Mori"',
        "add character Kurt hp=30 mp=9 silver=50",
        'add item "Hi Potion" price=5 hp=9',
        "add item エリクサー price=1 hp=1",
        "add item 傷薬 price=1 hp=5 reading=きずぐすり",
    )
    return starter


def stored(game, line):
    return execute(game.seat, line).outcome.result.entry.request


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((typed, "小鈴") for typed in ("小", "こすず", "コスズ", "ｺｽ", "こ", "p1", "Ｐ１", "Hana")),
        *((typed, "Isen Mori") for typed in ("is", "Mori", "mo", "p2", "Isen Mori", "isen　mori")),
        ("Kurt", "Kurt"),
    ],
)
def test_a_name_is_stored_whole_however_it_was_typed(table, typed, name):
    assert stored(table, f"buy {typed} きず 2") == {"type": "buy", "who": name, "item": "傷薬", "count": 2, "price": 1}


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("loot こ Sal×2 特効薬 3 Hi Potion*2", "loot 小鈴 Salve×2 メーデの特効薬 3 'Hi Potion*2'"),
        ("party こ、Mori,p4", "party 小鈴 'Isen Mori' Kurt"),
        ("go Mill", "go Millbrook"),
        ("encounter start --enemy Jac：3x2 --dice 6,1", "encounter start --enemy Jackal:3x2 --dice 6,1"),
        ("duel start As,Cor Ber --dice 1,2,3", "duel start Asta,Corin Berit --dice 1,2,3"),
        (
            "siege outpost Grey Bea --attacker As --defender Be",
            "siege outpost Greymoor Beacon --attacker Asta --defender Berit",
        ),
        ("adjust こ 銀貨ー＝１０ 所持品。きず＋＝1", "adjust 小鈴 silver-=10 items.傷薬+=1"),
        ("adjust こ 所持品.エリクサー＝2 体力+=1", "adjust 小鈴 items.エリクサー=2 abilities.body+=1"),
        ("adjust こ プレイヤー＝ミカ 魔法+=Emb", "adjust 小鈴 player=ミカ spells+=Ember"),
        ("adjust npc:Ald 敗北回数=2", "adjust npc:Alder defeats=2"),
        ("adjust Grey owner=Emp 前哨基地.Bea=fallen", "adjust Greymoor owner=Empire outposts.Beacon=fallen"),
        ("adjust こ effects+=Hus items+=Sal×2", "adjust 小鈴 effects+=Hush items+=Salve×2"),
        ("rename Mori Is", "rename 'Isen Mori' Is"),
        ("say Isen Mori I  hid a Hi　Potion", "say 'Isen Mori' 'I  hid a Hi　Potion'"),
    ],
)
def test_short_and_whole_lines_store_the_same(table, line, whole):
    short = stored(table, line)
    table("undo")
    assert short == stored(table, whole)


def test_what_reads_takes_them_too(table):
    for short, whole in (("show きず", "show 傷薬"), ("why p1 hp", "why 小鈴 hp"), ("status Mori", "status Isen")):
        assert table(short) == table(whole)


def test_a_tie_is_refused_with_its_candidates(table):
    assert "Kuro, Kurt" in table.refuses("buy Kur Salve", "several_names")


def test_an_exact_name_wins_even_where_only_a_longer_one_may_act(table):
    table("add character Kur hp=30 mp=9", "party Kur Kurt", "encounter start --enemy Jackal:40 --dice 6,1")
    table("attack Kur --dice 3,3")
    table.refuses("attack kur", "already_acted")
    assert stored(table, "attack K --dice 3,3")["who"] == "Kurt"


def test_a_removed_name_is_not_short_for_another(table):
    table("add character Kur hp=30", "party 小鈴", "remove Kur", "remove Kurt")
    table.refuses("buy Kur Salve", "near_miss")


def test_a_name_of_another_kind_is_no_obstacle(table):
    table("add character Sal hp=30")
    assert stored(table, "buy Kurt Sal")["item"] == "Salve"


def test_what_is_new_or_goes_for_good_is_never_short(table):
    table.refuses("remove Hi", "unknown_name")
    assert stored(table, "say Is Hello")["who"] == "Is"
    assert stored(table, "say こすず Hello")["who"] == "小鈴"
    table("adjust Kuro player=Mikael", "adjust Kurt player=Mika", "add character Ku hp=3")
    assert (table.sheet("Kurt", "player"), table.sheet("Ku", "hp")) == ("Mika", 3)


@pytest.mark.parametrize(
    ("typed", "target"), [("2", "e2"), ("え２", "e2"), ("Wi", "e2"), ("Jac", "e1"), ("Fang", "e3"), ("Old Fang", "e3")]
)
def test_an_enemy_goes_by_its_number_its_species_or_its_name(table, typed, target):
    table("encounter start --enemy Jackal:40 --enemy Wisp:40 --enemy Jackal:40 --dice 6,1", "name e3 Old Fang")
    assert stored(table, f"attack こ {typed} --dice 3,3")["target"] == target


def test_a_number_is_never_the_beginning_of_another(table):
    table("encounter start --enemy Jackal:40x10 --dice 6,1", "encounter run e1")
    table.refuses("attack p1 e1", "no_such_foe")


def test_amend_takes_shorthand_and_names_as_they_were_in_that_fight(table):
    table("encounter start --enemy Jackal:40 --enemy Wisp:40 --dice 6,1")
    entry = table("attack p1 --dice 3,3")["entry"]
    table("encounter end", "party Kurt 小鈴", "rename 小鈴 鈴")
    command = stored(table, f"amend {entry} attack p1 Wi --yes")["command"]
    assert command == {"type": "encounter attack", "who": "鈴", "target": "e2"}


def test_a_player_reaches_only_their_own_by_a_short_name(table):
    table("adjust 小鈴 player=Mika", "encounter start --enemy Jackal:40 --dice 6,1")
    seat = structs.replace(table.seat, is_local=False, role="player", player="Mika")
    for line in ("attack p2", "attack Mori", "say p2 Hello", "give p3 こ Sal", "roll 2d6 --for p2"):
        assert execute(seat, line).outcome.code == "not_your_move", line
    assert execute(seat, "attack こ").outcome.result.entry.request["who"] == "小鈴"


def test_words_that_make_no_name_are_told_of_quotes(table):
    assert "quotes" in table.refuses("buy Isen Moss Salve", "value_not_a_number")


def test_a_shell_needs_no_quotes_either(table):
    assert process("-c", str(table.path), "buy", "Isen", "Mori", "Hi", "Potion", "2").returncode == 0
    assert table.sheet("Isen Mori", "items")["Hi Potion"] == 2


def test_why_takes_a_short_key_and_log_a_japanese_kind(table):
    table("buy p1 きず 2", "sell p1 きず")
    assert [change["after"] for change in table("why こ 所持品。きず")["changes"]] == [0, 2, 1]
    assert [entry["kind"] for entry in table("記録 ーー種類 購入")["entries"]] == ["buy"]


def test_whole_names_cost_no_search(table, monkeypatch):
    monkeypatch.setattr("commands.interpreter.understanding.with_names_joined", None)
    table("loot Kuro Salve 3 Tonic×2", "duel start Asta,Corin Berit", "show 2", "show b1")
    table("add item Rope price=1", "encounter start --enemy Jackal:40x2 --dice 6,1")
    assert stored(table, "attack Kuro e2")["target"] == "e2"
