"""A fighter, item, spell, species or place, for `show NAME`."""

from typing import Self

from ledger.engine.draft import Draft
from ledger.engine.game_views import SheetView, listed
from ledger.engine.record import Record
from ledger.games.adventure.enemies import pattern_of
from ledger.games.adventure.meeting import met_at
from ledger.games.adventure.sheets import Enemy, Fighter, Hero, Item, Place, Species, Spell
from ledger.games.adventure.views.lists import FIGURES, Levels, being_fought, by_rank
from ledger.games.adventure.views.status import pools
from ledger.games.adventure.views.wording import item_phrases, species_phrases, spell_phrases, with_cost
from ledger.language.voice import Voice


def _spells(draft: Draft, record: Fighter | Species) -> list[Spell]:
    return [draft.get(Spell, name) for name in record.spells]


def _heroes(draft: Draft) -> list[Hero]:
    return sorted(draft.all(Hero), key=lambda hero: hero.order)


class FighterSheet(SheetView):
    record: Fighter
    spells: list[Spell]

    def rows(self, voice: Voice) -> dict[str, str]:
        rows = super().rows(voice) | pools(self.record)
        if self.spells:
            rows["spells"] = listed(voice, (with_cost(voice, spell) for spell in self.spells))
        shown = {field: rows[field] for field in self.record.shown() if field in rows.keys() - {"base_hp", "base_mp"}}
        return {field: voice.text(value) for field, value in self._origin().items()} | shown

    def _origin(self) -> dict[str, object]:
        return {"species": self.record.species, "rank": self.record.rank} if isinstance(self.record, Enemy) else {}

    def figures(self) -> tuple[str, ...]:
        return (*FIGURES, "base_hp", "base_mp") if isinstance(self.record, Enemy) else ()

    def as_json(self) -> dict[str, object]:
        called = {"called": self.record.called or None} if isinstance(self.record, Enemy) else {}
        return (
            self._origin() | called | self.values() | {"spell_costs": {spell.name: spell.cost for spell in self.spells}}
        )


class _WorldSheet(SheetView):
    def between_lore(self, voice: Voice, **rows: str) -> dict[str, str]:
        """Those of `rows` that say something, after its reading and before its description."""
        plain = super().rows(voice)
        rows = {"reading": plain.get("reading", ""), **rows, "description": plain.get("description", "")}
        return {field: text for field, text in rows.items() if text}


class ItemSheet(_WorldSheet):
    record: Item
    carried_by: dict[str, int]
    equipped_by: list[str]

    @classmethod
    def of(cls, draft: Draft, item: Item) -> Self:
        owners = [hero for hero in _heroes(draft) if item.name in hero.items]
        wearers = [hero.name for hero in owners if item.name in hero.equipped]
        return cls(item, {hero.name: hero.items[item.name] for hero in owners}, wearers)

    def values(self) -> dict[str, object]:
        return super().values() | {"carried_by": self.carried_by, "equipped_by": self.equipped_by}

    def rows(self, voice: Voice) -> dict[str, str]:
        owners = (
            voice.say("carrier", who=who, count=count, is_equipped=who in self.equipped_by)
            for who, count in self.carried_by.items()
        )
        return self.between_lore(
            voice,
            price=str(self.record.price),
            does=listed(voice, item_phrases(voice, self.record)) or voice.say("does_nothing"),
            carried_by=listed(voice, owners) or voice.word("nobody"),
        )


class SpellSheet(_WorldSheet):
    record: Spell
    known_by: list[str]
    cast_by: list[str]

    @classmethod
    def of(cls, draft: Draft, spell: Spell) -> Self:
        heroes, species = _heroes(draft), by_rank(draft)
        return cls(spell, *([each.name for each in group if spell.name in each.spells] for group in (heroes, species)))

    def values(self) -> dict[str, object]:
        return super().values() | {"known_by": self.known_by, "cast_by": self.cast_by}

    def rows(self, voice: Voice) -> dict[str, str]:
        return self.between_lore(
            voice,
            cost=str(self.record.cost),
            does=listed(voice, spell_phrases(voice, self.record)),
            casting_takes=voice.say(f"casting_takes.{self.record.sort}"),
            known_by=listed(voice, self.known_by) or voice.word("nobody"),
            cast_by=listed(voice, self.cast_by),
        )


class SpeciesSheet(_WorldSheet):
    record: Species
    spells: list[Spell]
    levels: Levels
    found_at: list[str]
    is_being_fought: bool

    @classmethod
    def of(cls, draft: Draft, species: Species) -> Self:
        places = [place.name for place in draft.all(Place) if met_at(place, [species])]
        levels = Levels.of(draft, species.rank)
        return cls(species, _spells(draft, species), levels, places, species.name in being_fought(draft))

    def values(self) -> dict[str, object]:
        return super().values() | {"levels": self.levels, "found_at": self.found_at}

    def figures(self) -> tuple[str, ...]:
        return FIGURES if self.is_being_fought else ()

    def rows(self, voice: Voice) -> dict[str, str]:
        species = self.record
        steps = ["step_spell" if is_spell else "step_blow" for is_spell in pattern_of(species.abilities)]
        has_pattern = any(spell.is_hostile for spell in self.spells)
        return self.between_lore(
            voice,
            rank=str(species.rank),
            level=self.levels.text(voice),
            hp=voice.say("pool_growth_in_full", base=species.hp, growth=species.hp_per_level),
            mp=voice.say("pool_growth_in_full", base=species.mp, growth=species.mp_per_level),
            power=str(species.power),
            abilities=super().rows(voice).get("abilities", ""),
            spells=listed(voice, (with_cost(voice, spell) for spell in self.spells)),
            pattern=voice.say("pattern", steps=steps) if has_pattern else voice.say("pattern_blows_only"),
            traits=listed(voice, species_phrases(voice, species)),
            found_at=listed(voice, self.found_at),
        )


class PlaceSheet(_WorldSheet):
    record: Place
    # The species that are met there, by rank.
    ranks: dict[int, list[str]]

    @classmethod
    def of(cls, draft: Draft, place: Place) -> Self:
        ranks: dict[int, list[str]] = {}
        for species in met_at(place, by_rank(draft)):
            ranks.setdefault(species.rank, []).append(species.name)
        return cls(place, ranks)

    def values(self) -> dict[str, object]:
        species = [name for names in self.ranks.values() for name in names]
        return super().values() | {"ranks": list(self.ranks), "species": species}

    def rows(self, voice: Voice) -> dict[str, str]:
        kind = [voice.word(self.record.sort), *[voice.say("place_is_site")] * bool(self.record.enemies)]
        species = {voice.say("enemies_of_rank", rank=rank): listed(voice, names) for rank, names in self.ranks.items()}
        ranks = listed(voice, self.ranks) or voice.word("none")
        return self.between_lore(
            voice, kind=voice.text(kind), ranks=ranks, **species, table=voice.text(self.record.table or "")
        )


def sheet_view(draft: Draft, record: Record) -> SheetView:
    match record:
        case Fighter():
            return FighterSheet(record, _spells(draft, record))
        case Item():
            return ItemSheet.of(draft, record)
        case Spell():
            return SpellSheet.of(draft, record)
        case Species():
            return SpeciesSheet.of(draft, record)
        case Place():
            return PlaceSheet.of(draft, record)
    return SheetView(record)
