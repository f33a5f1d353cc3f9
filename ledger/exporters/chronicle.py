"""The account of a campaign, as a stream of blocks that Markdown and HTML both render."""

from collections.abc import Iterator

from msgspec import Struct

from ledger.audit.checkpoint import Checkpoint
from ledger.engine.draft import Draft
from ledger.engine.upgrades import differences
from ledger.exporters.scope import Scope, Span
from ledger.language import entries
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.log.state import State
from ledger.refusal import Refusal
from ledger.tabletop.identity import Identity
from ledger.views import grids
from ledger.views.battles import last_state
from ledger.views.grids import Grid
from ledger.views.listing import Line
from ledger.views.status import status
from ledger.views.waiting import title

_MILESTONES = [
    *("levelled_up", "woke_at_well", "outpost_fell", "territory_taken", "territory_held", "crowned"),
    *("judged_lost", "treated", "declared_lost", "npc_defeated"),
]


class Heading(Struct):
    level: int
    text: str


class Paragraph(Struct):
    text: str
    is_strong: bool = False


class Contents(Struct):
    headings: list[str]


class Item(Struct):
    """One bullet. Each of `lines` says whether it is a turn's heading; `details` is the small print."""

    label: str
    lines: list[tuple[str, bool]]
    details: list[str] = []
    is_struck: bool = False


class Map(Struct):
    """Each territory's `owner`, `adjacent`, `capital` and a `caption`."""

    territories: dict[str, Fields]


class Chart(Struct):
    caption: str
    series: dict[str, list[tuple[int, int]]]
    first: int
    last: int


Block = Heading | Paragraph | Contents | Item | Grid | Map | Chart


def chronicle(scope: Scope, voice: Voice, *, holds_secrets: bool) -> Iterator[Block]:
    return _Chronicle(scope, voice).blocks(holds_secrets=holds_secrets)


