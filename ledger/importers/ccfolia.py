"""CCFOLIA's characters and its HTML logs."""

import re
from collections.abc import Callable
from html.parser import HTMLParser

import msgspec
from msgspec import Struct

from ledger.importers.chat import MAX_CHARACTERS, MAX_MESSAGES, MAX_TAGS
from ledger.importers.columns import GROUPS, HEADERS, ROSTERS
from ledger.importers.text import require_at_most, require_few_values
from ledger.log.entry import Fields
from ledger.names import fold, narrow
from ledger.refusal import Refusal
from ledger.tabletop.chat import Message, StatusChange

_CHUNK = 50_000


class _Field(Struct):
    label: str = ""
    value: str | int | float | None = None
    max: str | int | float | None = None


class _Data(Struct):
    name: str = ""
    status: list[_Field] = []
    params: list[_Field] = []


class _Clipboard(Struct):
    kind: str
    data: _Data


def parse_characters(text: str, name: str) -> tuple[list[Fields], list[str]]:
    """World rows, and the labels that have no place on our sheet."""
    require_few_values(text, name)
    try:
        found = msgspec.json.decode(text, type=_Clipboard | list[_Clipboard])
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_character", path=name, reason=str(error)) from None
    rows, ignored, known = [], [], ROSTERS["character"].columns
    for clipboard in found if isinstance(found, list) else [found]:
        if clipboard.kind != "character":
            raise Refusal("bad_character", path=name, reason=f"kind: {clipboard.kind}")
        row: Fields = {"name": clipboard.data.name}
        for field in (*clipboard.data.status, *clipboard.data.params):
            key = HEADERS.get(fold(field.label))
            if field.value in (None, ""):
                continue
            if key and f"max_{key}" in known:
                row[key] = field.value
                row[f"max_{key}"] = field.value if field.max in (None, "", 0, "0") else field.max
            elif key in GROUPS:
                row.setdefault(GROUPS[key], {})[key] = field.value
            elif key in known:
                row[key] = str(field.value)
            else:
                ignored.append(field.label)
        rows.append(row)
    return rows, ignored


class _LogParser(HTMLParser):
    """Each message is a paragraph of three spans: the tab, the speaker and the body."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[Message] = []
        self._spans: list[list[str]] = []
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "p":
            self._spans, self._depth = [], 0
        elif tag == "span":
            self._depth += 1
            if self._depth == 1:
                self._spans.append([])
        elif tag == "br":
            self.handle_data("\n")

    def handle_data(self, data: str) -> None:
        if self._depth:
            self._spans[-1].append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag == "span":
            self._depth = max(0, self._depth - 1)
        elif tag == "p" and len(self._spans) == 3:
            tab, who, body = ("".join(span).strip() for span in self._spans)
            text = "\n".join(line.strip() for line in body.splitlines())
            self.messages.append(Message(text, who, tab.removeprefix("[").removesuffix("]"), change=_change(who, text)))
            self._spans, self._depth = [], 0


def _change(who: str, text: str) -> StatusChange | None:
    if who != "system" or len(text) > 300:
        return None
    found = re.fullmatch(r"\[ (.*) \] (.+) : (\S{1,10}) → (\S{1,10})", text)
    if not found or not all(re.fullmatch("-?[0-9]+", narrow(number)) for number in found.groups()[2:]):
        return None
    return StatusChange(found[1].strip(), found[2].strip(), int(narrow(found[3])), int(narrow(found[4])))


def parse_log(text: str, name: str, progress: Callable[[int, int], None]) -> list[Message]:
    require_at_most(text.count("<"), MAX_TAGS, "tags", name)
    require_at_most(text.count("</p>"), MAX_MESSAGES, "messages", name)
    parser, stalled = _LogParser(), 0
    try:
        for start in range(0, len(text), _CHUNK):
            # The parser reads again whatever a chunk leaves unfinished, so that must stay short.
            position = parser.getpos()
            parser.feed(text[start : start + _CHUNK])
            stalled = stalled + _CHUNK if parser.getpos() == position else 0
            require_at_most(stalled, MAX_CHARACTERS, "characters", name)
            progress(start, len(text))
    except AssertionError:  # how html.parser reports a malformed declaration
        raise Refusal("no_messages", path=name) from None
    if not parser.messages:
        raise Refusal("no_messages", path=name)
    return parser.messages
