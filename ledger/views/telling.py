"""An entry as the live page tells it. One that is long is cut short, since a tap gives the whole."""

from functools import cache

from msgspec import Struct, structs

from ledger.dice.cards import JOKER, is_red
from ledger.engine.event import tag_of
from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Cards, Dice, Entry
from ledger.views import story
from ledger.views.lines import Line
from ledger.views.log import line_notes, line_story

MAX_LINES = 30
MAX_LETTERS = 1000
MAX_DICE = 16
MAX_CARDS = 20


class Card(Struct):
    face: str
    is_red: bool
    holder: str
    picked: str


class Telling(Struct):
    entry: Entry
    is_struck: bool
    lines: list[Text]
    # Each die's sides and face.
    dice: list[tuple[int, int]]
    cards: list[Card]
    # The two or three lines that a phone shows at its foot.
    gist: list[Text]
    # The verdicts on its dice, and those in words.
    origins: list[str]
    stamp: str

    @classmethod
    def of(cls, voice: Voice, line: Line) -> "Telling":
        entry = line.entry
        lines = [_clipped(text) for text in line_story(voice, line)]
        gist = _gist(entry, lines)
        if len(lines) > MAX_LINES:
            lines[MAX_LINES // 2 : -MAX_LINES // 4] = [Text("⋮", "dim")]
        lines += map(_clipped, line_notes(voice, line))
        dice = [(draw.sides, face) for draw in entry.draws if isinstance(draw, Dice) for face in draw.faces]
        origins = story.origins(story.revealed(entry) or entry)
        stamp = " · ".join(voice.say(f"stamp_{origin}", name=story.witness_of(entry)) for origin in origins)
        dice = dice if len(dice) <= MAX_DICE else []
        return cls(entry, line.is_struck, lines, dice, _cards(voice, entry), gist, origins, stamp)


def _clipped(text: Text) -> Text:
    kept = "\n".join(text.text[:MAX_LETTERS].split("\n")[:MAX_LINES])
    return text if kept == text.text else structs.replace(text, text=f"{kept}…")


@cache
def _headlines() -> frozenset[str]:
    return frozenset(tag_of(shape) for game in games() for shape in game.headlines)


def _gist(entry: Entry, lines: list[Text]) -> list[Text]:
    """Headlines, then wounds and the like. Where those are fewer than two: how it began, and its last roll."""
    headlines = [index for index, event in enumerate(entry.events) if event["type"] in _headlines()]
    toned = [index for index, text in enumerate(lines) if text.style in ("bad", "good", "warn")]
    rolls = [index for index, event in enumerate(entry.events) if event.keys() & {"face", "faces"}]
    opening = [] if any(isinstance(draw, Cards) for draw in entry.draws) and rolls else [0]
    chosen = list(dict.fromkeys([*headlines[::-1], *toned]))[:3]
    if len(chosen) < 2:
        chosen = list(dict.fromkeys([*chosen, *opening, *([] if 0 in rolls else rolls[-1:] or [len(lines) - 1])]))[:2]
    return [lines[index] for index in sorted(chosen)] if lines else []


def _cards(voice: Voice, entry: Entry) -> list[Card]:
    deals = [draw for draw in entry.draws if isinstance(draw, Cards)]
    if len(deals) != 1 or len(deals[0].cards) > MAX_CARDS:
        return []
    picks = {holder: target for game in games() for holder, target in game.picks(entry).items()}
    return [
        Card(
            "★" if card == JOKER else voice.card(card),
            card != JOKER and is_red(card),
            voice.text(holder),
            voice.text(picks.get(holder, "")),
        )
        for holder, card in zip(deals[0].holders, deals[0].cards, strict=True)
    ]
