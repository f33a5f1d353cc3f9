"""The war on the live page: each open battle, the casualties, the map and the rosters."""

from collections.abc import Container, Iterator
from functools import partial
from itertools import chain

from msgspec import convert

from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.game_views import Company, Spot
from ledger.games.war import moves
from ledger.games.war.battles import KINDS, SIDES, Duel, Fort, Match, Outpost, Side, by_age, open_battle, open_battles
from ledger.games.war.eligibility import ban_targets, judgements_pending
from ledger.games.war.forts import reinforcements_left
from ledger.games.war.sheets import DEFEATS_TO_LOSE, Faction, Npc, Pc, Realm, Territory
from ledger.games.war.views.odds import bout_figures
from ledger.games.war.views.status import TerritoryStatus, map_of, territory_grid
from ledger.games.war.views.waiting import for_battle, for_patient
from ledger.language.blocks import Grid, Text
from ledger.language.panels import Figure, Figures, Gauge, Panel, Part, Tag, Tags, Versus
from ledger.language.voice import Voice

# Past this, the map is sent only when it is opened.
MAX_TERRITORIES = 30


class FoldMap(Fact, tag="heading_map"):
    pass


class FoldTerritories(Fact):
    pass


class FoldRoster(Fact):
    faction: str


def spots(draft: Draft) -> Iterator[Spot]:
    records = draft.state.records
    battles = sorted((name for shape in KINDS for name in records.get(shape.kind, ())), key=by_age)
    for name in battles:
        yield Spot(name, "board", partial(_battle, draft, name), (name,))
    yield Spot("treatments", "board", partial(_treatments, draft))
    if count := len(records.get(Territory.kind, ())):
        yield Spot("map", "world", partial(_map, draft), fold=FoldMap() if count > MAX_TERRITORIES else None)
        yield Spot("territories", "world", partial(_territory_list, draft), fold=FoldTerritories())
    yield Spot("bans", "world", partial(_bans, draft))
    for faction in records.get(Faction.kind, ()):
        yield Spot(f"roster {faction}", "world", partial(_roster, draft, faction), fold=FoldRoster(faction))


def companies(draft: Draft) -> Iterator[Company]:
    for battle in open_battles(draft):
        names = [battle.unit(side).captain for side in SIDES] if isinstance(battle, Outpost) else list(battle.hits)
        yield Company(names, is_fighting=True)


def coloured(draft: Draft) -> list[str]:
    """The whole roster, so that no battle moves a colour."""
    return list(draft.stored(Pc))


def _heading(voice: Voice, battle: Match | Outpost) -> str:
    """Short, since the fighters' names stand under it."""
    territory = battle.siege.territory if isinstance(battle, Fort | Outpost) else None
    return voice.say(f"board_{battle.kind}", territory=territory, outpost=getattr(battle, "outpost", None))


def _battle(draft: Draft, name: str, voice: Voice) -> Panel:
    battle = open_battle(draft, name)
    assert battle
    wait = for_battle(draft, battle)
    if isinstance(battle, Outpost):
        parts: list[Part] = [Figures([_unit(voice, battle, side, wait.who) for side in SIDES])]
    else:
        parts = list(_sides(voice, battle, wait.who))
    if isinstance(battle, Fort) and battle.sides[1]:
        left = {side: reinforcements_left(draft, battle, side) for side in SIDES}
        parts.append(Text(voice.say("board_reinforcements", **left), "dim"))
    return Panel(_heading(voice, battle), [*parts, *wait.parts(voice)], name)


def _sides(voice: Voice, match: Match, awaited: list[str]) -> Iterator[Part]:
    """Lone fighters stand side by side. Once anyone has an ally, each side has a row of its own."""
    sides = [side for side in match.sides if side]
    if all(len(side) == 1 for side in sides):
        fighters = match.order if isinstance(match, Duel) and match.order else chain(*sides)
        yield Figures([_fighter(voice, match, who, awaited) for who in fighters])
        return
    for place, side in enumerate(sides):
        if place:
            yield Versus(voice.word("versus").strip())
        yield Figures([_fighter(voice, match, who, awaited) for who in side])
    if order := [who for who in match.order if who not in match.out]:
        yield Text(voice.say("board_order", names=order), "dim")


def _fighter(voice: Voice, match: Match, who: str, awaited: list[str]) -> Figure:
    side = match.side_of(who) or 0
    tags = [Tag(voice.word(state), "bad") for state in ("out", "off_balance") if who in getattr(match, state)]
    if bonus := match.bonuses.get(who):
        tags.append(Tag(voice.say(f"board_declared.{SIDES[side]}", bonus=bonus), "warn"))
    if who in match.faces:
        tags.append(Tag(voice.say("board_rolled", face=match.faces[who])))
    caption = voice.say("board_side", side=SIDES[side]) if isinstance(match, Fort) else ""
    hits = [] if match.is_simple else [Gauge(voice.word("hits"), match.hits[who], match.hits_to_fall, "pips")]
    return Figure(
        voice.text(who), caption, hits, tags, "out" if who in match.out else "active" if who in awaited else ""
    )


