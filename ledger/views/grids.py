"""Parts of a status as rows of text, for the terminal and the chronicle alike."""

from msgspec import Struct

from ledger.language.entries import value_text
from ledger.language.voice import Voice
from ledger.log.entry import Fields


class Grid(Struct):
    headers: list[str]
    rows: list[list[str]]


def _grid(voice: Voice, sheets: dict[str, Fields], *fields: str) -> Grid:
    def cell(field: str, value: object) -> str:
        return "" if value is None or value is False or value in ([], {}) else value_text(voice, field, value)

    rows = [[voice.text(name), *(cell(field, sheet[field]) for field in fields)] for name, sheet in sheets.items()]
    used = [index for index in range(len(fields) + 1) if any(row[index] for row in rows)]
    headers = [voice.word(field) for field in ("name", *fields)]
    return Grid([headers[index] for index in used], [[row[index] for index in used] for row in rows])


def heroes(voice: Voice, status: Fields) -> Grid:
    sheets = {
        name: each
        | {
            "hp": f"{each['hp']}/{each['max_hp']}",
            "mp": f"{each['mp']}/{each['max_mp']}",
            "class": each["class"] or None,
        }
        for name, each in status["characters"].items()
        if each["hp"] is not None
    }
    return _grid(voice, sheets, "class", "level", "hp", "mp", "xp", "silver", "items")


def pcs(voice: Voice, status: Fields, faction: str | None = None) -> Grid:
    sheets = {
        name: each
        | {"faction": None if faction else each["faction"] or voice.word("unaffiliated"), "bans": each["ban_targets"]}
        for name, each in status["characters"].items()
        if each["fate"] and faction in (None, each["faction"])
    }
    return _grid(voice, sheets, "faction", "title", "jobs", "fate", "judgement_pending", "bans")


def npcs(voice: Voice, status: Fields, faction: str) -> Grid:
    members = sorted(status["npcs"].items(), key=lambda pair: pair[1]["number"])
    sheets = {name: each for name, each in members if each["faction"] == faction}
    return _grid(voice, sheets, "number", "title", "defeats", "lost", "absent")


def territories(voice: Voice, status: Fields, *, with_adjacent: bool = False) -> Grid:
    def outposts(states: dict[str, str]) -> list[Fields]:
        return [
            {"type": "outpost_state", "name": name, "is_fallen": state == "fallen"} for name, state in states.items()
        ]

    sheets = {
        f"{name}{' ★' * each['capital']}": each | {"outpost": outposts(each["outposts"])}
        for name, each in sorted(status["territories"].items(), key=lambda pair: pair[1]["owner"])
    }
    return _grid(voice, sheets, "owner", "lord", "outpost", *["adjacent"] * with_adjacent)


def outposts_standing(voice: Voice, territory: Fields) -> str:
    states = list(territory["outposts"].values())
    return voice.say("outposts_count", standing=states.count("standing"), count=len(states))


def waiting_lines(voice: Voice, wait: Fields) -> list[str]:
    """What it is about, if it is a battle, and then what is awaited."""
    since = voice.say("waiting_since", since=wait["since"])
    return [*([voice.event(wait["title"])] if "title" in wait else []), voice.event(wait) + since]
