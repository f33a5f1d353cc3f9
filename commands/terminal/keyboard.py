"""The prompt of `ledger play` on a real terminal."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent

from prompt_toolkit import PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.history import DummyHistory, FileHistory, History, InMemoryHistory

from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply
from commands.interpreter.slips import may_be_secret
from commands.terminal.drawing import draw
from commands.terminal.news import News
from commands.terminal.readers import Reader
from commands.terminal.screen import Screen
from commands.terminal.status_line import StatusLine
from commands.terminal.tab import Words
from ledger.engine.draft import Draft
from ledger.files import PRIVATE, data_folder
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.tabletop.identity import Identity, campaign_id

NEWS_SECONDS = 0.15


class _Discreet(History):
    """The up arrow must not show the table a secret, from tonight or from last week."""

    def __init__(self, kept: History) -> None:
        super().__init__()
        self._kept = kept

    def load_history_strings(self) -> Iterator[str]:
        return (line for line in self._kept.load_history_strings() if not may_be_secret(line))

    def append_string(self, string: str) -> None:
        if not may_be_secret(string):
            super().append_string(string)

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            self._kept.store_string(string)


def _history(seat: Seat) -> History:
    path = data_folder() / "history" / campaign_id(seat.campaign.state()).encode().hex()[:32]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(PRIVATE)
    except OSError:
        return _Discreet(InMemoryHistory())
    return _Discreet(FileHistory(path))


class Keyboard(Reader):
    def __init__(self, screen: Screen, voice: Voice, seat: Seat, last_entry: int) -> None:
        super().__init__(screen, voice)
        self._news = News(seat, last_entry)
        self._questions: PromptSession[str] = PromptSession(history=DummyHistory())  # an answer may be a secret's
        # The refresh keeps the status line true while another process writes.
        self._session: PromptSession[str] = PromptSession(
            history=_history(seat), complete_while_typing=False, refresh_interval=1, reserve_space_for_menu=4
        )

    def next_line(self, seat: Seat) -> str:
        try:
            name = Draft.viewing(seat.campaign.state()).get(Identity).title
        except Refusal:
            name = ""
        status_line, words = StatusLine(seat, self.voice, self.numbers), Words(seat)

        def watch() -> None:
            self._session.app.create_background_task(self._tell_news(seat))

        return self._session.prompt(
            f"{self.voice.text(name)}> ",
            completer=words,
            key_bindings=words.keys,
            bottom_toolbar=status_line,
            pre_run=watch,
        )

    def note(self, reply: Reply) -> None:
        super().note(reply)
        self._news.note_own(reply)

    async def _tell_news(self, seat: Seat) -> None:
        """Above the line that is being typed."""
        while not seat.wants_json:
            if view := self._news.unseen(seat):
                async with in_terminal():
                    draw(self.screen, view.blocks(self.voice), "")
                    self.screen.flush()
            await asyncio.sleep(NEWS_SECONDS)

    def answer_to(self, question: str) -> str:
        return self._questions.prompt(f"{indent(question, '  ')} ")
