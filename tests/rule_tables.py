"""The docs' tables of the rules, made from the sentences that `show A27` gives.

A table follows a line `<!-- rules: A -->`, or `W`. `python -m tests.manual` rewrites them all.
"""

import re

from ledger.views.rules import RuleText, rule_numbers, rulings_of

_TABLE = re.compile(r"^(<!-- rules: ([A-Z]) -->\n\n)(?:\|.*\n)*", re.MULTILINE)


def _table(voice, letter):
    rows = [["", voice.say("rule_original"), voice.say("rule_reading")], ["---"] * 3]
    for number in (each for each in rule_numbers() if each.startswith(letter)):
        text = RuleText.of(voice, number)
        rulings = [voice.say("changed", name=voice.word("ruling"), fields=f"`{key}`") for key in rulings_of(number)]
        rows.append([f"{number} {text.title}", text.original, "\n".join(filter(None, [text.reading, *rulings]))])
    return "".join(f"| {' | '.join(row)} |".replace("\n", "<br>") + "\n" for row in rows)


def with_rule_tables(text, voice):
    return _TABLE.sub(lambda found: found[1] + _table(voice, found[2]), text)
