"""The log itself, as a players' export holds it, for a page or a bot to verify."""

import gzip

from commands.web.limits import MAX_LINES, MAX_LINES_BYTES
from ledger.campaign import Campaign
from ledger.exporters.jsonl import Line, lines
from ledger.log.entry import encode
from ledger.log.history import History

# More than this does not go to every screen with the news. Each asks for it.
_MAX_PUSHED, _MAX_PUSHED_BYTES = 20, 20_000


def newest_lines(history: History, after: int) -> list[Line]:
    return pushed(list(lines(history, after + 1, for_players=True))) if 0 < history.last - after <= _MAX_PUSHED else []


def pushed(found: list[Line]) -> list[Line]:
    return found if sum(len(line.body) for line in found) <= _MAX_PUSHED_BYTES else []


def stretch_after(after: int, campaign: Campaign, *, is_zipped: bool) -> bytes:
    text = bytearray()
    for line in lines(
        History(campaign.store, min(campaign.state().entry, after + MAX_LINES)), after + 1, for_players=True
    ):
        text += encode(line) + b"\n"
        if len(text) > MAX_LINES_BYTES:
            break
    return gzip.compress(text, 4) if is_zipped else bytes(text)
