"""World data as logged entries, so that editing a file later never changes the past.

A world is a table of sections, each a list of rows with a `name`, beside `rulings` and the games' settings.
"""

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, assign
from ledger.engine.event import Event
from ledger.engine.registry import games
from ledger.engine.renamings import FormerNames
from ledger.engine.request import Request, quote
from ledger.log.entry import Fields, Key
from ledger.names import fold, match, repeated
from ledger.refusal import Refusal
from ledger.tabletop.identity import Founding, Identity
from ledger.tabletop.rulings import SetRuling, ruling_text
from ledger.tabletop.sections import groups, named_rows, sections
from ledger.tabletop.sessions import Session, StartSession


class WorldDefined(Event):
    counts: dict[str, int]
    names: list[str]
    file: str


class RowsLeftOut(Event):
    """Of a file: those for what had been removed."""

    names: list[str]


class Define(Request, tag="import"):
    """Adds rows, or changes the keys given of rows that exist."""

    world: Fields
    file: str = ""

    def decide(self, draft: Draft) -> None:
        settings = {key: setter for game in games() for key, setter in game.settings.items()}
        world = {match(key, (*sections(), *settings, "rulings"), "section"): value for key, value in self.world.items()}
        if twice := repeated(map(fold, self.world)):
            raise Refusal("key_twice", key=twice)
        self._define_rows(draft, world)
        rulings = world.get("rulings", {})
        if not isinstance(rulings, dict):
            raise Refusal("not_a_table", key="rulings")
        for key, value in rulings.items():
            SetRuling(key, ruling_text(value)).decide(draft)
        for key, setter in settings.items():
            if key in world:
                setter(draft, str(world[key]))
        for game in games():
            game.after_edit(draft)

    def _define_rows(self, draft: Draft, world: Fields) -> None:
        given = {name: named_rows(name, world[name]) for name in sections() if name in world}
        if self.file and (removed := _take_out_removed(draft, given)):
            draft.tell(RowsLeftOut(removed))
        if names := [draft.now_called(name, groups()[key][0]) for key, rows in given.items() for name in rows]:
            counts = {name: len(rows) for name, rows in given.items()}
            draft.tell(WorldDefined(counts, names if len(names) <= 5 else [], self.file))
        for name, rows in given.items():
            sections()[name].define(draft, rows)
        for name, rows in given.items():
            if finish := sections()[name].finish:
                finish(draft, rows)

    def command_line(self) -> str:
        match list(self.world.items()):
            case [(section, [dict(row)])] if not self.file and section in sections():  # as `add` makes it
                row = dict(row)
                name = row.pop(sections()[section].naming_key, "")
                return " ".join(
                    ["add", *map(quote, [section, name, *(f"{key}={value}" for key, value in row.items())])]
                )
        return f"import {quote(self.file)}" if self.file else "add"


def _take_out_removed(draft: Draft, given: dict[str, Rows]) -> list[str]:
    former, removed = FormerNames(draft.state), []
    for section, rows in given.items():
        for name in list(rows):
            fate = former.fate(name, groups()[section][0].kind)
            if fate and not fate.after and not any(draft.search(shape, name) for shape in groups()[section]):
                removed.append(name)
                del rows[name]
    return removed


def starting_rulings() -> Fields:
    return {key: value for game in games() for key, value in game.starting_rulings.items()}


class Founded(Event):
    name: str


class Found(Request, tag="init"):
    is_move = False

    founding: Founding
    world: Fields = {}
    # The games' `starting_rulings` as they were that day, so that this entry always decides the same.
    rulings: Fields = {}
    # Of the first play session.
    title: str = ""

    def decide(self, draft: Draft) -> None:
        if draft.state.entry:
            raise Refusal("already_exists", path=self.founding.name)
        draft.entry.lasting, draft.entry.key = True, Key(0, self.founding.commitment)
        draft.add(Identity("", self.founding.id, self.founding.name))
        draft.add(Session(""))
        for game in games():
            for shape in game.founded_with:
                draft.add(shape(""))
            if game.rulings and (
                own := {key: self.rulings[key] for key in game.rulings.editable if key in self.rulings}
            ):
                assign(draft.single(game.rulings), own)
        draft.tell(Founded(self.founding.name))
        Define(self.world).decide(draft)
        StartSession(self.title).decide(draft)

    def command_line(self) -> str:
        return f"init {quote(self.founding.name)}"
