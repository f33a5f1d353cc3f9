"""Who the party meets (A9 to A15, A39, A40)."""

from bisect import bisect_left

from ledger.engine.event import Event
from ledger.games.adventure.clock import require_free
from ledger.games.adventure.helpers import HELPERS, MAGE_SPELL
from ledger.games.adventure.phases import open_phase
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import (
    MAX_LEVEL,
    Enemy,
    Fight,
    FightKind,
    Helper,
    Place,
    RankBounds,
    Side,
    Species,
    Spell,
)
from ledger.names import whole_number
from ledger.refusal import Refusal, within

# A species, and its level unless that is still to be rolled.
Group = list[tuple[Species, int | None]]

TOP_RANKS = {"road": 1, "town": 1, "ruins": 3, "cave": 3, "deep-ruins": 4, "deep-cave": 5, "wasteland": 5, "peak": 5}
# For each rank, how many D6 its level takes and what is added.
LEVEL_DICE = {1: (2, 0), 2: (2, 5), 3: (2, 10), 4: (3, 10), 5: (3, 15)}
MAX_ENEMIES = 40


class EncounterBegan(Event):
    how: FightKind
    place: str | None


class RankRolled(Event):
    faces: list[int]
    rank: int
    is_absent: bool


class CountRolled(Event):
    species: list[str]
    faces: list[int]
    count: int


class Appeared(Event):
    who: str
    rank: int
    level: int
    faces: list[int]
    added: int
    hp: int
    mp: int


class LeftOut(Event):
    species: str
    level: int


class HelperCame(Event):
    face: int
    helper: Helper


class InitiativeRolled(Event):
    party: int
    enemies: int
    first: Side | None


class StartEncounter(Move, tag="encounter start"):
    rank: int | None = None
    species: list[str] = []
    enemy: list[str] = []

    def play(self, scene: Scene) -> None:
        self.meet(scene, "raid" if scene.journey.due == "raid" else "wild")

    def meet(self, scene: Scene, sort: FightKind) -> None:
        scene.require_peace()
        party = scene.party
        if all(hero.is_down for hero in party):
            raise Refusal("nobody_can_fight" if party else "no_party")
        if self.enemy and (self.species or self.rank is not None):
            raise Refusal("enemy_or_species")
        if self.rank is not None:
            within("rank", self.rank, 1, 5)
        scene.tell(EncounterBegan(sort, scene.journey.place))
        group = self._typed_group(scene, sort) if self.enemy else self._rolled_group(scene, sort)
        enemies = _raise_enemies(scene, group, may_leave_out=not self.enemy)
        helper = None
        if sort == "hunt":
            face = scene.chance.die(6, "helper")
            helper = HELPERS[(face - 1) % 3]
            scene.tell(HelperCame(face, helper))
        first = _initiative(scene)
        members, standing = [hero.name for hero in party], [hero.name for hero in party if not hero.is_down]
        fight = Fight("", sort, first, first, scene.draft.entry.time, enemies, members, standing, helper)
        scene.fight, scene.journey.due = scene.draft.add(fight), None
        open_phase(scene)

    def _named(self, scene: Scene, sort: FightKind, typed: str) -> Species:
        species = scene.draft.find(Species, typed)
        if not _belongs(species, sort):
            scene.draft.forbid(Refusal(f"wrong_species_for_{sort}", species=species.name))
        if self.rank not in (None, species.rank):
            raise Refusal("rank_mismatch", species=species.name, rank=species.rank)
        return species

    def _typed_group(self, scene: Scene, sort: FightKind) -> Group:
        within("enemies", len(self.enemy), 1, MAX_ENEMIES)
        group: Group = []
        for typed in self.enemy:
            name, colon, digits = typed.replace("：", ":").rpartition(":")
            if not colon or scene.draft.search(Species, typed):
                group.append((self._named(scene, sort, typed), None))
            else:
                group.append((self._named(scene, sort, name), within("level", whole_number(digits), 1, MAX_LEVEL)))
        self.enemy = [f"{species.name}:{level}" if level else species.name for species, level in group]
        solitary = [species.name for species, level in group if _is_solitary(species, level or 1)]
        for name in dict.fromkeys(solitary):
            if solitary.count(name) > 1:
                scene.draft.forbid(Refusal("solitary", species=name))
        return group

    def _rolled_group(self, scene: Scene, sort: FightKind) -> Group:
        kinds = [self._named(scene, sort, name) for name in self.species]
        self.species = [species.name for species in kinds]
        if not kinds:
            eligible = _eligible(scene, sort, self.rank)
            rank = _roll_rank(scene, sort, {species.rank for species in eligible})
            kinds = [scene.chance.pick([species for species in eligible if species.rank == rank], "species")]
        is_herd = sort == "wild" and all(species.herd for species in kinds)
        is_doubled = is_herd and scene.rulings.herd_count == "1d6x2"
        faces = scene.chance.roll(2 if sort == "hunt" or (is_herd and not is_doubled) else 1, 6, "count")
        count = sum(faces) * (2 if is_doubled else 1)
        scene.tell(CountRolled([species.name for species in kinds], faces, count))
        return [(kinds[index % len(kinds)], None) for index in range(count)]


