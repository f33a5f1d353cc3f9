"""Where a pasted time or result ends, when it has spaces and no quotes."""

import re
from itertools import pairwise

from ledger.names import narrow

_MONTH = r"(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]{0,6}\.?"
_OF_A_TIME = (
    r"(午[前後]|[AP]M)?\d\d?[:時]\S*|午[前後]|\d{0,2}[AP]\.?M\.?|JST|UTC|GMT|[+-]\d\d:?\d\d"
    r"|\(([月火水木金土日]\S{0,4}|[A-Z]{3})\)\S*|[月火水木金土日]曜日?|\d\d?[月日分]\S*"
)
_SIGN = "[→⇒>=:]"
# A word that only a result has: `1D100=64`, `7[3,4]`, `(7)`.
_OF_A_RESULT = rf"[DB]\d{{1,5}}([-+]\d{{1,9}})?\)?[→⇒=:]\d|\)>|\[\d[\d,]*\]|^\(\d[\d,+]*\)|^{_SIGN}"


def words_in_value(flag: str, first: str, following: list[str]) -> int:
    """How many of the `following` words belong to the value that begins with `first`."""
    words = [narrow(word).upper() for word in (first, *following)]
    return (_rest_of_time if flag == "--when" else _rest_of_dice)(words)


def _rest_of_time(words: list[str]) -> int:
    for index, (before, word, after) in enumerate(zip(words, words[1:], [*words[2:], ""], strict=False)):
        is_day = re.fullmatch(_MONTH, before) and re.fullmatch(r"\d\d?(ST|ND|RD|TH)?,?", word)
        is_month = re.fullmatch(r"\d\d?|(MON|TUE|WED|THU|FRI|SAT|SUN)\S*", before) and re.fullmatch(_MONTH, word)
        is_year = index and re.fullmatch(rf"\d\d?(ST|ND|RD|TH)?,?|{_MONTH}", before) and re.fullmatch(r"\d{4},?", word)
        leads_to_clock = (word == "AT" and after[:1].isdigit()) or (word.isdigit() and after in ("AM", "PM"))
        if not (is_day or is_month or is_year or leads_to_clock or re.fullmatch(_OF_A_TIME, word)):
            return index
    return len(words) - 1


def _rest_of_dice(words: list[str]) -> int:
    """Up to the last word of the last result, and on through any list of faces."""
    last = 0
    for index, (before, word) in enumerate(pairwise(words), 1):
        is_listed = last == index - 1 and before[-1:] in (",", "、") and re.fullmatch(r"\d[\d,、]*", word)
        if is_listed or re.fullmatch(_SIGN, before[-1:]) or re.search(_OF_A_RESULT, word):
            last = index
    return last
