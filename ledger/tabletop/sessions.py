"""Play sessions: an evening, or a week of posts."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.names import required_text


class Session(Record):
    kind = "session"
    also_shown = ("number",)
    is_passing = True

    number: int = 0
    title: str = ""


class SessionStarted(Event):
    number: int
    title: str


class StartSession(Request, tag="session start"):
    argument_count = 1

    title: str = ""

    def decide(self, draft: Draft) -> None:
        session = draft.get(Session)
        session.number += 1
        session.title = self.title and required_text(self.title)
        draft.tell(SessionStarted(session.number, session.title))
        for game in games():
            game.begin_session(draft)


class SessionTitled(Event):
    number: int
    title: str


class TitleSession(Request, tag="session title"):
    """Of the session that is under way."""

    argument_count = 1

    title: str

    def decide(self, draft: Draft) -> None:
        session = draft.get(Session)
        session.title = required_text(self.title)
        draft.tell(SessionTitled(session.number, session.title))
