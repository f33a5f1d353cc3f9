"""The map and the rosters."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, convert, structs

from ledger.engine.draft import Draft
from ledger.engine.event import Fact
from ledger.engine.game_views import GameStatus, grid
from ledger.games.war.eligibility import BanTarget, ban_targets, judgements_pending
from ledger.games.war.sheets import Fate, Npc, OutpostState, Pc, Realm, Territory, Title
from ledger.language import passages
from ledger.language.blocks import Block, Grid, Heading, Text
from ledger.language.voice import Voice

# Past this, a map would push what is waiting off the screen.
MAX_TERRITORIES = 20


class PcStatus(Struct, kw_only=True):
    fate: Fate
    bans: list[str]
    faction: str | None
    title: Title | None
    jobs: list[str]
    judgement_pending: str | None = None
    ban_targets: list[BanTarget] = []


class NpcStatus(Struct, gc=False):
    faction: str
    number: int
    title: Title | None
    defeats: int
    lost: bool
    absent: bool


class TerritoryStatus(Struct):
    owner: str
    lord: str | None
    capital: bool
    outposts: dict[str, OutpostState]
    adjacent: list[str]

    @property
    def fallen(self) -> list[str]:
        return [name for name, state in self.outposts.items() if state == "fallen"]


class OutpostNamed(Fact, tag="outpost_state"):
    name: str
    is_fallen: bool


class BulletinTerritory(Fact):
    name: str
    capital: bool
    lord: str | None
    fallen: list[str]


class WarStatus(GameStatus):
    character_shape = PcStatus
    characters: Mapping[str, PcStatus]
    king: str | None
    territories: dict[str, TerritoryStatus]
    npcs: dict[str, NpcStatus]

    @classmethod
    def of(cls, draft: Draft) -> WarStatus:
        pcs, pending = convert(draft.stored(Pc), dict[str, PcStatus]), judgements_pending(draft)
        for name, pc in pcs.items():
            pc.judgement_pending = pending.get(name)
            pc.ban_targets = ban_targets(draft, draft.get(Pc, name)) if pc.bans else []
        territories = convert(draft.stored(Territory), dict[str, TerritoryStatus])
        return cls(pcs, draft.get(Realm).king, territories, convert(draft.stored(Npc), dict[str, NpcStatus]))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if len(self.territories) > MAX_TERRITORIES:
            yield Heading(voice.say("map_elsewhere", count=len(self.territories)))
        elif self.territories:
            yield Heading(voice.say("heading_map"))
            yield territory_grid(voice, self.territories)
        if self.king:
            yield Text(voice.say("king_is", who=self.king))

    def cast(self, voice: Voice) -> Grid:
        return pc_grid(voice, self.characters)

    def appendix(self, voice: Voice) -> Iterator[passages.Passage]:
        if not self.territories:
            return
        yield passages.Heading(2, voice.say("heading_map"))
        yield map_of(voice, self.territories)
        yield territory_grid(voice, self.territories)

    def standing(self, voice: Voice) -> dict[str, list[str]]:
        def about(name: str, what: object) -> str:
            return voice.say("changed", name=name, fields=what)

        holdings: dict[str, list[Fact]] = {}
        for name, each in self.territories.items():
            holdings.setdefault(each.owner, []).append(BulletinTerritory(name, each.capital, each.lord, each.fallen))
        lands = [about(owner, held) for owner, held in holdings.items()]
        if self.king:
            lands.append(voice.say("king_is", who=self.king))
        pcs, pending = self.characters.items(), voice.word("judgement_pending")
        casualties = [about(name, voice.word(pc.fate)) for name, pc in pcs if pc.fate != "fit"]
        casualties += [about(name, f"{pending} ({pc.judgement_pending})") for name, pc in pcs if pc.judgement_pending]
        if lost := [name for name, npc in self.npcs.items() if npc.lost]:
            casualties.append(voice.say("npcs_lost", names=lost))
        return {
            voice.say("heading_map"): lands,
            voice.say("heading_casualties"): casualties,
            voice.say("heading_bans"): [about(name, pc.ban_targets) for name, pc in pcs if pc.bans],
        }


def map_of(voice: Voice, territories: Mapping[str, TerritoryStatus]) -> passages.Map:
    regions = {}
    for name, each in territories.items():
        count = len(each.outposts)
        caption = voice.say("outposts_count", standing=count - len(each.fallen), count=count)
        regions[name] = passages.Region(each.owner, each.adjacent, each.capital, caption)
    return passages.Map(regions)


def pc_grid(
    voice: Voice, pcs: Mapping[str, PcStatus], *, has_factions: bool = True, players: Mapping[str, object] = {}
) -> Grid:
    sheets = {
        name: structs.asdict(pc)
        | {"faction": pc.faction or voice.word("unaffiliated"), "bans": pc.ban_targets, "player": players.get(name)}
        for name, pc in pcs.items()
    }
    fields = ("faction", "player", "title", "jobs", "fate", "judgement_pending", "bans")
    return grid(voice, Pc, sheets, *(fields if has_factions else fields[1:]))


def territory_grid(voice: Voice, territories: Mapping[str, TerritoryStatus], *more: str) -> Grid:
    sheets = {}
    for name, each in sorted(territories.items(), key=lambda pair: pair[1].owner):
        outposts = [OutpostNamed(outpost, state == "fallen") for outpost, state in each.outposts.items()]
        sheets[f"{name}★" if each.capital else name] = structs.asdict(each) | {"outpost": outposts}
    return grid(voice, Territory, sheets, "owner", "lord", "outpost", *more)
