"""All that the rest of the program knows of a game. A game overrides what it has, and may leave the rest."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from ledger.engine.classes import Classes
from ledger.engine.draft import Draft
from ledger.engine.edits import edit
from ledger.engine.record import Record, Rulings
from ledger.engine.trust import Examiner
from ledger.engine.world import CharacterSheet, Section
from ledger.log.entry import Entry, Fields


class Game:
    classes: ClassVar[Classes]

    # Its world

    rulings: ClassVar[type[Rulings] | None] = None
    # Stored by a campaign's first entry, so a change here raises RULES. A later game uses `Draft.single` instead.
    founded_with: ClassVar[tuple[type[Record], ...]] = ()
    # Where a new campaign differs from the defaults of `rulings`, which are what the oldest ones play by.
    starting_rulings: ClassVar[Fields] = {}
    character: ClassVar[CharacterSheet | None] = None
    # In an order that lets each name what the earlier ones define.
    sections: ClassVar[Mapping[str, Section]] = {}
    # A world's keys that take a single name.
    settings: ClassVar[Mapping[str, Callable[[Draft, str], None]]] = {}
    # Each spelling of a spreadsheet's header, with its key.
    headers: ClassVar[Mapping[str, str]] = {}
    # Keys that are entries of a table, as `luck` is of `abilities`.
    grouped_keys: ClassVar[Mapping[str, str]] = {}
    # Beside characters, what `adjust`, `show` and `why` find by name.
    subjects: ClassVar[tuple[type[Record], ...]] = ()

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        """Apply a GM's `field=value` words to one of its sheets."""
        for text in edits:
            edit(sheet, text, {})

    def after_edit(self, draft: Draft) -> None:
        """A world or a chat log has changed values behind the rules' back."""

    def begin_session(self, draft: Draft) -> None:
        """A play session has begun."""

    def decks(self, draft: Draft) -> int | None:
        """How many decks a free `draw` takes, if the game has a view on it."""
        return None

    # Imported chat logs

    def chat_sheet(self, draft: Draft, who: str, label: str) -> Record | None:
        """The sheet that a chat's status, such as HP, belongs to."""
        return None

    def set_chat_status(self, sheet: Record, label: str, value: int) -> None:
        """For a sheet that `chat_sheet` gave."""

    def tracked_by(self, move: Entry) -> Iterable[str]:
        """Those whose statuses this move shows to be kept here, so that a chat log must not set them back."""
        return ()

    # The audit

    def examiner(self) -> Examiner:
        """A new one for each audit."""
        return Examiner()