def _unit(voice: Voice, battle: Outpost, side: Side, awaited: list[str]) -> Figure:
    unit = battle.unit(side)
    figure = Figure(voice.text(unit.captain), voice.say("board_side", side=side, faction=unit.faction))
    figure.state = "active" if unit.captain in awaited else ""
    if unit.troops is not None:
        figure.gauges = [Gauge(voice.word("troops"), len(unit.left), unit.troops, "health")]
        names = [voice.say("board_troop", name=name) for name in unit.left]
        figure.tags = [Tag(name, None if place else "bold") for place, name in enumerate(names)]
    if unit.has_sortied:
        figure.tags.append(Tag(voice.say("board_sortied"), "warn"))
    if unit.face is not None:
        figure.tags.insert(0, Tag(voice.say("board_rolled", **bout_figures(unit)), "good"))
    return figure


def _treatments(draft: Draft, voice: Voice) -> Panel | None:
    parts: list[Part] = []
    pending = judgements_pending(draft)
    for patient in moves.patients(draft):
        wait = for_patient(draft, patient)
        healers = [Figure(voice.text(name), voice.say("board_healer"), state="active") for name in wait.who]
        hurt = Figure(
            voice.text(patient.name), voice.text(patient.faction or ""), tags=_condition(draft, voice, patient, pending)
        )
        parts += [Figures([hurt, *healers]), *wait.parts(voice)]
    return Panel(voice.say("board_treatments"), parts) if parts else None


def _bans(draft: Draft, voice: Voice) -> Panel | None:
    pending = judgements_pending(draft)
    pcs = [
        draft.get(Pc, name)
        for name, row in draft.stored(Pc).items()
        if row["bans"] or row["fate"] != "fit" or name in pending
    ]
    parts: list[Part] = [Tags(_condition(draft, voice, pc, pending), voice.text(pc.name)) for pc in pcs]
    return Panel(voice.say("board_bans"), parts) if parts else None


def _condition(draft: Draft, voice: Voice, pc: Pc, pending: Container[str]) -> list[Tag]:
    tags = [] if pc.fate == "fit" else [Tag(voice.word(pc.fate), "bad")]
    if pc.name in pending:
        tags.append(Tag(voice.word("judgement_pending"), "bad"))
    return tags + [Tag(voice.say("board_banned", target=target), "warn") for target in ban_targets(draft, pc)]


def _territories(draft: Draft) -> dict[str, TerritoryStatus]:
    return convert(draft.stored(Territory), dict[str, TerritoryStatus])


def _map(draft: Draft, voice: Voice) -> Panel:
    picture, king = map_of(voice, _territories(draft)), draft.get(Realm).king
    for shape in (Fort, Outpost):
        for battle in draft.stored(shape).values():
            picture.regions[battle["siege"]["territory"]].is_contested = True
    return Panel(voice.say("heading_map"), [picture], voice.say("king_is", who=king) if king else "")


def _territory_list(draft: Draft, voice: Voice) -> Panel:
    return Panel("", [territory_grid(voice, _territories(draft))])


def _roster(draft: Draft, faction: str, voice: Voice) -> Panel:
    pcs = [draft.get(Pc, name) for name, row in draft.stored(Pc).items() if row["faction"] == faction]
    npcs = sorted(
        (row for row in draft.stored(Npc).values() if row["faction"] == faction), key=lambda row: row["number"]
    )
    pc_rows = [(voice.text(pc.name), voice.text(_roles(voice, pc)), voice.word(pc.fate)) for pc in pcs]
    npc_rows = [
        (
            str(row["number"]),
            voice.text(row["name"]),
            voice.word(row["title"] or ""),
            next((voice.word(flag) for flag in ("lost", "absent") if row[flag]), f"{row['defeats']}/{DEFEATS_TO_LOSE}"),
        )
        for row in npcs
    ]
    pc_headers = ["PC", voice.say("board_roles"), voice.word("fate")]
    return Panel(
        "", [Grid(pc_rows, pc_headers), Grid(npc_rows, list(map(voice.word, ("number", "npc", "title", "defeats"))))]
    )


def _roles(voice: Voice, pc: Pc) -> list[str]:
    return [voice.word(role) for role in (pc.title, *pc.jobs) if role]


def own_sheet(draft: Draft, voice: Voice, pc: Pc) -> Panel:
    roles = [*map(Tag, _roles(voice, pc)), *[Tag(voice.word("fit"), "good")] * (pc.fate == "fit")]
    faction = voice.text(pc.faction or voice.word("unaffiliated"))
    return Panel(voice.text(pc.name), [Tags(roles)], faction, _condition(draft, voice, pc, judgements_pending(draft)))
