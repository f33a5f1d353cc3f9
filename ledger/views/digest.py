"""A long entry in few lines, for the reply to the command that wrote it. `show N` has it in full."""

from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry


def digest(voice: Voice, entry: Entry, lines: list[Text]) -> list[Text]:
    """`lines` tell it in full, one for each event."""
    return next(filter(None, (game.digest(voice, entry, lines) for game in games())), lines)
