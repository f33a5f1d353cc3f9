"""An entry in sentences: what happened, what was said of it, and its dice."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from msgspec import Struct

from ledger.dice.syntax import ARROW
from ledger.language.blocks import Text
from ledger.language.catalogues import lookup, tone_of
from ledger.language.voice import Voice, key_of
from ledger.log.entry import Dice, Draw, Entry, Fields, Revision, Secret, decode
lazy from ledger.engine.game import Game
lazy from ledger.engine.registry import games

MAX_REVISIONS = 30
MAX_EVENTS = 10
ORIGINS = ("witnessed", "keys", "word")


def story(voice: Voice, entry: Entry) -> list[str]:
    """A line for each event, in order, and then what an amendment revised."""
    lines = [voice.event(event) for event in as_told(entry)]
    revisions = own_revisions(entry)
    later = [revision for revision in revisions[1:] if not revision.quiet]
    first = [each for each in revisions[:1] if (not each.quiet if entry.kind == "merge" else each.entry)]
    for revision in first + later[:MAX_REVISIONS]:
        events = revision.entry and as_told(revision.entry)
        key = (
            "revision_inserted" if revision.label == entry.number else "revision_made" if events else "revision_dropped"
        )
        lines.append(voice.say(key, entry=revision.label, events=events))
    if len(later) > MAX_REVISIONS:
        lines.append(voice.say("revisions_counted", count=len(later) - MAX_REVISIONS))
    return lines


@cache
def _games() -> tuple[Game, ...]:
    return games()


def as_told(entry: Entry) -> list[Fields | Struct]:
    """Its events, each with what its game can add to the stored facts."""
    if not entry.changes:  # as with a roll, which loads no game
        return [*entry.events]
    otherwise = {place: fact for game in _games() for place, fact in game.as_told(entry).items()}
    return [otherwise.get(place, event) for place, event in enumerate(entry.events)]


def own_revisions(entry: Entry) -> list[Revision]:
    """Without the moves that a merge brought, which are entries in their own right."""
    return [each for each in entry.revisions if not each.is_merged_by(entry.number)]


def merged_moves(voice: Voice, entry: Entry) -> list[str]:
    """A line for each move that a merge brought, where they are not listed beside it."""
    moves = [each.entry for each in entry.revisions if each.entry and each.is_merged_by(entry.number)]
    gap = voice.say("sentence_gap")
    lines = [
        voice.say("merged_move", entry=move.label, battle=move.battle, events=gap.join(_in_brief(story(voice, move))))
        for move in moves[:MAX_REVISIONS]
    ]
    return lines + [voice.say("merged_counted", count=len(moves) - len(lines))] * (len(moves) > len(lines))


def _in_brief(lines: list[str]) -> list[str]:
    """How it ended matters most."""
    return lines if len(lines) <= MAX_EVENTS else [*lines[:2], "…", *lines[3 - MAX_EVENTS :]]


def told(voice: Voice, entry: Entry) -> list[Text]:
    """The story with each event's tone. BCDice's text stays on one line, to be pasted into a chat."""
    lines = [Text(line, is_verbatim=ARROW in line) for line in story(voice, entry)]
    for line, event in zip(lines, entry.events, strict=False):
        line.style = tone_of(key_of(event))
    return lines


def talk(voice: Voice, entry: Entry) -> Iterator[tuple[str, str]]:
    """The speaker and the words of each message in an imported chat log."""
    for message in entry.request["messages"] if entry.kind == "chat" else ():
        tab = "" if message.get("tab") in ("main", "メイン") else message.get("tab")
        yield voice.text(message.get("who", "")), voice.say("chat_line", tab=tab, text=message["text"])


def remarks(voice: Voice, entry: Entry) -> list[str]:
    texts = {"note": entry.note, "source": entry.source, "challenge": entry.typed_challenge}
    return [voice.say(f"remark_{field}", text=text) for field, text in texts.items() if text]


def draw_lines(voice: Voice, entry: Entry) -> list[str]:
    """A run of dice with one purpose, such as a unit draw, is one line. So is its origin, where all share it."""
    lines, is_mixed = [], len(origins(entry)) > 1
    for _, run in groupby(entry.draws, _run_key):
        draw, *more = run
        if isinstance(draw, Dice):
            rolls = [voice.say("faces", faces=each.faces) for each in (draw, *more) if isinstance(each, Dice)]
            dice = f"{len(draw.faces)}D{draw.sides}{' '.join(rolls)}"
            line = voice.say("diced", purpose=draw.purpose, who=draw.who, dice=dice)
        elif any(draw.holders):
            line = voice.say("dealt", purpose=draw.purpose, hands=dict(zip(draw.holders, draw.cards, strict=False)))
        else:
            line = voice.say("dealt", purpose=draw.purpose, cards=draw.cards)
        origin = "held" if draw.origin == "held" else _origin(entry, draw)
        lines.append(voice.say("with_origin", line=line, origins=f"origin_{origin}") if is_mixed else line)
    return lines


def _run_key(draw: Draw) -> object:
    return (draw.origin, draw.purpose, draw.who, draw.sides, len(draw.faces)) if isinstance(draw, Dice) else id(draw)


def _origin(entry: Entry, draw: Draw) -> str:
    if draw.origin == "key":
        return "witnessed" if entry.witness else "keys"
    return "word"


def holder_of_dice(entry: Entry) -> Entry:
    """Itself, or the secret that it makes public."""
    payload = entry.request.get("payload") if entry.kind == "reveal" else None
    return decode(payload.encode(), entry.number, Secret).entry if payload else entry


def origins(entry: Entry) -> list[str]:
    """Those of `ORIGINS` that its dice and cards have."""
    return list(dict.fromkeys(_origin(entry, draw) for draw in entry.draws))


def origin_words(entry: Entry) -> list[str]:
    return [f"origin_{origin}" for origin in origins(entry)]


def witness_of(entry: Entry) -> str | None:
    """An amended entry whose dice were typed afresh has none."""
    return entry.witness.name if entry.witness and "witnessed" in origins(entry) else None


def citations(entry: Entry) -> list[str]:
    """The rules (`A17`) and rulings (`check_target`) that an entry's events followed."""
    sentences = [lookup(key_of(event)) or () for event in entry.events]
    return list(dict.fromkeys(cited for sentence in sentences for part in sentence[2:] for cited in part.split()))


def standing(voice: Voice, how: str, by: int | None) -> list[str]:
    return [] if how == "counts" else [voice.say(f"standing_{how}", by=by)]


def provenance(voice: Voice, entry: Entry) -> list[str]:
    """Who and when, where someone troubled to say, and who witnessed it."""
    said = [voice.say("provenance", by=entry.by, when=entry.when)] if entry.by or entry.when else []
    return said + witnessing(voice, entry)


def witnessing(voice: Voice, entry: Entry) -> list[str]:
    return [voice.say("remark_witness", name=name)] if (name := witness_of(entry)) else []
