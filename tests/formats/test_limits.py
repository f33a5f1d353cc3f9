"""Small files that would take a parser far more than their size."""

import io
import zipfile

import pytest

from tests.formats import samples


def chat(inside):
    return f'<chat-tab-list><chat-tab name="メイン">{inside}</chat-tab></chat-tab-list>'


def crowded_zip():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for number in range(50_001):
            archive.writestr(str(number), "")
    return data.getvalue()


BOMBS = {
    "packed.zip": (lambda: samples.room(chat("<a/>" * 3_000_000)), "times its packed size"),
    "crowded.zip": (crowded_zip, "files in a zip"),
    "tags.xml": (lambda: chat("<a/>" * 1_100_000), "tags"),
    "deep.xml": (lambda: chat("<a>" * 17 + "</a>" * 17), "levels"),
    "attributes.xml": (lambda: chat("<a " + " ".join(f'a{n}=""' for n in range(50_000)) + "/>"), "characters"),
    "long.xml": (lambda: chat(f"<chat>{'x' * 100_001}</chat>"), "characters"),
    "tags.html": (lambda: "<b>" * 5_000_001, "tags"),
    "messages.html": (lambda: "<p></p>" * 500_001, "messages"),
    "unclosed.html": (lambda: "<p><!--" + "x" * 400_000, "characters"),
    "tabs.html": (lambda: samples.ccfolia_log([(number, "GM", "hello") for number in range(1001)]), "tabs"),
    "dots.toml": (lambda: "a" + ".a" * 20_000 + "=1", "levels"),
    "header.toml": (lambda: "[ " + " . ".join(['"a\\""'] * 20) + "]", "levels"),
    "inline.toml": (lambda: "x = {b = 1, a" + ".'a'" * 20 + "=1}", "levels"),
    "arrays.toml": (lambda: "a=" + "[" * 20 + "]" * 20, "levels"),
    "recursion.toml": (lambda: "a=" + "[" * 9000 + "]" * 9000, "levels"),
    "values.toml": (lambda: "a=[" + "1," * 500_000 + "]", "values"),
    "values.json": (lambda: '{"data":{"status":[' + "{}," * 300_000 + "{}]}}", "values"),
    "wide.csv": (lambda: "name,faction" + "," * 20_000, "columns"),
    "wide-row.csv": (lambda: "name,faction,defeats\n" + "A,Empire,1\n" + "\n" * 40 + "," * 20_000, "columns"),
    "headers.csv": (lambda: "name,faction," + ",".join(f"c{n}" for n in range(500)), "headed columns"),
    "blank.csv": (lambda: "name,faction,defeats\n" + "\n" * 1_100_000, "lines"),
    "rows.csv": (lambda: "name,faction,defeats\n" + "".join(f"N{n},Empire,1\n" for n in range(100_001)), "filled rows"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_each_is_refused_by_the_limit_that_it_passes(starter, folder, name):
    make, limit = BOMBS[name]
    data = make()
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    assert limit in starter.refuses(f"import {name}", "file_too_complex")


def test_so_are_a_long_list_a_long_number_a_sheet_by_another_name_and_a_script(starter, folder):
    (folder / "list.toml").write_text(
        f'[[territory]]\nname="X"\nowner="Empire"\noutposts={list(map(str, range(1001)))}'
    )
    starter.refuses("import list.toml", "list_too_long")
    (folder / "number.toml").write_text("a=" + "1" * 20_001)
    starter.refuses("import number.toml", "text_too_long")
    (folder / "sheet.txt").write_text("," * 20_000_001)
    starter.refuses("import sheet.txt", "file_too_large")
    (folder / "script.txt").write_text("\n" * 2_000_001)
    starter.refuses("run script.txt", "file_too_complex")


def test_a_sheet_that_excel_has_padded_to_its_edges_is_read(starter, folder):
    rows = ["name,faction,defeats" + "," * 16_381, "Reed,Empire,1,,a remark" + "," * 16_379, *[",,"] * 50_000]
    (folder / "padded.csv").write_text("\r\n".join(rows))
    starter("import padded.csv")
    assert starter.sheet("Reed", "defeats") == 1
