"""Who the party meets (A9 to A15, A39, A40)."""

from bisect import bisect_left

from msgspec import structs

from ledger.dice.chance import asking
from ledger.engine.counts import counted, with_count
from ledger.engine.event import Event
from ledger.games.adventure.clock import require_free
from ledger.games.adventure.helpers import HELPERS, MAGE_SPELL
from ledger.games.adventure.phases import open_phase
from ledger.games.adventure.scene import Deed, Scene, SharedMove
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
from ledger.names import match, whole_number
from ledger.refusal import Refusal, within

# A species, and its level unless that is still to be rolled.
Group = list[tuple[Species, int | None]]

TOP_RANKS = {"road": 1, "town": 1, "ruins": 3, "cave": 3, "deep-ruins": 4, "deep-cave": 5, "wasteland": 5, "peak": 5}
# For each rank, how many D6 its level takes and what is added.
LEVEL_DICE = {1: (2, 0), 2: (2, 5), 3: (2, 10), 4: (3, 10), 5: (3, 15)}
MAX_ENEMIES = 40


class EncounterBegan(Deed):
    how: FightKind
    place: str | None


class RankRolled(Deed):
    faces: list[int]
    rank: int
    is_absent: bool


class CountRolled(Deed):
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


class InitiativeRolled(Deed):
    party: int
    enemies: int
    first: Side | None


class StartEncounter(SharedMove, tag="encounter start"):
    rank: int | None = None
    species: list[str] = []
    enemy: list[str] = []
    # A11: the GM's choice among the species of the rank that is rolled.
    choice: str | None = None

    def hold_key(self) -> str:
        return SharedMove.hold_key(structs.replace(self, choice=None))

    def play(self, scene: Scene) -> None:
        self.meet(scene, "raid" if scene.journey.due == "raid" else "wild")

    def meet(self, scene: Scene, sort: FightKind) -> None:
        scene.require_peace()
        party = scene.party
        if all(hero.is_down for hero in party):
            raise Refusal("nobody_can_fight" if party else "no_party")
        if bool(self.enemy) + bool(self.species) + bool(self.choice) > 1 or (self.enemy and self.rank is not None):
            raise Refusal("enemy_or_species")
        if self.rank is not None:
            within("rank", self.rank, 1, 5)
        if self.players_dice:
            scene.leave_gms_dice_to_chance()
        scene.tell(EncounterBegan(sort, scene.journey.place))
        self.enemy, group = typed_group(scene, sort, self.enemy) if self.enemy else ([], [])
        kinds = [] if group else self._kinds(scene, sort)
        # Asked for before the rest is generated, so that one entry holds them all.
        party_die = scene.chance.die(6, "party_initiative") if self.players_dice else None
        enemies = raise_enemies(scene, group or _counted_group(scene, sort, kinds), may_leave_out=not group)
        helper = None
        if sort == "hunt":
            face = scene.chance.die(6, "helper")
            helper = HELPERS[(face - 1) % 3]
            scene.tell(HelperCame(face, helper))
        first = _initiative(scene, party_die)
        members, standing = [hero.name for hero in party], [hero.name for hero in party if not hero.is_down]
        fight = Fight("", sort, first, first, scene.draft.entry.time, enemies, members, standing, helper)
        scene.fight, scene.journey.due = scene.draft.add(fight), None
        open_phase(scene)

    def _kinds(self, scene: Scene, sort: FightKind) -> list[Species]:
        kinds = [_named(scene, sort, name, self.rank) for name in self.species]
        self.species = [species.name for species in kinds]
        if kinds:
            return kinds
        eligible = _eligible(scene, sort, self.rank)
        if self.choice:
            self.choice = match(self.choice, [species.name for species in eligible], "species")
        rank = _roll_rank(scene, sort, {species.rank for species in eligible})
        by_name = {species.name: species for species in eligible if species.rank == rank}
        if self.choice and self.choice not in by_name:
            raise Refusal("choice_of_other_rank", species=self.choice, rank=rank, names=list(by_name))
        with asking(among=list(by_name), field="choice"):
            return [by_name[self.choice or scene.chance.pick(list(by_name), "species")]]


