from typing import Literal

from ledger.engine.edits import Count, Positive
from ledger.engine.event import Event
from ledger.engine.record import Record, Rulings
from ledger.engine.request import Request
from ledger.refusal import Refusal


class ArcheryRulings(Rulings):
    kind = "archery_rulings"
    editable = ("bullseye",)
    bullseye: Positive = 6


class Archer(Record):
    kind = "archer"
    editable = ("arrows", "points")
    arrows: Count = 0
    points: Count = 0


class Butt(Record):
    kind = "butt"
    editable = ("worth",)
    worth: Positive = 1


class Shot(Event):
    how: Literal["hit", "miss"]
    who: str
    butt: str
    face: int


class Shoot(Request, tag="shoot"):
    argument_count = 2
    who: str
    butt: str

    def decide(self, draft):
        archer, butt = draft.find(Archer, self.who), draft.find(Butt, self.butt)
        self.who, self.butt = archer.name, butt.name
        if not archer.arrows:
            raise Refusal("no_arrows", who=archer.name)
        face = draft.chance.die(6, "shot", archer.name)
        is_hit = face >= draft.single(ArcheryRulings).bullseye
        archer.arrows -= 1
        archer.points += butt.worth if is_hit else 0
        draft.tell(Shot("hit" if is_hit else "miss", archer.name, butt.name, face))
