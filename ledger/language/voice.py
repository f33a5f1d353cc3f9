"""Filling in a sentence.

`{field}` is a fact, and `{field:style}` is one of the `_style_` methods. A part in «» is left out when its first
field is empty, or with `:unless` when it is not. A fact with a `type` is a sentence itself, and a `how` picks the
variant `type.how`. `{target:self}` is 自分 where the sentence's `who` is its own target.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import cache
from typing import Any, SupportsFloat

from msgspec import Struct, to_builtins

from ledger.language.catalogues import lookup
from ledger.names import fold, narrow
from ledger.refusal import UNKNOWN_NAME, Refusal
lazy from ledger.language.moments import in_english, in_japanese
lazy from ledger.language.quoting import quoted, requoted

LANGUAGES = ("en", "ja")
_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_MAX_BRIEF = 160
# Keywords of ours that a command also takes in Japanese, and so can be offered in it.
_TYPED_IN_JAPANESE = ("key", "field", "job", "title", "fate", "ability")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"


def key_of(event: Mapping[str, Any]) -> str:
    kind = str(event.get("type"))
    return f"{kind}.{event['how']}" if "how" in event else kind


def printable(text: str) -> str:
    """People's text with its escape codes and direction marks spelled out, so that it stays text."""
    if text.isprintable():
        return text
    unsafe = f"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029{_DIRECTION_MARKS}\ud800-\udfff]"
    return re.sub(unsafe, _spelled_out, text.replace("\r\n", "\n"))


def without_direction_marks(text: str) -> str:
    """They can make 17 read as 71. Within JSON, the spelling means the same character, so nothing is lost."""
    return text if text.isascii() else re.sub(f"[{_DIRECTION_MARKS}]", _spelled_out, text)


def _spelled_out(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]


def percent(chance: SupportsFloat) -> str:
    """Never 0% or 100% for what is merely close."""
    if chance not in (0, 1) and not 0.00005 <= float(chance) <= 0.99995:
        return "<0.01%" if float(chance) < 0.5 else ">99.99%"
    return f"{float(chance):.2%}"


def short_percent(chance: SupportsFloat) -> str:
    """For a button, where nothing lines up under it."""
    return re.sub(r"\.?0+%", "%", percent(chance))


@cache
def template_parts(template: str) -> list[tuple[bool, list[str]]]:
    """Each part says whether it is optional, and alternates text with fields."""
    parts = template.replace("»", "«").split("«")
    return [(index % 2 == 1, part.replace("}", "{").split("{")) for index, part in enumerate(parts) if part]


class Wording:
    """How a front end names commands. This one is a shell's."""

    program = "ledger "

    def template(self, text: str, language: str) -> str:
        return text

    def line(self, words: str, language: str) -> str:
        return words


