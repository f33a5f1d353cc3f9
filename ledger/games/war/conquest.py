"""What closing a fort battle changes (W18, W19, W21, W30, W31), and a lord's right to rename."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.war import eligibility
from ledger.games.war.battles import SIDES, Ending, Fort, Outpost, Side, close
from ledger.games.war.sheets import Faction, Pc, Realm, Territory
from ledger.games.war.treatment import set_fate
from ledger.names import lookup, match, new_name
from ledger.refusal import Refusal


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


def finish(draft: Draft, fort: Fort, winner: Side, how: Ending = "won") -> None:
    index = SIDES.index(winner)
    winners, losers = fort.sides[index], fort.sides[1 - index]
    close(draft, fort, how, winners, winner)
    territory = draft.get(Territory, fort.siege.territory)
    territory.restore_outposts()
    if winner == "attack":
        _take(draft, fort, territory)
    else:
        draft.tell(TerritoryHeld(territory.name))
    for name in fort.sides[0]:
        if winner == "attack":
            eligibility.lift_bans(draft, draft.get(Pc, name), territory.name)
        else:
            eligibility.ban(draft, draft.get(Pc, name), territory)
    for name in winners:
        if name in fort.bonuses and name in fort.out:
            draft.tell(JudgementLifted(name))
    # One who was lost elsewhere meanwhile is past judging, and one judged elsewhere needs only one treatment.
    risked = [draft.get(Pc, name) for name in losers if name in fort.bonuses]
    judged = [pc for pc in risked if pc.fate not in ("lost", "awaiting_treatment")]
    for pc in judged:
        set_fate(draft, pc, "awaiting_treatment")
        draft.tell(JudgedLost(pc.name))
    if judged and fort.reinforcements[1 - index] and losers[-1] not in fort.bonuses:
        draft.tell(CarriedHome(losers[-1], [pc.name for pc in judged]))


def _take(draft: Draft, fort: Fort, territory: Territory) -> None:
    faction, opener = fort.siege.attacking_faction, fort.sides[0][0]
    lord = fort.victor if fort.victor and draft.get(Pc, fort.victor).faction is not None else opener
    draft.tell(TerritoryTaken(territory.name, territory.owner, faction, lord))
    territory.owner, territory.lord = faction, lord
    if territory.capital and draft.get(Faction, faction).brigade:
        draft.get(Realm).king = lord
        draft.tell(Crowned(lord))


class Rename(Request, tag="siege rename"):
    argument_count = 3

    territory: str
    old: str
    new: str

    def decide(self, draft: Draft) -> None:
        territory = draft.find(Territory, self.territory)
        old, new = match(self.old, territory.outposts, "outpost"), new_name(self.new)
        self.territory, self.old, self.new = territory.name, old, new
        rename_outpost(draft, territory, old, new)
        if territory.lord is None:
            draft.forbid(Refusal("no_lord", territory=territory.name))
        draft.tell(OutpostRenamed(territory.name, old, new))


def _battles_at(draft: Draft, territory: Territory, outpost: str) -> list[Outpost]:
    return [each for each in draft.all(Outpost) if (each.siege.territory, each.outpost) == (territory.name, outpost)]


def rename_outpost(draft: Draft, territory: Territory, old: str, new: str) -> None:
    if new == old or lookup(new, territory.outposts) not in (None, old):
        raise Refusal("name_taken", name=new)
    territory.outposts = {new if name == old else name: state for name, state in territory.outposts.items()}
    territory.former_names[new] = [*territory.former_names.pop(old, []), old]
    for battle in _battles_at(draft, territory, old):
        battle.outpost = new


def remove_outpost(draft: Draft, territory: Territory, name: str) -> None:
    if battles := _battles_at(draft, territory, name):
        uses = [{"type": "used_by", "kind": each.kind, "name": each.name} for each in battles]
        raise Refusal("in_use", name=name, uses=uses, more=0)
    del territory.outposts[name]
    territory.former_names.pop(name, None)
