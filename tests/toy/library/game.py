from ledger.engine.classes import Classes
from ledger.engine.edits import assign, upsert
from ledger.engine.event import events_of
from ledger.engine.game import Game
from ledger.engine.moves import legal
from ledger.engine.world import CharacterSheet, Section

from .rules import Archer, ArcheryRulings, Butt, Shoot, Shot
from .views import ArcherStatus, ArcheryStatus, WaitsShot


def definer(shape):
    def define(draft, rows):
        for name, row in rows.items():
            assign(upsert(draft, shape, name, row), row)

    return define


class Archery(Game):
    classes = Classes(requests=(Shoot,), events=(Shot,), records=(ArcheryRulings, Archer, Butt))
    rulings = ArcheryRulings
    starting_rulings = {"bullseye": 4}
    character = CharacterSheet(Archer, Archer.editable, definer(Archer))
    sections = {"butt": Section(definer(Butt), Butt.editable, "butts 的")}
    milestones = (Shot,)
    sql_tables = {"characters": "arrows:int points:int", "shots": "entry:int who face:int"}

    def candidates(self, draft, who):
        return [Shoot(who, butt) for butt in draft.names(Butt)] if who in draft.stored(Archer) else []

    def waits(self, draft):
        for who in draft.names(Archer):
            if move := next(legal(draft, self.candidates(draft, who)), None):
                yield WaitsShot(command=move.command_line(), who=[who])

    def status(self, draft):
        return ArcheryStatus({each.name: ArcherStatus(each.arrows, each.points) for each in draft.all(Archer)})

    def is_milestone(self, event):
        return event.how == "hit"

    def sql_rows_of(self, move):
        return [("shots", {"entry": move.number, "who": shot.who, "face": shot.face}) for shot in events_of(move, Shot)]


GAME = Archery()
