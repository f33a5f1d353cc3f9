"""The foot of the prompt: how everyone stands, and what may be chosen by number."""

import shutil
from collections.abc import Iterator

from commands.declaring.aids import Menu, aids
from commands.declaring.seat import Seat
from commands.interpreter.numbers import Numbers, Offer
from ledger.engine.draft import Draft
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.language.fitting import cells, cut, packed
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.views.waiting import waiting

_MENU_ROWS = 3


class StatusLine:
    """One line's own. It is asked for at every key, so it is worked out again only for a new entry or width.

    Its menu is the one that it first showed: were it to follow others' moves, a number could change as it is typed.
    """

    def __init__(self, seat: Seat, voice: Voice, numbers: Numbers) -> None:
        self._seat, self._voice, self._numbers = seat, voice, numbers
        self._moment: tuple[int, int] | None = None
        self._text, self._menu_parts = "", list[str]()
        numbers.menu = None

    def __call__(self) -> str:
        try:
            draft = Draft.viewing(self._seat.campaign.state())
            # Some terminals wrap a row that reaches the last column.
            width = shutil.get_terminal_size().columns - 1
            if (draft.state.entry, width) != self._moment:
                rows = self._rows(draft, width)
                self._moment, self._text = (draft.state.entry, width), "\n".join(row.replace("\n", " ") for row in rows)
        except Refusal as refusal:
            return self._voice.refusal(refusal).partition("\n")[0]
        return self._text

    def _rows(self, draft: Draft, width: int) -> list[str]:
        voice, numbers = self._voice, self._numbers
        gauges = [row for game in aids() for row in game.gauges(draft, voice, width)]
        head = " | ".join(self._head(draft))
        if self._moment is None:
            menu = next(filter(None, (game.menu(draft, voice) for game in aids())), None)
            if menu and not numbers.has_open_list(self._seat, menu):
                numbers.menu = Offer(self._seat.campaign_name, draft.state.entry, self._lay_out(menu, head, width))
        if numbers.menu and numbers.menu.is_open(self._seat):
            return [*gauges, *packed([f"{head} |", *self._menu_parts], width, " ")]
        if numbers.menu:
            head += f" | {voice.say('status_line_renew')}"
        if waits := waiting(draft):
            head += f" | {voice.say('status_line_wait', battle=waits[0].battle, what=waits[0], more=len(waits) - 1)}"
        return [*gauges, head if cells(head) <= width else f"{cut(head, width - 2)}…"]

    def _head(self, draft: Draft) -> Iterator[str]:
        yield f"#{draft.state.entry}"
        yield from (self._voice.event(fact) for game in games() if (fact := game.status_line(draft)))
        if self._seat.dice != "auto":
            yield self._voice.say("status_line_real" if self._seat.dice == "real" else "status_line_players")

    def _lay_out(self, menu: Menu, head: str, width: int) -> dict[int, Request]:
        """Returns the moves that there is room to show."""
        shown, parts = {}, [f"{menu.title}:"] if menu.title else []
        for number, choice in enumerate(menu.moves, 1):
            if choice:
                part = f"[{number}]{choice[0]}"
                if len(packed([f"{head} |", *parts, part, "…"], width, " ")) > _MENU_ROWS:
                    parts.append("…")
                    break
                shown[number] = choice[1]
                parts.append(part)
        self._menu_parts = parts
        return shown