class Hunt(StartEncounter, tag="encounter hunt"):
    def play(self, scene: Scene) -> None:
        require_free(scene)
        if scene.journey.time >= scene.journey.hunt_until:
            scene.draft.forbid(Refusal("no_hunt"))
        if not scene.draft.maybe(Spell, MAGE_SPELL):
            raise Refusal("hunt_needs_spell", spell=MAGE_SPELL)
        self.meet(scene, "hunt")


def _named(scene: Scene, sort: FightKind, typed: str, rank: int | None = None) -> Species:
    species = scene.draft.find(Species, typed)
    if not _belongs(species, sort):
        scene.draft.forbid(Refusal(f"wrong_species_for_{sort}", species=species.name))
    if rank not in (None, species.rank):
        raise Refusal("rank_mismatch", species=species.name, rank=species.rank)
    return species


def typed_group(scene: Scene, sort: FightKind, words: list[str]) -> tuple[list[str], Group]:
    """From words such as `Jackal:4×3`: the words as they are stored, and the group."""
    pairs = counted(words, lambda word: scene.draft.search(Species, word))
    present = scene.foes if scene.fight else []
    within("enemies", sum(count for _, count in pairs), 1, MAX_ENEMIES - len(present))
    stored: list[str] = []
    group: Group = []
    for typed, count in pairs:
        name, colon, digits = typed.replace("：", ":").rpartition(":")
        if not colon or scene.draft.search(Species, typed):
            species, level = _named(scene, sort, typed), None
        else:
            species, level = _named(scene, sort, name), within("level", whole_number(digits), 1, MAX_LEVEL)
        stored.append(with_count(f"{species.name}:{level}" if level else species.name, count))
        group += [(species, level)] * count
    solitary = [species.name for species, level in group if _is_solitary(species, level or 1)]
    for name in dict.fromkeys(solitary):
        if solitary.count(name) > 1 or name in _solitary_among(scene, present):
            scene.draft.forbid(Refusal("solitary", species=name))
    return stored, group


def _counted_group(scene: Scene, sort: FightKind, kinds: list[Species]) -> Group:
    is_herd = sort == "wild" and all(species.herd for species in kinds)
    is_doubled = is_herd and scene.rulings.herd_count == "1d6x2"
    faces = scene.chance.roll(2 if sort == "hunt" or (is_herd and not is_doubled) else 1, 6, "count")
    count = sum(faces) * (2 if is_doubled else 1)
    scene.tell(CountRolled([species.name for species in kinds], faces, count))
    return [(kinds[index % len(kinds)], None) for index in range(count)]


def _solitary_among(scene: Scene, enemies: list[Enemy]) -> set[str]:
    return {each.species for each in enemies if _is_solitary(scene.draft.get(Species, each.species), each.level)}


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


def raise_enemies(scene: Scene, group: Group, *, may_leave_out: bool) -> list[str]:
    names: list[str] = []
    shared: dict[int, tuple[int, list[int]]] = {}
    fight = scene.fight
    solitary = _solitary_among(scene, scene.foes if fight else [])
    earlier = len(fight.enemies) + fight.runaways if fight else 0
    for species, typed_level in group:
        name = f"e{earlier + len(names) + 1}"
        if not typed_level and (species.rank not in shared or scene.rulings.level_rolls == "each"):
            label = f"{species.name} {name}"
            with asking(doing={"type": "rolling_level", "who": label, "added": LEVEL_DICE[species.rank][1]}):
                shared[species.rank] = _roll_level(scene, species)
        level, faces = (typed_level, []) if typed_level else shared[species.rank]
        if _is_solitary(species, level):
            if species.name in solitary and (may_leave_out or not scene.draft.entry.force):
                scene.tell(LeftOut(species.name, level))
                continue
            solitary.add(species.name)
        enemy = scene.draft.add(Enemy(name, species=species.name, rank=species.rank))
        species.embody(enemy, level)
        names.append(enemy.name)
        added = LEVEL_DICE[species.rank][1] if faces else 0
        scene.tell(Appeared(enemy.label, enemy.rank, level, faces, added, enemy.hp, enemy.mp))
    return names


def _initiative(scene: Scene, party: int | None) -> Side:
    while True:
        party, enemies = party or scene.chance.die(6, "party_initiative"), scene.chance.die(6, "enemy_initiative")
        first: Side | None = None if party == enemies else "party" if party > enemies else "enemies"
        scene.tell(InitiativeRolled(party, enemies, first))
        if first:
            return first
        party = None
