"""Finding the posts that were entered in both copies, perhaps in other pieces or with another time."""

from collections import defaultdict, deque
from datetime import datetime

from msgspec import Struct

from ledger import times
from ledger.dice.replay import results_of
from ledger.engine.event import has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import request_from
from ledger.log.entry import Dice, Entry, Label, encode

# Done alike in both copies, these are done once.
_SAME_EITHER_WAY = ("rename", "remove", "reveal", "dispute open", "dispute resolve", "session start", "import", "chat")
# How far apart two admins may date one post: a bare roll, which could well come twice; any other; a battle's opening.
_ROLL_HOURS, _POST_HOURS, _OPENING_HOURS = 1 / 60, 1, 24

# A battle, a command in it, and a die's purpose, roller and sides.
Stream = tuple[str | None, str, str, str, int]


class Twin(Struct):
    """`label` is the move here that holds its last die. `covers` are those here that it leaves nothing of."""

    label: Label
    covers: list[Label]
    battle: str | None
    is_piece: bool = False


def _is_posted(move: Entry) -> bool:
    """Generated dice are never anyone's post, and nor is a secret."""
    is_secret = move.sealed and not (move.kind == "chat" and move.request["messages"])
    return not is_secret and all(draw.origin != "key" for draw in move.draws)


def _matters(move: Entry) -> bool:
    """A bare roll does not. A battle that is over at once does, though it may leave no mark."""
    return bool(move.changes or move.serial)


def _whole(move: Entry) -> bytes:
    request = {key: value for key, value in move.request.items() if key not in ("file", "room")}
    return encode([request, results_of(move.draws)])


def _command(move: Entry) -> str:
    """The same for each piece of a roll that was entered in pieces."""
    return request_from(move.request).hold_key()


def _dice(move: Entry, battle: str | None) -> list[tuple[Stream, int]]:
    typed = [draw for draw in move.draws if isinstance(draw, Dice) and draw.origin == "typed"]
    command = _command(move) if typed else ""
    return [((battle, command, draw.purpose, draw.who, draw.sides), face) for draw in typed for face in draw.faces]


def _is_said_to_be(ours: Entry, theirs: Entry) -> bool:
    """Whether their times, sources or notes show them to be one post. A source may be a whole thread."""
    has_source = bool(ours.source and ours.source == theirs.source)
    if ours.when and theirs.when:
        hours = _OPENING_HOURS if has_source and ours.serial else _POST_HOURS if _matters(ours) else _ROLL_HOURS
        return abs(times.hours_between(ours.when, theirs.when)) <= hours
    return has_source or bool(ours.note and ours.note == theirs.note)


def _rollers(move: Entry) -> set[tuple[object, ...]]:
    """Whose dice it has, for what and when. Nobody posts the same roll twice at one moment."""
    if not (move.when and move.draws and _matters(move)):
        return set()
    where = move.battle if move.battle and not move.serial else _command(move)
    rolls = (draw for draw in move.draws if isinstance(draw, Dice) and draw.origin == "typed")
    return {(move.kind, where, datetime.fromisoformat(move.when), draw.purpose, draw.who) for draw in rolls}


def _begin_alike(one: Entry, other: Entry) -> bool:
    """Whether two chat imports are a shorter and a longer export of one room."""
    pairs = list(zip(one.request["messages"], other.request["messages"], strict=False))
    return bool(pairs) and all(first == second for first, second in pairs)


class Twins:
    def __init__(self, unshared: list[Entry]) -> None:
        """Of the moves here that the other copy has not taken, in the game's order."""
        self._alike: dict[bytes, list[Entry]] = defaultdict(list)
        self._openings: dict[str, list[Entry]] = defaultdict(list)
        self._streams: dict[Stream, deque[tuple[int, Entry]]] = defaultdict(deque)
        self._rolled: dict[tuple[object, ...], list[Entry]] = defaultdict(list)
        self._chats = [move for move in unshared if move.kind == "chat"]
        # For each move, its dice that no twin has accounted for. One that is taken whole is gone from here.
        self._left: dict[Label, int] = {}
        for move in filter(_is_posted, unshared):
            dice = _dice(move, move.battle) if move.battle else []
            self._alike[_whole(move)].append(move)
            self._left[move.label] = len(dice)
            for stream, face in dice:
                self._streams[stream].append((face, move))
            for roller in _rollers(move):
                self._rolled[roller].append(move)
            if move.serial:
                self._openings[_command(move)].append(move)

    def take(self, move: Entry) -> Twin | None:
        """Its twin, which no later move can then have. `move` is in this copy's terms."""
        if not _is_posted(move):
            return None
        if move.serial:
            battles = [ours.battle for ours in self._openings[_command(move)] if _is_said_to_be(ours, move)]
        else:
            battles = [move.battle] if move.battle else []
        return next(filter(None, (self._by_dice(move, battle) for battle in battles)), None) or self._as_whole(move)

    def lookalike(self, move: Entry) -> Label | None:
        """One with the same command and dice, which is not known to be the same post."""
        return next((ours.label for ours in self._untaken(move)), None) if _is_posted(move) and _matters(move) else None

    def rivals(self, move: Entry) -> list[Label]:
        """Once every twin is taken: those that are the same post with other dice or words."""
        if move.kind == "chat":
            return [ours.label for ours in self._chats if ours.label in self._left and _begin_alike(ours, move)]
        same = (ours for roller in _rollers(move) for ours in self._rolled.get(roller, ())) if _is_posted(move) else ()
        posts = (ours for ours in same if not (ours.source and move.source) or ours.source == move.source)
        return sorted((ours.label for ours in posts if ours.label in self._left), key=str)

    def _untaken(self, move: Entry) -> list[Entry]:
        return [ours for ours in self._alike.get(_whole(move), ()) if ours.label in self._left]

    def _as_whole(self, move: Entry) -> Twin | None:
        is_within_battle = move.battle and not (move.serial or move.draws)
        is_plain = move.kind in _SAME_EITHER_WAY or is_within_battle or has_event(move, DiceHeld)
        for ours in self._untaken(move):
            if is_plain or _is_said_to_be(ours, move):
                del self._left[ours.label]
                return Twin(ours.label, [ours.label], ours.battle)
        return None

    def _by_dice(self, move: Entry, battle: str | None) -> Twin | None:
        """Within a battle, each roller's dice come in one order, however they were grouped into entries."""
        dice, places, holders = _dice(move, battle), defaultdict[Stream, int](int), []
        for stream, face in dice:
            ours = self._streams[stream]
            while ours and ours[0][1].label not in self._left:
                ours.popleft()
            if places[stream] >= len(ours) or ours[places[stream]][0] != face:
                return None
            holders.append(ours[places[stream]][1])
            places[stream] += 1
        if not holders:
            return None
        for (stream, _), holder in zip(dice, holders, strict=True):
            self._streams[stream].popleft()
            self._left[holder.label] -= 1
        covers = [label for label in dict.fromkeys(each.label for each in holders) if not self._left[label]]
        for label in covers:
            del self._left[label]
        return Twin(holders[-1].label, covers, battle, _whole(holders[-1]) != _whole(move))
