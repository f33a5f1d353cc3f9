"""An entry as the live page tells it. One that is long is cut short, since a tap gives the whole."""

from msgspec import Struct, structs

from ledger.dice.cards import CARD_BY_DIE, JOKER, is_red
from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Cards, Dice, Entry
from ledger.views import story
from ledger.views.changes import changes_by
from ledger.views.digest import digest
from ledger.views.foot import Foot, of_correction
from ledger.views.lines import Line
from ledger.views.log import line_notes, line_story

MAX_LINES = 30
MAX_LETTERS = 1000
MAX_DICE = 16
MAX_CARDS = 20
MAX_CHANGES = 12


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
    # What a phone shows at its foot.
    gist: list[Text]
    # The same for the player of a character whose milestone that leaves out.
    own_gists: dict[str, list[Text]]
    # The verdicts on its dice, and those in words.
    origins: list[str]
    stamp: str
    has_deadline: bool

    @classmethod
    def of(cls, voice: Voice, line: Line) -> Telling:
        entry = line.entry
        lines = [_clipped(text) for text in line_story(voice, line)]
        if entry.is_correction and not line.is_struck:
            lines += (_clipped(Text(text)) for text in story.merged_moves(voice, entry))
            changes = [_clipped(Text(text)) for text in _changes(voice, entry)]
            gist, own_gists = of_correction(voice, entry, lines, changes), {}
        else:
            foot, changes = Foot(voice, entry, lines), []
            gist, own_gists = [*map(_clipped, foot.gist())], foot.own_gists()
            if entry.changes and not line.is_struck:
                lines = _digested(voice, entry, lines)
        if len(lines) > MAX_LINES:
            lines[MAX_LINES // 2 : -MAX_LINES // 4] = [Text("⋮", "dim")]
        lines += changes[:MAX_CHANGES]
        if len(changes) > MAX_CHANGES:
            lines.append(Text(voice.say("and_more", count=len(changes) - MAX_CHANGES), "dim"))
        lines += map(_clipped, line_notes(voice, line))
        rolled = (draw for draw in entry.draws if isinstance(draw, Dice) and draw.purpose != CARD_BY_DIE)
        dice = [(draw.sides, face) for draw in rolled for face in draw.faces]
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


def _digested(voice: Voice, entry: Entry, lines: list[Text]) -> list[Text]:
    """A player has no command line to type `show` on."""
    short = digest(voice, entry, lines)
    return lines if short is lines else [*short[:-1], structs.replace(short[-1], aside=voice.say("tap_for_all"))]


def _changes(voice: Voice, entry: Entry) -> list[str]:
    """Those whose figures are veiled share the last line."""
    lines = changes_by(voice, entry, None)
    veils = {voice.say("veiled.changed", name=name): name for name in voice.veiled}
    names = [veils[line] for line in lines if line in veils]
    return [line for line in lines if line not in veils] + [voice.say("veiled.changed", name=names)] * bool(names)


def _has_deadline(entry: Entry) -> bool:
    """In its own events, or in those of an entry that it revises."""
    told = [entry, *(revision.entry for revision in entry.revisions if revision.entry)]
    return any("deadline" in event for each in told for event in each.events)


def _clipped(text: Text) -> Text:
    kept = "\n".join(text.text[:MAX_LETTERS].split("\n")[:MAX_LINES])
    return text if kept == text.text else structs.replace(text, text=f"{kept}…")


def _cards(voice: Voice, entry: Entry) -> list[Card]:
    deals = [draw for draw in entry.draws if isinstance(draw, Cards)]
    if len(deals) != 1:
        return []
    # An event's hands also hold any cards that a die picked.
    dealt = zip(deals[0].holders, deals[0].cards, strict=True)
    hands = list(next((event["hands"].items() for event in entry.events if "hands" in event), dealt))
    if len(hands) > MAX_CARDS:
        return []
    picks = {holder: target for game in games() for holder, target in game.picks(entry).items()}
    return [
        Card(
            "★" if card == JOKER else voice.card(card),
            card != JOKER and is_red(card),
            voice.text(holder),
            voice.text(picks.get(holder, "")),
        )
        for holder, card in hands
    ]
