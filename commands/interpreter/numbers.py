"""Choosing an offered move by its number. A number only ever means what was shown beside it."""

import re
from collections.abc import Mapping

from msgspec import Struct, structs, to_builtins

from commands.declaring.aids import Menu, aids
from commands.declaring.seat import Seat
from commands.interpreter.execute import Reply, read_line
from commands.interpreter.staleness import require_current
from ledger.engine.draft import Draft
from ledger.engine.moves import legal
from ledger.engine.registry import game_playing
from ledger.engine.request import Request
from ledger.refusal import Refusal

# More words may follow, unless they go on as a roll does: `2 * 1d6`.
_CHOICE = r"(?is)(\d{1,4})(?:\s+(?![+＋*＊×/／÷<>＜＞=＝]|[-－ー−]\s*[\d(（]|[-－ー−]\s|[dｄ]\s*\d)(.*))?"


class Offer(Struct):
    """Moves as they were shown after `entry`."""

    campaign_name: str | None
    entry: int
    moves: dict[int, Request]

    def is_open(self, seat: Seat) -> bool:
        """Whether any of them may still be made."""
        draft = Draft.viewing(seat.campaign.state())
        return any(self.is_current(seat, move) for move in legal(draft, self.moves.values()))

    def is_current(self, seat: Seat, move: Request) -> bool:
        """It is judged as a tap on a page is, so a list lasts while the members take their turns."""
        try:
            require_current(seat.campaign, move, self.entry, is_tap=True)
        except Refusal:
            return False
        return seat.campaign_name == self.campaign_name


def _has_target(seat: Seat, line: str) -> bool:
    """A line that cannot be read is left to be refused for that."""
    read = read_line(seat, line)
    return isinstance(read, Reply) or "target" in read.given or "help" in read.given


class Numbers:
    """The list that `moves` last gave, and the menu at the foot of the prompt. The list comes first while it lasts."""

    def __init__(self) -> None:
        self._listed: Offer | None = None
        self._spent: set[int] = set()
        self.menu: Offer | None = None

    def note_list(self, seat: Seat, entry: int, moves: Mapping[int, Request]) -> None:
        self._listed, self._spent = Offer(seat.campaign_name, entry, dict(moves)), set()

    def has_open_list(self, seat: Seat, menu: Menu) -> bool:
        """Only the menu's own game counts, or a siege that could be opened would hide it for a whole fight."""
        if not self._listed:
            return False
        games = {game_playing(choice[1]) for choice in menu.moves if choice}
        moves = {number: move for number, move in self._listed.moves.items() if game_playing(move) in games}
        return structs.replace(self._listed, moves=moves).is_open(seat)

    def line_for(self, seat: Seat, line: str) -> str | None:
        """The command that a line chooses, or None if it is no choice."""
        if not (found := re.fullmatch(_CHOICE, line)):
            return None
        move = self._move(seat, int(found[1]))
        chosen = f"{move.command_line()} {found[2] or ''}".strip()
        draft = Draft.viewing(seat.campaign.state())
        targets = {word: fact for game in aids() for word, fact in game.likelier_targets(draft, move).items()}
        if targets and not _has_target(seat, chosen):
            forms = [
                {"type": "target_form", "number": int(found[1]), "word": word, "who": to_builtins(fact)}
                for word, fact in targets.items()
            ]
            raise Refusal("who_needs_it", forms=forms)
        return chosen

    def spend(self, line: str) -> None:
        """Once its move is written, a number that is typed again is likelier a slip than a second gift."""
        if not self.menu and (found := re.fullmatch(_CHOICE, line)):
            self._spent.add(int(found[1]))

    def _move(self, seat: Seat, number: int) -> Request:
        if self.menu and self._listed:
            # The old list may still be on the screen, and be what is meant. That is said once.
            old, self._listed, self._spent = self._listed.moves.get(number), None, set()
            if old and old != self.menu.moves.get(number):
                raise Refusal("list_gave_way", number=number)
        if not (offer := self.menu or self._listed):
            raise Refusal("nothing_numbered", number=number)
        if not (move := offer.moves.get(number)):
            raise Refusal("no_such_number", number=number)
        if number in self._spent or not offer.is_current(seat, move):
            raise Refusal("stale_number", number=number)
        return move
