"""Picking the faces out of pasted posts. Whatever could be read in two ways is refused."""

import re

from ledger.dice.chance import EMPTY_PLACE, bare_faces
from ledger.dice.notation import as_notation
from ledger.dice.results import Reading, read_headless, read_result
from ledger.names import required_text
from ledger.refusal import Refusal

_TERM = r"(?:\d{0,3}D|\d{1,3}(?:[BRU]|T[YZ]))\d{1,5}"
_BRACKETED = rf"\((?P<bracketed>(?=[-+*/(\d]{{0,40}}?{_TERM})[-+*/()\[\]0-9A-Z<>=→?]{{2,400}}?)\)(?=\s?[→>=:])"
# In `1D100>50` the sign compares, and is no arrow.
_BARE = (
    rf"(?<![0-9A-Z])(?:DICE|S)?(?P<bare>(?>{_TERM}(?:[KD][HL]\d{{0,3}})?"
    rf"(?: ?[-+*] ?(?:{_TERM}|\d{{1,9}})){{0,20}}(?:(?: ?(?:<[=>]?|>=) ?|>)\d{{1,9}})?))[)\]】》」]?"
)
_HEADLESS = r"(?<![0-9A-Z./:])(?=\d{1,9}\[\d|(?:\d{1,9} ?)?[\[(]\d{1,5} ?[,+] ?\d)"
_START = re.compile(rf"(?:{_BRACKETED}|{_BARE})(?P<sign>\s?[→>=:] ?| ?の(?:結果|出目) ?[は→=:] ?)?|{_HEADLESS}")

_FACES = r"(?P<faces>\[[\d, ]{1,400}\])"
# Bots that put the parts in another order, each with the plain form of what it says.
_REORDERED = {
    rf"(?<!\d)(?P<total>\d{{1,9}}) ?⟵ ?{_FACES} ?(?P<dice>{_TERM})": r"\g<dice>=\g<total>\g<faces>",
    rf"(?:REQUEST: ?\[?(?P<dice>{_TERM}[-+\d]{{0,12}})\]? )?ROLL: ?{_FACES} RESULT: ?(?P<total>\d{{1,9}})": (
        r"\g<dice>=\g<total>\g<faces>"
    ),
}
# A number that is marked as a face, where nothing says what was rolled.
_MARKED = r"(?:【|\[DICE: ?|出目 ?[:は=]? ?)(\d{1,5})(?![\dD])[】\]]?"

_MONTH = r"(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]{0,6}\.?"
# Numbers that stand alone, and are still plainly no faces: in a date, as a post's number, or by the word before.
_LABELLED = re.compile(
    rf"\b\d\d? {_MONTH},? \d{{4}}\b|\b{_MONTH} \d\d?(?:,? \d{{4}}\b|(?=,? (?:AT )?\d\d?:\d\d))|\b\d\d? [AP]M\b"
    r"|(?:\bNO\.?|\bPOST|#|レス|>>|→→|[<>]=|目標値?|成功数|合計|\bTOTAL|[HM]P|\bROUND|\bTURN):? \d+"
    r"|\n\d+ (?=:|名前|NAME\b|[^\n]{0,100}?\d[/:月]\d)"
)


def pasted_faces(typed: str) -> list[int] | None:
    """In the order written, each a `Face` where its die is named. None if nothing in it looks like a result."""
    text = _tidied(typed)
    if not _START.search(text):
        return None
    if re.match(r"\s*[,;、]", text):
        raise Refusal("empty_place", typed=typed[:100])
    faces: list[int] = []
    position = 0
    results = _without_echoes(text, _results(text))
    for result in results:
        faces += _between(text[position : result.start], result.expression) + result.faces
        position = result.end
    if not results:
        raise Refusal("no_result", typed=typed.strip()[:100])
    return faces + _between(text[position:], "")


def _tidied(typed: str) -> str:
    """One spelling for each sign, and without the links and ids whose letters can look like dice."""
    text = as_notation(re.sub("＞(?![=＝])|[-=]>|[⇒⇨➡➔➝⟶]", "→", required_text(typed)))
    text = re.sub(r"(?:HTTPS?://|\bID:|◆)[!-'*-~]+", "_", re.sub(r"\*\*|`", "", text))
    text = "".join(f"\n{' '.join(line.split())}" for line in text.splitlines() if line.strip())
    for pattern, plain in _REORDERED.items():
        text = re.sub(pattern, plain, text)
    return text if _START.search(text) else re.sub(_MARKED, r" \1[\1] ", text)


def _results(text: str) -> list[Reading]:
    results, position = [], 0
    while found := _START.search(text, position):
        if expression := found["bracketed"] or found["bare"]:
            is_bcdice = bool(found["bracketed"]) and found["sign"].strip() in "→>"
            result = read_result(text, found.start(), found.end(), _plain(expression), found["sign"], is_bcdice)
        else:
            result = read_headless(text, found.start())
        results += [result] if result else []
        position = result.end if result else max(found.end(), found.start() + 1)
    return results


def _plain(expression: str) -> str:
    return expression.replace(" ", "").replace("→", ">")


def _without_echoes(text: str, results: list[Reading]) -> list[Reading]:
    """In `1D100=50 (1D100=50) ＞ 32`, the first is the command as it was typed."""
    following = [result.expression for result in results[1:]]
    kept = []
    for result, expression in zip(results, [*following, ""], strict=False):
        if _plain(text[result.start : result.end]).removeprefix("S").removeprefix("1") == expression.removeprefix("1"):
            continue
        if result.fault:
            raise Refusal(result.fault, typed=text[result.start : result.end].replace("→", "＞")[:100])
        kept.append(result)
    return kept


def _sizes(expression: str) -> list[str]:
    return re.findall(r"[DBRUYZ](\d+)", expression)


def _between(text: str, coming: str) -> list[int]:
    """The bare faces in what stands around the results. `coming` is the next one's expression."""
    if not re.search(r"[^\W\d]", text) and re.search(EMPTY_PLACE, f"0{text}"):
        raise Refusal("empty_place", typed=text.strip()[:100])
    for command in re.finditer(rf"{_BARE}(?=[^\n\d]{{0,12}}\d)", text):
        if _sizes(command["bare"]) != _sizes(coming):  # skipped, its face would go to another die
            raise Refusal("no_result", typed=text[command.start() :].partition("\n")[0][:100])
    text = _LABELLED.sub("_", re.sub(rf"{_BARE}(?: ?[→>=] ?\d+)?", "_", text))
    if pointed := re.search(r"(?<![\d→])→ ?(\d{1,20})", text):
        raise Refusal("stray_number", number=pointed[1])
    faces = []
    for piece in re.split(r"\n|(?<!\d)[,;、]|[,;、](?!\d)", text):
        words = [word for word in piece.split() if re.search(r"[\w→>]", word)]
        numbers = [word for word in words if re.fullmatch(r"\d[\d,;、]*", word)]
        if numbers and len(numbers) < len(words):
            raise Refusal("stray_number", number=numbers[0][:20])
        faces += bare_faces(" ".join(numbers))
    return faces
