"""If one of these fails after a change that was meant, run `python -m tests.manual` and read the difference."""

import re

import pytest

from ledger.dice.chance import deal_from
from ledger.dice.derivation import KeyDice
from ledger.log.entry import Key
from tests import manual


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_the_examples_give_what_the_page_shows(page):
    assert manual.masked(manual.replayed(page)) == manual.masked(page.read_text("utf-8"))


def test_the_reference_is_current():
    assert manual.REFERENCE.read_text("utf-8") == manual.reference()


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_rule_is_listed():
    for page, letter, count in (("adventure.md", "A", 41), ("war.md", "W", 31)):
        listed = re.findall(rf"^\| {letter}(\d+) ", (manual.ROOT / "docs" / page).read_text("utf-8"), re.MULTILINE)
        assert list(map(int, listed)) == list(range(1, count + 1))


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
