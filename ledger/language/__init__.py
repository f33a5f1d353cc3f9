"""All that a user reads, in both languages. The terminal and every export share these sentences.

A catalogue maps a key to (English, Japanese) and, for a game's event, the rules and rulings that it follows.
"""

Catalogue = dict[str, tuple[str, ...]]
