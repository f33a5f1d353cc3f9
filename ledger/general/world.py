"""World data as logged entries, so that editing a file later never changes the past.

A world is a table of sections, each a list of rows with a `name`, beside `start`, `king` and `rulings`.
"""

from collections.abc import Callable

from ledger.adventure import data as adventure
from ledger.adventure.rulings import AdventureRulings
from ledger.adventure.sheets import Hero, Journey
from ledger.general.adjust import SetRuling
from ledger.general.record import Founding, Identity
from ledger.general.sessions import Session, StartSession
from ledger.log.entry import Fields, Key
from ledger.model.edits import Rows, assign, located, require_short_lists
from ledger.model.parts import Event, Request, quote
from ledger.model.table import Table
from ledger.names import MAX_NAME, fold, match, repeated
from ledger.refusal import Refusal
from ledger.war import data as war
from ledger.war.rulings import WarRulings
from ledger.war.sheets import Pc, Realm

SETTINGS = ("start", "king", "rulings")
# Where a new campaign differs from the defaults of the rulings' records, which are what the oldest ones play by.
STARTING_RULINGS = {"ban_scope": "target"}


def _define_characters(table: Table, rows: Rows) -> None:
    """One row may hold a sheet for either game, or for both."""
    heroes, pcs = {}, {}
    for typed, row in rows.items():
        known = table.search(Hero, typed) or table.search(Pc, typed)
        name = known.name if known else typed
        for key in row:
            with located("character", name, key):
                match(key, adventure.HERO_KEYS + Pc.editable, "key")
        if adventuring := {key: value for key, value in row.items() if key not in Pc.editable}:
            heroes[name] = adventuring
        if len(adventuring) < len(row) or not (row or known):
            pcs[name] = {key: value for key, value in row.items() if key in Pc.editable}
    adventure.define_heroes(table, heroes)
    war.define_pcs(table, pcs)


# In an order that lets each section name what the earlier ones define.
SECTIONS: dict[str, Callable[[Table, Rows], None]] = {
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

    def decide(self, table: Table) -> None:
        world = {match(key, (*SECTIONS, *SETTINGS), "section"): value for key, value in self.world.items()}
        if twice := repeated(map(fold, self.world)):
            raise Refusal("key_twice", key=twice)
        sections = {section: named_rows(section, world[section]) for section in SECTIONS if section in world}
        if names := [name for rows in sections.values() for name in rows]:
            counts = {section: len(rows) for section, rows in sections.items()}
            table.tell(WorldDefined(counts, names if len(names) <= 5 else [], self.file))
        for section, rows in sections.items():
            SECTIONS[section](table, rows)
        war.define_lords(table, sections.get("territory", {}))
        rulings = world.get("rulings", {})
        if not isinstance(rulings, dict):
            raise Refusal("not_a_table", key="rulings")
        for key, value in rulings.items():
            SetRuling(key, ",".join(map(str, value)) if isinstance(value, list) else str(value)).decide(table)
        if "king" in world:
            table.get(Realm).king = table.find(Pc, str(world["king"])).name
        if "start" in world:
            adventure.start_at(table, str(world["start"]))
        adventure.after_edit(table)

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

    def decide(self, table: Table) -> None:
        if table.state.entry:
            raise Refusal("already_exists", path=self.founding.name)
        table.entry.lasting, table.entry.key = True, Key(0, self.founding.commitment)
        table.add(Identity("", self.founding.id, self.founding.name))
        for shape in (Session, Journey, AdventureRulings, Realm, WarRulings):
            assign(table.add(shape("")), {key: self.rulings[key] for key in shape.editable if key in self.rulings})
        table.tell(Founded(self.founding.name))
        Define(self.world).decide(table)
        StartSession().decide(table)

    def command_line(self) -> str:
        return f"init {quote(self.founding.name)}"
