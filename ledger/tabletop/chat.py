"""A chat log, as one entry of talk, declared rolls and status changes."""

from msgspec import Struct, structs

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.registry import games
from ledger.engine.request import Request, quote


class StatusChange(Struct, array_like=True):
    who: str
    label: str
    before: int
    after: int


class Message(Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    who: str = ""
    tab: str = ""
    at: str = ""
    # Each is a die's sides, then its faces.
    dice: list[list[int]] = []
    change: StatusChange | None = None
    is_secret: bool = False
    # An earlier import sealed it, and its tab has since been made public.
    is_unsealed: bool = False


class ChatImported(Event):
    file: str
    messages: int
    rolls: int
    changes: int


class ChatGap(Event):
    who: str
    label: str
    left: int
    found: int


class ChatLeftAlone(Event):
    names: list[str]


class ImportChat(Request, tag="chat"):
    """`room` ties together the exports of one room, and `values` is where its last export left each status."""

    is_move = False

    file: str
    messages: list[Message]
    room: int = 0
    values: list[StatusChange] = []
    # New choices of whether a tab is public.
    tabs: dict[str, bool] = {}
    # Those whose statuses the ledger itself has kept in this play session, which the log would only set back.
    tracked: list[str] = []

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        secret = [message for message in self.messages if message.is_secret or as_secret]
        public = [message for message in self.messages if not (message.is_secret or as_secret)]
        opened = {tab: True for tab, is_public in self.tabs.items() if is_public}
        closed = {tab: False for tab in self.tabs if tab not in opened}
        shown = structs.replace(self, messages=public, tabs=opened, tracked=[] if as_secret else self.tracked)
        return shown, SecretChat(self.file, secret, tabs=closed) if secret or closed else None

    def decide(self, draft: Draft) -> None:
        changes = [message.change for message in self.messages if message.change]
        _declare(draft, self, len(changes))
        values = {(value.who, value.label): value.after for value in self.values}
        left_alone = set()
        for change in changes:
            left = values.get((change.who, change.label), change.before)
            if left != change.before:
                draft.tell(ChatGap(change.who, change.label, left, change.before))
            values[change.who, change.label] = change.after
            for game in games():
                sheet = game.chat_sheet(draft, change.who, change.label)
                if sheet and sheet.name in self.tracked:
                    left_alone.add(sheet.name)
                elif sheet:
                    game.set_chat_status(sheet, change.label, change.after)
        if left_alone:
            draft.tell(ChatLeftAlone(sorted(left_alone)))
        for game in games():
            game.after_edit(draft)

    def command_line(self) -> str:
        return f"import {quote(self.file)}"


class SecretChat(ImportChat, tag="secret chat"):
    def decide(self, draft: Draft) -> None:
        _declare(draft, self, 0)
        for message in self.messages:  # as events, so that revealing the entry shows them
            draft.tell(ChatLine(message.tab, message.who, message.text))


class ChatLine(Event):
    tab: str
    who: str
    text: str


def _declare(draft: Draft, chat: ImportChat, changes: int) -> None:
    rolls = [message for message in chat.messages if message.dice]
    draft.tell(ChatImported(chat.file, len(chat.messages), len(rolls), changes))
    for message in rolls:
        for sides, *faces in message.dice:
            draft.chance.declare(sides, faces, "chat", message.who)
