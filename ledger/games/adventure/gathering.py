"""What gathering yields, where a random table says."""

from collections import Counter

from msgspec import Struct

from ledger.engine.edits import LARGEST, means_nobody
from ledger.engine.event import Event
from ledger.engine.random_tables import RandomTable
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero
from ledger.refusal import Refusal


class Gathered(Event):
    who: str
    items: dict[str, int]


class Harvest(Struct):
    table: RandomTable
    gatherers: list[Hero]

    def reap(self, scene: Scene) -> None:
        """One cycle's. Each rolls on the table in turn, and then for any counts in their row."""
        for hero in self.gatherers:
            found = Counter[str]()
            for find in self.table.roll(scene.draft, hero.name).finds():
                found[find.name] += find.roll_count(scene.draft, hero.name)
            for item, count in (+found).items():
                hero.carry(item, min(count, LARGEST - hero.items.get(item, 0)))
            if +found:
                scene.tell(Gathered(hero.name, dict(+found)))


def table_for(scene: Scene, typed: str | None) -> RandomTable | None:
    """The place's own, unless another is named, or `none`."""
    if typed is None:
        return scene.draft.get(RandomTable, scene.place.table) if scene.place.table else None
    if means_nobody(typed) and not scene.draft.maybe(RandomTable, typed):
        return None
    return scene.draft.find(RandomTable, typed)


def gatherers(scene: Scene, named: list[str], resting: list[str]) -> list[Hero]:
    """In the party's order: those named, or else all who stand and do not rest."""
    party, idle = scene.party, [scene.draft.find(Hero, name) for name in resting]
    chosen = [scene.able(name) for name in scene.draft.split_names(Hero, named)] if named else []
    for hero in chosen:
        if hero not in party:
            raise Refusal("not_in_party", who=hero.name)
        if hero in idle:
            raise Refusal("rests_and_gathers", who=hero.name)
    return [hero for hero in party if (hero in chosen if chosen else not (hero.is_down or hero in idle))]
