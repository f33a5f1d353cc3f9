"""What chat logs share: reading BCDice's results, keeping secrets, and leaving out what is already logged."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import convert

from ledger.dice.chance import Live
from ledger.dice.notation import parse
from ledger.dice.syntax import ARROW
from ledger.general.chat import ImportChat, Message
from ledger.log.entry import Dice
from ledger.log.history import History
from ledger.names import fold
from ledger.refusal import Refusal

_RESULT = re.compile(r"(?<!\S)\((\S{1,400})\) [＞→] ([^＞→\n]+)")
_SECRET_ROLL = re.compile(r"シークレットダイス|^s(\d+[dbru]|d\d|cc|choice|x\d|rep)|^(x|rep|repeat)\d+ s\d")
_SECRET_TAB = re.compile("秘匿|秘密|密談|secret|private")


def to_request(history: History, file: str, messages: list[Message], secret_tabs: Sequence[str]) -> ImportChat | None:
    hidden_tabs = {fold(tab) for tab in secret_tabs}
    room, earlier = _same_room(history, messages)
    seen, new = Counter(map(_identity, earlier)), []
    for message in messages:
        seen[_identity(message)] -= 1
        if seen[_identity(message)] < 0:
            tab = fold(message.tab)
            message.is_secret |= tab in hidden_tabs or bool(
                _SECRET_TAB.search(tab) or _SECRET_ROLL.search(fold(message.text))
            )
            message.dice = [list(die) for found in _RESULT.findall(message.text) for die in _dice_in(*found)]
            new.append(message)
    values = {
        (each.change.who, each.change.label): each.change for each in earlier if each.change and not each.is_secret
    }
    return ImportChat(file, new, room, list(values.values())) if new else None


def _identity(message: Message) -> tuple[str, ...]:
    return message.tab, message.who, message.text, message.at


def _same_room(history: History, messages: list[Message]) -> tuple[int, list[Message]]:
    """Messages have no ids, and any room may say "hello". So only a room that this log mostly repeats is the same."""
    rooms: dict[int, list[Message]] = defaultdict(list)
    for entry in history.counted(holding=["chat_imported"]):
        if entry.kind == "chat":
            for part in filter(None, (entry, history.secret(entry))):
                rooms[entry.request.get("room", 0)] += convert(part.request["messages"], list[Message])
    here = Counter(map(_identity, messages))
    shared = {room: (here & Counter(map(_identity, earlier))).total() for room, earlier in rooms.items()}
    for room in sorted(rooms, key=shared.__getitem__, reverse=True):
        if shared[room] * 2 > min(len(messages), len(rooms[room])) or (shared[room] and messages[0].at):
            return room, rooms[room]
    return max(rooms, default=0) + 1, []


@lru_cache(maxsize=4096)
def _dice_in(expression: str, shown: str) -> list[list[int]]:
    """The dice that make our own roller print the same. Another game's command stays text."""
    shown = shown.strip()
    bracketed = ",".join(re.findall(r"\[([\d,]+)\]", shown))
    for reading in (bracketed, re.sub(r"\d{1,9}\[", "[", shown), ",".join(shown)):
        chance = Live([int(face) for face in re.findall("[0-9]{1,5}", reading)])
        try:
            text = parse(expression).command.roll(chance, "").text
        except Refusal:
            continue
        if text.split(ARROW)[1] == shown and not expression.startswith("choice"):
            return [[draw.sides, *draw.faces] for draw in chance.draws if isinstance(draw, Dice)]
    return []
