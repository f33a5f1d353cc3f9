"""Playing a campaign in-process, through the same words that a user types."""

import io
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import to_builtins

from commands.declaring.seat import Seat
from commands.terminal.front_end import answer
from commands.terminal.replies import Display
from commands.terminal.screen import Screen
from ledger.audit.checks import audit
from ledger.language.catalogues import lookup
from ledger.language.voice import LANGUAGES, Voice, key_of
from ledger.log.entry import link
from ledger.refusal import Refusal

WORLDS = Path(__file__).parent / "worlds"


class Failed(Exception):
    """The command gave a view, and an exit code other than 0."""


class Game:
    def __init__(self, path):
        self.path = path
        self.seat = Seat("gm", is_local=True, campaign_name=str(path))
        self.errors = ""

    @property
    def campaign(self):
        return self.seat.campaign

    def close(self):
        self.seat.campaigns.close()

    def text(self, line):
        output, errors = io.StringIO(), io.StringIO()
        reply = answer(Display(Screen(output, errors)), self.seat, line)
        if isinstance(reply.outcome, Refusal):
            raise reply.outcome.__cause__ or reply.outcome
        self.seat, self.errors = reply.next_seat, errors.getvalue()
        if reply.exit_code:
            raise Failed
        return output.getvalue()

    def __call__(self, *lines):
        """Plays each line, and returns the last one's JSON."""
        for line in lines:
            result = json.loads(self.text(f"--json {line}"))
            for event in result.get("events", ()):
                assert_is_told(event)
        return result

    def refuses(self, line, code):
        """Checks the cause, its sentences, and that nothing was written."""
        before = self.campaign.history().last
        with pytest.raises(Refusal) as caught:
            self(line)
        refusal = caught.value
        assert code in (refusal.code, refusal.facts.get("cause", {}).get("type"))
        assert_is_told(refusal.as_event())
        assert self.campaign.history().last == before
        return Voice().refusal(refusal)

    @property
    def status(self):
        return self("status")

    def sheet(self, name, *fields):
        now = self.status
        enemies = now["encounter"]["enemies"] if now["encounter"] else {}
        sheet = (now["characters"] | now["npcs"] | now["territories"] | enemies)[name]
        return sheet[fields[0]] if len(fields) == 1 else tuple(sheet[field] for field in fields)

    def battle(self, field, name="b1"):
        return self(f"show {name}")[field]

    def audit(self, *against):
        return audit(self.campaign.store, against)


def assert_is_told(event):
    event = event if isinstance(event, dict) else to_builtins(event)
    assert lookup(key_of(event)), f"no sentence for {key_of(event)}"
    for language in LANGUAGES:
        assert Voice(language).event(event).strip()


def events(result, kind, field=None):
    return [event[field] if field else event for event in result["events"] if event["type"] == kind]


def process(*words, check=False, **options):
    """The real program, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "commands", *words], capture_output=True, encoding="utf-8", check=check, **options
    )


def tamper(path, *statements):
    """As someone with a SQL shell would, who puts the guards back afterwards."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        guards = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        for name, _ in guards:
            connection.execute(f"DROP TRIGGER {name}")
        for statement in statements:
            connection.execute(*[statement] if isinstance(statement, str) else statement)
        for _, sql in guards:
            connection.execute(sql)


def forge(path, number, change):
    """Edit one entry's JSON with `change`, and redo every hash, as a careful forger would."""
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT number, body FROM entries ORDER BY number").fetchall()
    digest, statements = b"", []
    for at, body in rows:
        if at == number:
            entry = json.loads(body)
            change(entry)
            body = json.dumps(entry)
        digest = link(digest, body.encode())
        statements.append(("UPDATE entries SET hash = ?, body = ? WHERE number = ?", (digest.decode(), body, at)))
    tamper(path, *statements)
