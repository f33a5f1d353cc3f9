"""The docs' tables of the rules, made from the sentences that `show A27` gives.

A table follows a line `<!-- rules: A -->`, or `W`. `python -m tests.rule_tables` rewrites them all.
"""

import re
from pathlib import Path

from ledger.language.voice import Voice
from ledger.views.rules import RuleText, rule_numbers, rulings_of

PAGES = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))
_TABLE = re.compile(r"^(<!-- rules: ([A-Z]) -->\n\n)(?:\|.*\n)*", re.MULTILINE)


def _table(voice, letter):
    rows = [["", voice.say("rule_original"), voice.say("rule_reading")], ["---"] * 3]
    for number in (each for each in rule_numbers() if each.startswith(letter)):
        text = RuleText.of(voice, number)
        rulings = [voice.say("changed", name=voice.word("ruling"), fields=f"`{key}`") for key in rulings_of(number)]
        rows.append([f"{number} {text.title}", text.original, "\n".join(filter(None, [text.reading, *rulings]))])
    return "".join(f"| {' | '.join(row)} |".replace("\n", "<br>") + "\n" for row in rows)


def with_rule_tables(page, text):
    voice = Voice("ja" if page.name.endswith(".ja.md") else "en")
    return _TABLE.sub(lambda found: found[1] + _table(voice, found[2]), text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(with_rule_tables(page, page.read_text("utf-8")), "utf-8", newline="\n")
