"""World data as logged entries, so that editing a file later never changes the past.

A world is a table of sections, each a list of rows with a `name`, beside `start`, `king` and `rulings`.
"""

from collections.abc import Callable

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, assign, located, require_short_lists
from ledger.engine.event import Event
from ledger.engine.request import Request, quote
from ledger.games.adventure import data as adventure
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.sheets import Hero, Journey
from ledger.games.war import data as war
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Pc, Realm
from ledger.log.entry import Fields, Key
from ledger.names import MAX_NAME, fold, match, repeated
from ledger.refusal import Refusal
from ledger.tabletop.adjust import SetRuling
from ledger.tabletop.identity import Founding, Identity
from ledger.tabletop.sessions import Session, StartSession

SETTINGS = ("start", "king", "rulings")
# Where a new campaign differs from the defaults of the rulings' records, which are what the oldest ones play by.
STARTING_RULINGS = {"ban_scope": "target"}


def _define_characters(draft: Draft, rows: Rows) -> None:
    """One row may hold a sheet for either game, or for both."""
    heroes, pcs = {}, {}
    for typed, row in rows.items():
        known = draft.search(Hero, typed) or draft.search(Pc, typed)
        name = known.name if known else typed
        for key in row:
            with located("character", name, key):
                match(key, adventure.HERO_KEYS + Pc.editable, "key")
        if adventuring := {key: value for key, value in row.items() if key not in Pc.editable}:
            heroes[name] = adventuring
        if len(adventuring) < len(row) or not (row or known):
            pcs[name] = {key: value for key, value in row.items() if key in Pc.editable}
    adventure.define_heroes(draft, heroes)
    war.define_pcs(draft, pcs)


# In an order that lets each section name what the earlier ones define.
SECTIONS: dict[str, Callable[[Draft, Rows], None]] = {
    "spell": adventure.define_spells,
    "item": adventure.define_items,
    "species": adventure.define_species,
    "rank": adventure.define_ranks,
    "place": adventure.define_places,
    "faction": war.define_factions,
    "territory": war.define_territories,
    "character": _define_characters,
    "npc": war.define_npcs,
}


def naming_key(section: str) -> str:
    return "rank" if section == "rank" else "name"


def named_rows(section: str, rows: object) -> Rows:
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise Refusal("not_rows", section=section)
    name_key = naming_key(section)
    named: Rows = {}
    seen: set[str] = set()
    for number, typed in enumerate(rows, 1):
        row = {fold(key): value for key, value in typed.items()}
        name = row.pop(name_key, "")
        with located(section, str(name)[:MAX_NAME]):
            if twice := repeated(map(fold, typed)):
                raise Refusal("key_twice", key=twice)
            require_short_lists(typed)
        if not isinstance(name, str | int) or not str(name).strip():
            raise Refusal("row_without_name", section=section, row=number, key=name_key)
        if fold(str(name)) in seen:
            with located(section, str(name), name_key):
                raise Refusal("name_twice")
        seen.add(fold(str(name)))
        named[str(name).strip()] = row
    return named


class WorldDefined(Event):
    counts: dict[str, int]
    names: list[str]
    file: str


class Define(Request, tag="import"):
    """Adds rows, or changes the keys given of rows that exist."""

    world: Fields
    file: str = ""

    def decide(self, draft: Draft) -> None:
        world = {match(key, (*SECTIONS, *SETTINGS), "section"): value for key, value in self.world.items()}
        if twice := repeated(map(fold, self.world)):
            raise Refusal("key_twice", key=twice)
        sections = {section: named_rows(section, world[section]) for section in SECTIONS if section in world}
        if names := [name for rows in sections.values() for name in rows]:
            counts = {section: len(rows) for section, rows in sections.items()}
            draft.tell(WorldDefined(counts, names if len(names) <= 5 else [], self.file))
        for section, rows in sections.items():
            SECTIONS[section](draft, rows)
        war.define_lords(draft, sections.get("territory", {}))
        rulings = world.get("rulings", {})
        if not isinstance(rulings, dict):
            raise Refusal("not_a_table", key="rulings")
        for key, value in rulings.items():
            SetRuling(key, ",".join(map(str, value)) if isinstance(value, list) else str(value)).decide(draft)
        if "king" in world:
            draft.get(Realm).king = draft.find(Pc, str(world["king"])).name
        if "start" in world:
            adventure.start_at(draft, str(world["start"]))
        adventure.after_edit(draft)

    def command_line(self) -> str:
        match list(self.world.items()):
            case [(section, [dict(row)])] if not self.file:  # as `add` makes it
                row = dict(row)
                name = row.pop(naming_key(section), "")
                return " ".join(
                    ["add", *map(quote, [section, name, *(f"{key}={value}" for key, value in row.items())])]
                )
        return f"import {quote(self.file)}" if self.file else "add"


class Founded(Event):
    name: str


class Found(Request, tag="init"):
    is_move = False

    founding: Founding
    world: Fields = {}
    # STARTING_RULINGS as they were that day, so that this entry always decides the same.
    rulings: Fields = {}

    def decide(self, draft: Draft) -> None:
        if draft.state.entry:
            raise Refusal("already_exists", path=self.founding.name)
        draft.entry.lasting, draft.entry.key = True, Key(0, self.founding.commitment)
        draft.add(Identity("", self.founding.id, self.founding.name))
        for shape in (Session, Journey, AdventureRulings, Realm, WarRulings):
            assign(draft.add(shape("")), {key: self.rulings[key] for key in shape.editable if key in self.rulings})
        draft.tell(Founded(self.founding.name))
        Define(self.world).decide(draft)
        StartSession().decide(draft)

    def command_line(self) -> str:
        return f"init {quote(self.founding.name)}"
