"""The prompt of `ledger play` on a real terminal."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory, FileHistory, History, InMemoryHistory

from commands.completion import candidates
from commands.desk import Desk
from commands.lines import split_line
from commands.prompt import Reader, is_short_for_encounter
from commands.slips import may_be_secret
from ledger.engine.draft import Draft
from ledger.files import PRIVATE, data_folder
from ledger.refusal import Refusal
from ledger.tabletop.identity import Identity, campaign_id
from ledger.views.status import clock_facts
from ledger.views.waiting import waiting


class _Words(Completer):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        unfinished = re.split(r"\s", typed)[-1]
        with suppress(Refusal):
            words = split_line(typed.removesuffix(unfinished))
            if words and is_short_for_encounter(self._desk, words[0]):
                words.insert(0, "encounter")
            for word in candidates(self._desk, words, unfinished.lstrip("\"'")):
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


def _history(desk: Desk) -> History:
    path = data_folder() / "history" / campaign_id(desk.campaign.state()).encode().hex()[:32]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(PRIVATE)
    except OSError:
        return _Discreet(InMemoryHistory())
    return _Discreet(FileHistory(path))


class Terminal(Reader):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._status = (0, "")
        self._questions: PromptSession[str] = PromptSession(history=DummyHistory())  # an answer may be a secret's
        # The refresh keeps the status line true while another process writes.
        self._session: PromptSession[str] = PromptSession(
            history=_history(desk),
            completer=_Words(desk),
            complete_while_typing=False,
            bottom_toolbar=self._status_line,
            refresh_interval=1,
            reserve_space_for_menu=4,
        )

    def next_line(self) -> str:
        self._status = (0, "")
        try:
            name = self.desk.draft().get(Identity).title
        except Refusal:
            name = ""
        return self._session.prompt(f"{self.desk.voice.text(name)}> ")

    def answer_to(self, question: str) -> str:
        return self._questions.prompt(f"  {question} ")

    def _status_line(self) -> str:
        try:
            draft = self.desk.draft()
            if draft.state.entry != self._status[0]:
                self._status = draft.state.entry, self._describe(draft)
        except Refusal as refusal:
            return self.desk.voice.refusal(refusal).partition("\n")[0]
        return self._status[1]

    def _describe(self, draft: Draft) -> str:
        say, waits = self.desk.say, waiting(draft)
        parts = [f"#{draft.state.entry}", say("clock", **clock_facts(draft))]
        if waits:
            parts.append(say("status_line_wait", battle=waits[0]["battle"], what=waits[0], more=len(waits) - 1))
        return " | ".join([*parts, *[say("status_line_real")] * bool(self.desk.ask)]).replace("\n", " ")
