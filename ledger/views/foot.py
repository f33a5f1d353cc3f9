"""The three lines about an entry that a phone shows at its foot, with a count of what they leave out."""

from functools import cache

from msgspec import structs

from ledger.engine.event import tag_of
from ledger.engine.gist import headlines
from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.catalogues import lookup
from ledger.language.voice import Voice
from ledger.log.entry import Cards, Entry, Fields
from ledger.views import story

ROWS = 3
MAX_OWN_GISTS = 8


class Foot:
    def __init__(self, voice: Voice, entry: Entry, lines: list[Text]) -> None:
        """`lines` tell it in full, one for each event."""
        self._voice, self._entry, self._lines = voice, entry, lines
        events = dict[int, Fields | None](enumerate(entry.events))
        for game in games() if entry.changes else ():
            events |= game.summed(entry)
        self._events = {index: event for index, event in events.items() if event}
        self._kinds = {index: event["type"] for index, event in self._events.items()}
        ranks = {index: headlines()[kind] for index, kind in self._kinds.items() if kind in headlines()}
        self._headlines = sorted(ranks, key=ranks.__getitem__)
        self._toned = [index for index in self._events if lines[index].style in ("bad", "good", "warn")]
        self._chosen = self._choose([])

    def gist(self) -> list[Text]:
        return self._told(self._chosen)

    def own_gists(self) -> dict[str, list[Text]]:
        """For the player of a character whose milestone the gist leaves out."""
        if len(self._chosen) < ROWS:  # there was room for all
            return {}
        milestones = [index for index in self._headlines if self._kinds[index] in _milestones()]
        missed = dict.fromkeys(self._who(index) for index in milestones if index not in self._chosen)
        return {
            self._voice.text(who): self._told(self._choose([each for each in milestones if self._who(each) == who]))
            for who in [*filter(None, missed)][:MAX_OWN_GISTS]
        }

    def _who(self, index: int) -> str | None:
        return self._events[index].get("who")

    def _choose(self, own: list[int]) -> list[int]:
        """The weightiest headlines, then wounds and the like, then who did what, and failing those the last roll."""
        if not self._lines:
            return []
        events, chosen = self._events, [*own, *self._headlines]
        rolls = [index for index, event in events.items() if event.keys() & {"face", "faces"}]
        # Beside a fall stands the blow that caused it.
        blows = {self._who(index): index for index in self._toned if index not in chosen}
        chosen += [blows[who] for index in chosen[:ROWS] if (who := self._who(index)) and who in blows] + self._toned
        if not (rolls and any(isinstance(draw, Cards) for draw in self._entry.draws)):
            chosen.append(next(iter(events), 0))
        elif not chosen:  # after a deal, many act, and each deed stands above its roll, and above its cost
            deeds = [index for index, event in events.items() if index < rolls[-1] and "target" in event]
            chosen.append(deeds[-1] if deeds else max(0, rolls[-1] - 1))
        is_summed = len(events) < len(self._entry.events)  # one roll would seem to have caused it all
        if len(set(chosen)) < 2 and not is_summed:
            alike = self._alike(chosen)
            chosen += alike if len(alike) == len(self._lines) else [] if 0 in rolls else rolls[-1:] or [self._last()]
        return sorted(list(dict.fromkeys(chosen))[:ROWS])

    def _alike(self, chosen: list[int]) -> list[int]:
        kinds = set(map(self._kinds.get, chosen))
        return [index for index, kind in self._kinds.items() if kind in kinds]

    def _last(self) -> int:
        return max(self._events, default=len(self._lines) - 1)

    def _told(self, chosen: list[int]) -> list[Text]:
        left_out = {*self._headlines, *self._toned, *self._alike(chosen)}.difference(chosen)
        return [*map(self._brief, chosen), *_more(self._voice, len(left_out))]

    def _brief(self, index: int) -> Text:
        """A sentence `brief.TAG` leaves out a sum's terms. The foot has no byline, so a free roll says whose it is."""
        voice, entry, line, event = self._voice, self._entry, self._lines[index], self._events.get(index, {})
        key = event.get("type")
        if entry.by and entry.kind in ("roll", "draw"):
            return structs.replace(line, text=voice.say("changed", name=entry.by, fields=line.text))
        is_veiled = event.get("who") in voice.veiled and lookup(f"veiled.{key}")
        if lookup(f"veiled.brief.{key}" if is_veiled else f"brief.{key}"):
            return structs.replace(line, text=voice.say(f"brief.{key}", **event))
        return line


def of_correction(voice: Voice, entry: Entry, lines: list[Text], changes: list[Text]) -> list[Text]:
    """What it is, the entries that went with it, and what is different now."""
    dropped = [each.label for each in story.own_revisions(entry)[1:] if not (each.quiet or each.entry)]
    apart = {voice.say("revision_dropped", entry=label) for label in dropped}
    together = [Text(voice.say("foot_dropped", entries=dropped))] if dropped[1:] else [*map(Text, apart)]
    rows = [*lines[:1], *together, *changes, *(line for line in lines[1:] if line.text not in apart)]
    shown = [structs.replace(row, text=" ".join(row.text.split("\n"))) for row in rows[:ROWS]]
    return shown + _more(voice, len(rows) - len(shown))


def _more(voice: Voice, count: int) -> list[Text]:
    return [Text(voice.say("foot_more", count=count), "dim")] if count else []


@cache
def _milestones() -> set[str]:
    return {tag_of(shape) for game in games() for shape in game.milestones if shape in game.headlines}
