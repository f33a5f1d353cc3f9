"""Our sentences name commands as a shell takes them. At the prompt they are shown as they are typed there.

Templates are reworded before they are filled in, so people's own words are never touched.
"""

import re
from functools import lru_cache

from commands.interpreter.index import commands_under
from commands.interpreter.japanese import command_in_japanese, flag_in_japanese, line_in_japanese, words_of
from ledger.language.voice import Wording

_FOR_THE_SHELL = ("play", "serve", "demo", "completion")


class AtThePrompt(Wording):
    program = ""

    def template(self, text: str, language: str) -> str:
        return _reworded(text, language) if "ledger " in text or "--" in text else text

    def line(self, words: str, language: str) -> str:
        if language != "ja" or not words.strip():
            return words
        return flag_in_japanese(words) if words.startswith("-") else line_in_japanese(words)


@lru_cache(maxsize=512)
def _reworded(template: str, language: str) -> str:
    def command(found: re.Match[str]) -> str:
        word, rest = found[1], found[2]
        if word in _FOR_THE_SHELL or not (word == "help" or not word.isascii() or commands_under(word)):
            return found[0]
        if language != "ja":
            return word + rest
        return line_in_japanese(word + rest) if word + rest in words_of() else command_in_japanese(word) + rest

    text = template.replace("ledger «{command} »--help", "ledger help« {command:typed}»")
    text = re.sub(r"ledger((?: \w+){0,2}) --help", r"ledger help\1", text)
    if language == "ja":
        text = re.sub("(?<=ledger help )[a-z]+( [a-z]+)?", lambda found: command_in_japanese(found[0]), text)
    text = re.sub(r"(?<![!-_a-z])ledger (\w+)((?: [a-z]+)?)", command, text)
    if language != "ja":
        return text
    return re.sub(r"(?<![!-|~])--[a-z-]+", lambda found: flag_in_japanese(found[0]), text)
