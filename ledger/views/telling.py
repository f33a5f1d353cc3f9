"""An entry as the live page tells it. One that is long is cut short, since a tap gives the whole."""

from functools import cache

from msgspec import Struct, structs

from ledger.dice.cards import JOKER, is_red
from ledger.engine.event import tag_of
from ledger.engine.gist import headlines
from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.catalogues import lookup
from ledger.language.voice import Voice
from ledger.log.entry import Cards, Dice, Entry
from ledger.views import story
from ledger.views.digest import digest
from ledger.views.lines import Line
from ledger.views.log import line_notes, line_story

MAX_LINES = 30
MAX_LETTERS = 1000
MAX_DICE = 16
MAX_CARDS = 20
MAX_OWN_GISTS = 8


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
    # The same for the player of a character whose milestone that leaves out.
    own_gists: dict[str, list[Text]]
    # The verdicts on its dice, and those in words.
    origins: list[str]
    stamp: str
    has_deadline: bool

    @classmethod
    def of(cls, voice: Voice, line: Line) -> "Telling":
        entry = line.entry
        lines = [_clipped(text) for text in line_story(voice, line)]
        chosen = _gist(entry, lines)
        gist, own_gists = (
            _briefly(voice, entry, lines, chosen),
            {
                voice.text(who): _briefly(voice, entry, lines, _gist(entry, lines, who))
                for who in _left_out(entry, chosen)
            },
        )
        if entry.changes and not line.is_struck:
            lines = digest(voice, entry, lines)
        if len(lines) > MAX_LINES:
            lines[MAX_LINES // 2 : -MAX_LINES // 4] = [Text("⋮", "dim")]
        lines += map(_clipped, line_notes(voice, line))
        dice = [(draw.sides, face) for draw in entry.draws if isinstance(draw, Dice) for face in draw.faces]
        origins = story.origins(story.holder_of_dice(entry))
        stamp = " · ".join(voice.say(f"stamp_{origin}", name=story.witness_of(entry)) for origin in origins)
        dice = dice if len(dice) <= MAX_DICE else []
        return cls(
            entry,
            line.is_struck,
            lines,
            dice,
            _cards(voice, entry),
            gist,
            own_gists,
            origins,
            stamp,
            _has_deadline(entry),
        )


def _has_deadline(entry: Entry) -> bool:
    """In its own events, or in those of an entry that it revises."""
    told = [entry, *(revision.entry for revision in entry.revisions if revision.entry)]
    return any("deadline" in event for each in told for event in each.events)


def _clipped(text: Text) -> Text:
    kept = "\n".join(text.text[:MAX_LETTERS].split("\n")[:MAX_LINES])
    return text if kept == text.text else structs.replace(text, text=f"{kept}…")


@cache
def _milestones() -> set[str]:
    return {tag_of(shape) for game in games() for shape in game.milestones if shape in game.headlines}


def _left_out(entry: Entry, chosen: list[int]) -> list[str]:
    if len(chosen) < 3:  # there was room for all
        return []
    missed = (each for index, each in enumerate(entry.events) if each["type"] in _milestones() and index not in chosen)
    return list(dict.fromkeys(each["who"] for each in missed if "who" in each))[:MAX_OWN_GISTS]


def _briefly(voice: Voice, entry: Entry, lines: list[Text], chosen: list[int]) -> list[Text]:
    """A sentence `brief.TAG` leaves out a sum's terms. The foot has no byline, so a free roll says whose it is."""

    def brief(index: int) -> Text:
        line, event = lines[index], entry.events[index] if index < len(entry.events) else {}
        key = event.get("type")
        if entry.by and entry.kind in ("roll", "draw"):
            return structs.replace(line, text=voice.say("changed", name=entry.by, fields=line.text))
        is_veiled = event.get("who") in voice.veiled and lookup(f"veiled.{key}")
        if not lookup(f"veiled.brief.{key}" if is_veiled else f"brief.{key}"):
            return line
        return _clipped(structs.replace(line, text=voice.say(f"brief.{key}", **event)))

    return [*map(brief, chosen)]


def _gist(entry: Entry, lines: list[Text], who: str | None = None) -> list[int]:
    """The weightiest headlines, then wounds and the like, then who did what, and failing those the last roll."""
    ranks = {
        index: headlines()[kind] for index, each in enumerate(entry.events) if (kind := each["type"]) in headlines()
    }
    toned = [index for index, text in enumerate(lines) if text.style in ("bad", "good", "warn")]
    rolls = [index for index, event in enumerate(entry.events) if event.keys() & {"face", "faces"}]
    own = [index for index in ranks if who and entry.events[index].get("who") == who]
    own = [index for index in own if entry.events[index]["type"] in _milestones()]
    chosen = [*own, *sorted(ranks, key=ranks.__getitem__), *toned]
    if not (rolls and any(isinstance(draw, Cards) for draw in entry.draws)):
        chosen.append(0)
    elif not chosen:  # after a deal, many act, and each deed stands above its roll, and above its cost
        deeds = [index for index, event in enumerate(entry.events[: rolls[-1]]) if "target" in event]
        chosen.append(deeds[-1] if deeds else max(0, rolls[-1] - 1))
    if len(set(chosen)) < 2 and 0 not in rolls:
        chosen += rolls[-1:] or [len(lines) - 1]
    return sorted(list(dict.fromkeys(chosen))[:3]) if lines else []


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
