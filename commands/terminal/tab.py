"""Tab at the prompt."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from commands.declaring.seat import Seat
from commands.interpreter.completion import completions
from commands.interpreter.lines import split_line
from ledger.refusal import Refusal

# They go straight after a name: `Jackal:4`, `Asta,Corin`.
_JOINERS = ":：,，、"
_NEEDS_QUOTES = r"""[\s'"\\“”＂]"""
# It may begin with a quoted part that has spaces, as a folder that Tab gave does.
_LAST_WORD = r"""(?<!\S)(?:'[^'\s][^']*/'|"[^"\s][^"]*/")?\S*$"""


def _unquoted(word: str) -> str:
    return re.sub(r"""^(['"])(.*/)\1""", r"\2", word).lstrip("\"'")


class Words(Completer):
    """A word comes with its space, which gives way to a space, a comma or a colon that is typed next."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._completed: set[str] = set()
        self.keys = KeyBindings()
        self.keys.add("tab", filter=~has_completions)(self._complete)
        for key in f"{_JOINERS} \u3000":
            self.keys.add(key)(self._type_over_space)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        unfinished = next(re.finditer(_LAST_WORD, typed))[0]
        before = typed.removesuffix(unfinished)
        with suppress(Refusal):
            for word in completions(self._seat, split_line(before), _unquoted(unfinished)):
                text = shlex.quote(word) if re.search(_NEEDS_QUOTES, word) else word
                text += "" if word.endswith("/") else " "  # a folder goes on
                if text.endswith(" "):
                    self._completed.add(before + text)
                yield Completion(text, -len(unfinished), display=word)

    def _complete(self, event: KeyPressEvent) -> None:
        """An only choice leaves no menu open, so that the next Tab goes on to the next word."""
        buffer = event.current_buffer
        found = list(self.get_completions(buffer.document, CompleteEvent(completion_requested=True)))
        if len(found) == 1:
            buffer.apply_completion(found[0])
        else:
            buffer.start_completion(insert_common_part=True)

    def _type_over_space(self, event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.document.text_before_cursor in self._completed:
            buffer.delete_before_cursor()
        buffer.insert_text(event.data)
