"""Reading one posted result: its faces, and whether the totals beside them agree."""

import re

from msgspec import Struct

from ledger.dice.chance import Face
from ledger.dice.printed import dice_printed_as

# Not the start of a die, a date, a time or a count of something.
NUMBER = r"[0-9]{1,9}(?![0-9]|[DB]\d|[./:]\d|[回人番年月日時])"
_GROUP = rf" ?(?P<bracket>[\[({{]) ?(?P<group>{NUMBER}(?:(?: ?[,+、] ?| ){NUMBER})*) ?[\])}}]"
_TOTALS = rf"(?P<totals>(?: ?[→>=] ?-?{NUMBER}| ?\((?:合計|計|TOTAL)?:? ?-?{NUMBER}\))*)"
_TAIL = rf"(?:{_GROUP})?(?P<added>(?: ?[-+] ?{NUMBER}(?!\[))*){_TOTALS}"
# Dice of one size, with only numbers added. Forums print these in many ways, and only BCDice prints the rest.
_SIMPLE = r"(\d{0,3})([DB])(?!66(?!\d))(\d{1,5})((?:[-+]\d{1,9})*)(?:[<>=]{1,2}(?:-?\d+|\?))?"
_PRINTED = re.compile(rf"(?P<shown>[-(]*\d(?:[-+*/()\[\]\dUCRF]|,(?=\d)| \+ (?=\d))*){_TOTALS}(?: ?[→>] ?\d+/\d+)?")


class Reading(Struct):
    start: int
    end: int
    expression: str
    faces: list[int] = []
    # The refusal's code, if its faces cannot be told for certain.
    fault: str = ""


class _Stated(Struct):
    """The numbers of `7[3,4]+2 ＞ 9` or `3 4 (7)`, by where they stand."""

    lead: list[int]
    bracket: str
    group: list[int]
    added: list[int]
    totals: list[int]

    @classmethod
    def of(cls, found: re.Match[str]) -> _Stated:
        lead, group, added, totals = (_numbers(found[part]) for part in ("lead", "group", "added", "totals"))
        return cls(lead, found["bracket"], group, added, totals)

    def faces(self, count: int, modifier: int) -> list[int]:
        """The `count` numbers with which all the others agree."""
        if self.added and modifier and sum(self.added) != modifier:
            return []
        modifier = modifier or sum(self.added)
        readings = [(self.group, self.lead, bool(self.added) or self.bracket == "[")]
        if self.group[count:] == [modifier]:  # 89(64+25)
            readings.append((self.group[:count], self.lead, False))
        if not self.group or (self.bracket == "(" and not self.added):
            readings.append((self.lead, self.group, False))
        for faces, beside, may_be_subtotal in readings:
            total = sum(faces) + modifier
            agrees = beside in ([], [total]) or (may_be_subtotal and beside == [sum(faces)])
            if len(faces) == count and agrees and set(self.totals) <= {total}:
                return faces
        return []


def _numbers(text: str | None) -> list[int]:
    return [int(number) for number in re.findall("-?[0-9]+", (text or "").replace("- ", "-"))]


def read_result(text: str, start: int, body: int, expression: str, sign: str | None, is_bcdice: bool) -> Reading | None:
    """What follows an expression and its `sign`, from `body` on. None if it is only a command."""
    simple = re.fullmatch(_SIMPLE, expression)
    if not simple:
        return _read_printed(text, start, body, expression) if sign else None
    count, sides, modifier = int(simple[1] or 1), int(simple[3]), sum(_numbers(simple[4]))
    lead = rf"{NUMBER}(?:(?:(?: ?[,+、] ?| ){NUMBER}){{{max(count - 1, 0)}}})?" if sign else "(?!)"
    found = re.compile(rf"(?P<lead>{lead})?{_TAIL}").match(text, body)
    if not found or not (found["lead"] or found["group"]):
        return None
    stated = _Stated.of(found)
    if len(stated.lead) + len(stated.group) == 1:
        may_be_total = count > 1 or bool(modifier and not (stated.added or stated.totals))
    else:  # `(2D6) ＞ 4,3` may be a total, and then the next die
        is_listed = simple[2] == "B" or not (is_bcdice or modifier or re.search(r"\d \d", found["lead"] or ""))
        may_be_total = not (stated.group or stated.totals or is_listed)
    faces: list[int] = [Face.of(face, sides) for face in stated.faces(count, modifier)]
    fault = "total_only" if may_be_total else "" if faces else "result_disagrees"
    return Reading(start, found.end(), expression, faces, fault)


def read_headless(text: str, start: int) -> Reading | None:
    """`7[3,4]`, which does not say what was rolled."""
    found = re.compile(rf"(?P<lead>{NUMBER})?{_TAIL}").match(text, start)
    if not found or not found["group"]:
        return None
    stated = _Stated.of(found)
    faces = stated.faces(len(stated.group), 0)
    is_sum_only = stated.bracket == "(" and "+" in found["group"]  # in 89(64+25), the 25 may be no die
    fault = "result_disagrees" if not faces else "total_only" if is_sum_only else ""
    return Reading(start, found.end(), "", faces, fault)


def _read_printed(text: str, start: int, body: int, expression: str) -> Reading | None:
    found = _PRINTED.match(text, body)
    if not found:
        return None
    dice, later = dice_printed_as(expression, found["shown"])
    faces: list[int] = [Face.of(face, draw.sides) for draw in dice for face in draw.faces]
    agrees = faces and all(str(total) in later for total in _numbers(found["totals"]))
    fault = "" if agrees else "total_only" if found["shown"].isdigit() else "result_disagrees"
    return Reading(start, found.end(), expression, faces, fault)