class Hunt(StartEncounter, tag="encounter hunt"):
    def play(self, scene: Scene) -> None:
        require_free(scene)
        if scene.journey.time >= scene.journey.hunt_until:
            scene.draft.forbid(Refusal("no_hunt"))
        if not scene.draft.maybe(Spell, MAGE_SPELL):
            raise Refusal("hunt_needs_spell", spell=MAGE_SPELL)
        self.meet(scene, "hunt")


def _belongs(species: Species, sort: FightKind) -> bool:
    return sort == "wild" or species.tameable == (sort == "raid")


def _is_solitary(species: Species, level: int) -> bool:
    return species.solitary_from_level is not None and level >= species.solitary_from_level


def met_at(place: Place, bestiary: list[Species]) -> list[Species]:
    """A9: a site's own list, or else the ranks of its kind."""
    if place.enemies:
        return [species for species in bestiary if species.name in place.enemies]
    return [species for species in bestiary if species.rank <= TOP_RANKS[place.sort]]


def _eligible(scene: Scene, sort: FightKind, rank: int | None) -> list[Species]:
    """In the bestiary's order."""
    place = scene.place
    bestiary = sorted(scene.draft.all(Species), key=lambda species: species.order)
    bestiary = [species for species in bestiary if _belongs(species, sort)]
    local = met_at(place, bestiary) if sort == "wild" else [species for species in bestiary if species.rank <= 2]
    if rank is not None:
        local = [each for each in local if each.rank == rank] or [each for each in bestiary if each.rank == rank]
    if not local:
        raise Refusal("no_species")
    return local


def _roll_rank(scene: Scene, sort: FightKind, ranks: set[int]) -> int:
    while len(ranks) > 1:
        faces = scene.chance.roll(2 if sort == "wild" else 1, 6, "rank")
        rank = bisect_left(scene.rulings.rank_table, sum(faces)) + 1 if sort == "wild" else 2 - faces[0] % 2
        scene.tell(RankRolled(faces, rank, rank not in ranks))
        if rank in ranks:
            return rank
    return min(ranks)


def _roll_level(scene: Scene, species: Species) -> tuple[int, list[int]]:
    count, added = LEVEL_DICE[species.rank]
    bounds = scene.draft.maybe(RankBounds, str(species.rank)) or RankBounds("")
    if species.rank >= 4 and scene.place.sort in ("road", "town"):
        return min(MAX_LEVEL, (bounds.max_level or count * 6 + added) + 5), []
    faces = scene.chance.roll(count, 6, "level", species.name)
    return min(max(sum(faces) + added, bounds.min_level or 1), bounds.max_level or MAX_LEVEL), faces


def _raise_enemies(scene: Scene, group: Group, *, may_leave_out: bool) -> list[str]:
    names: list[str] = []
    shared: dict[int, tuple[int, list[int]]] = {}
    solitary: set[str] = set()
    for species, typed_level in group:
        if not typed_level and (species.rank not in shared or scene.rulings.level_rolls == "each"):
            shared[species.rank] = _roll_level(scene, species)
        level, faces = (typed_level, []) if typed_level else shared[species.rank]
        if _is_solitary(species, level):
            if species.name in solitary and (may_leave_out or not scene.draft.entry.force):
                scene.tell(LeftOut(species.name, level))
                continue
            solitary.add(species.name)
        enemy = scene.draft.add(Enemy(f"e{len(names) + 1}", species=species.name, rank=species.rank))
        species.embody(enemy, level)
        names.append(enemy.name)
        added = LEVEL_DICE[species.rank][1] if faces else 0
        scene.tell(Appeared(enemy.label, enemy.rank, level, faces, added, enemy.hp, enemy.mp))
    return names


def _initiative(scene: Scene) -> Side:
    while True:
        party, enemies = scene.chance.die(6, "party_initiative"), scene.chance.die(6, "enemy_initiative")
        first: Side | None = None if party == enemies else "party" if party > enemies else "enemies"
        scene.tell(InitiativeRolled(party, enemies, first))
        if first:
            return first
