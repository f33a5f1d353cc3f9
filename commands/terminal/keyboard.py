"""The prompt of `ledger play` on a real terminal."""

import asyncio
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent

from prompt_toolkit import PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory, FileHistory, History, InMemoryHistory

from commands.declaring.seat import Seat
from commands.interpreter.completion import completions
from commands.interpreter.execute import Reply
from commands.interpreter.lines import split_line
from commands.interpreter.slips import may_be_secret
from commands.terminal.drawing import draw
from commands.terminal.news import News
from commands.terminal.readers import Reader
from commands.terminal.screen import Screen
from ledger.engine.draft import Draft
from ledger.engine.registry import games
from ledger.files import PRIVATE, data_folder
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.tabletop.identity import Identity, campaign_id
from ledger.views.waiting import waiting

NEWS_SECONDS = 0.15


class _Words(Completer):
    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        unfinished = re.split(r"\s", typed)[-1]
        with suppress(Refusal):
            words = split_line(typed.removesuffix(unfinished))
            for word in completions(self._seat, words, unfinished.lstrip("\"'")):
                yield Completion(
                    shlex.quote(word) if re.search(r"""[\s'"\\]""", word) else word, -len(unfinished), display=word
                )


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


class _StatusLine:
    """It is asked for at every key, so it is worked out again only when there is a new entry."""

    def __init__(self, seat: Seat, voice: Voice) -> None:
        self._seat, self._voice = seat, voice
        self._entry, self._text = 0, ""

    def __call__(self) -> str:
        try:
            draft = Draft.viewing(self._seat.campaign.state())
            if draft.state.entry != self._entry:
                self._entry, self._text = draft.state.entry, " | ".join(self._parts(draft)).replace("\n", " ")
        except Refusal as refusal:
            return self._voice.refusal(refusal).partition("\n")[0]
        return self._text

    def _parts(self, draft: Draft) -> Iterator[str]:
        yield f"#{draft.state.entry}"
        yield from (self._voice.event(fact) for game in games() if (fact := game.status_line(draft)))
        if waits := waiting(draft):
            yield self._voice.say("status_line_wait", battle=waits[0].battle, what=waits[0], more=len(waits) - 1)
        if self._seat.dice != "auto":
            yield self._voice.say("status_line_real")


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
        status_line = _StatusLine(seat, self.voice)

        def watch() -> None:
            self._session.app.create_background_task(self._tell_news(seat))

        return self._session.prompt(
            f"{self.voice.text(name)}> ", completer=_Words(seat), bottom_toolbar=status_line, pre_run=watch
        )

    def note(self, reply: Reply) -> None:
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
