"""If one of these fails after a change that was meant, run `python -m tests.manual` and read the difference."""

import re

import pytest

from ledger.dice.chance import deal_from
from ledger.dice.derivation import KeyDice
from ledger.log.entry import Key
from tests import manual

JAPANESE = [page for page in manual.PAGES if manual.language_of(page) == "ja"]


def english(page):
    return page.with_name(page.name.replace(".ja.", "."))


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_the_examples_give_what_the_page_shows(page):
    assert manual.masked(manual.replayed(page)) == manual.masked(page.read_text("utf-8"))


def test_the_reference_is_current():
    assert manual.REFERENCE.read_text("utf-8") == manual.reference()


def links(page):
    """Each as its file and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in found]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


@pytest.mark.parametrize("page", JAPANESE, ids=lambda page: page.name)
def test_a_japanese_page_and_its_twin_link_to_each_other(page):
    assert (english(page), "") in links(page)
    assert (page, "") in links(english(page))


@pytest.mark.parametrize("page", JAPANESE, ids=lambda page: page.name)
def test_a_japanese_page_sends_nobody_to_another_page_in_english_that_exists_in_japanese(page):
    translated = {english(other) for other in JAPANESE if other != page}
    assert [file.name for file, _ in links(page) if file in translated] == []


@pytest.mark.parametrize("suffix", ["md", "ja.md"])
def test_every_rule_is_listed(suffix):
    for game, letter, count in (("adventure", "A", 41), ("war", "W", 31)):
        text = (manual.ROOT / "docs" / f"{game}.{suffix}").read_text("utf-8")
        assert list(map(int, re.findall(rf"^\| {letter}(\d+) ", text, re.MULTILINE))) == list(range(1, count + 1))


def test_the_published_vectors_are_the_products():
    text = (manual.ROOT / "docs" / "verification.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (.*?) \| (\d+D\d+|\d+ cards) \| (.*?) \|$", text, re.MULTILINE)
    assert len(rows) == 5
    for number, challenge, what, expected in rows:
        face = KeyDice(
            "00112233445566778899aabbccddeeff", Key(int(number), bytes(range(32)).hex()), challenge.strip()
        ).face
        count, *sides = map(int, re.findall(r"\d+", what))
        drawn = [face(sides[0]) for _ in range(count)] if sides else deal_from(face, count, 2)
        assert ", ".join(map(str, drawn)) == expected
