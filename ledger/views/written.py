"""An entry that was just written, or would be. This is on the path of every roll, so it imports little."""

from collections.abc import Iterator, Sequence

from ledger.campaign import Result
from ledger.dice.chance import cards_of
from ledger.engine.view import View
from ledger.language.blocks import Block, Labelled, Suggestion, Text
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.views.story import merged_moves, told, witness_of, witnessing
lazy from ledger.engine.pending import Pending
lazy from ledger.views.changes import changes_by
lazy from ledger.views.digest import digest

# Commands whose events do not spell out their effect.
_TERSE = ("adjust", "undo", "redo", "rewind", "amend", "void", "import", "chat", "merge")


class Written(View, gc=False):
    result: Result
    is_preview: bool = False
    next_steps: "Sequence[Pending]" = ()

    def blocks(self, voice: Voice) -> Iterator[Block]:
        entry, secret = self.result.entry, self.result.secret
        lines = told(voice, entry)
        if entry.changes and not self.is_preview:  # a roll loads no game
            lines = digest(voice, entry, lines)
        if secret and entry.kind == "chat":
            lines.append(Text(voice.say("chat_secrets", count=len(secret.request["messages"]))))
        elif secret:
            lines += told(voice, secret)
        if entry.kind in _TERSE:
            lines += map(Text, merged_moves(voice, entry))
            lines += map(Text, changes_by(voice, entry))
        lines += (Text(text, "dim") for text in witnessing(voice, entry))
        yield Labelled("" if self.is_preview else f"#{entry.number}", lines)
        if self.is_preview:
            yield Text(voice.say("preview_only", option="--yes" if entry.is_correction else None), "warn")
        for wait in self.next_steps:
            yield Text(voice.say("next_step", what=wait), "dim")
            yield Suggestion(voice.command(wait.command))

    def as_json(self) -> dict[str, object]:
        result, entry = self.result, self.result.entry
        shown: dict[str, object] = {
            "entry": None if self.is_preview else entry.number,
            "dice": result.dice,
            "cards": cards_of((result.secret or entry).draws),
            "events": result.events,
            "changes": changes_json(entry),
            "battle": entry.fought_in,
            "witness": witness_of(entry),
            "secret": result.secret is not None,
            "notices": result.notices,
        }
        if self.next_steps:
            shown["waiting"] = self.next_steps
        if (result.secret or entry).kind.partition(" ")[0] == "roll":
            shown |= result.roll
        elif entry.revisions:
            shown["revisions"] = [
                {"entry": new.label, "events": new.entry and new.entry.events} for new in entry.revisions
            ]
        return shown


def changes_json(entry: Entry) -> list[Fields]:
    return [
        {"kind": each.kind, "name": each.name, "before": each.before, "after": each.after} for each in entry.changes
    ]
