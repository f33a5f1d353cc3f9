"""People's words within a suggested command, which may be pasted into any shell or into the prompt."""

import re
import shlex
import sys

# Stands for a word that no quoting makes safe in every shell, and that the reader must type.
BLANK = '"…"'


def quoted(word: str) -> str:
    if re.fullmatch(r"[\w.,:+/=-]+", word):
        return word
    # Within double quotes, sh and PowerShell expand $ and `, cmd expands %, and PowerShell ends at a curly quote.
    if not re.search(r'[$`"!%“”„\n]|\\(\\|$)', word):
        return f'"{word}"'
    # cmd has no single quotes, and fish reads a backslash within them.
    return BLANK if sys.platform == "win32" or re.search(r"['\\‘’‚‛\n]", word) else f"'{word}'"


def requoted(command: str) -> str:
    """A command in the POSIX quoting that is stored, made safe for wherever it is pasted."""
    return " ".join(map(quoted, shlex.split(command)))
