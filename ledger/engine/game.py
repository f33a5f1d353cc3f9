"""All that the rest of the program knows of a game. A game overrides what it has, and may leave the rest."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from ledger.engine.classes import Classes
from ledger.engine.draft import Draft
from ledger.engine.edits import edit
from ledger.engine.event import Event, Fact
from ledger.engine.game_views import (
    BattleView,
    Charted,
    Coloured,
    Company,
    Component,
    GameStatus,
    NewsItem,
    SheetView,
    Spot,
)
from ledger.engine.pending import Pending
from ledger.engine.record import Record, Rulings
from ledger.engine.request import Request
from ledger.engine.trust import Examiner
from ledger.engine.view import View
from ledger.engine.world import CharacterSheet, Section, Table
from ledger.language.blocks import Text
from ledger.language.panels import FormFold, Offer, Panel
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.log.history import History
from ledger.refusal import Refusal

# A table's name, and the row.
SqlRow = tuple[str, Mapping[str, object]]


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
    # Beside characters, what `adjust` finds by name. `show` and `why` find these first, and then any section's rows.
    subjects: ClassVar[tuple[type[Record], ...]] = ()

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        """Apply a GM's `field=value` words to one of its sheets."""
        for text in edits:
            edit(sheet, text, {})

    def listing(self, draft: Draft, section: str, *, is_veiled: bool) -> View | None:
        """Its own list of one of its sections, where that says more than the plain one."""
        return None

    def let_go(self, draft: Draft, group: str, name: str) -> None:
        """Before a removal: drop the bookkeeping that names it, and that is no reason to keep it."""

    def rename_component(self, draft: Draft, component: Component, name: str | None) -> None:
        """For one of its `components`. With None, remove it."""

    def tables(self) -> Mapping[str, Table]:
        """The sections that can go out as rosters."""
        return {}

    def after_edit(self, draft: Draft) -> None:
        """A world or a chat log has changed values behind the rules' back."""

    def begin_session(self, draft: Draft) -> None:
        """A play session has begun."""

    def decks(self, draft: Draft) -> int | None:
        """How many decks a free `draw` takes, if the game has a view on it."""
        return None

    # Whose move it is

    def candidates(self, draft: Draft, who: str | None) -> Iterable[Request]:
        """The ordinary moves that a character, or with None the GM, might make, likeliest first.

        They need not be legal: `engine.moves` puts each to the rules.
        """
        return ()

    def shared_candidates(self, draft: Draft, who: str, played: list[str]) -> Iterable[Request]:
        """Further candidates of `who`, which take the consent of others among `played`."""
        return ()

    def occasional(self, draft: Draft, who: str) -> Iterable[Request]:
        """Further candidates, which answer nothing and may be many. A page lists them only when it is asked to."""
        return ()

    def is_variation(self, draft: Draft, played: list[str], request: Request) -> bool:
        """Whether the player of these characters may make this move, whether or not it is a candidate.

        It is asked of the move as given, and then with its defaults filled in, so it must not guess at a default.
        """
        return False

    # A change to one of these moves play on for all the game's moves, as a change to a battle does for its own.
    stage: ClassVar[tuple[type[Record], ...]] = ()

    def is_alongside(self, request: Request, unseen: Entry) -> bool:
        """Whether the two are different people's moves of one moment, so that the order of their taps is no matter."""
        return False

    # Dice with these purposes are a side's. After a correction, each serves whoever then stands for that side.
    sides_dice: ClassVar[tuple[str, ...]] = ()

    def waits(self, draft: Draft) -> Iterable[Pending]:
        return ()

    def concerns(self, draft: Draft, wait: Pending, who: str) -> bool:
        """Whether a wait, which may be another game's, is for this character."""
        return who in wait.who and not wait.is_open_call

    def falls_to_gm(self, draft: Draft, wait: Pending, attended: list[str]) -> bool:
        """Whether an open call is left to the GM, when only the characters in `attended` have an active player."""
        return False

    def answers(self, draft: Draft) -> Iterable[tuple[str, Request]]:
        """Of the characters' candidates, those that bear on what is waited for, each with whose it is."""
        return ((who, move) for wait in self.waits(draft) for who in wait.who for move in self.candidates(draft, who))

    def waits_after(self, draft: Draft, entry: Entry) -> Iterable[Pending]:
        """Those that concern what `entry` just changed."""
        kinds = {shape.kind for shape in self.classes.records}
        return self.waits(draft) if any(change.kind in kinds for change in entry.changes) else ()

    # Views

    def status(self, draft: Draft) -> GameStatus | None:
        return None

    def status_line(self, draft: Draft) -> Fact | None:
        """A few words for the foot of the prompt."""
        return None

    def sheet(self, draft: Draft, history: History, record: Record) -> SheetView:
        return SheetView(record)

    def battle(self, draft: Draft, name: str, moves: list[Entry]) -> BattleView | None:
        """If the battle is this game's. `moves` are those of it that count."""
        return None

    def as_told(self, entry: Entry) -> Mapping[int, Fact]:
        """By their place, events that are better told otherwise, given the request that they came of."""
        return {}

    def summed(self, entry: Entry) -> Mapping[int, Fields | None]:
        """For a phone's foot, by their place: an event that takes in earlier ones like it, and None for those."""
        return {}

    def digest(self, voice: Voice, entry: Entry, lines: list[Text]) -> list[Text] | None:
        """Fewer lines for the reply to a move, if `lines`, one for each of its events, would overrun a screen."""
        return None

    def components(self, draft: Draft) -> Iterable[Component]:
        return ()

    # In `stats`, dice with these purposes are the GM's, whoever they were rolled for.
    gms_dice: ClassVar[tuple[str, ...]] = ()

    def gms_rollers_in(self, entry: Entry) -> Iterable[str]:
        """The rollers that an entry brings on who are the GM's to play."""
        return ()

    # The live page

    # The sentence that heads a character's `occasional` moves and `shortcuts`.
    more_moves: ClassVar[str] = "more_moves"

    def spots(self, draft: Draft) -> Iterable[Spot]:
        """Asked at every entry, so the work belongs in each one's `draw`."""
        return ()

    def own_sheet(self, draft: Draft, voice: Voice, who: str) -> Panel | None:
        return None

    def shortcuts(self, draft: Draft, who: str | None) -> Iterable[Request]:
        """Moves that deserve a button, though `moves` does not list them."""
        return ()

    def forms(self, draft: Draft, voice: Voice, who: str) -> Iterable[FormFold]:
        """A character's variations. They stand with their `occasional` moves."""
        return ()

    def open_choices(self, draft: Draft, voice: Voice, who: str) -> Iterable[FormFold]:
        """A character's forms that are open only for a while, and so stand in plain sight. Asked at every entry."""
        return ()

    def joint_forms(self, draft: Draft, voice: Voice, played: list[str] | None) -> Iterable[FormFold]:
        """Moves of several of a player's characters together, or with None the GM's. Asked at every entry."""
        return ()

    def companies(self, draft: Draft) -> Iterable[Company]:
        """They decide whom a player speaks as. Asked at every entry."""
        return ()

    def coloured(self, draft: Draft) -> Iterable[Coloured]:
        """Names whose badges should differ in colour. One keeps its colour so long as those before it stay."""
        return ()

    def dress(self, draft: Draft, voice: Voice, move: Request, offer: Offer) -> None:
        """Add to a legal move's button. Its action and warning are the sentences `offer.TAG` and `ask.TAG`."""

    def excuse(self, draft: Draft, voice: Voice, move: Request, refusal: Refusal, offer: Offer) -> None:
        """For a refused candidate that a player would look for: put the reason in `details`, and it is shown barred."""

    # Events that a summary of an entry must not leave out, the weightiest first.
    headlines: ClassVar[tuple[type[Event], ...]] = ()

    def veiled(self, draft: Draft) -> Iterable[str]:
        """The names whose figures the players are not shown just now."""
        return ()

    def picks(self, entry: Entry) -> Mapping[str, str]:
        """For those who drew a card in this entry, whom it picked."""
        return {}

    # The chronicle

    milestones: ClassVar[tuple[type[Event], ...]] = ()
    # Events that begin a turn, and events that end an episode.
    turns: ClassVar[tuple[type[Event], ...]] = ()
    episode_ends: ClassVar[tuple[type[Event], ...]] = ()
    charts: ClassVar[tuple[Charted, ...]] = ()

    def is_milestone(self, event: Event) -> bool:
        """For one of `milestones`."""
        return True

    def episode(self, entry: Entry) -> tuple[Fact, Fact] | None:
        """If the entry opens one, such as a fight: its heading, and the heading under which it goes on."""
        return None

    # The bulletin

    def news(self, move: Entry) -> Iterable[NewsItem]:
        """What the players should hear of a move, from the move alone. An item that later differs is corrected."""
        return ()

    # The SQL export

    # Each table's columns. Those of `characters` join the other games'.
    sql_tables: ClassVar[Mapping[str, str]] = {}

    def sql_rows(self, draft: Draft) -> Iterable[SqlRow]:
        """As things stand, apart from the characters."""
        return ()

    def sql_rows_of(self, move: Entry) -> Iterable[SqlRow]:
        return ()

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
