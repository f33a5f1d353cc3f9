"""How entries, battles and records look when they are asked about."""

from itertools import groupby
from typing import TYPE_CHECKING

from msgspec import structs

from commands.desk import Desk
from commands.results import changes_json, print_under, told
from commands.screen import heading, print_table
from commands.status import print_wait
from ledger.campaign import Result
from ledger.games.adventure.sheets import Fighter
from ledger.games.war.eligibility import ban_targets, judgements_pending
from ledger.games.war.sheets import Pc
from ledger.language import entries
from ledger.log.entry import Fields
from ledger.tabletop.adjust import subject
from ledger.views.battles import battle_report, fought_by
from ledger.views.listing import Line, battle_lines

if TYPE_CHECKING:
    from ledger.views.why import Cause

RECENT_CHANGES = 50


def line_json(desk: Desk, line: Line) -> Fields:
    entry, both = line.entry, Result(line.entry, line.secret)
    return {
        "entry": entry.number,
        "kind": entry.kind,
        "counts": not line.is_struck,
        "standing": line.standing,
        "changed_by": line.by,
        "written": entry.at,
        "when": entry.time,
        "battle": entry.fought_in,
        **{field: getattr(entry, field) for field in ("by", "note", "source", "force", "challenge", "request")},
        "secret": bool(entry.sealed),
        "dice": both.dice,
        "draws": [structs.asdict(draw) for part in (entry, line.secret) if part for draw in part.draws],
        "events": both.events,
        "changes": changes_json(entry),
    }


def _story(desk: Desk, line: Line) -> list[str]:
    voice, entry = desk.voice, line.entry
    lines = entries.story(voice, entry) if line.is_struck else told(desk, entry)
    if line.secret:
        lines += [
            desk.say("secret_line", text=text)
            for text in entries.story(voice, line.secret) + entries.remarks(voice, line.secret)
        ]
    if line.is_struck:  # where there is no colour, the tildes do the striking
        lines = [
            desk.styled(part, "struck") if desk.has_colour else f"~~{part}~~"
            for text in lines
            for part in text.split("\n")
        ]
    return lines


def print_lines(desk: Desk, lines: list[Line]) -> None:
    voice, width = desk.voice, max((len(str(line.entry.number)) for line in lines), default=0)
    for line in lines:
        entry = line.entry
        notes = entries.change_lines(voice, entry.changes, 5) if entry.kind == "adjust" else []
        notes += [
            *entries.remarks(voice, entry),
            *entries.provenance(voice, entry),
            *entries.standing(voice, line.standing, line.by),
        ]
        label = f"#{entry.number}".ljust(width + 1) + (f" {entry.battle}" if entry.fought_in else "")
        print_under(desk, label, _story(desk, line) + [desk.styled(note, "dim") for note in notes])
    if not lines:
        desk.print(desk.say("nothing_here"))


def show_entry(desk: Desk, number: int, *, with_secret: bool) -> None:
    from ledger.views.explanation import explain

    found = explain(desk.campaign, number, with_secret=with_secret)
    line, voice, say = found.line, desk.voice, desk.say
    entry = line.entry
    if desk.as_json:
        extra = {
            "command": found.command,
            "rules": found.rules,
            "rulings": found.rulings,
            "verified": found.is_verified,
        }
        desk.print_json(line_json(desk, line) | extra | {"key": found.key, "later": found.later})
        return
    desk.print(f"#{number} {voice.command(found.command)}", "bold")
    desk.print(say("show_time", at=entry.at, when=entry.when, by=entry.by))
    forced = [say("show_forced", reason=entry.force)] * bool(entry.force)
    for text in (*entries.remarks(voice, entry), *forced, say(f"standing_{line.standing}", by=line.by)):
        desk.print(text)
    desk.print()
    print_under(desk, " ", _story(desk, line) + [say("show_sealed")] * bool(entry.sealed and not with_secret))
    _print_part(
        desk, "heading_talk", [say("changed", name=who, fields=text) for who, text in entries.talk(voice, entry)]
    )
    draws = entry.draws + (line.secret.draws if line.secret else [])
    _print_part(desk, "heading_dice", entries.draw_lines(voice, draws), origins=entries.origins(draws))
    if found.key:
        desk.print("  " + say("show_key", number=found.key.number, value=found.key.value), "dim")
        desk.print(
            "  " + say("show_verified" if found.is_verified else "show_not_verified"),
            "good" if found.is_verified else "bad",
        )
    _print_part(
        desk, "heading_changed", entries.change_lines(voice, entry.changes, None, is_correction=entry.is_correction)
    )
    if line.original:
        _print_part(
            desk, "show_original", entries.story(voice, line.original) + entries.draw_lines(voice, line.original.draws)
        )
    _print_part(desk, "heading_later", [f"#{event['at']} {voice.event(event)}" for event in found.later])
    if found.rules:
        desk.print()
        desk.print(say("show_rules", rules=found.rules, rulings=found.rulings))


