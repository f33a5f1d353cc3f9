"""Play sessions: an evening, or a week of posts."""

from ledger.adventure.clock import begin_session
from ledger.model.parts import Event, Record, Request
from ledger.model.table import Table
from ledger.names import required_text


class Session(Record):
    kind = "session"

    number: int = 0
    title: str = ""


class SessionStarted(Event):
    number: int
    title: str


class StartSession(Request, tag="session start"):
    positional = 1

    title: str = ""

    def decide(self, table: Table) -> None:
        session = table.get(Session)
        session.number += 1
        session.title = self.title and required_text(self.title)
        table.tell(SessionStarted(session.number, session.title))
        begin_session(table)
