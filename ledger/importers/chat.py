"""What chat logs share: reading BCDice's results, keeping secrets, and leaving out what is already logged."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, convert

from ledger.dice.printed import dice_printed_as
from ledger.engine.registry import games
from ledger.importers.tabs import Tabs, tab_key
from ledger.importers.text import require_at_most
from ledger.log.entry import Fields
from ledger.log.history import History
from ledger.names import fold
from ledger.tabletop.chat import ImportChat, Message
from ledger.views.sessions import session_spans

_RESULT = re.compile(r"(?<!\S)\((\S{1,400})\) [＞→] ([^＞→\n]+)")
# BCDice hides any game's command that has an S before it. Without a result, only its looks show that it was one.
_MAYBE_SECRET = r"((x|rep|repeat)\d+ )?s"
_SECRET_COMMAND = _MAYBE_SECRET + (
    r"(\d+[-+*/dbrut]|[-+]?\(|[-+]\d|d\d|cc|c\(|choice|(x|rep|repeat)\d|[a-z]{1,4}\d+[-+<>=@\[])"
)

MAX_MESSAGES = 500_000
MAX_TAGS = 10 * MAX_MESSAGES
MAX_TABS = 1000
MAX_CHARACTERS = 100_000


class _Room(Struct):
    """What the log holds of one room."""

    number: int
    messages: list[Message] = []
    tabs: dict[str, bool] = {}

    def count_logged(self) -> Counter[tuple[str, ...]]:
        """A message that was published late stands in the log twice, but was said once."""
        return Counter(_identity(each) for each in self.messages if not each.is_unsealed)

    @property
    def sealed(self) -> set[tuple[str, ...]]:
        return {_identity(each) for each in self.messages if each.is_secret}


def to_request(
    history: History, file: str, messages: list[Message], public_tabs: Sequence[str], secret_tabs: Sequence[str]
) -> tuple[ImportChat | None, list[Fields]]:
    """What is new, if anything is, and notices of which tabs are public."""
    require_at_most(
        max(len(each.text) + len(each.who) + len(each.tab) for each in messages), MAX_CHARACTERS, "characters", file
    )
    require_at_most(len({each.tab for each in messages}), MAX_TABS, "tabs", file)
    rooms, undone = _rooms(history)
    room = _same_room(rooms, messages)
    rooms += undone  # an undo is no decision to publish, and takes back nothing that was
    tabs = Tabs(messages, _closed_elsewhere(rooms, messages) | room.tabs, public_tabs, secret_tabs)
    # Should a room go unrecognised, what was sealed in it must not come out as news.
    sealed = {identity for other in rooms if other is not room for identity in other.sealed}
    logged = room.count_logged()
    published = Counter(_identity(each) for each in room.messages if not each.is_secret)
    new = []
    for message in messages:
        identity, is_opened = _identity(message), tab_key(message.tab) in tabs.opened
        logged[identity] -= 1
        published[identity] -= 1
        if logged[identity] >= 0 and not (is_opened and published[identity] < 0):
            continue
        is_hidden = not tabs.is_public(message.tab) or (identity in sealed and not is_opened)
        message.is_secret |= is_hidden or is_secret_roll(message.text)
        message.is_unsealed = logged[identity] >= 0
        if not (message.is_secret and message.is_unsealed):
            message.dice = _dice_in(message.text)
            new.append(message)
    notices = [tabs.notice(), *_too_late(rooms, tabs, messages)]
    if not (new or tabs.news):
        return None, notices
    _drop_overtaken_changes(messages)
    changed = {fold(each.change.who) for each in new if each.change and not each.is_secret}
    values = {(c.who, c.label): c for each in room.messages if (c := each.change) and not each.is_secret}
    tracked = sorted(name for name in _tracked(history) if fold(name) in changed) if changed else []
    return ImportChat(file, new, room.number, list(values.values()), tabs.news, tracked), notices


def _too_late(rooms: list[_Room], tabs: Tabs, messages: list[Message]) -> list[Fields]:
    hidden = {_identity(each) for each in messages if not tabs.is_public(each.tab)}
    if not hidden:
        return []
    out = hidden & {_identity(each) for room in rooms for each in room.messages if not each.is_secret}
    return [{"type": "already_public", "count": len(out)}] if out else []


def _closed_elsewhere(rooms: list[_Room], messages: list[Message]) -> dict[str, bool]:
    """One sealed message in common is enough to keep a room's tabs closed, though not to open them."""
    closing = (room for room in rooms if not all(room.tabs.values()))
    related = [room for room in closing if not room.sealed.isdisjoint(map(_identity, messages))]
    return {tab: False for room in related for tab, is_public in room.tabs.items() if not is_public}


