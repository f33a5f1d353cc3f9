"""An entry as lines of text: its story, its dice, and what it changed."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ledger.language.catalogues import lookup
from ledger.language.voice import Voice, key_of
from ledger.log.entry import Changed, Dice, Draw, Entry, Fields

# Of each kind of record, the fields that a reader cares about. The rest is bookkeeping that the story covers.
_FIGHTER = ("level", "hp", "mp", "base_hp", "base_mp", "hp_per_level", "mp_per_level", "power", "abilities", "spells")
SHOWN_FIELDS = {
    "hero": (*_FIGHTER, "effects", "class", "xp", "silver", "items", "equipped", "tamed"),
    "enemy": (*_FIGHTER, "effects"),
    "pc": ("faction", "title", "jobs", "fate", "bans", "treatments"),
    "npc": ("faction", "number", "title", "defeats", "lost", "absent"),
    "territory": ("owner", "lord", "capital", "outposts", "adjacent"),
    "realm": ("king",),
    "journey": ("time", "place", "party"),
    "session": ("number",),
    "duel": ("hits",),
    "fort": ("hits", "bonuses"),
}
_WHOLE_TABLE = ("adventure_rulings", "war_rulings", "spell", "item", "species", "place", "rank", "faction")
_KEYWORD_FIELDS = ("title", "jobs", "fate", "outposts")
_BATTLES = ("duel", "outpost", "fort")
# Commands whose events do not spell out their effect.
_TERSE = ("adjust", "undo", "redo", "rewind", "amend", "void", "import", "chat")
MAX_CHANGES = 30


def story(voice: Voice, entry: Entry) -> list[str]:
    """A line for each event, in order, and then what an amendment revised."""
    lines = [voice.event(event) for event in entry.events]
    later = [revision for revision in entry.revisions[1:] if not revision.quiet]
    for revision in [first for first in entry.revisions[:1] if first.entry] + later[:MAX_CHANGES]:
        events = revision.entry and revision.entry.events
        lines.append(voice.say("revision_made" if events else "revision_dropped", entry=revision.number, events=events))
    if len(later) > MAX_CHANGES:
        lines.append(voice.say("revisions_counted", count=len(later) - MAX_CHANGES))
    return lines


def talk(voice: Voice, entry: Entry) -> Iterator[tuple[str, str]]:
    """The speaker and the words of each message in an imported chat log."""
    for message in entry.request["messages"] if entry.kind == "chat" else ():
        tab = "" if message.get("tab") in ("main", "メイン") else message.get("tab")
        yield voice.text(message.get("who", "")), voice.say("chat_line", tab=tab, text=message["text"])


def is_terse(entry: Entry) -> bool:
    return entry.kind in _TERSE


def remarks(voice: Voice, entry: Entry) -> list[str]:
    fields = ("note", "source", "challenge")
    return [voice.say(f"remark_{field}", text=text) for field in fields if (text := getattr(entry, field))]


def draw_lines(voice: Voice, draws: list[Draw]) -> list[str]:
    """A run of dice with one purpose, such as a unit draw, is one line. So is its origin, where all share it."""
    lines = []
    for _, run in groupby(draws, _run_key):
        draw, *more = run
        if isinstance(draw, Dice):
            rolls = [voice.say("faces", faces=each.faces) for each in (draw, *more) if isinstance(each, Dice)]
            dice = f"{len(draw.faces)}D{draw.sides}{' '.join(rolls)}"
            line = voice.say("diced", purpose=draw.purpose, who=draw.who, dice=dice)
        elif any(draw.holders):
            line = voice.say("dealt", purpose=draw.purpose, hands=dict(zip(draw.holders, draw.cards, strict=False)))
        else:
            line = voice.say("dealt", purpose=draw.purpose, cards=draw.cards)
        lines.append(line if _is_one_origin(draws) else voice.say("with_origin", line=line, origins=origins([draw])))
    return lines


def _run_key(draw: Draw) -> object:
    return (draw.origin, draw.purpose, draw.who, draw.sides, len(draw.faces)) if isinstance(draw, Dice) else id(draw)


def _is_one_origin(draws: list[Draw]) -> bool:
    return draws[0].origin == draws[-1].origin


def origins(draws: list[Draw]) -> list[str]:
    return list(dict.fromkeys(f"origin_{draw.origin}" for draw in draws))


def value_text(voice: Voice, field: str, value: Any) -> str:
    if value is None or value in ([], {}, ""):
        return voice.word("road" if field == "place" else "none")
    if field == "time":
        from ledger.games.adventure.sheets import Journey  # not at the top: a roll loads no game

        moment = Journey("", time=value)
        return voice.say("clock", day=moment.day, cycle=moment.cycle)
    if field == "effects":
        return voice.text([{**effect, "type": "effect_left"} for effect in value])
    if field == "items":
        return voice.say("item_list", items=value)
    if field == "abilities":
        return voice.say("count_list", counts=value)
    if field not in _KEYWORD_FIELDS:
        return voice.text(value)
    if isinstance(value, dict):
        return voice.text([f"{name} {voice.word(state)}" for name, state in value.items()])
    return voice.text([voice.word(keyword) for keyword in value] if isinstance(value, list) else voice.word(value))


def field_changes(voice: Voice, kind: str, before: Fields, after: Fields) -> Iterator[str]:
    for field in after if kind in _WHOLE_TABLE else SHOWN_FIELDS.get(kind, ()):
        if field in after and (old := before.get(field)) != (new := after[field]):
            if isinstance(old, dict) and isinstance(new, dict):
                yield from _key_changes(voice, field, old, new)
            else:
                yield f"{voice.word(field)} {value_text(voice, field, old)} → {value_text(voice, field, new)}"


def _key_changes(voice: Voice, field: str, old: Fields, new: Fields) -> Iterator[str]:
    absent, label = (
        "none" if field == "outposts" else 0,
        "" if field in ("items", "abilities") else f"{voice.word(field)} ",
    )
    for key in old | new:
        if (before := old.get(key, absent)) != (after := new.get(key, absent)):
            name = voice.word(key) if field == "abilities" else voice.text(key)
            yield f"{label}{name} {voice.word(before)} → {voice.word(after)}"


def change_lines(
    voice: Voice, changes: list[Changed], limit: int | None = MAX_CHANGES, *, is_correction: bool = False
) -> list[str]:
    """In play, the story tells of records that come and go. After an undo, only this does."""
    lines = []
    for change in changes:
        if change.before is not None and change.after is not None:
            if fields := list(field_changes(voice, change.kind, change.before, change.after)):
                name = change.name or (voice.word("session") if change.kind == "session" else "")
                lines.append(voice.say("changed", name=name, fields=fields))
        elif is_correction and change.kind in ("fight", "hold", "hero", "pc", "npc", "territory", *_BATTLES):
            key = "record_gone" if change.after is None else "record_back"
            lines.append(voice.say(key, kind=change.kind, name=change.name))
    if limit and len(lines) > limit:
        lines[limit:] = [voice.say("and_more", count=len(lines) - limit)]
    return lines


def citations(entry: Entry) -> list[str]:
    """The rules (`A17`) and rulings (`check_target`) that an entry's events followed."""
    sentences = [lookup(key_of(event)) or () for event in entry.events]
    return list(dict.fromkeys(cited for sentence in sentences for part in sentence[2:] for cited in part.split()))


def standing(voice: Voice, how: str, by: int | None) -> list[str]:
    return [] if how == "counts" else [voice.say(f"standing_{how}", by=by)]


def provenance(voice: Voice, entry: Entry) -> list[str]:
    """Who and when, where someone troubled to say."""
    return [voice.say("provenance", by=entry.by, when=entry.when)] * bool(entry.by or entry.when)
