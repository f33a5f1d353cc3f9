"""Who is in the party, and a check on its own."""

from ledger.adventure.scene import Move, Scene
from ledger.adventure.sheets import ABILITIES, Hero, Species
from ledger.model.edits import assign
from ledger.model.parts import Event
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
        scene.table.forbid(Refusal("is_away", who=hero.name))
        scene.journey.away.remove(hero.name)


def enlist(scene: Scene, hero: Hero) -> None:
    if scene.journey.party is not None and hero.name not in scene.journey.party:
        scene.journey.party.append(hero.name)


class FormParty(Move, tag="party"):
    positional = 1

    names: list[str]

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        heroes = [scene.table.find(Hero, name) for name in scene.table.split_names(Hero, self.names)]
        for hero in heroes:
            admit(scene, hero)
        self.names = [hero.name for hero in heroes]
        scene.journey.party = self.names[:]
        scene.tell(PartyFormed(self.names))


class Tame(Move, tag="tame"):
    """A monster joins the party, with a sheet made from its species."""

    positional = 2

    species: str
    name: str
    level: int = 1

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        table = scene.table
        species = table.find(Species, self.species)
        if not species.tameable:
            table.forbid(Refusal("not_tameable", species=species.name))
        if table.search(Hero, self.name):
            raise Refusal("name_taken", name=self.name)
        hero = table.add(Hero(new_name(self.name), order=len(table.names(Hero)), class_=species.name, tamed=True))
        assign(hero, {"level": self.level})
        species.embody(hero, self.level)
        enlist(scene, hero)
        scene.tell(Tamed(hero.name, species.name, self.level))


class Check(Move, tag="check"):
    positional = 2

    who: str
    ability: str
    target: int | None = None

    def play(self, scene: Scene) -> None:
        hero = scene.table.find(Hero, self.who)
        added = {ability for sheet in scene.table.stored(Hero).values() for ability in sheet["abilities"]}
        spellings = {ability: ability for ability in sorted(added)} | ABILITIES
        self.who, self.ability = hero.name, canonical(self.ability, spellings, "ability")
        scene.check(hero, self.ability, self.target)
