"""An enemy phase in two lines for each enemy, so that four of them fit a screen."""

import re
from collections.abc import Iterator
from itertools import groupby

from ledger.engine.event import tag_of
from ledger.games.adventure.enemies import EnemyPhase
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields

# An event, and its line in full.
Told = tuple[Fields, Text]

# Up to this many events are told in full.
SHORT_ENOUGH = 10
_CASTINGS = ("spell_cast", "cast_on_all")
_DEEDS = ("targeted", "attacked", *_CASTINGS, "enemy_rested")
_OUTCOMES = ("checked", "damaged", "effect_began", "effect_ended", "fell", "recovered", "already_whole", "mp_spent")


def digest(voice: Voice, entry: Entry, lines: list[Text]) -> list[Text] | None:
    if entry.kind != tag_of(EnemyPhase) or len(entry.events) <= SHORT_ENOUGH:
        return None
    short: list[Text] = []
    for part, run in groupby(zip(_parts(entry.events), entry.events, lines, strict=False), lambda each: each[0]):
        told = [(event, line) for _, event, line in run]
        if part == "deed":
            short += _deeds(voice, told)
        elif part == "outcome":
            style = next((line.style for _, line in told if line.style), None)
            short.append(Text("  " + _joined(voice, _outcomes(voice, told)), style))
        elif part == "upkeep":
            short.append(Text(_joined(voice, (line.text for _, line in told))))
        else:
            short += (_cards(voice, event) if event["type"] == "cards_turned" else line for event, line in told)
    short[-1].aside = voice.say("told_in_full", entry=entry.number)
    return short


def _parts(events: list[Fields]) -> Iterator[str | None]:
    """For each event, the kind of line that it shares with its neighbours. With None it keeps its own."""
    enemies = {event["who"] for event in events if event["type"] in (*_DEEDS, "action_cancelled")}
    before = ""
    for event in events:
        kind = event["type"]
        if kind in _DEEDS or (kind == "mp_spent" and before in _CASTINGS):
            yield "deed"
        elif kind not in _OUTCOMES:
            yield None
        elif event["who"] in enemies and kind != "checked" and before != "enemy_rested":
            yield "upkeep"  # their own effects, as the phase ends
        else:
            yield "outcome"
        before = kind


def _cards(voice: Voice, event: Fields) -> Text:
    """Each enemy's own line names its species."""
    hands = {re.sub(r".+ (?=e\d+$)", "", holder): card for holder, card in event["hands"].items()}
    return Text(voice.event(event | {"hands": hands}))


def _deeds(voice: Voice, told: list[Told]) -> Iterator[Text]:
    for _, run in groupby(told, lambda each: each[0]["who"]):
        own = list(run)
        events = {event["type"]: event for event, _ in own}
        aim, cost = events.get("targeted"), events.get("mp_spent")
        if deed := next((events[kind] for kind in ("attacked", *_CASTINGS) if kind in events), None):
            why = aim and voice.say(f"short_aim.{aim['how']}", tied=aim["tied"])
            mp = cost and [cost["before"], cost["after"]]
            yield Text(voice.say(f"short.{deed['type']}", **deed, why=why, mp=mp))
        else:
            yield from (line for _, line in own)


def _outcomes(voice: Voice, told: list[Told]) -> Iterator[str]:
    """What befalls several at once is one sentence."""
    hits, effects = ([event for event, _ in told if event["type"] == kind] for kind in ("damaged", "effect_began"))
    for event, line in told:
        if event["type"] == "checked":
            yield voice.say("short.checked", **event, added=event["total"] - sum(event["faces"]))
        elif event in hits[:1]:
            falls = [voice.say("short_fall", **each) for each in hits]
            yield voice.say("short.damaged_all", falls=falls) if hits[1:] else voice.say("short.damaged", **event)
        elif event in effects[:1]:
            yield voice.say("short.effect_began", **event | {"who": [each["who"] for each in effects]})
        elif event not in hits + effects:
            yield line.text


def _joined(voice: Voice, sentences: Iterator[str]) -> str:
    return ("" if voice.language == "ja" else " ").join(sentences)
