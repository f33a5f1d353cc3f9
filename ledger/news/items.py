"""What is news in one move, and how a correction or a wait is put to the players."""

from collections.abc import Iterable, Iterator

from ledger.corrections.disputes import Dispute, DisputeResolved
from ledger.engine.draft import Overridden
from ledger.engine.event import Fact, events_of
from ledger.engine.game_views import NewsItem
from ledger.engine.pending import Pending
from ledger.engine.registry import games
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields, Label
from ledger.news.stretch import Correction
from ledger.tabletop.renaming import Renamed
from ledger.tabletop.rulings import RulingSet
from ledger.tabletop.sessions import SessionStarted


class NewsRuling(Fact):
    key: str
    before: str
    after: str
    meaning: Fields


class NewsException(Fact):
    reason: str
    refusal: Fields


class NewsVerdict(Fact):
    entry: Label
    complaint: str | None
    text: str


def items_of(move: Entry) -> Iterator[NewsItem]:
    for game in games():
        yield from game.news(move)
    for event in events_of(move, RulingSet, Overridden, DisputeResolved, SessionStarted, Renamed):
        match event:
            case RulingSet(key, before, after) if before != after:
                yield NewsItem("rulings", NewsRuling(key, before, after, {"type": f"ruling_{key}"}))
            case Overridden(refusal, reason):
                yield NewsItem("rulings", NewsException(reason, refusal))
            case DisputeResolved(entry, text):
                disputes = (each.before for each in move.changes if each.kind == Dispute.kind and each.before)
                yield NewsItem("verdicts", NewsVerdict(entry, next(disputes, {}).get("complaint"), text))
            case Renamed():
                yield NewsItem("events", event)
            case SessionStarted(number) if number > 1:
                yield NewsItem("events", event)


def joined(voice: Voice, sentences: Iterable[str]) -> str:
    return voice.say("sentence_gap").join(sentences)


def correction_line(voice: Voice, correction: Correction[str]) -> str:
    old, new = joined(voice, correction.withdrawn), joined(voice, correction.added)
    return voice.say(f"news_correction.{correction.how}", entry=correction.label, old=old, new=new)


def wait_line(voice: Voice, wait: Pending) -> str:
    """Without the commands, which are the GM's to type."""
    return voice.say("news_wait", title=wait.title, what=wait.sentence(voice).text, deadline=wait.deadline)
