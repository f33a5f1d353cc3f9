"""Events and refusals as sentences, in English and Japanese. The terminal and every export share them.

A catalogue maps a key to (English, Japanese) and, for a game's event, the rules and rulings that it follows.
"""

Catalogue = dict[str, tuple[str, ...]]
