from typing import Annotated, Any

from commands.declare import command, option
from commands.desk import Desk
from commands.screen import bar, heading, print_grid, print_table
from ledger.language.entries import value_text
from ledger.log.entry import Fields
from ledger.views import grids
from ledger.views.status import status as status_of

At = Annotated[int | None, option("--at N", "As it was after entry N.", "記録Nの直後の状態。")]
_HOURS = ("06-12", "12-18", "18-24", "00-06")
# Past this, a map would push what is waiting off the screen.
MAX_TERRITORIES = 20


@command("status", writes=False)
def status(desk: Desk, at: At = None) -> None:
    """Show what is waiting, the party, the enemies and the map.

    入力待ち、パーティ、エネミー、勢力図を表示します。

    status
    status --at 1
    """
    now = status_of(desk.campaign.state(at))
    desk.warn_of_missing()
    if desk.as_json:
        desk.print_json(now)
        return
    desk.print(desk.say("status_title", **now), "bold")
    if now["party"]:
        desk.print(
            desk.say("status_clock", **now["clock"], hours=_HOURS[now["clock"]["cycle"] - 1], place=now["place"])
        )
    if now["waiting"]:
        heading(desk, desk.say("heading_waiting"))
        for wait in now["waiting"]:
            print_wait(desk, wait)
    fight = now["encounter"] or {}
    if party := now["party"] + now["away"]:
        heading(desk, desk.say("heading_party"))
        marks = {name: mark for mark in ("acted", "fled") for name in fight.get(mark, ())} | dict.fromkeys(
            now["away"], "away"
        )
        print_fighters(desk, {name: now["characters"][name] for name in party}, marks)
    if fight:
        heading(desk, desk.say("heading_enemies"))
        print_fighters(desk, {f"{name} {enemy['species']}": enemy for name, enemy in fight["enemies"].items()}, {})
    elif 0 < len(now["territories"]) <= MAX_TERRITORIES:
        heading(desk, desk.say("heading_map"))
        print_grid(desk, grids.territories(desk.voice, now))
    elif now["territories"]:
        heading(desk, desk.say("map_elsewhere", count=len(now["territories"])))
    if now["king"] and not fight:
        desk.print(desk.say("king_is", who=now["king"]))
    if not (now["characters"] or now["territories"]):
        desk.print(desk.say("status_empty"))


def print_wait(desk: Desk, wait: Fields) -> None:
    for index, line in enumerate(grids.waiting_lines(desk.voice, wait)):
        desk.print_prose("  " * (index + 1) + line)
    desk.print(f"    {desk.prefix}{desk.voice.command(wait['command'])}", "command")


def print_fighters(desk: Desk, fighters: dict[str, Fields], marks: dict[str, str]) -> None:
    voice = desk.voice
    rows: list[list[Any]] = []
    digits = max(len(str(each[pool])) for each in fighters.values() for pool in ("max_hp", "max_mp"))
    for name, each in fighters.items():
        colour = "red" if each["hp"] * 3 <= each["max_hp"] else "green"
        hp = bar(each["hp"], each["max_hp"], 10, colour) + f" {each['hp']:{digits}}/{each['max_hp']}"
        mp = bar(each["mp"], each["max_mp"], 6, "blue") + f" {each['mp']:{digits}}/{each['max_mp']}"
        xp = f"{each['xp']}/{each['xp_needed']}" if "xp" in each else ""
        notes = [voice.word(mark) for mark in ["down" if each["down"] else marks.get(name)] if mark]
        notes += [value_text(voice, "effects", each["effects"])] * bool(each["effects"])
        rows.append([voice.text(name), str(each["level"]), hp, mp, xp, voice.text(notes)])
    print_table(desk, rows, ["", "Lv", "HP", "MP", voice.word("xp") * bool(rows[0][4]), ""], fixed=5)
