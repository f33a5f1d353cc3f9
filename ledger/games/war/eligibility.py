"""Who may fight where (W8, W21, W29), and the bans that follow a lost siege (W30, W31)."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event, Fact
from ledger.games.war.battles import Fort, Outpost, Siege
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Ban, Pc, Territory
from ledger.refusal import Refusal


class Banned(Event):
    who: str
    territory: str
    # Under `ban_scope` of target: the ban is from the fort and this outpost alone.
    is_narrow: bool = False
    outpost: str | None = None


class BansLifted(Event):
    who: str
    territories: list[str]


def judgements_pending(draft: Draft) -> dict[str, str]:
    """W21: each declarer who has been beaten in a battle that is still open, with that battle."""
    forts = draft.stored(Fort).items()
    return {who: name for name, fort in forts for who in fort["bonuses"] if who in fort["out"]}


def require_unjudged(draft: Draft, *names: str) -> None:
    pending = judgements_pending(draft)
    for name in names:
        if name in pending:
            draft.forbid(Refusal("judgement_pending", who=name, battle=pending[name]))


def require_fit(draft: Draft, pc: Pc) -> None:
    require_unjudged(draft, pc.name)
    if not pc.can_fight:
        draft.forbid(Refusal("unfit_for_siege", who=pc.name, fate=pc.fate))


def require_faction(draft: Draft, who: str, faction: str | None, wanted: str) -> None:
    if faction != wanted:
        draft.forbid(Refusal("wrong_faction", who=who, faction=wanted))


def require_unbanned(draft: Draft, pc: Pc, territory: Territory, outpost: str | None = None) -> None:
    ban = pc.ban_details.get(territory.name)
    if ban and (not outpost or not _is_narrow(draft, ban) or _covers(ban, territory, outpost)):
        draft.forbid(Refusal("is_banned", who=pc.name, territory=territory.name, entry=ban.entry))


def open_siege(draft: Draft, territory: Territory, attackers: list[Pc], outpost: str | None = None) -> Siege:
    for name, battle in draft.stored(Outpost if outpost else Fort).items():
        if battle["siege"]["territory"] == territory.name and battle.get("outpost") == outpost:
            draft.forbid(Refusal("already_under_siege", place=outpost or territory.name, battle=name))
    faction = attackers[0].faction
    if faction is None:
        raise Refusal("unaffiliated", who=attackers[0].name)
    if faction == territory.owner:
        raise Refusal("own_territory", who=attackers[0].name, territory=territory.name)
    for pc in attackers:
        require_faction(draft, pc.name, pc.faction, faction)
        require_fit(draft, pc)
        require_unbanned(draft, pc, territory, outpost)
    return Siege(territory.name, territory.owner, faction)


def has_changed_hands(draft: Draft, siege: Siege) -> bool:
    return bool(draft.stored(Territory)[siege.territory]["owner"] != siege.owner)


def require_same_owner(draft: Draft, battle: Fort | Outpost) -> None:
    """A siege of a territory that has since changed hands waits for the admin to cancel it or force it on."""
    if has_changed_hands(draft, battle.siege):
        draft.forbid(Refusal("changed_hands", battle=battle.name, territory=battle.siege.territory))


def carry_on(draft: Draft, battle: Fort | Outpost) -> None:
    require_same_owner(draft, battle)
    battle.since = draft.entry.time


def ban(draft: Draft, pc: Pc, territory: Territory, outpost: str | None = None) -> None:
    if territory.name not in pc.bans:
        pc.bans.append(territory.name)
        pc.ban_details[territory.name] = Ban(draft.entry.number, [])
    lost_at = pc.ban_details[territory.name].outposts
    if outpost and lost_at is not None and territory.first_name(outpost) not in lost_at:
        lost_at.append(territory.first_name(outpost))
    is_narrow = _is_narrow(draft, pc.ban_details[territory.name])
    draft.tell(Banned(pc.name, territory.name, is_narrow, outpost if is_narrow else None))


class BanTarget(Fact, tag="ban"):
    territory: str
    is_narrow: bool
    outposts: list[str]


def ban_targets(draft: Draft, pc: Pc) -> list[BanTarget]:
    """Each ban as it stands: on a whole territory, or on its fort and some outposts."""
    targets = []
    for name, ban in pc.ban_details.items():
        territory, is_narrow = draft.get(Territory, name), _is_narrow(draft, ban)
        outposts = [each for each in territory.outposts if is_narrow and _covers(ban, territory, each)]
        targets.append(BanTarget(name, is_narrow, outposts))
    return targets


def _covers(ban: Ban, territory: Territory, outpost: str) -> bool:
    return territory.first_name(outpost) in (ban.outposts or ())


def _is_narrow(draft: Draft, ban: Ban) -> bool:
    return ban.outposts is not None and draft.get(WarRulings).ban_scope == "target"


def lift_bans(draft: Draft, pc: Pc, won_in: str) -> None:
    if lifted := [name for name in pc.bans if name != won_in]:
        pc.bans = [name for name in pc.bans if name == won_in]
        pc.ban_details = {name: pc.ban_details[name] for name in pc.bans}
        draft.tell(BansLifted(pc.name, lifted))
