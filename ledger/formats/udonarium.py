"""Udonarium's saved rooms: a zip that holds chat.xml."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from xml.etree import ElementTree

from ledger import times
from ledger.formats.text import MAX_LOG_MB, MEGABYTE, decoded, read_limited
from ledger.general.chat import Message
from ledger.refusal import Refusal


def chat_in_room(data: bytes, name: str) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as room:
            member = next((each for each in room.infolist() if PurePosixPath(each.filename).name == "chat.xml"), None)
            if member is None:
                raise Refusal("not_a_room", path=name)
            if member.file_size > MAX_LOG_MB * MEGABYTE:
                raise Refusal("file_too_large", path=name, limit=MAX_LOG_MB)
            with room.open(member) as file:
                return decoded(read_limited(file, name, MAX_LOG_MB), name)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Refusal("bad_room", path=name, reason=str(error)) from None


def parse_chat(text: str, name: str) -> list[Message]:
    try:
        if "<!DOCTYPE" in text:  # Udonarium writes none, and its entities could unpack past any limit
            raise ElementTree.ParseError("DOCTYPE")
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError) as error:
        raise Refusal("bad_room", path=name, reason=str(error)) from None
    timed = []
    for tab in root.iter("chat-tab"):
        for chat in tab.iterfind("chat"):
            stamp = chat.get("timestamp", "")
            milliseconds = int(stamp) if re.fullmatch("[0-9]{12,13}", stamp) else 0
            tags, who = chat.get("tag", "").split(), chat.get("name", "")
            if roller := "dicebot" in tags and re.fullmatch("<?[^:：]*[:：](.*?)>?", who):
                who = roller[1].strip()
            at = times.in_utc(milliseconds) if milliseconds else ""
            is_secret = "secret" in tags or bool(chat.get("to"))
            timed.append(
                (
                    milliseconds,
                    Message("".join(chat.itertext()).strip(), who, tab.get("name", ""), at, is_secret=is_secret),
                )
            )
    if not timed:
        raise Refusal("no_messages", path=name)
    return [message for _, message in sorted(timed, key=lambda pair: pair[0])]
