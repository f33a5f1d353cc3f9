"""The shop, the list of spells and the bestiary."""

from collections.abc import Iterator
from itertools import groupby
from typing import Self, get_args

from msgspec import Struct, to_builtins

from ledger.engine.draft import Draft
from ledger.engine.game_views import listed
from ledger.engine.record import Record
from ledger.engine.view import View
from ledger.games.adventure.meeting import LEVEL_DICE, met_at
from ledger.games.adventure.sheets import Enemy, Fight, Hero, Item, Place, RankBounds, Species, Spell, SpellKind
from ledger.games.adventure.views.wording import item_phrases, species_phrases, spell_phrases
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.names import narrow, whole_number
from ledger.refusal import within

# What would give away the HP and MP of an enemy whose level is known.
FIGURES = ("hp", "mp", "hp_per_level", "mp_per_level")


def _values(record: Record) -> dict[str, object]:
    stored = to_builtins(record)
    return {field: stored[field] for field in record.shown()}


def _table(voice: Voice, rows: list[list[str]], *fields: str) -> Block:
    return Grid(rows, [voice.word(field) for field in fields], fixed=2) if rows else Text(voice.say("none_listed"))


def _row(voice: Voice, record: Item | Spell, cost: int, phrases: list[str]) -> list[str]:
    """The description is left to `show`, unless there is nothing else to say."""
    return [_typeable(voice, record), str(cost), listed(voice, phrases) or voice.text(record.description)]


class Shop(View):
    items: list[Item]

    @classmethod
    def of(cls, draft: Draft) -> Self:
        return cls(sorted(draft.all(Item), key=lambda item: item.price))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        rows = [_row(voice, item, item.price, item_phrases(voice, item)) for item in self.items]
        yield _table(voice, rows, "item", "price", "does")

    def as_json(self) -> dict[str, object]:
        return {"items": {item.name: _values(item) for item in self.items}}


class Spells(View):
    spells: list[Spell]

    @classmethod
    def of(cls, draft: Draft, who: str | None) -> Self:
        names = draft.find(Hero, who).spells if who else draft.names(Spell)
        spells = (draft.get(Spell, name) for name in names)
        return cls(sorted(spells, key=lambda spell: (get_args(SpellKind).index(spell.sort), spell.cost)))

    def blocks(self, voice: Voice) -> Iterator[Block]:
        rows = [_row(voice, spell, spell.cost, spell_phrases(voice, spell)) for spell in self.spells]
        yield _table(voice, rows, "spell", "mp", "does")
        if any(spell.sort in ("attack", "heal") for spell in self.spells):
            yield Text(voice.say("spells_key"), "dim")

    def as_json(self) -> dict[str, object]:
        return {"spells": {spell.name: _values(spell) for spell in self.spells}}


class Levels(Struct):
    """A13: `count` D6 and `added`, within the world's bounds."""

    count: int
    added: int
    low: int | None
    high: int | None

    @classmethod
    def of(cls, draft: Draft, rank: int) -> Self:
        bounds = draft.maybe(RankBounds, str(rank)) or RankBounds("")
        return cls(*LEVEL_DICE[rank], bounds.min_level, bounds.max_level)

    def text(self, voice: Voice) -> str:
        return voice.say("level_dice", **to_builtins(self))


def by_rank(draft: Draft) -> list[Species]:
    return sorted(draft.all(Species), key=lambda each: (each.rank, each.order))


def being_fought(draft: Draft) -> set[str]:
    return {enemy.species for enemy in draft.all(Enemy)} if draft.stored(Fight) else set()


class Bestiary(View):
    species: list[Species]
    levels: dict[int, Levels]
    # The species whose `FIGURES` are withheld.
    veiled: set[str]

    @classmethod
    def of(cls, draft: Draft, where: str | None, *, is_veiled: bool) -> Self:
        """`where` is a rank or a place."""
        species = by_rank(draft)
        if where and narrow(where).isdecimal() and not draft.search(Place, where):
            rank = within("rank", whole_number(where), 1, 5)
            species = [each for each in species if each.rank == rank]
        elif where:
            species = met_at(draft.find(Place, where), species)
        levels = {rank: Levels.of(draft, rank) for rank in sorted({each.rank for each in species})}
        return cls(species, levels, being_fought(draft) if is_veiled else set())

    def blocks(self, voice: Voice) -> Iterator[Block]:
        fields = ("name", "hp", "mp", "power", "body", "magic", "spells_and_traits")
        rows: list[list[str]] = []
        for rank, group in groupby(self.species, lambda each: each.rank):
            rows.append([voice.say("heading_rank", rank=rank, levels=self.levels[rank].text(voice))])
            rows += [self._row(voice, species) for species in group]
        if not rows:
            yield Text(voice.say("none_listed"))
            return
        yield Grid(rows, [voice.word(field) for field in fields], fixed=6)
        yield Text(voice.say("bestiary_key"), "dim")
        if any(species.name in self.veiled for species in self.species):
            yield Text(voice.say("bestiary_veiled"), "dim")

    def _row(self, voice: Voice, species: Species) -> list[str]:
        pools = [
            "?" if species.name in self.veiled else voice.say("pool_growth", base=base, growth=growth)
            for base, growth in ((species.hp, species.hp_per_level), (species.mp, species.mp_per_level))
        ]
        scores = (species.power, species.abilities.get("body", 0), species.abilities.get("magic", 0))
        more = listed(voice, [*species.spells, *species_phrases(voice, species)])
        return [_typeable(voice, species), *pools, *map(str, scores), more]

    def as_json(self) -> dict[str, object]:
        sheets = {
            each.name: _values(each) | dict.fromkeys(FIGURES if each.name in self.veiled else ())
            for each in self.species
        }
        return {"species": sheets, "levels": {str(rank): levels for rank, levels in self.levels.items()}}


def _typeable(voice: Voice, record: Item | Spell | Species) -> str:
    """With its reading, for one whose keyboard has no other way to it."""
    needs_reading = voice.language == "en" and record.reading and record.reading.isascii() and not record.name.isascii()
    return voice.text(f"{record.name} ({record.reading})" if needs_reading else record.name)
