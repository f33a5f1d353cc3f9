"""Who is in the party, and a check on its own."""

from ledger.engine.edits import assign
from ledger.engine.event import Event
from ledger.engine.request import Sealable
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import ABILITIES, Hero, Species
from ledger.names import canonical, new_name
from ledger.refusal import Refusal


class PartyFormed(Event):
    names: list[str]


class Tamed(Event):
    name: str
    species: str
    level: int


def admit(scene: Scene, hero: Hero) -> None:
    if hero.name in scene.journey.away:
        scene.draft.forbid(Refusal("is_away", who=hero.name))
        scene.journey.away.remove(hero.name)


def enlist(scene: Scene, hero: Hero) -> None:
    if scene.journey.party is not None and hero.name not in scene.journey.party:
        scene.journey.party.append(hero.name)


def bring_in(scene: Scene, hero: Hero) -> None:
    """Into the party, and into the fight if there is one."""
    admit(scene, hero)
    enlist(scene, hero)
    if scene.fight:
        scene.fight.members.append(hero.name)


class FormParty(Move, tag="party"):
    argument_count = 1

    names: list[str] = []
    # With no `names`, these leave the party as it is.
    drop: list[str] = []

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        draft = scene.draft
        if self.drop and not self.names:
            members = scene.roll_call
        else:
            members = self.names = draft.split_names(Hero, self.names)
            for name in members:
                admit(scene, draft.get(Hero, name))
        self.drop = self.drop and draft.split_names(Hero, self.drop)
        if stranger := next((name for name in self.drop if name not in members), None):
            raise Refusal("not_in_party", who=stranger)
        scene.journey.party = [name for name in members if name not in self.drop]
        if not scene.party:
            raise Refusal("party_left_empty")
        scene.tell(PartyFormed([hero.name for hero in scene.party]))


class Tame(Move, tag="tame"):
    """A monster joins the party, with a sheet made from its species."""

    argument_count = 2

    species: str
    name: str
    level: int = 1

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        draft = scene.draft
        species = draft.find(Species, self.species)
        if not species.tameable:
            draft.forbid(Refusal("not_tameable", species=species.name))
        if draft.search(Hero, self.name):
            raise Refusal("name_taken", name=self.name)
        hero = draft.add(Hero(new_name(self.name), order=len(draft.names(Hero)), class_=species.name, tamed=True))
        assign(hero, {"level": self.level})
        species.embody(hero, self.level)
        enlist(scene, hero)
        scene.tell(Tamed(hero.name, species.name, self.level))


class Check(Move, Sealable, tag="check"):
    argument_count = 2

    who: str
    ability: str
    target: int | None = None

    def play(self, scene: Scene) -> None:
        hero = scene.draft.find(Hero, self.who)
        added = {ability for sheet in scene.draft.stored(Hero).values() for ability in sheet["abilities"]}
        spellings = {ability: ability for ability in sorted(added)} | ABILITIES
        self.who, self.ability = hero.name, canonical(self.ability, spellings, "ability")
        scene.check(hero, self.ability, self.target)
