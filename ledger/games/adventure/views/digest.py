"""An enemy phase in two lines for each enemy, so that four of them fit a screen."""

from collections.abc import Iterator
from itertools import groupby

from ledger.engine.event import tag_of
from ledger.games.adventure.enemies import EnemyPhase
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields

# Up to this many events are told in full.
SHORT_ENOUGH = 10
# The events that are told together, by the kind of line that they make. Any other keeps its own line.
_PARTS = {
    **dict.fromkeys(("targeted", "attacked", "spell_cast", "enemy_rested"), "deed"),
    **dict.fromkeys(("checked", "damaged", "effect_began", "fell", "recovered", "already_whole"), "outcome"),
    "effect_ended": "outcome",
}


def digest(voice: Voice, entry: Entry, lines: list[Text]) -> list[Text] | None:
    if entry.kind != tag_of(EnemyPhase) or len(entry.events) <= SHORT_ENOUGH:
        return None
    short: list[Text] = []
    for part, run in groupby(zip(_parts(entry.events), entry.events, lines, strict=False), lambda told: told[0]):
        told = [(event, line) for _, event, line in run]
        if part == "deed":
            short += _deeds(voice, told)
        elif part == "outcome":
            style = next((line.style for _, line in told if line.style), None)
            short.append(Text("  " + _sentences(voice, [_briefly(voice, *each) for each in told]), style))
        else:
            short += (line for _, line in told)
    short[-1].aside = voice.say("told_in_full", entry=entry.number)
    return short


def _parts(events: list[Fields]) -> Iterator[str | None]:
    """A spell's cost goes with the casting."""
    before = None
    for event in events:
        kind = event["type"]
        yield ("deed" if before == "spell_cast" else "outcome") if kind == "mp_spent" else _PARTS.get(kind)
        before = kind


def _deeds(voice: Voice, told: list[tuple[Fields, Text]]) -> Iterator[Text]:
    for _, run in groupby(told, lambda each: each[0]["who"]):
        own = list(run)
        events = {event["type"]: event for event, _ in own}
        aim, cost = events.get("targeted"), events.get("mp_spent")
        if not (deed := events.get("attacked") or events.get("spell_cast")):
            yield from (line for _, line in own)
            continue
        why = aim and voice.say(f"short_aim.{aim['how']}", tied=aim["tied"])
        mp = cost and [cost["before"], cost["after"]]
        yield Text(voice.say(f"short.{deed['type']}", **deed, why=why, mp=mp))


def _briefly(voice: Voice, event: Fields, line: Text) -> str:
    kind = event["type"]
    if kind == "checked":
        return voice.say("short.checked", **event, added=event["total"] - sum(event["faces"]))
    return voice.say(f"short.{kind}", **event) if kind in ("damaged", "effect_began") else line.text


def _sentences(voice: Voice, texts: list[str]) -> str:
    return ("" if voice.language == "ja" else " ").join(texts)
