"""Our sentences name commands as a shell takes them. At the prompt they are shown as they are typed there."""

import re

from commands.interpreter.index import commands_under
from commands.interpreter.japanese import advice_in_japanese

_FOR_THE_SHELL = ("play", "serve", "demo", "completion")


def as_at_the_prompt(text: str, language: str) -> str:
    def without_program(found: re.Match[str]) -> str:
        word = found[1]
        is_ours = word in ("help", "COMMAND") or not word.isascii() or commands_under(word)
        return word if is_ours and word not in _FOR_THE_SHELL else found[0]

    text = advice_in_japanese(text) if language == "ja" else re.sub(r"ledger((?: \w+){0,2}) --help", r"help\1", text)
    return re.sub(r"(?<![!-_a-~])ledger (\w+)", without_program, text)