def is_secret_roll(text: str) -> bool:
    start = fold(text[:100])
    if "シークレットダイス" in text or start.endswith("secret dice ???"):
        return True
    has_result = re.search(r"\s＞\s|\) [→>] ", text) and re.search(r"\d", text)  # `＞ GM` only addresses someone
    return bool(re.match(_MAYBE_SECRET if has_result else _SECRET_COMMAND, start))


def _identity(message: Message) -> tuple[str, ...]:
    return tab_key(message.tab), message.who, message.text, message.at


def _drop_overtaken_changes(messages: list[Message]) -> None:
    """A change that is published late must not undo one that came after it."""
    later: set[tuple[str, str]] = set()
    for message in reversed(messages):
        if change := message.change:
            if message.is_unsealed and (change.who, change.label) in later:
                message.change = None
            elif not message.is_unsealed:
                later.add((change.who, change.label))


def _tracked(history: History) -> set[str]:
    """The characters whose statuses the ledger itself has kept in this play session."""
    moves = history.counted(session_spans(history)[-1].first, holding=["changes"])
    played = (move for move in moves if move.kind not in ("chat", "import", "init"))
    return {name for move in played for game in games() for name in game.tracked_by(move)}


def _rooms(history: History) -> tuple[list[_Room], list[_Room]]:
    """By the imports that count, and by those that were undone."""
    rooms: dict[tuple[bool, int], _Room] = {}
    timeline = history.timeline()
    for entry in history.with_parts(holding=["chat_imported"]):
        if entry.kind != "chat":
            continue
        number, secret = entry.request.get("room", 0), history.secret(entry)
        room = rooms.setdefault((timeline.current(entry) is not None, number), _Room(number))
        public = convert(entry.request["messages"], list[Message])
        hidden = convert(secret.request["messages"], list[Message]) if secret else []
        if entry.rules == 1:  # it kept no choices, but a tab that it sealed whole was meant to be
            whole = {tab_key(each.tab) for each in hidden if each.is_secret and not is_secret_roll(each.text)}
            room.tabs |= dict.fromkeys(whole - {tab_key(each.tab) for each in public}, False)
        for message in hidden:
            message.is_secret = True
        room.messages += public + hidden
        room.tabs |= entry.request.get("tabs", {}) | (secret.request.get("tabs", {}) if secret else {})
    return [rooms[key] for key in rooms if key[0]], [rooms[key] for key in rooms if not key[0]]


def _same_room(rooms: list[_Room], messages: list[Message]) -> _Room:
    """Messages have no ids, and any room may say "hello". So only a room that this log mostly repeats is the same."""
    here = Counter(map(_identity, messages))
    earlier = {room.number: room.count_logged() for room in rooms}
    shared = {number: (here & counted).total() for number, counted in earlier.items()}
    for room in sorted(rooms, key=lambda room: shared[room.number], reverse=True):
        count = shared[room.number]
        if count * 2 > min(len(messages), earlier[room.number].total()) or (count and messages[0].at):
            return room
    return _Room(max(shared, default=0) + 1)


def _dice_in(text: str) -> list[list[int]]:
    """Each draw as its sides, then its faces."""
    printed = (dice_printed_as(expression, shown.strip())[0] for expression, shown in _RESULT.findall(text))
    return [[draw.sides, *draw.faces] for draws in printed for draw in draws]
