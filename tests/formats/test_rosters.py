import pytest

from tests.formats.samples import ROSTER
from tests.game import WORLDS

VARIANTS = {
    "clean": ROSTER.encode(),
    "bom": ROSTER.encode("utf-8-sig"),
    "shift_jis": ROSTER.replace("\n", "\r\n").encode("cp932"),
    "utf16_tabs": ROSTER.replace(",", "\t").encode("utf-16"),
    "semicolons": ("sep=;\n" + ROSTER.replace(",", ";")).encode(),
    "title": ("帝国・王国 名簿,,,,\n,,,,\n" + ROSTER).encode(),
    "empty_rows": ROSTER.replace("\n", "\n,,,,\n\n").encode(),
    "full_width": ROSTER.replace("11", "１１").replace("Empire", "ＥＭＰＩＲＥ").encode(),
    "english": ROSTER.replace("名前,陣営,番号,敗北回数,役職", "Name, Faction, No., DEFEATS, Title").encode(),
    "margin_and_notes": "".join(f",{line},備考\n" for line in ROSTER.splitlines()).encode(),
    "total_row": (ROSTER + "合計,,,2,\n").encode(),
    "old_mac": ROSTER.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_roster_reads_the_same_however_it_was_saved(starter, folder, variant):
    (folder / "sheet.csv").write_bytes(VARIANTS[variant])
    starter("import sheet.csv")
    fields = ("faction", "number", "defeats", "title")
    assert (starter.sheet("髙橋", *fields), starter.sheet("ヤナギ", *fields)) == (
        ("Empire", 11, 2, "company-officer"),
        ("Kingdom", 11, 0, None),
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë", "cp1252"),
        ("Baë Bînâ-Suçmébô", "utf-8"),
        ("Müller", "cp1252"),
        ("蓮", "cp932"),
        ("ﾚﾝ", "cp932"),
        ("蓮", "utf-8"),
    ],
)
def test_one_unusual_name_is_enough_to_tell_the_encoding(starter, folder, name, encoding):
    (folder / "sheet.csv").write_bytes(f"name,faction,defeats\n{name},Empire,1\n".encode(encoding))
    starter("import sheet.csv")
    assert name in starter.status["npcs"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_world_saved_by_notepad(starter, folder, encoding):
    (folder / "world.toml").write_bytes((WORLDS / "war.toml").read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    starter("import world.toml")
    assert starter.sheet("Bob", "jobs") == ["shrine-maiden"]


@pytest.mark.parametrize(
    ("text", "name", "field", "value"),
    [
        ("PC名,所属,職業\nミナ,Empire,巫女、機械技師", "ミナ", "jobs", ["shrine-maiden", "engineer"]),
        ('name,hp,mp,body,silver,items\nTeo,9,9,2,"1,200",Salve×2;Herb', "Teo", "items", {"Salve": 2, "Herb": 1}),
        (
            "領土,陣営,前哨基地,陥落,首都\n北壁,Empire,甲、乙,乙,○",
            "北壁",
            "outposts",
            {"甲": "standing", "乙": "fallen"},
        ),
        ("name,luck\nHana,5", "Hana", "abilities", {"body": 4, "magic": 1, "luck": 5}),
    ],
)
def test_each_kind_of_roster_is_known_by_its_header(starter, folder, text, name, field, value):
    (folder / "sheet.csv").write_text(text, "utf-8")
    starter("import sheet.csv")
    assert starter.sheet(name, field) == value


def test_species_come_from_a_roster_too(starter, folder):
    (folder / "sheet.csv").write_text("名前,ランク,HP,体力参考値,駆使\n大蛙,1,7,2,○", "utf-8")
    starter("import sheet.csv", "tame 大蛙 ケロ")
    assert starter.sheet("ケロ", "hp") == 7


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("List\nname,faction,defeats\nA,Empire,1\n\nB,Empire,many", "Row 5, column C (defeats)"),
        ("name,faction,defeats\nA,Empir,1", "Row 2, column B (faction)"),
        ("name,faction,defaets\nA,Empire,1", "Row 1, column C (defaets)"),
        ("name,faction,number\nA,Empire,1", "Row 2, column C (number): Alder already has"),
        ("name,faction,defeats\nA,Empire,1\na,Empire,2", "Row 3, column A (name)"),
        ("name,faction,defeats\nA,Empire,1,2", "Row 2, column D"),
        ("name,hp,mp,luck\nA,1,1,high", "Row 2, column D (luck)"),
    ],
)
def test_an_error_names_its_row_and_column_and_nothing_is_imported(starter, folder, text, said):
    (folder / "sheet.csv").write_text(text)
    assert said in starter.refuses("import sheet.csv", "in_cell")


def test_a_header_that_fits_two_kinds_is_not_guessed(starter, folder):
    (folder / "sheet.csv").write_text("name,faction\nA,Empire")
    starter.refuses("import sheet.csv", "which_roster")
    starter("import sheet.csv --as npc")
    assert starter.sheet("A", "number") == 11


def test_importing_again_adds_only_what_the_file_changed_and_never_undoes_play(starter, folder):
    (folder / "sheet.csv").write_text(ROSTER, "utf-8")
    assert starter("import sheet.csv --preview")["entry"] is None and "髙橋" not in starter.status["npcs"]
    starter("import sheet.csv", "adjust 髙橋 defeats=4")
    assert starter("import sheet.csv")["entry"] is None
    (folder / "sheet.csv").write_text(ROSTER.replace("尉官", "佐官"), "utf-8")
    starter("import sheet.csv")
    assert starter.sheet("髙橋", "defeats", "title") == (4, "field-officer")