class _Chronicle:
    def __init__(self, scope: Scope, voice: Voice) -> None:
        self.scope, self.voice, self.say = scope, voice, voice.say
        self._told: dict[str, int] = {}  # each battle, by the session under which it stands

    def blocks(self, *, holds_secrets: bool) -> Iterator[Block]:
        scope, say = self.scope, self.say
        name = Draft.viewing(scope.state).get(Identity).title
        yield Heading(1, say("chronicle_title", name=name, session=scope.session))
        if holds_secrets:
            yield Paragraph(say("holds_secrets"), is_strong=True)
        if scope.battle:
            yield from self._battle(scope.battle, 2)
        else:
            yield from self._campaign()
        yield Heading(2, say("heading_checkpoint"))
        yield Paragraph(
            say("chronicle_checkpoint", entry=scope.state.entry, checkpoint=str(Checkpoint.of(scope.state)))
        )

    def _campaign(self) -> Iterator[Block]:
        scope, say = self.scope, self.say
        before, after, hp = scope.ends()
        now = status(after)
        headings = [say("heading_session", number=span.number, title=span.title) for span in scope.spans]
        yield Heading(2, say("heading_contents"))
        yield Contents(headings)
        if now["characters"]:
            yield Heading(2, say("heading_cast"))
            yield from (grid for grid in (grids.heroes(self.voice, now), grids.pcs(self.voice, now)) if grid.rows)
        for span, heading in zip(scope.spans, headings, strict=True):
            yield Heading(2, heading)
            yield from self._session(span)
        yield from self._digest("heading_milestones", _MILESTONES)
        yield from self._digest("heading_disputes", ["dispute_opened", "dispute_resolved"])
        yield from self._changes(before, after)
        if moving := {name: points for name, points in hp.items() if len(points) > 1}:
            yield Chart(say("heading_hp"), moving, scope.first, scope.last)
        if territories := now["territories"]:
            yield Heading(2, say("heading_map"))
            yield Map(
                {
                    name: each | {"caption": grids.outposts_standing(self.voice, each)}
                    for name, each in territories.items()
                }
            )
            yield grids.territories(self.voice, now)

    def _session(self, span: Span) -> Iterator[Block]:
        needs_heading = is_fighting = False
        continued: set[str] = set()
        for line in self.scope.lines(span):
            entry = line.entry
            if entry.number == span.first:
                yield Paragraph(self.voice.time(entry.time))
            if battle := entry.fought_in:
                if battle not in self._told:
                    needs_heading, self._told[battle] = True, span.number
                    yield from self._battle(battle, 3)
                elif self._told[battle] < span.number and battle not in continued:
                    continued.add(battle)
                    yield Paragraph(self.say("battle_continues", battle=battle, session=self._told[battle]))
                continue
            events = {} if line.is_struck else {event["type"]: event for event in entry.events}
            if began := events.get("encounter_began"):
                foes = dict.fromkeys(e["who"].rpartition(" ")[0] for e in entry.events if e["type"] == "appeared")
                yield Heading(3, self.say("heading_fight", place=began["place"], names=list(foes)))
            elif needs_heading:
                yield Heading(3, self.say("heading_fight_continues" if is_fighting else "heading_meanwhile"))
            is_fighting = (is_fighting or bool(began)) and "fight_ended" not in events
            needs_heading = "fight_ended" in events
            yield from self._entry(line)

    def _battle(self, name: str, level: int) -> Iterator[Block]:
        lines = self.scope.lines_of(name)
        try:
            battle, closing = last_state(
                Draft.viewing(self.scope.state), name, [x.entry for x in lines if not x.is_struck]
            )
        except Refusal:
            yield Heading(level, self.say("heading_struck_battle", battle=name))
        else:
            yield Heading(level, self.voice.event(title(battle)))
            yield Paragraph(self.voice.event(closing) if closing else self.say("still_open"))
        for line in lines:
            yield from self._entry(line)

    def _entry(self, line: Line) -> Iterator[Block]:
        entry, voice = line.entry, self.voice
        if entry.kind == "session start" and not (line.is_struck or entry.note or len(entry.events) > 1):
            return  # the heading has said it
        turns = {voice.event(event) for event in entry.events if event["type"] == "phase_began"}
        lines = [(text, text in turns) for text in entries.story(voice, entry)]
        next_turn = lines.pop()[0] if lines[1:] and lines[-1][1] else None
        if line.secret:
            lines = [
                *lines,
                *((self.say("secret_line", text=text), False) for text in entries.story(voice, line.secret)),
            ]
        details = [*entries.standing(voice, line.standing, line.by), *entries.provenance(voice, entry)]
        for part in filter(None, (entry, line.secret)):
            lines += [(text, False) for text in entries.remarks(voice, part)]
            if part.draws and entry.kind != "chat":
                listed = "; ".join(entries.draw_lines(voice, part.draws))
                details.append(self.say("detail_dice", origins=entries.origins(part.draws), lines=listed))
        changes = entries.change_lines(voice, entry.changes, None, is_correction=entry.is_correction)
        if changes and not line.is_struck:
            details.append(self.say("detail_changes", lines="; ".join(changes)))
        yield Item(f"#{entry.number}", lines, details, line.is_struck)
        if not line.is_struck:
            yield from self._talk(entry)
        if next_turn and not line.is_struck:
            yield Paragraph(next_turn, is_strong=True)

    def _talk(self, entry: Entry) -> Iterator[Block]:
        for who, text in entries.talk(self.voice, entry):
            yield Item(who, [(text, False)])

    def _digest(self, heading: str, kinds: list[str]) -> Iterator[Block]:
        is_first = True
        for move in self.scope.counted(kinds):
            if told := [e for e in move.events if e["type"] in kinds and e.get("is_lost", True)]:
                yield from [Heading(2, self.say(heading))] * is_first
                yield Item(f"#{move.number}", [(self.voice.event(event), False) for event in told])
                is_first = False

    def _changes(self, before: State, after: State) -> Iterator[Block]:
        changes = [
            change
            for change in differences(before.records, after.records)
            if change.kind not in ("session", "enemy", "duel", "fort")
        ]
        if lines := entries.change_lines(self.voice, changes, None):
            yield Heading(2, self.say("heading_changes"))
            yield from (Item("", [(line, False)]) for line in lines)
