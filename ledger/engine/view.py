"""The answer to a command. Its text and its JSON are two readings of the same fields, and neither looks further."""

import re
from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct, structs

from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice


class View(Struct):
    def blocks(self, voice: Voice) -> Iterable[Block]:
        raise NotImplementedError

    def as_json(self) -> object:
        """None if it is only ever text, as the help is."""
        return self

    @property
    def exit_code(self) -> int:
        return 0


class OnlyText(View):
    """The help, which has no JSON."""

    def as_json(self) -> None:
        return None


class Statement(View):
    """A view of one sentence, which its fields fill in."""

    sentence: ClassVar[str]

    def blocks(self, voice: Voice) -> Iterable[Block]:
        lines = voice.say(self.sentence, **structs.asdict(self)).split("\n")
        # A command, a path, a link or a checkpoint is there to be pasted.
        return [Text(line, is_verbatim=bool(re.search(r"ledger |[/\\]|[!-~]{24}", line))) for line in lines]
