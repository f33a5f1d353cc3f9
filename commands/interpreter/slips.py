"""Text that may have been meant as an option: `-secret` would publish a secret, and `--dcie 7` would roll afresh."""

import re
from collections.abc import Collection
lazy from difflib import get_close_matches

from ledger.names import fold
lazy from ledger.dice.notation import as_notation

# What the hyphen key gives, with an IME on or off, and what phones and word processors make of it.
HYPHENS = "-‐‑−ーｰ－﹣"
DASHES = HYPHENS + "‒–—―─━"
_DASH = f"[{DASHES}]"

# What our options come out as when an IME is left on, or when someone says it in their own word.
_OTHER_NAMES = {
    "secret": "せcれt セcレt せくれt せc シークレット しーくれっと 秘密 ひみつ 秘匿 hidden hide private",
    "dice": "ぢせ ぢcえ だいす ダイス",
    "cards": "かrds カード",
    "hold": "ほld",
    "note": "のて",
    "when": "うぇん",
    "force": "ふぉrせ",
    "source": "そうrせ",
    "challenge": "ちゃっぇんげ",
}
_MEANT = {name: option for option, names in _OTHER_NAMES.items() for name in names.split()}
_SECRET_NAMES = ("secret", "せcれt", "シークレット", "しーくれっと", "秘密", "ひみつ", "秘匿")
# Japanese is typed without spaces, so the option may be stuck to the text. = and ^ are beside the hyphen key.
_STUCK_SECRET = (
    rf"{_DASH}{{2}}(secret|せcれt|(シークレット|しーくれっと|秘密|ひみつ|秘匿)$)|(^|[^!-~])({_DASH}|[=^]{{2}})secret(?![a-z])|—secret$"
    rf"|{_DASH}{{2}} secret$|(^|[^!-~]){_DASH} secret$"
)


def option_parts(word: str) -> tuple[str, str, str | None]:
    """The leading dashes, the name as we would spell it, and any value after an `=`."""
    rest = word.lstrip(DASHES)
    name, *value = re.split("[=＝]", rest, maxsplit=1)
    name = fold(name[:50])
    spelled = name if name in _MEANT else re.sub(_DASH, "-", name)
    return word[: len(word) - len(rest)], spelled, value[0] if value else None


def _closest(name: str, names: Collection[str]) -> str | None:
    begun = [each for each in names if len(name) > 2 and each.startswith(name)]
    return next(iter(begun or get_close_matches(name, names, 1, 0.75)), None) if name else None


def names_secret(word: str) -> bool:
    dashes, name, _ = option_parts(word)
    if dashes and (
        _MEANT.get(name) == "secret" or name in ("s", "se") or (name[:1] == "s" and _closest(name, ["secret"]))
    ):
        return True
    return _holds(_STUCK_SECRET, word)


def ends_in_secret(text: str) -> bool:
    return _holds(f"({_STUCK_SECRET})$", text[-30:])


def _holds(pattern: str, text: str) -> bool:
    """Most text is spared the pattern, whose compiling a roll would feel."""
    folded = fold(text)
    return any(name in folded for name in _SECRET_NAMES) and bool(re.search(pattern, folded))


def option_resembled(word: str, names: Collection[str]) -> str | None:
    """Which of the long options `names`, or `secret`, a word of the text may have been meant as."""
    if names_secret(word):
        return "secret"
    dashes, name, _ = option_parts(word)
    if dashes and name in names:
        return name
    if len(dashes) > 1 and (meant := _MEANT.get(name) or _closest(name, names)) in names:
        return meant
    # English has dashes between words, as in `wait--when?`, so there only the options that decide a roll count.
    for before, stuck in re.findall(rf"([a-z]?){_DASH}{{2}}([a-z]+)", fold(word)):
        if stuck in names and (not before or stuck in ("dice", "cards")):
            return str(stuck)
    return None


def holds_webhook(line: str) -> bool:
    """Whether a line has a webhook's address in it, or one that was meant as such."""
    text = line.lower()
    return "webhook" in text and bool(re.search(r"webhooks?(/\d+/\w|\s+(set\s+)?\S*://)", text))


def may_be_secret(line: str) -> bool:
    """Whether a line holds a secret or seals one, or would have but for a slip."""
    text = fold(line)
    secret_roll = rf"""(^|[\s"'])s(c? ?[{DASHES}➖+(\d]| ?d ?[\d%]|[a-z]{{1,4}}[\d<>(]|choice|(\*|repeat)\d)"""
    has_roll = re.search(secret_roll, fold(as_notation(line)))  # the roller's own reading of signs such as ー and ×
    return bool(has_roll or holds_webhook(line) or ends_in_secret(text) or any(map(names_secret, text.split())))
