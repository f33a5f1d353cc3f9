"""From a typed line to a command: where the expression ends, and which kind it is."""

import re
from functools import lru_cache

from msgspec import Struct

from ledger.dice.chance import Chance
from ledger.dice.sums import Calculation, Sum, TwoDigits
from ledger.dice.syntax import MAX_LENGTH, MAX_TOTAL_DICE, WORDS, Command, Outcome, Tokens
from ledger.names import narrow, required_text, whole_number
from ledger.refusal import Refusal
lazy from ledger.dice.choice import Choice
lazy from ledger.dice.pools import POOLS, letter_after_term

MAX_REPEATS = 100

_SIGNS = str.maketrans(
    {"×": "*", "✕": "*", "÷": "/", "≧": ">=", "≥": ">=", "≦": "<=", "≤": "<=", "≠": "<>", "ー": "-", "–": "-", "‐": "-"}
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff")  # pasted along, and unseen
)
# Before a number these are a minus. Before anything else they lead into a comment.
_LONG_DASHES = "—―‒─━➖"
_DICE = r"\d*D\d+(?![A-Z]{3})"
# How a comment begins that is really more of the roll: with other dice, or with a sign that we lack.
_MORE_OF_THE_ROLL = (
    rf"([&,;|、・·と]+|AND\b|THEN\b)\s*\(?{_DICE}|\d{_DICE}|{_DICE}($|[-+*/<>=])"
    rf"|([&^%±·⋅∗∙✖➕➗⁄∕]+|X|PLUS|MINUS|プラス|マイナス)\s*\(?(\d|{_DICE})"
)
# A mention, two hyphens for a dash, and a skill's name in angle brackets.
_SIGNS_IN_PROSE = r"@[^\W\d]|--+(?!-|\s*\(?D?\d)|<[^\W\d][^<>]*>"
# A first word that is no attempt at notation: it has letters and no figure, or begins in another script.
_PROSE = r"\W*[^\W\d]\D*$|[^\x00-\x7f]"
_OPERATORS = "+-*/<>=@"
# What other tools would accept, each with its own meaning, and how we spell the likely ones.
_FOREIGN = (
    (r"(.*D\d*)K(\d+)(.*)", (r"\1KH\2\3", r"\1KL\2\3")),
    (r"(.*\dD\d+)D(\d+)(.*)", (r"\1DL\2\3", r"\1DH\2\3")),
    (r"(\d+)D(\d+)!(?!=).*", (r"\1U\2[\2]", r"\1R\2[\2]")),
    (r"(\d+)D(\d+)X(\d+)(.*)", (r"\1D\2*\3\4", r"\1U\2[\3]")),
    (r"(.*D)%(.*)", (r"\g<1>100\2",)),
)


class Line(Struct, frozen=True, gc=False):
    command: Command
    comment: str
    is_secret: bool


class Repeat(Command):
    def __init__(self, times: int, command: Command) -> None:
        if not 1 <= times <= MAX_REPEATS:
            raise Refusal("repeat_count", count=times, limit=MAX_REPEATS)
        self._times, self._command, self.dice = times, command, times * command.dice

    def roll(self, chance: Chance, who: str) -> Outcome:
        rolls = [self._command.roll(chance, who) for _ in range(self._times)]
        text = "\n\n".join(f"#{number}\n{roll.text}" for number, roll in enumerate(rolls, 1))
        return Outcome(text, dropped=[face for roll in rolls for face in roll.dropped])


@lru_cache(maxsize=1024)
def parse(typed: str) -> Line:
    line = _line(required_text(typed), may_repeat=True)
    if line.command.dice > MAX_TOTAL_DICE:
        raise Refusal("too_many_dice", limit=MAX_TOTAL_DICE)
    return line


def _line(text: str, *, may_repeat: bool) -> Line:
    first, rest = _first_word(text)
    head = as_notation(first)
    if head[:1] in "SXRC":
        if found := re.fullmatch(r"(S?)(?:REPEAT|REP|X|\*)([0-9]+)", head):
            if not may_repeat or not rest:
                raise Refusal("repeat_nested" if rest else "repeat_what")
            inner = _line(rest, may_repeat=False)
            return Line(Repeat(whole_number(found[2]), inner.command), inner.comment, inner.is_secret or bool(found[1]))
        if found := re.match("(S?)CHOICE([0-9]*)", head):
            choice = Choice(found[2], text[found.end() :])
            return Line(choice, choice.comment, bool(found[1]))
    head, rest = _run_on(head, rest)
    if len(head) > MAX_LENGTH:
        raise Refusal("expression_too_long", limit=MAX_LENGTH)
    try:
        command = _command(head.removeprefix("S"))
    except Refusal as refusal:
        if refusal.code in ("bad_expression", "expression_cut_short") and re.match(_PROSE, as_notation(first)):
            raise Refusal("dice_missing", words=text[:40]) from None
        raise
    if rest and _may_be_dice(rest) and re.match(_MORE_OF_THE_ROLL, as_notation(rest[:40])):
        raise Refusal("dice_in_comment", expression=head, rest=rest[:40])
    return Line(command, rest, head.startswith("S"))


def _run_on(head: str, rest: str) -> tuple[str, str]:
    """The expression, which runs on across spaces beside an operator, and the comment after it."""
    while rest and len(head) <= MAX_LENGTH:
        first, later = _first_word(rest)
        word = as_notation(first)
        if word[:1] in _LONG_DASHES and word and re.match(r"\(?D?\d", word[1:] or as_notation(later[:3])):
            word = "-" + word[1:]
        if word in WORDS and narrow(later[:1]).isdigit():
            word = WORDS[word]
        if word[:1] in "@-<" and head[-1:] not in _OPERATORS and re.match(_SIGNS_IN_PROSE, as_notation(rest[:100])):
            break
        if not (head[-1:] in _OPERATORS + "([" or word[:1] in _OPERATORS + ")]" or word[:2] == "!="):
            # Taken as a comment, a stray `kh3` would silently change the roll's meaning.
            if word[:1] in "KD" and re.fullmatch(r"(K[HL]?|D[HL])\d+", word):
                raise Refusal("stray_keep", expression=head + word)
            break
        head, rest = head + word, later
    return head, rest


def _may_be_dice(comment: str) -> bool:
    """Spares most comments the pattern, and its compiling."""
    first = as_notation(comment[0])
    return (not first.isalpha() or first in "ADMPTXとプマ") and any(map(str.isdigit, comment[:12]))


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1)
    return first, rest[0] if rest else ""


def as_notation(word: str) -> str:
    if word.isascii():
        return word.upper()
    word = narrow(word).translate(_SIGNS).upper()
    return word if set(word).isdisjoint(_LONG_DASHES) else re.sub(f"(?<=[0-9)])[{_LONG_DASHES}]", "-", word)


@lru_cache(maxsize=1024)
def _command(expression: str) -> Command:
    if expression.startswith("D66") and expression[3:] in ("", "A", "S", "D", "N"):
        return TwoDigits(expression[3:])
    tokens = Tokens(expression)
    try:
        if tokens.take("C"):
            return Calculation(tokens)
        if any(letter in expression for letter in "BRUT") and (letter := letter_after_term(tokens)) in POOLS:
            return POOLS[letter](tokens, letter)
        return Sum(tokens)
    except Refusal as refusal:
        for pattern, spellings in _FOREIGN if refusal.code == "bad_expression" else ():
            if found := re.fullmatch(pattern, expression):
                ours = [found.expand(spelling) for spelling in spellings]
                raise Refusal("foreign_notation", expression=expression, spellings=ours) from None
        raise