class Voice:
    wording = Wording()

    def __init__(self, language: str = "en", veiled: frozenset[str] = frozenset(), *, is_kept: bool = False) -> None:
        """A sentence about one of `veiled` is said in its form `veiled.KEY`, if it has one, which gives no figures.

        What `is_kept` may be read years later, so each date has its year.
        """
        self.language, self.veiled, self._is_kept = language, veiled, is_kept
        self._index = LANGUAGES.index(language)
        self._comma = "、" if language == "ja" else ", "

    def say(self, key: str, /, **facts: Any) -> str:
        return self._fill(key, facts)

    def event(self, event: Mapping[str, Any] | Struct) -> str:
        """An event or any other fact, as its class or as it is stored."""
        facts = to_builtins(event) if isinstance(event, Struct) else event
        return self._fill(key_of(facts), facts)

    def refusal(self, refusal: Refusal) -> str:
        """The cause, then on further lines what to do about it."""
        facts = self._with_own_choices(refusal.as_event())
        text, cause = self.event(facts), facts.get("cause", facts)
        text = "\n".join([text, *self._about_keys(facts.get("section"), cause)])
        adding = f"how_to_add.{cause.get('what')}"
        if cause.get("type") in UNKNOWN_NAME and lookup(adding):
            return f"{text}\n{self.say(adding, name=cause['typed'])}"
        return f"{text}\n{self.say('can_force')}" if cause.get("can_force") else text

    def _with_own_choices(self, facts: dict[str, Any]) -> dict[str, Any]:
        if isinstance(facts.get("cause"), dict):
            return facts | {"cause": self._with_own_choices(facts["cause"])}
        if facts.get("type") not in UNKNOWN_NAME or self.language != "ja":
            return facts
        if "japanese" in facts:
            return facts | {"names": [facts["japanese"].get(name, self.word(name)) for name in facts["names"]]}
        if facts.get("what") in _TYPED_IN_JAPANESE:
            return facts | {key: self._in_own_words(facts[key]) for key in ("names", "all") if key in facts}
        return facts

    def _about_keys(self, section: str | None, cause: Mapping[str, Any]) -> Iterator[str]:
        """After a key of world data that is missing or unknown."""
        is_missing = cause.get("type") == "value_required"
        if "all" in cause:
            yield self.say("all_keys", names=cause["all"])
        if is_missing and lookup(meaning := f"key.{section}.{cause['key']}"):
            yield self.say("key_takes", key=cause["key"], meaning=self.say(meaning))
        if (is_missing or cause.get("what") == "key") and lookup(f"keys.{section}"):
            yield self.say("keys_see", section=section)

    def _in_own_words(self, keywords: list[str]) -> list[str]:
        """Where they have Japanese spellings among them already, the English ones add nothing."""
        words = dict.fromkeys(map(self.key, keywords))
        return [word for word in words if not word.isascii() or all(map(str.isascii, keywords))]

    def refusal_json(self, refusal: Refusal) -> dict[str, object]:
        return {"kind": "refusal", "code": refusal.code, "message": self.refusal(refusal), "facts": refusal.facts}

    def warning_json(self, warning: Mapping[str, Any]) -> dict[str, object]:
        facts = {key: value for key, value in warning.items() if key != "type"}
        return {"kind": "warning", "code": warning["type"], "message": self.event(warning), "facts": facts}

    def word(self, keyword: Any) -> str:
        """A keyword of ours in this language. Anything else is someone's own word, and stays."""
        found = lookup(f"word.{keyword}")
        return found[self._index] if found else self.text(keyword)

    def key(self, key: str) -> str:
        """A key of world data, as `add` takes it in this language."""
        found = lookup(f"key_word.{key}")
        return self.text(key) if self.language == "en" else found[self._index] if found else self.word(key)

    _style_key = key

    def text(self, value: Any) -> str:
        if isinstance(value, str):
            return printable(value)
        if isinstance(value, list):
            return self._comma.join(map(self.text, value))
        if isinstance(value, dict):
            is_sentence = isinstance(value.get("type"), str)  # "type" can also be someone's name
            return self.event(value) if is_sentence else self._style_pairs(value)
        if isinstance(value, Struct):
            return self.event(value)
        if isinstance(value, bool):
            return self.word("yes" if value else "no")
        return "-" if value is None else f"{value:g}" if isinstance(value, float) else str(value)

    def _fill(self, key: str, facts: Mapping[str, Any]) -> str:
        is_veiled = self.veiled and str(facts.get("who", facts.get("name"))) in self.veiled
        found = (is_veiled and lookup(f"veiled.{key}")) or lookup(key)
        if found is None:
            return printable(str(dict(facts)))
        text = ""
        for is_optional, pieces in template_parts(self.wording.template(found[self._index], self.language)):
            if is_optional:
                name, _, style = pieces[1].partition(":")
                if bool(facts.get(name)) == (style == "unless"):
                    continue
            text += pieces[0]
            for index in range(1, len(pieces), 2):
                name, _, style = pieces[index].partition(":")
                show: Callable[[Any], str] = getattr(self, f"_style_{style}") if style else self.text
                is_reflexive = style == "self" and facts.get(name) == facts.get("who")
                text += (self.word("oneself") if is_reflexive else show(facts.get(name))) + pieces[index + 1]
        return text

    def _style_if(self, value: Any) -> str:
        return ""

    _style_unless = _style_if

    _style_self = text

    def placeholder(self, usage: str) -> str:
        """A command's usage, such as `--healer WHO`, with each word in capitals in this language."""
        return re.sub("[A-Z]{3,}", lambda word: (lookup(f"placeholder.{word[0]}") or [word[0]] * 2)[self._index], usage)

    _style_placeholder = placeholder

    def _style_word(self, value: Any) -> str:
        return self._comma.join(map(self.word, value)) if isinstance(value, list) else self.word(value)

    def _style_stat(self, name: str) -> str:
        """A fighter's `defence` is 防御, and a side's is 防衛."""
        return self.word(f"stat_{name}" if lookup(f"word.stat_{name}") else name)

    def _style_record(self, kind: str) -> str:
        """An `outpost` is 前哨基地, but the record of that kind is a battle for one, 前哨戦."""
        return self.word(f"record_{kind}" if lookup(f"word.record_{kind}") else kind)

    def _style_result(self, passed: bool) -> str:
        return self.word("success" if passed else "failure")

    def _style_verdict(self, passed: bool | None) -> str:
        """For readers who cannot tell BCDice's 成功 from its 失敗."""
        return "" if passed is None else f" ({self._style_result(passed)})"

    def _style_signed(self, amount: int) -> str:
        return f"{amount:+}"

    def _style_mean(self, fraction: str) -> str:
        """`31/4` as 7.75."""
        found = re.fullmatch(r"(\d+)/([1-9]\d*)", str(fraction))
        return self.text(round(int(found[1]) / int(found[2]), 2) if found else fraction)

    def _style_faces(self, faces: list[int]) -> str:
        return f"[{','.join(map(str, faces))}]"

    def _style_d6(self, faces: list[int]) -> str:
        return f"{len(faces)}D6{self._style_faces(faces)}"

    def _style_terms(self, terms: dict[str, float]) -> str:
        """` + body 3 - Curse 1`, to follow the dice."""
        text = ""
        for name, amount in terms.items():
            label = self.word(name[1:]) if name.startswith("@") else printable(name)
            text += f" {'-' if amount < 0 else '+'} {label} {self.text(abs(amount))}"
        return text

    def _style_sum(self, terms: dict[str, float]) -> str:
        return self._style_terms(terms).removeprefix(" +").strip()

    def _style_arrow(self, values: list[Any]) -> str:
        return " → ".join(map(self.text, values))

    def _style_gap(self, values: list[int]) -> str:
        return str(abs(values[1] - values[0]))

    def _style_pairs(self, pairs: dict[str, Any]) -> str:
        return self._comma.join(f"{printable(name)} {self.text(value)}" for name, value in pairs.items())

    def _style_counts(self, counts: dict[str, int]) -> str:
        return self._comma.join(self.say("counted", kind=name, count=count) for name, count in counts.items())

    def _style_items(self, counts: dict[str, int]) -> str:
        return self._comma.join(printable(name if count == 1 else f"{name}×{count}") for name, count in counts.items())

    def card(self, card: str) -> str:
        return self.word(card) if card[:1] not in _SUITS else _SUITS[card[0]] + printable(card[1:])

    def _style_cards(self, cards: list[str]) -> str:
        return self._comma.join(map(self.card, cards))

    def _style_hands(self, hands: dict[str, str]) -> str:
        return self._comma.join(f"{printable(holder)} {self.card(card)}" for holder, card in hands.items())

    def _style_troop(self, value: Any) -> str:
        if isinstance(value, list):
            return self._comma.join(map(self._style_troop, value))
        return self.text(value) if value else self.word("nameless")

    def _style_sides(self, sides: list[list[str]]) -> str:
        return self.word("versus").join(map(self.text, sides))

    def _style_spoken(self, words: str) -> str:
        """In this language's quotation marks, unless the speaker has put their own around a part."""
        if whole := re.fullmatch('「([^「」]+)」|“([^“”]+)”|"([^"]+)"|｢([^｢｣]+)｣', words):
            words = whole[whole.lastindex or 0]
        elif re.match('(?s)「.*」|『.*』|“.*”|".*"', words):
            return printable(words)
        return ("「{}」" if self.language == "ja" else "“{}”").format(printable(words))

    def _style_edits(self, edits: list[str]) -> str:
        """`hp-=3` and `player=Sam`, in words."""
        return self._comma.join(map(self._edit, edits))

    def _edit(self, typed: str) -> str:
        subject, value = [*re.split("[=＝]", typed, maxsplit=1), ""][:2]
        subject = narrow(subject).strip()
        sign = subject[-1] if subject.endswith(("+", "-")) else ""
        field, _, part = subject.removesuffix(sign).partition(".")
        if fold(field) != "memo":
            value = re.sub(r",(?=[^\s\d])", self._comma, value)  # a list is stored without spaces
        facts = {"field": fold(field), "part": part.strip(), "sign": sign, "value": value.strip() or "none"}
        return self.say("edit_adds" if sign else "edit_sets", **facts)

    def _style_lines(self, values: list[Any]) -> str:
        return "".join("\n  " + self.text(value).replace("\n", "\n  ") for value in values)

    def _style_brief(self, events: list[Any]) -> str:
        """As one short line with no stop at its end, to stand within another sentence."""
        text = self.say("sentence_gap").join(self.text(each).partition("\n")[0] for each in events)
        return f"{text[:_MAX_BRIEF]}…" if len(text) > _MAX_BRIEF else text.rstrip(".。:：")

    def _style_cause(self, refusal: Any) -> str:
        """A refusal without its advice."""
        return self.text(refusal).partition("\n")[0]

    def _style_q(self, value: Any) -> str:
        """Quoted, where a shell would need it."""
        return self._comma.join(map(self._style_q, value)) if isinstance(value, list) else quoted(self.text(value))

    def command(self, line: str) -> str:
        """A whole command, safe to paste."""
        if "'" not in line:
            return self.text(line)
        return requoted(self.text(line))

    _style_command = command

    def typed(self, words: str) -> str:
        """A command or an option, as this reader would type it."""
        return self.wording.line(self.text(words), self.language)

    _style_typed = typed

    def time(self, moment: str) -> str:
        """In the zone that it was written in."""
        try:
            read = datetime.fromisoformat(moment)
            return in_japanese(read, with_year=self._is_kept) if self.language == "ja" else in_english(read)
        except TypeError, ValueError:
            return self.text(moment)

    _style_time = time
