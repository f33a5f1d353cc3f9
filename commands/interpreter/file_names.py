"""A file's name as an IME gives it: 名簿。ｃｓｖ."""

import os
import re

from ledger.names import narrow


def as_meant(typed: str) -> str:
    """A file that has the name as it was typed comes first."""
    if typed.isascii() or os.path.exists(typed):
        return typed
    mended = re.sub("[。．.]([0-9A-Za-z０-９Ａ-Ｚａ-ｚ]{1,8})$", lambda found: f".{narrow(found[1])}", typed)
    return narrow(mended) if not os.path.exists(mended) and os.path.exists(narrow(mended)) else mended
