"""What closing a fort battle changes (W18, W19, W21, W30, W31), and a lord's right to rename."""

from ledger.model.parts import Event, Request
from ledger.model.table import Table
from ledger.names import lookup, match, new_name
from ledger.refusal import Refusal
from ledger.war import eligibility
from ledger.war.battles import SIDES, Fort, Outpost, Side, close
from ledger.war.sheets import Faction, Pc, Realm, Territory
from ledger.war.treatment import set_fate


class TerritoryTaken(Event):
    territory: str
    before: str
    after: str
    lord: str


class TerritoryHeld(Event):
    territory: str


class Crowned(Event):
    who: str


class JudgedLost(Event):
    who: str


class JudgementLifted(Event):
    who: str


class CarriedHome(Event):
    who: str
    names: list[str]


class OutpostRenamed(Event):
    territory: str
    before: str
    after: str


def finish(table: Table, fort: Fort, winner: Side, how: str = "won") -> None:
    index = SIDES.index(winner)
    winners, losers = fort.sides[index], fort.sides[1 - index]
    close(table, fort, how, winners, winner)
    territory = table.get(Territory, fort.siege.territory)
    territory.restore_outposts()
    if winner == "attack":
        _take(table, fort, territory)
    else:
        table.tell(TerritoryHeld(territory.name))
    for name in fort.sides[0]:
        if winner == "attack":
            eligibility.lift_bans(table, table.get(Pc, name), territory.name)
        else:
            eligibility.ban(table, table.get(Pc, name), territory)
    for name in winners:
        if name in fort.bonuses and name in fort.out:
            table.tell(JudgementLifted(name))
    # One who was lost elsewhere meanwhile is past judging, and one judged elsewhere needs only one treatment.
    risked = [table.get(Pc, name) for name in losers if name in fort.bonuses]
    judged = [pc for pc in risked if pc.fate not in ("lost", "awaiting_treatment")]
    for pc in judged:
        set_fate(table, pc, "awaiting_treatment")
        table.tell(JudgedLost(pc.name))
    if judged and fort.reinforcements[1 - index] and losers[-1] not in fort.bonuses:
        table.tell(CarriedHome(losers[-1], [pc.name for pc in judged]))


def _take(table: Table, fort: Fort, territory: Territory) -> None:
    faction, opener = fort.siege.attacking_faction, fort.sides[0][0]
    lord = fort.victor if fort.victor and table.get(Pc, fort.victor).faction is not None else opener
    table.tell(TerritoryTaken(territory.name, territory.owner, faction, lord))
    territory.owner, territory.lord = faction, lord
    if territory.capital and table.get(Faction, faction).brigade:
        table.get(Realm).king = lord
        table.tell(Crowned(lord))


class Rename(Request, tag="siege rename"):
    positional = 3

    territory: str
    old: str
    new: str

    def decide(self, table: Table) -> None:
        territory = table.find(Territory, self.territory)
        old, new = match(self.old, territory.outposts, "outpost"), new_name(self.new)
        self.territory, self.old, self.new = territory.name, old, new
        if new == old or lookup(new, territory.outposts) not in (None, old):
            raise Refusal("name_taken", name=new)
        if territory.lord is None:
            table.forbid(Refusal("no_lord", territory=territory.name))
        territory.outposts = {new if name == old else name: state for name, state in territory.outposts.items()}
        territory.former_names[new] = [*territory.former_names.pop(old, []), old]
        for battle in table.all(Outpost):
            if (battle.siege.territory, battle.outpost) == (territory.name, old):
                battle.outpost = new
        table.tell(OutpostRenamed(territory.name, old, new))
