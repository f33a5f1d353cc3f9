"""Free rolls, draws and notes."""

from ledger.dice.notation import parse
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request, Sealable
from ledger.names import required_text
from ledger.refusal import within
lazy from ledger.engine.registry import games_in_turn


class Rolled(Event, omit_defaults=True):
    text: str
    total: int | None = None
    success: bool | None = None
    comment: str | None = None
    dropped: list[int] = []


class Roll(Sealable, tag="roll"):
    argument_count = 1

    expression: str

    def split(self, as_secret: bool) -> tuple[Request, Request | None]:
        return super().split(as_secret or parse(self.expression).is_secret)

    def decide(self, draft: Draft) -> None:
        line = parse(self.expression)
        outcome = line.command.roll(draft.chance, "")
        draft.tell(Rolled(outcome.text, outcome.total, outcome.success, line.comment or None, outcome.dropped))


class Drew(Event):
    cards: list[str]


class DrawCards(Sealable, tag="draw"):
    argument_count = 1

    count: int = 1
    decks: int | None = None

    def decide(self, draft: Draft) -> None:
        self.decks = self.decks or next(filter(None, (game.decks(draft) for game in games_in_turn())), 1)
        within("decks", self.decks, 1, 2)
        within("cards", self.count, 1, self.decks * 54)
        draft.tell(Drew(draft.chance.deal([""] * self.count, self.decks, "draw")))

    def command_line(self) -> str:
        return f"draw {self.count}"  # the decks are a ruling


class Noted(Event):
    text: str


class Note(Sealable, tag="note"):
    argument_count = 1

    text: str

    def decide(self, draft: Draft) -> None:
        draft.tell(Noted(required_text(self.text)))
