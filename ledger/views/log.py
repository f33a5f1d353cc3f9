"""Entries as they are listed."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from ledger.campaign import Result
from ledger.engine.view import View
from ledger.language.blocks import Block, Labelled, Text
from ledger.language.voice import Voice
from ledger.views import story
from ledger.views.changes import change_lines
from ledger.views.lines import Line
from ledger.views.written import changes_json


class Log(View):
    lines: list[Line]
    is_cut: bool = False

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if self.is_cut:
            yield Text(voice.say("log_cut", count=len(self.lines)), "dim")
        if not self.lines:
            yield Text(voice.say("nothing_here"))
        width = max((len(f"#{line.entry.label}") for line in self.lines), default=0)
        for line in self.lines:
            entry = line.entry
            label = f"#{entry.label}".ljust(width) + (f" {entry.battle}" if entry.fought_in else "")
            yield Labelled(label, line_story(voice, line) + line_notes(voice, line, story.provenance(voice, entry)))

    def as_json(self) -> dict[str, object]:
        return {"entries": [line_json(line) for line in self.lines], "cut": self.is_cut}


def line_notes(voice: Voice, line: Line, provenance: Sequence[str] = ()) -> list[Text]:
    """The small print."""
    entry = line.entry
    notes = change_lines(voice, entry.changes, 5) if entry.kind == "adjust" else []
    notes += [*story.remarks(voice, entry), *provenance, *story.standing(voice, line.standing, line.by)]
    return [Text(note, "dim") for note in notes]


def line_story(voice: Voice, line: Line) -> list[Text]:
    lines = story.told(voice, line.entry)
    if secret := line.secret:
        hidden = story.story(voice, secret) + story.remarks(voice, secret)
        lines += [Text(voice.say("secret_line", text=text), is_verbatim=True) for text in hidden]
    return [structs.replace(text, style="struck") for text in lines] if line.is_struck else lines


def line_json(line: Line) -> dict[str, object]:
    entry, both = line.entry, Result(line.entry, line.secret)
    return {
        "entry": entry.label,
        "kind": entry.kind,
        "counts": not line.is_struck,
        "standing": line.standing,
        "changed_by": line.by,
        "written": entry.at,
        "when": entry.time,
        "battle": entry.fought_in,
        **{field: getattr(entry, field) for field in ("by", "note", "source", "force", "challenge", "request")},
        "witness": story.witness_of(entry),
        "secret": bool(entry.sealed),
        "dice": both.dice,
        "draws": [structs.asdict(draw) for part in (entry, line.secret) if part for draw in part.draws],
        "events": both.events,
        "changes": changes_json(entry),
    }
