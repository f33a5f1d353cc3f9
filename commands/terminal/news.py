"""Telling the GM at the prompt what players and other terminals have entered."""

from contextlib import suppress

from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply
from ledger.engine.draft import Draft
from ledger.engine.event import has_event
from ledger.engine.holds import DiceHeld, held_anywhere
from ledger.engine.view import View
from ledger.refusal import Refusal
from ledger.views.lines import Line
from ledger.views.log import Log

MAX_TOLD = 20


class News:
    def __init__(self, seat: Seat, last_entry: int) -> None:
        self._campaign_name, self._told = seat.campaign_name, last_entry
        self._own: set[int] = set()

    def note_own(self, reply: Reply) -> None:
        """Its entry has been shown already. A script's are not looked at one by one."""
        if entry := reply.stored_entry:
            self._own.add(entry.number)
        if reply.seat.interface == "script":
            self._campaign_name = None

    def unseen(self, seat: Seat) -> View | None:
        with suppress(Refusal):  # the status line says what is wrong with the file
            history = seat.campaign.history()
            told = self._told if seat.campaign_name == self._campaign_name else history.last
            self._campaign_name, self._told = seat.campaign_name, history.last
            entries = history.written(max(told, history.last - MAX_TOLD) + 1) if told < history.last else ()
            waiting = {hold.entry for hold in held_anywhere(Draft.viewing(seat.campaign.state()))}
            # Held dice that have since been used are told with their move.
            current = (entry for entry in entries if entry.number in waiting or not has_event(entry, DiceHeld))
            lines = [Line(entry) for entry in current if entry.number not in self._own]
            self._own.clear()
            if lines:
                return Log(lines, is_cut=history.last - told > MAX_TOLD)
        return None
