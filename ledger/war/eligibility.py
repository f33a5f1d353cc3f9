"""Who may fight where (W8, W21, W29), and the bans that follow a lost siege (W30, W31)."""

from ledger.log.entry import Fields
from ledger.model.parts import Event
from ledger.model.table import Table
from ledger.refusal import Refusal
from ledger.war.battles import Fort, Outpost, Siege
from ledger.war.rulings import WarRulings
from ledger.war.sheets import Ban, Pc, Territory


class Banned(Event):
    who: str
    territory: str
    # Under `ban_scope` of target: the ban is from the fort and this outpost alone.
    is_narrow: bool = False
    outpost: str | None = None


class BansLifted(Event):
    who: str
    territories: list[str]


def judgements_pending(table: Table) -> dict[str, str]:
    """W21: each declarer who has been beaten in a battle that is still open, with that battle."""
    forts = table.stored(Fort).items()
    return {who: name for name, fort in forts for who in fort["bonuses"] if who in fort["out"]}


def require_unjudged(table: Table, *names: str) -> None:
    pending = judgements_pending(table)
    for name in names:
        if name in pending:
            table.forbid(Refusal("judgement_pending", who=name, battle=pending[name]))


def require_fit(table: Table, pc: Pc) -> None:
    require_unjudged(table, pc.name)
    if not pc.can_fight:
        table.forbid(Refusal("unfit_for_siege", who=pc.name, fate=pc.fate))


def require_faction(table: Table, who: str, faction: str | None, wanted: str) -> None:
    if faction != wanted:
        table.forbid(Refusal("wrong_faction", who=who, faction=wanted))


def require_unbanned(table: Table, pc: Pc, territory: Territory, outpost: str | None = None) -> None:
    ban = pc.ban_details.get(territory.name)
    if ban and (not outpost or not _is_narrow(table, ban) or _covers(ban, territory, outpost)):
        table.forbid(Refusal("is_banned", who=pc.name, territory=territory.name, entry=ban.entry))


def open_siege(table: Table, territory: Territory, attackers: list[Pc], outpost: str | None = None) -> Siege:
    for name, battle in table.stored(Outpost if outpost else Fort).items():
        if battle["siege"]["territory"] == territory.name and battle.get("outpost") == outpost:
            table.forbid(Refusal("already_under_siege", place=outpost or territory.name, battle=name))
    faction = attackers[0].faction
    if faction is None:
        raise Refusal("unaffiliated", who=attackers[0].name)
    if faction == territory.owner:
        raise Refusal("own_territory", who=attackers[0].name, territory=territory.name)
    for pc in attackers:
        require_faction(table, pc.name, pc.faction, faction)
        require_fit(table, pc)
        require_unbanned(table, pc, territory, outpost)
    return Siege(territory.name, territory.owner, faction)


def has_changed_hands(table: Table, siege: Siege) -> bool:
    return bool(table.stored(Territory)[siege.territory]["owner"] != siege.owner)


def require_same_owner(table: Table, battle: Fort | Outpost) -> None:
    """A siege of a territory that has since changed hands waits for the admin to cancel it or force it on."""
    if has_changed_hands(table, battle.siege):
        table.forbid(Refusal("changed_hands", battle=battle.name, territory=battle.siege.territory))


def carry_on(table: Table, battle: Fort | Outpost) -> None:
    require_same_owner(table, battle)
    battle.since = table.entry.time


def ban(table: Table, pc: Pc, territory: Territory, outpost: str | None = None) -> None:
    if territory.name not in pc.bans:
        pc.bans.append(territory.name)
        pc.ban_details[territory.name] = Ban(table.entry.number, [])
    lost_at = pc.ban_details[territory.name].outposts
    if outpost and lost_at is not None and territory.first_name(outpost) not in lost_at:
        lost_at.append(territory.first_name(outpost))
    is_narrow = _is_narrow(table, pc.ban_details[territory.name])
    table.tell(Banned(pc.name, territory.name, is_narrow, outpost if is_narrow else None))


def ban_targets(table: Table, pc: Pc) -> list[Fields]:
    """Each ban as it stands: on a whole territory, or on its fort and some outposts."""
    targets = []
    for name, ban in pc.ban_details.items():
        territory, is_narrow = table.get(Territory, name), _is_narrow(table, ban)
        outposts = [each for each in territory.outposts if is_narrow and _covers(ban, territory, each)]
        targets.append({"type": "ban", "territory": name, "is_narrow": is_narrow, "outposts": outposts})
    return targets


def _covers(ban: Ban, territory: Territory, outpost: str) -> bool:
    return territory.first_name(outpost) in (ban.outposts or ())


def _is_narrow(table: Table, ban: Ban) -> bool:
    return ban.outposts is not None and table.get(WarRulings).ban_scope == "target"


def lift_bans(table: Table, pc: Pc, won_in: str) -> None:
    if lifted := [name for name in pc.bans if name != won_in]:
        pc.bans = [name for name in pc.bans if name == won_in]
        pc.ban_details = {name: pc.ban_details[name] for name in pc.bans}
        table.tell(BansLifted(pc.name, lifted))
