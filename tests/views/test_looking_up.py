"""`show` for whatever the world holds and for the rules, and the lists of items, spells and species."""

import re
from typing import Literal, get_args, get_origin

import pytest
from msgspec import structs

from commands.interpreter.completion import completions
from commands.interpreter.execute import execute
from ledger.engine.registry import games
from ledger.language.catalogues import lookup
from ledger.language.voice import LANGUAGES, Voice
from ledger.views.rules import RuleText, rule_numbers, rulings_of


def rows(text):
    """A sheet's or a list's rows, by their first cell."""
    cells = (re.split(" {2,}", line.strip()) for line in text.splitlines() if line.startswith("  "))
    return {first: rest[0] if len(rest) == 1 else rest for first, *rest in cells}


def test_the_shop_lists_prices_and_effects_cheapest_first(adventure, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    adventure("add item Bomb price=30 damage=12 everyone=yes", "add item Rope price=1 description='Ten yards.'")
    assert list(adventure("shop")["items"]) == ["Rope", "Balm", "Bomb", "Staff", "Sword", "Blue", "Red", "Gold"]
    assert adventure("shop")["items"]["Bomb"].items() >= {"price": 30, "damage": 12, "everyone": True}.items()
    shown = rows(adventure.text("shop"))
    assert shown["Bomb"] == ["30", "12 damage to every enemy"] and shown["Rope"] == ["1", "Ten yards."]
    assert shown["Gold"] == ["300", "restores HP 30, restores MP 30, revives"]
    assert rows(adventure.text("--lang ja shop"))["Sword"] == ["60", "装備品（手）、物理ダメージ+2"]


def test_spells_are_listed_with_costs_and_effects(adventure):
    shown = rows(adventure.text("spells"))
    assert shown["Venom"] == ["2", "an ailment on one enemy, HP -3 a turn, for 2 turns"]
    assert shown["Doze"] == ["2", "an ailment on one enemy, cannot act, for 1 turn"]
    assert list(adventure("spells bo")["spells"]) == ["Dart", "Mend", "Purge", "Might", "Sap", "Venom", "Doze"]
    assert adventure.text("spells Ann") == "There are none.\n"


@pytest.mark.parametrize(
    ("where", "species"),
    [
        ("", "Rat Pig Hag Monk Bear Stag Titan"),
        ("２", "Hag Monk"),
        ("Town", "Rat Pig"),
        ("Vault", "Rat Pig Hag Monk Bear Stag"),
        ("glade", "Rat Bear"),
    ],
)
def test_the_bestiary_goes_by_rank_or_place(adventure, where, species):
    assert list(adventure(f"bestiary {where}")["species"]) == species.split()


def test_the_bestiary_gives_figures_and_refuses_what_is_no_rank_or_place(adventure):
    text = adventure.text("bestiary 3")
    assert "Rank 3: level 2D6+10\n" in text
    assert rows(text)["Bear"] == ["100 (+2)", "40", "6", "3", "1", "Dart, never two from level 20"]
    adventure.refuses("bestiary 6", "out_of_range")
    adventure.refuses("bestiary Gladde", "near_miss")


def test_a_player_is_not_shown_the_figures_of_what_is_being_fought(adventure):
    def seen(line, role="watcher"):
        view = execute(structs.replace(adventure.seat, role=role, is_local=False), line).outcome
        return view.as_json(), str(list(view.blocks(Voice())))

    adventure("adjust Ann player=Mika", "add species Hag hp=137", "encounter start --enemy Hag:1 --dice 6,1")
    adventure("encounter attack Ann --dice 6,6")
    assert [seen("bestiary")[0]["species"][name]["hp"] for name in ("Hag", "Monk")] == [None, 100]
    assert [seen(line)[0]["hp"] for line in ("show Hag", "show e1", "show Monk", "show Ann")] == [None, None, 100, 50]
    for line in ("bestiary", "show Hag", "show e1"):
        assert not re.search(r"\b(137|129)\b", str(seen(line))) and "137" in seen(line, "gm")[1]
    adventure("encounter end")
    assert seen("show Hag")[0]["hp"] == 137


def test_each_kind_of_thing_says_where_it_is_met(adventure):
    adventure("equip Ann Sword", "add spell Dart reading=だーと description='A needle of light.'")
    assert rows(adventure.text("show balm"))["carried by"] == "Ann ×2, Cy ×1"
    assert rows(adventure.text("show Sword"))["carried by"] == "Ann ×1 (equipped)"
    assert adventure("show Dart").items() >= {"known_by": ["Bo"], "cast_by": ["Hag", "Monk", "Bear", "Stag"]}.items()
    dart = rows(adventure.text("show Dart"))
    assert (dart["cost"], dart["reading"], dart["description"]) == ("5", "だーと", "A needle of light.")
    hag = rows(adventure.text("show Hag"))
    assert (hag["pattern"], hag["found at"]) == ("spell, spell, attack, and round again", "Moor, Ruin, Vault")
    assert rows(adventure.text("show Titan"))["pattern"] == "physical attacks only"
    assert adventure("show Glade").items() >= {"kind": "cave", "ranks": [1, 3], "species": ["Rat", "Bear"]}.items()
    assert rows(adventure.text("--lang ja show Ruin"))["ランク2のエネミー"] == "Hag、Monk"


def test_a_faction_shows_its_lands_and_people(starter):
    kingdom = starter("show kingdom")
    assert kingdom["territories"] == ["Greymoor", "Highcrown", "Larkfield"] and "Berit" in kingdom["characters"]
    assert kingdom["npcs"] == len(starter("roster Kingdom")["npcs"])


def test_a_sheet_shows_its_spells_costs_reading_and_memo(adventure):
    adventure("adjust Ann spells=Dart,Mend reading=あん memo='Owes Bo a drink.'")
    sheet = rows(adventure.text("show Ann"))
    assert (sheet["spells"], sheet["reading"], sheet["memo"]) == (
        "Dart (MP 5), Mend (MP 4)",
        "あん",
        "Owes Bo a drink.",
    )
    assert adventure("show Ann")["spell_costs"] == {"Dart": 5, "Mend": 4}


def test_namesakes_are_told_apart_by_their_kind(adventure):
    adventure("add item Ann price=7", "add item Dart price=2", "add character A1 hp=9", "add item 2 price=4")
    assert adventure("show Ann")["hp"] == 50 and "item:Ann" in adventure.errors
    assert adventure("show item：ann")["price"] == 7
    assert "spell:Dart, item:Dart" in adventure.refuses("show Dart", "namesakes")
    assert adventure("show spell:Dart")["cost"] == 5
    assert adventure("show A1")["hp"] == 9 and "rule:A1" in adventure.errors
    assert adventure("show rule:a1")["title"] == "Checks"
    assert adventure("show 2")["entry"] == 2 and "item:2" in adventure.errors
    adventure("adjust Ann hp=3", "rename item:Ann Charm")
    assert (adventure("show Ann")["hp"], adventure("show Charm")["price"]) == (3, 7)


def test_a_former_name_and_a_near_miss_lead_to_the_thing(adventure):
    adventure("rename Balm Salve")
    assert adventure("show Balm")["name"] == "Salve"
    assert "Sword" in adventure.refuses("show Swrod", "near_miss")
    adventure("remove Staff")
    adventure.refuses("show item:Staff", "unknown_name")


def test_why_traces_a_things_value(adventure):
    adventure("add item Balm price=12")
    assert adventure("why Balm price")["changes"][-1] == {"entry": 2, "before": 10, "after": 12}


@pytest.mark.parametrize(
    ("line", "advice", "japanese"),
    [
        ("loot Ann 'Moon stone'", 'ledger add item "Moon stone" price=…', 'ledger add アイテム "Moon stone" 価格=…'),
        ("buy Ann Blam", "ledger add item Blam price=…", "ledger add アイテム Blam 価格=…"),
        ("adjust Ann spells+=Frost", "ledger add spell Frost kind=", "ledger add 魔法 Frost 種類="),
        ("encounter start --enemy Yeti", "ledger add species Yeti rank=…", "ledger add エネミー Yeti ランク=…"),
        ("go Harbour", "ledger add place Harbour kind=", "ledger add 場所 Harbour 種類="),
    ],
)
def test_a_refusal_over_an_unknown_thing_says_how_to_add_it(adventure, line, advice, japanese):
    refusal = execute(adventure.seat, line).outcome
    for language, expected in zip(LANGUAGES, (advice, japanese), strict=True):
        _, names, adding = Voice(language).refusal(refusal).split("\n")
        assert expected in adding and ("Blam" not in line or "Balm" in names)


def test_tab_completes_things_and_rules(adventure):
    found = {begun: list(completions(adventure.seat, ["show"], begun)) for begun in ("Swo", "Gla", "W31")}
    assert found == {"Swo": ["Sword"], "Gla": ["Glade"], "W31": ["W31"]}


def test_every_rule_has_a_text_and_every_ruling_a_rule(adventure):
    assert rule_numbers() == [*(f"A{n}" for n in range(1, 42)), *(f"W{n}" for n in range(1, 32))]
    for number in rule_numbers():
        english, japanese = (RuleText.of(Voice(language), number) for language in LANGUAGES)
        assert english.original or english.reading
        assert (bool(english.original), bool(english.reading)) == (bool(japanese.original), bool(japanese.reading))
    assert {key for number in rule_numbers() for key in rulings_of(number)} == adventure.status["rulings"].keys()


@pytest.mark.parametrize("typed", ["W12", "w12", "Ｗ１２", "bouts", "前哨戦の戦闘ダイス"])
def test_a_rule_is_found_by_its_number_or_title(war, typed):
    assert war(f"show {typed}")["rule"] == "W12"


def test_a_rule_tells_the_original_from_our_reading_and_the_ruling_in_force(adventure):
    assert "a failure 30" in adventure.text("show A25")
    adventure("ruling strong_attack_cost flat", "ruling check_target 7")
    original, reading, ruling = re.split("\nOur reading\n|\nThe ruling at this table\n", adventure.text("show A25"))
    assert "triple damage" in original and "their own tries" in reading and "a failure 20" in ruling
    assert "判定の目標値は7。" in adventure.text("--lang ja show a1")
    assert adventure("show A2").items() >= {"original": None, "rulings": {}}.items()
    assert "W31" in adventure.text("show rules") and len(adventure("show ルール")["rules"]) == 72
    adventure.refuses("show W99", "no_such_rule")


def test_every_value_of_every_ruling_is_worded():
    for game in games():
        for field in structs.fields(game.rulings)[1:] if game.rulings else ():
            values = get_args(field.type) if get_origin(field.type) is Literal else [None]
            for value in values:
                assert lookup(f"in_force.{field.name}" + (f".{value}" if value else "")), (field.name, value)
