"""Udonarium's saved rooms: a zip that holds chat.xml."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from xml.etree import ElementTree

from ledger import times
from ledger.importers.chat import MAX_CHARACTERS, MAX_MESSAGES
from ledger.importers.text import MAX_LOG_MB, MEGABYTE, decoded, require_at_most
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.chat import Message

MAX_MEMBERS = 50_000
MAX_DEPTH = 16
# Real chat packs to about a tenth. A small file may unpack to FREE_MB whatever its size.
MAX_RATIO, FREE_MB = 200, 2
_CHUNK = 50_000


def chat_in_room(data: bytes, name: str) -> str:
    require_at_most(data.count(b"PK\x01\x02"), MAX_MEMBERS, "members", name)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as room:
            member = next((each for each in room.infolist() if PurePosixPath(each.filename).name == "chat.xml"), None)
            if member is None:
                raise Refusal("not_a_room", path=name)
            if member.file_size > MAX_LOG_MB * MEGABYTE:
                raise Refusal("file_too_large", path=name, limit=MAX_LOG_MB)
            if member.file_size > FREE_MB * MEGABYTE:
                require_at_most(member.file_size // len(data), MAX_RATIO, "times", name)
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("compression method")  # zipfile unpacks the others with no bound
            with room.open(member) as file:
                return decoded(file.read(member.file_size), name)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Refusal("bad_room", path=name, reason=str(error)) from None


class _Chats:
    """The target of an XML parser. It keeps each `chat` of a `chat-tab`, and builds no tree."""

    def __init__(self, name: str) -> None:
        self.timed: list[tuple[int, Message]] = []
        self.tags = 0
        self._name = name
        self._open: list[tuple[str, dict[str, str]]] = []
        self._text: list[str] = []
        # Each sender's latest message in each tab.
        self._latest: dict[tuple[str, str | None], Message] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tags += 1
        self._open.append((tag, attributes))
        require_at_most(len(self._open), MAX_DEPTH, "levels", self._name)
        if tag == "chat":
            self._text = []

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        _, chat = self._open.pop()
        if tag == "chat" and self._open and self._open[-1][0] == "chat-tab":
            self._add(chat, self._open[-1][1].get("name", ""))
            require_at_most(len(self.timed), MAX_MESSAGES, "messages", self._name)

    def _add(self, chat: dict[str, str], tab: str) -> None:
        stamp = chat.get("timestamp", "")
        milliseconds = int(stamp) if re.fullmatch("[0-9]{12,13}", stamp) else 0
        tags, who = chat.get("tag", "").split(), chat.get("name", "")
        if roller := "dicebot" in tags and re.fullmatch("<?[^:：]*[:：](.*?)>?", who):
            who = roller[1].strip()
        at = times.in_utc(milliseconds) if milliseconds else ""
        message = Message("".join(self._text).strip(), who, tab, at, is_secret="secret" in tags or bool(chat.get("to")))
        # A result is a message of its own, and the command before it says what was rolled for.
        command = self._latest.get((tab, chat.get("originFrom"))) if "secret" in tags else None
        if command and fold(command.text[:1]) in ("s", "x", "r"):
            command.is_secret = True
        self._latest[tab, chat.get("from")] = message
        self.timed.append((milliseconds, message))


def parse_chat(text: str, name: str) -> list[Message]:
    require_at_most(text.count("<"), 2 * MAX_MESSAGES + 1000, "tags", name)
    chats, text, stalled = _Chats(name), text.strip(), 0
    try:
        if "<!DOCTYPE" in text:  # Udonarium writes none, and its entities could unpack past any limit
            raise ElementTree.ParseError("DOCTYPE")
        parser = ElementTree.XMLParser(target=chats)
        for start in range(0, len(text), _CHUNK):
            tags = chats.tags
            parser.feed(text[start : start + _CHUNK])
            stalled = stalled + _CHUNK if chats.tags == tags else 0
            require_at_most(stalled, MAX_CHARACTERS, "characters", name)
        parser.close()
    except (ElementTree.ParseError, ValueError) as error:
        raise Refusal("bad_room", path=name, reason=str(error)) from None
    if not chats.timed:
        raise Refusal("no_messages", path=name)
    return [message for _, message in sorted(chats.timed, key=lambda pair: pair[0])]
