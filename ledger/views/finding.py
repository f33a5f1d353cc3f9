"""What a typed name means to one who only reads: somebody, or else anything that the world holds."""

from collections.abc import Sequence

from ledger.engine.draft import Draft
from ledger.engine.record import Record
from ledger.engine.registry import games
from ledger.names import fold, lookup, unknown
from ledger.refusal import UNKNOWN_NAME, Refusal
from ledger.tabletop.adjust import namesakes_of, subject, subject_names
from ledger.tabletop.sections import groups, section_words, sections


def _kinds_of_thing() -> dict[str, type[Record]]:
    """The sections whose rows are no subjects."""
    subjects = {shape for game in games() for shape in game.subjects}
    return {
        group: shapes[0] for group, shapes in groups().items() if group != "character" and shapes[0] not in subjects
    }


def is_thing(record: Record) -> bool:
    return type(record) in _kinds_of_thing().values()


def section_listed(typed: str) -> str | None:
    """The section that `places` or 場所 asks for a list of."""
    section = section_words().get(fold(typed).removesuffix("一覧"))
    return section if section in _kinds_of_thing() and sections()[section].naming_key == "name" else None


def thing_names(draft: Draft) -> list[str]:
    named = (shape for group, shape in _kinds_of_thing().items() if sections()[group].naming_key == "name")
    return [name for shape in named for name in draft.names(shape)]


def things_called(draft: Draft, name: str) -> dict[str, Record]:
    """For each section in which something is called so, or failing that once was, its record."""
    found = {
        group: record
        for group, shape in _kinds_of_thing().items()
        if sections()[group].naming_key == "name" and (record := draft.search(shape, name))
    }
    return {group: record for group, record in found.items() if fold(record.name) == fold(name)} or found


def sheets_called(draft: Draft, typed: str, fields: Sequence[str] = ()) -> list[Record]:
    """A subject comes before a thing of the same name, which is then `item:Ash`."""
    people, things = namesakes_of(draft, typed), things_called(draft, typed)
    is_former_name = all(fold(sheets[0].name) != fold(typed) for sheets in people.values())
    if things and (not people or (is_former_name and any(fold(each.name) == fold(typed) for each in things.values()))):
        if len(things) > 1:
            raise Refusal("namesakes", names=[f"{group}:{record.name}" for group, record in things.items()])
        return [*things.values()]
    prefix, _, rest = typed.replace("：", ":", 1).partition(":")
    if rest and not people and (group := lookup(prefix, _kinds_of_thing())):
        return [draft.find(_kinds_of_thing()[group], rest)]
    try:
        return subject(draft, typed, fields)
    except Refusal as refusal:
        if refusal.code not in UNKNOWN_NAME or rest:
            raise
        raise unknown(typed, [*subject_names(draft), *thing_names(draft)], "name") from None
