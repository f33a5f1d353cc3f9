"""The play sessions, and the entries that each spans."""

from msgspec import Struct

from ledger.engine.event import events_of, tag_of
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.refusal import Refusal
from ledger.tabletop.sessions import SessionStarted, SessionTitled


class Span(Struct):
    number: int
    first: int
    last: int
    title: str | None

    def heading(self, voice: Voice) -> str:
        return voice.say("heading_session", number=self.number, title=self.title)


class Sessions(View):
    sessions: list[Span]

    def blocks(self, voice: Voice) -> list[Block]:
        return [Grid([(f"#{span.first}-{span.last}", span.heading(voice)) for span in self.sessions])]


def session_spans(history: History) -> list[Span]:
    spans: list[Span] = []
    for entry in history.counted(holding=[tag_of(SessionStarted), tag_of(SessionTitled)]):
        for event in events_of(entry, SessionStarted, SessionTitled):
            if isinstance(event, SessionTitled):
                spans[-1].title = event.title
            elif isinstance(event, SessionStarted):
                first = int(entry.place[0])
                if spans:
                    spans[-1].last = first - 1
                spans.append(Span(len(spans) + 1, first, history.last, event.title or None))
    return spans


def session_span(history: History, number: int) -> Span:
    spans = session_spans(history)
    if not 1 <= number <= len(spans):
        raise Refusal("no_such_session", number=number, last=len(spans))
    return spans[number - 1]
