"""A fight as an episode of the chronicle."""

from ledger.engine.event import Fact, events_of
from ledger.games.adventure.meeting import EncounterBegan
from ledger.games.adventure.sheets import Enemy
from ledger.log.entry import Entry


class HeadingFight(Fact):
    place: str | None
    names: list[str]


class HeadingFightContinues(Fact):
    pass


def fight_headings(entry: Entry) -> tuple[Fact, Fact] | None:
    for began in events_of(entry, EncounterBegan):
        raised = {change.name: change.after for change in entry.changes if change.kind == Enemy.kind and change.after}
        species = [raised[name]["species"] for name in sorted(raised, key=lambda name: (len(name), name))]
        return HeadingFight(began.place, list(dict.fromkeys(species))), HeadingFightContinues()
    return None