def _print_part(desk: Desk, key: str, lines: list[str], **facts: object) -> None:
    if lines:
        heading(desk, desk.say(key, **facts))
        print_under(desk, " ", lines)


def show_battle(desk: Desk, typed: str) -> None:
    draft = desk.draft()
    name = draft.battle_id(typed)
    lines = battle_lines(desk.campaign.history(), name)
    report = battle_report(draft, name, [line.entry for line in lines if not line.is_struck])
    if desk.as_json:
        desk.print_json(report)
        return
    desk.print(desk.voice.event(report["title"]), "bold")
    print_lines(desk, lines)
    if report["open"]:
        heading(desk, desk.say("heading_waiting"))
        for who, hits in (report["hits"] or {}).items():
            states = [state for state in ("out", "off_balance") if who in report[state]]
            facts = {
                "hits": hits,
                "limit": report["hits_to_fall"],
                "bonus": report["bonuses"].get(who),
                "states": states,
            }
            desk.print("  " + desk.say("show_hits", who=who, **facts))
        for side, left in report.get("left", {}).items():
            if report["troops"][side]:
                desk.print("  " + desk.say("show_unit", side=side, left=left))
        print_wait(desk, {key: value for key, value in report["waiting"].items() if key != "title"})


def show_subject(desk: Desk, typed: str) -> None:
    from ledger.views.why import why

    draft, voice = desk.draft(), desk.voice
    sheets = subject(draft, typed)
    fields = {
        field: draft.stored(type(sheet))[sheet.name][field]
        for sheet in sheets
        for field in entries.SHOWN_FIELDS[sheet.kind]
    }
    if sheets[-1].kind == "pc":
        fields["judgement_pending"] = judgements_pending(draft).get(sheets[0].name)
    battles = fought_by(desk.campaign.history(), sheets[0].name) if sheets[-1].kind in ("pc", "npc") else []
    if desk.as_json:
        desk.print_json({"name": sheets[0].name, **fields, "battles": battles})
        return
    desk.print(voice.text(sheets[0].name), "bold")
    if isinstance(pc := sheets[-1], Pc):
        fields["bans"] = ban_targets(draft, pc)
    if isinstance(fighter := sheets[0], Fighter):
        fields |= {"hp": f"{fighter.hp}/{fighter.max_hp}", "mp": f"{fighter.mp}/{fighter.max_mp}"}
        del fields["base_hp"], fields["base_mp"]
    print_table(
        desk,
        [
            (voice.word(field), entries.value_text(voice, field, value))
            for field, value in fields.items()
            if value or field == "defeats"
        ],
    )
    _print_part(desk, "heading_battles", [voice.event(battle) for battle in battles[-RECENT_CHANGES:]])
    if causes := [
        cause for cause in why(desk.campaign.history(), draft, typed)[1] if cause.entry.kind not in ("init", "import")
    ]:
        heading(desk, desk.say("why_title", name=sheets[0].name))
        print_causes(desk, causes, RECENT_CHANGES)


def print_causes(desk: Desk, causes: "list[Cause]", limit: int | None) -> None:
    if limit and len(causes) > limit:
        desk.print(desk.say("why_cut", count=len(causes) - limit), "dim")
        causes = causes[-limit:]
    voice, width = desk.voice, max((len(str(cause.entry.number)) for cause in causes), default=0)
    for _, group in groupby(causes, lambda cause: cause.entry.number):
        together = list(group)
        entry = together[0].entry
        changes = [
            desk.say(
                "why_set" if cause.before is None else "why_changed",
                field=cause.field,
                before=entries.value_text(voice, cause.field, cause.before),
                after=entries.value_text(voice, cause.field, cause.after),
            )
            for cause in together
            if cause.before is not None or cause.after or len(together) == 1
        ]
        context = desk.say("why_context", command=entry.kind, battle=entry.battle, time=entry.time, by=entry.by)
        reasons = [desk.styled(text, "dim") for text in entries.remarks(voice, entry)]
        print_under(
            desk,
            f"#{entry.number}".ljust(width + 1),
            [f"{voice.text(changes)}  {desk.styled(context, 'dim')}", *reasons],
        )
