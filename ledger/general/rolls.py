"""Free rolls, draws and notes."""

from ledger.dice.notation import parse
from ledger.general.record import Sealable
from ledger.model.parts import Event, Request
from ledger.model.table import Table
from ledger.names import required_text
from ledger.refusal import within


class Rolled(Event, omit_defaults=True):
    text: str
    total: int | None = None
    success: bool | None = None
    comment: str | None = None
    dropped: list[int] = []


class Roll(Sealable, tag="roll"):
    positional = 1

    expression: str

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        return super().split(as_secret or parse(self.expression).is_secret)

    def decide(self, table: Table) -> None:
        line = parse(self.expression)
        outcome = line.command.roll(table.chance, "")
        table.tell(Rolled(outcome.text, outcome.total, outcome.success, line.comment or None, outcome.dropped))


class Drew(Event):
    cards: list[str]


class DrawCards(Sealable, tag="draw"):
    positional = 1

    count: int = 1
    decks: int | None = None

    def decide(self, table: Table) -> None:
        from ledger.adventure.rulings import AdventureRulings

        self.decks = self.decks or (table.maybe(AdventureRulings, "") or AdventureRulings("")).decks
        within("decks", self.decks, 1, 2)
        within("cards", self.count, 1, self.decks * 54)
        table.tell(Drew(table.chance.deal([""] * self.count, self.decks, "draw")))

    def command_line(self) -> str:
        return f"draw {self.count}"  # the decks are a ruling


class Noted(Event):
    text: str


class Note(Sealable, tag="note"):
    positional = 1

    text: str

    def decide(self, table: Table) -> None:
        table.tell(Noted(required_text(self.text)))
