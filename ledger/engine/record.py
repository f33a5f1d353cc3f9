"""The pieces of the state. One that an earlier version stored is brought up to date as it is read."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from msgspec import Struct, convert, to_builtins

from ledger.language.voice import Voice
from ledger.log.entry import Fields
from ledger.log.state import Records


class Record(Struct, gc=False):
    """A character, a battle, the clock. It is stored, so its `kind` and its fields are part of the format."""

    kind: ClassVar[str]
    # The fields that `adjust` and world files may set.
    editable: ClassVar[tuple[str, ...]] = ()
    # Tables that a world's row adds to, rather than replaces.
    merged: ClassVar[tuple[str, ...]] = ()

    # Readers are shown the editable fields and these. The rest is bookkeeping that the story covers.
    also_shown: ClassVar[tuple[str, ...]] = ()
    # Fields that hold our keywords, which are translated, and not people's own words.
    keywords: ClassVar[tuple[str, ...]] = ()
    # Tables whose keys say enough without the field's name, as items do.
    tallies: ClassVar[tuple[str, ...]] = ()
    # Whether an undo says that one has come or gone.
    is_notable: ClassVar[bool] = False
    # Whether it lasts too short a time to compare at the two ends of a chronicle.
    is_passing: ClassVar[bool] = False
    # Each spelling of one of its `figures`. Stored rolls hold these, so none may be dropped.
    figure_words: ClassVar[Mapping[str, str]] = {}

    name: str

    @classmethod
    def upgraded(cls, row: Fields, records: Records) -> Fields:
        """A stored row, with any field that it predates and whose default would be wrong for it."""
        return row

    @classmethod
    def read(cls, row: Fields, records: Records) -> Self:
        return convert(cls.upgraded(row, records), cls)

    @classmethod
    def current_row(cls, row: Fields, records: Records) -> Fields:
        fields: Fields = to_builtins(cls.read(row, records))
        return fields

    @classmethod
    def current_rows(cls, records: Records) -> Mapping[str, Fields]:
        """Every record of the kind. A large roster that lacks no field is handed back as it is."""
        rows, size = records.get(cls.kind, {}), len(cls.__struct_fields__)
        if min(map(len, rows.values()), default=size) >= size:
            return rows
        return {name: row if len(row) >= size else cls.current_row(row, records) for name, row in rows.items()}

    def figures(self, records: Records) -> dict[str, dict[str, int]]:
        """The numbers that a roll may take from a character's sheet, each as the terms that add up to it."""
        return {}

    @classmethod
    def shown(cls) -> tuple[str, ...]:
        return cls.editable + cls.also_shown

    @classmethod
    def describe(cls, voice: Voice, field: str, value: Any) -> str:
        """A field's stored value, for reading."""
        if value is None or value in ([], {}, ""):
            return voice.word("none")
        if field not in cls.keywords:
            return voice.text(value)
        if isinstance(value, dict):
            return voice.text(
                [f"{cls.term(voice, field, key, each)} {voice.word(each)}" for key, each in value.items()]
            )
        return voice.text([voice.word(each) for each in value] if isinstance(value, list) else voice.word(value))

    @classmethod
    def term(cls, voice: Voice, field: str, key: str, value: object) -> str:
        """One key of a table. In a table of keywords, either the values are the keywords or else the keys are."""
        return voice.word(key) if field in cls.keywords and not isinstance(value, str) else voice.text(key)


class Rulings(Record):
    """How this table reads a game's rules. Each editable field is a ruling."""

    def check(self) -> None:
        """Refuse a set of rulings that could not be played by."""
