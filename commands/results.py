"""Showing an entry that was just written, or would be."""

from commands.desk import Desk
from ledger.campaign import Result
from ledger.dice.chance import cards_of
from ledger.dice.syntax import ARROW
from ledger.language import entries
from ledger.language.catalogues import tone_of
from ledger.language.voice import key_of
from ledger.log.entry import Entry, Fields


def show_result(desk: Desk, result: Result, *, is_preview: bool = False, has_hints: bool = True) -> None:
    entry, voice = result.entry, desk.voice
    desk.last_written = desk.last_written if is_preview else entry.number
    for notice in result.notices:
        desk.warn(voice.event(notice))
    if desk.as_json:
        desk.print_json(as_json(result, is_preview=is_preview))
        return
    lines = told(desk, entry)
    if result.secret:
        lines += (
            told(desk, result.secret)
            if entry.kind != "chat"
            else [desk.say("chat_secrets", count=len(result.secret.request["messages"]))]
        )
    if entries.is_terse(entry):
        lines += entries.change_lines(voice, entry.changes, is_correction=entry.is_correction)
    print_under(desk, "" if is_preview else f"#{entry.number}", lines)
    if is_preview:
        desk.print(desk.say("preview_only", option="--yes" if entry.is_correction else None), "warn")
    elif has_hints and entry.changes and desk.interface != "run":
        _show_next(desk, entry)


def told(desk: Desk, entry: Entry) -> list[str]:
    lines = entries.story(desk.voice, entry)
    for index, event in enumerate(entry.events if desk.has_colour else ()):
        lines[index] = desk.styled(lines[index], tone_of(key_of(event)))
    return lines


def print_under(desk: Desk, label: str, lines: list[str]) -> None:
    """The first line beside `label`, and the rest indented to match."""
    label += " " * bool(label)
    text = desk.styled(label, "dim") + "\n".join(lines).replace("\n", "\n" + " " * len(label))
    # BCDice's text stays on one line, to be pasted into a chat.
    (desk.print if ARROW in text else desk.print_prose)(text)


def as_json(result: Result, *, is_preview: bool) -> Fields:
    entry = result.entry
    shown = {
        "entry": None if is_preview else entry.number,
        "dice": result.dice,
        "cards": cards_of((result.secret or entry).draws),
        "events": result.events,
        "changes": changes_json(entry),
        "battle": entry.fought_in,
        "secret": result.secret is not None,
        "notices": result.notices,
    }
    if (result.secret or entry).kind == "roll":
        shown |= result.roll
    elif entry.revisions:
        shown["revisions"] = [
            {"entry": new.number, "events": new.entry and new.entry.events} for new in entry.revisions
        ]
    return shown


def changes_json(entry: Entry) -> list[Fields]:
    return [
        {"kind": each.kind, "name": each.name, "before": each.before, "after": each.after} for each in entry.changes
    ]


def _show_next(desk: Desk, entry: Entry) -> None:
    from ledger.views.waiting import after

    for wait in after(desk.draft(), entry):
        desk.print_prose(desk.say("next_step", what=wait), "dim")
        desk.print(f"  {desk.prefix}{desk.voice.command(wait['command'])}", "command")
