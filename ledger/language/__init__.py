"""All that a user reads, in both languages. The terminal and every export share these sentences.

A catalogue is a module. Its `SENTENCES` map a key to (English, Japanese) and, for a game's event, the rules and
rulings that it follows. Its `TONES`, if it has any, say which events stand out.
"""

from typing import Literal

Catalogue = dict[str, tuple[str, ...]]
Style = Literal["bold", "dim", "bad", "good", "warn", "command", "struck"]
